// One rule reads what people paste: decode it, then take the one run that is shaped like a FEN.
// The run takes in all that may be a damaged part of the FEN, so that the scan reports it.
import { show } from '../../core/show'
import { Grid } from '../model/squares'
import { syntaxViolationOf } from '../words/violation'
import { decode, rewrite, type TracedText } from './decode'
import { at, type FenFault, noFen } from './faults'
import { CHESS_RANKS } from './ranks'

/** A word ends at white space, at a quote, and at each ASCII sign that ranks do not have. */
const WORD = /[^\s!-'*,-.:-@[-`{-~«»\u2018-\u2026]+/g
const PART_OF_RANKS = /\/|^[\d\s()+citmeagsfnh]+$/i
/** What a link's path has between its slashes, and a damaged rank does not. */
const PATH_WORD = /^([a-z]*|\d{3,})$/
/** No rank is this long. Reading no further keeps the time linear. */
const LONGEST_RANK = 99
/** Five words at most. After a quote or a comma, only what looks like a field counts as one. */
const FIELDS =
  /^(?!["'][^a-z\d]*\d)([\s_]+[^\s_"'`*~|<>\]},;«»\u2018-\u2026]([^\s!-'*,./:-@[-`{-~«»\u2018-\udfff]|[^\s_"]\d)*|[^a-z\d]+([rbw-]|\d+(?![./-]))(?![a-z\d=\xc0-\u1fff]|":)){0,5}/i
/** A gap, a seventh field that may be damaged, and the next word, which may be the rest of it. */
const DEPLOYMENT =
  /^([\s_]+(?=[a-z]*\d|\S{0,3}:\S)|[^a-z\d]+(?=[a-k]\s*\d+:))(\S(?:(?![?&]\w+=)[^\s"'`*~\]};»\u2018-\u201f])*)(\s+[^\s"'`*~\]};]+|\S*\.\.\.)?/i

/** How many squares a rank fills. Half a stack fills none. */
function squaresIn(rank: string): number {
  const whole = rank.slice(0, LONGEST_RANK).replace(/\s|^[^(]*\)|\([^)]*$/g, '')
  const parts: string[] = whole.match(/\d+|\([^)]*\)|[a-z]/gi) ?? []
  return parts.reduce((sum, part) => sum + (Number(part) || 1), 0)
}

const isFull = (rank: string): boolean => PART_OF_RANKS.test(rank) && squaresIn(rank) === Grid.Files
const countFull = (ranks: string[]): number => ranks.filter(isFull).length

/** What may be the ranks of a FEN, and where they start. */
type Run = { start: number; ranks: string[] }

/** A run grows backwards over what cuts a rank in two, or a board, which may have lost a slash. */
function runsIn(text: string): Run[] {
  const runs: Run[] = []
  for (const { 0: word, index: start } of [...text.matchAll(WORD)].reverse()) {
    if (!PART_OF_RANKS.test(word)) continue
    const ranks = word.split('/')
    const next = runs[runs.length - 1] ?? { start, ranks }
    const gap = text.slice(start + word.length, next.start)
    const fitsRank = squaresIn(ranks[ranks.length - 1]) + squaresIn(next.ranks[0]) <= Grid.Files
    const missing = Grid.Ranks - (ranks.length + next.ranks.length - 1)
    const fitsBoard = ranks.length > 1 && next.ranks.length > 1 && (missing === 0 || missing === 1)
    if (fitsBoard ? /^[\W_]+$/.test(gap) : fitsRank && /^(\s+|.)$/.test(gap)) {
      next.ranks.splice(0, 1, ...ranks.slice(0, -1), ranks.pop() + gap + next.ranks[0])
      next.start = start
    } else if (word !== '+') runs.push({ start, ranks })
  }
  return runs
}

/** The fields that this text starts with, each underscore between them as a space. */
function fieldsAt(text: string): string {
  const [fields = ''] = FIELDS.exec(text) ?? []
  const [, gap = '', deploy = '', next = ''] = DEPLOYMENT.exec(text.slice(fields.length)) ?? []
  const mayBeCut = next && !deploy.includes('...')
  const last = mayBeCut ? deploy + next : deploy.replace(/(\.{2,3})?[,.>|_]{0,3}$/, '$1')
  return (fields + gap).replace(/_/g, ' ') + last
}

/** A pasted FEN, or the text that hides one and the fault in it. */
type Found = TracedText & { fault?: FenFault }

/** Takes the FEN of a run, without the path of a link, whose slashes look like those of ranks. */
function take({ text, origins }: TracedText, { start, ranks }: Run): Found {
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
  const found = best && take(decoded, best)
  // A link may show the FEN that it leads to.
  const isLabel = count === 2 && second && /\]\(|href=/.test(pasted)
  if (found && (count < 2 || (isLabel && take(decoded, second).text === found.text))) return found
  const all = { offset: 0, length: decoded.text.length }
  const several = at(all, syntaxViolationOf('several-fens', { count }))
  return { ...decoded, fault: best ? several : noFen(pasted) }
}
