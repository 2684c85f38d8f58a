import { Code } from '../model/codes'
import { join, type PackedPiece, packLetter, typesOf, withHeroic } from '../model/packed'
import { Grid, NAMES, type SquareIndex } from '../model/squares'
import type { CotulenhViolation } from '../verdicts'
import { syntaxViolationOf } from '../words/violation'
import { at, type FenFault, isSyntaxFault, showTyped } from './faults'

/**
 * Called for each piece or stack of a FEN, legal or not. `written` is its text, if that is more
 * than one letter. If it returns a violation it must change nothing, because it may be called again
 * for the same piece.
 */
export type PieceVisitor<Target> = (
  target: Target,
  piece: PackedPiece,
  index: SquareIndex,
  written?: string,
) => CotulenhViolation | undefined

/** The input and the results of one pass over a FEN. */
export interface Scan<Target> {
  text: string
  /** Where the ranks start. */
  start: number
  faults: FenFault[]
  visit: PieceVisitor<Target>
  target: Target
}

export const CHESS_RANKS = 8

/**
 * The text of one square, valid or not: any `+`, then a stack or one character. The match is empty
 * at white space.
 */
const ONE_SQUARE = /[0)]|\+*(\([^)/\s]*\)?|[^\d)/\s])?/u
const LONE_PARENTHESIS = /^\)|\([^)]*(\(|$)/
const LONE_PLUS = /\+(?!\(?[^+()])/
const DIGIT_IN_STACK = /\(.*\d/

/** The piece or stack in a match of `ONE_SQUARE`, or what is wrong with it. */
function readSquare(text: string, rank: number): PackedPiece | CotulenhViolation {
  if (LONE_PARENTHESIS.test(text)) return syntaxViolationOf('lone-parenthesis', { rank })
  if (LONE_PLUS.test(text)) return syntaxViolationOf('lone-plus', { rank })
  if (DIGIT_IN_STACK.test(text)) return syntaxViolationOf('digit-in-stack', { rank })
  let piece = 0
  let heroic = false
  for (const character of text) {
    const code = character.charCodeAt(0)
    const member = packLetter(code)
    if (member) {
      piece = join(piece, withHeroic(member, typesOf(member), heroic))
      heroic = false
    } else if (code === Code.Plus) heroic = true
    else if (code !== Code.Open && code !== Code.Close) {
      return syntaxViolationOf('unknown-character', { rank, given: showTyped(character) })
    }
  }
  return piece || syntaxViolationOf('empty-stack', { rank })
}

/** Reads the square at `offset`, and returns the length of its text, which is 0 at white space. */
function takeSquare<Target>(scan: Scan<Target>, row: number, file: number, offset: number): number {
  const [written] = ONE_SQUARE.exec(scan.text.slice(offset)) as string[]
  const { length } = written
  if (length === 0) return 0
  const piece = readSquare(written, Grid.Ranks - row)
  const index = file < Grid.Files && row < Grid.Ranks ? row * Grid.Files + file : Grid.Nowhere
  const fault =
    typeof piece === 'object'
      ? piece
      : index !== Grid.Nowhere && scan.visit(scan.target, piece, index, written)
  if (fault) scan.faults.push(at({ offset, length }, { ...fault, square: NAMES[index] }))
  return length
}

/** Reports that the rank that ends at `end` has too many or too few squares. */
function reportRankLength<Target>(
  { text, start, faults }: Scan<Target>,
  row: number,
  count: number,
  end: number,
): void {
  const offset = text.slice(0, end).lastIndexOf('/') + 1 || start
  const inEarlierRanks = faults.filter((fault) => fault.offset < offset).length
  // The squares are not known, so keep only syntax errors. They may also explain the wrong length.
  const causes = faults.splice(inEarlierRanks).filter(isSyntaxFault)
  const wrongLength = syntaxViolationOf('rank-length', { rank: Grid.Ranks - row, count })
  if (causes.length > 0) faults.push(...causes)
  else faults.push(at({ offset, length: end - offset }, wrongLength))
}

function reportRankCount<Target>(scan: Scan<Target>, count: number, end: number): void {
  const violation = syntaxViolationOf(count === CHESS_RANKS ? 'chess-fen' : 'rank-count', { count })
  scan.faults = [at({ offset: scan.start, length: end - scan.start }, violation)]
}

/**
 * Reads the first field of a FEN and returns its end. It continues after an error, to find the
 * others. `load` is only fast while this loop stays short and gets no more variables.
 */
export function scanRanks<Target>(scan: Scan<Target>): number {
  const { text, visit, target } = scan
  for (let offset = scan.start, row = 0, file = 0, gap = 0; ; offset++) {
    const code = offset < text.length ? text.charCodeAt(offset) : Code.Space
    if (code <= Code.Nine && code >= (gap ? Code.Zero : Code.One)) {
      gap = gap * 10 + code - Code.Zero
      continue
    }
    file += gap
    gap = 0
    // The usual case is one letter for a legal piece. `takeSquare` handles everything else.
    const piece = packLetter(code)
    const isOnBoard = piece && file < Grid.Files && row < Grid.Ranks
    if (isOnBoard && !visit(target, piece, row * Grid.Files + file)) {
      file++
      continue
    }
    const length = code !== Code.Slash && code !== Code.Space && takeSquare(scan, row, file, offset)
    if (length) {
      file++
      offset += length - 1
      continue
    }
    if (file !== Grid.Files && row < Grid.Ranks) reportRankLength(scan, row, file, offset)
    file = 0
    row++
    if (code === Code.Slash) continue
    if (row !== Grid.Ranks) reportRankCount(scan, row, offset)
    return offset
  }
}
