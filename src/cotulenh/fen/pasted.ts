// Reads pasted text: decodes it, then takes the one run of text that looks like a FEN.
// The run includes anything that could be a damaged part of the FEN, so that the scan reports it.
import { show } from '../../core/show'
import { Grid } from '../model/squares'
import { syntaxViolationOf } from '../words/violation'
import { decode, rewrite, type TracedText } from './decode'
import { at, type FenFault, noFen } from './faults'
import { fieldsAt } from './pasted-fields'
import { countFull, isFull, type Run, runsIn } from './pasted-ranks'
import { CHESS_RANKS } from './ranks'

/** Matches a segment of a URL's path, but not a damaged rank. */
const PATH_WORD = /^([a-z]*|\d{3,})$/

/** The FEN that was found in pasted text, or the text with the reason why none can be read. */
type Found = TracedText & { fault?: FenFault }

/**
 * Extracts the FEN from a run. It drops the path of a link, whose slashes look like those of ranks.
 */
function extractFen({ text, origins }: TracedText, { start, ranks }: Run): Found {
  const first = ranks.findIndex(
    (part, i) => isFull(part) || ranks.length - i <= (/\d/.test(part) ? Grid.Ranks : CHESS_RANKS),
  )
  const pathTo = (end: number): string => [...ranks.slice(0, end), ''].join('/')
  const isLink =
    ranks.length !== Grid.Ranks && ranks.slice(0, first).some((part) => PATH_WORD.test(part))
  const full = countFull(ranks.slice(first))
  if (first > 0 && (isLink ? full > Grid.Ranks : full === Grid.Ranks)) {
    const extra = pathTo(-Grid.Ranks)
    const violation = syntaxViolationOf('text-before', { given: show(extra) })
    return { text, origins, fault: at({ offset: start, length: extra.length }, violation) }
  }
  const end = PATH_WORD.test(ranks[first + Grid.Ranks] ?? '') ? first + Grid.Ranks : undefined
  const board = (isLink ? ranks.slice(first, end) : ranks).join('/')
  const from = isLink ? start + pathTo(first).length : start
  const fields = fieldsAt(text.slice(from + board.length))
  const fen = { text: board + fields, origins: origins.slice(from) }
  const space = /\S([^\S\n\r]+)[a-z(]/i.exec(board)
  if (!space) return rewrite(fen, [/\s/g, (each, offset) => (offset < board.length ? '' : each)])
  const span = { offset: space.index + 1, length: space[1].length }
  const rank = Math.max(1, Grid.Ranks + 1 - board.slice(0, span.offset).split('/').length)
  return { ...fen, fault: at(span, syntaxViolationOf('space-in-ranks', { rank })) }
}

export function findFen(pasted: string): Found {
  const decoded = decode(pasted)
  const runs = runsIn(decoded.text).map((run) => ({ ...run, full: countFull(run.ranks) }))
  // A FEN counts even if a third of its ranks are damaged. One run may hold several.
  const count = runs.reduce((sum, { full }) => sum + Math.floor(full / Grid.Ranks + 1 / 3), 0)
  const [best, second] = runs
    .filter(({ full, ranks }) => full > 0 || ranks.length >= CHESS_RANKS)
    .sort((one, other) => other.full + other.ranks.length - one.full - one.ranks.length)
  const found = best && extractFen(decoded, best)
  // A link's label may repeat the FEN in its URL.
  const isLabel = count === 2 && second && /\]\(|href=/.test(pasted)
  if (found && (count < 2 || (isLabel && extractFen(decoded, second).text === found.text)))
    return found
  const all = { offset: 0, length: decoded.text.length }
  const several = at(all, syntaxViolationOf('several-fens', { count }))
  return { ...decoded, fault: best ? several : noFen(pasted) }
}
