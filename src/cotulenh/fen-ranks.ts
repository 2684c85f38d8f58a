import { show } from '../core/show'
import { Code } from './codes'
import { join, type PackedPiece, packLetter, typesOf, withHeroic } from './packed'
import type { Fault } from './refusals'
import { Grid, NAMES, type SquareIndex } from './squares'

/** Is told of each piece or stack of a FEN, legal or not, and may find fault with it. */
export type PieceVisitor = (
  piece: PackedPiece,
  index: SquareIndex,
  offset: number,
  length: number,
) => Fault | undefined

/**
 * What is written for one square, right or wrong: any `+`, then a stack or one character. It is
 * empty at white space.
 */
const ONE_SQUARE = /[0)]|\+*(\([^)/\s]*\)?|[^\d)/\s])?/u

export function syntaxFault(message: string, offset: number, length: number): Fault {
  return { rule: 'fen-syntax', message, offset, length }
}

function rankFault(row: number, cause: string, offset: number, length: number): Fault {
  return syntaxFault(`rank ${Grid.Ranks - row} has ${cause}`, offset, length)
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** The piece or stack in a match of `ONE_SQUARE`, or what is wrong with it. */
function readSquare(text: string): PackedPiece | string {
  if (/^\)|\([^)]*(\(|$)/.test(text)) return 'a parenthesis without its partner'
  if (/\+(?!\(?[^+()])/.test(text)) return 'a + with no piece after it'
  if (/\(.*\d/.test(text)) return 'a digit in a stack'
  let piece = 0
  let heroic = false
  for (const character of text) {
    const code = character.codePointAt(0) as number
    const member = packLetter(code)
    if (member) {
      piece = join(piece, withHeroic(member, typesOf(member), heroic))
      heroic = false
    } else if (code === Code.Plus) heroic = true
    else if (code !== Code.Open && code !== Code.Close) {
      // The number tells apart a character that cannot be seen, or only looks like a letter.
      const number = code > Code.LastPrintable ? ` (U+${code.toString(16).padStart(4, '0')})` : ''
      return `${show(character)}${number}, which is not a piece or a gap`
    }
  }
  return piece || 'an empty stack'
}

/** Reads one rank and gives its end. It goes on after a fault, to find the others. */
function scanRank(
  text: string,
  start: number,
  row: number,
  faults: Fault[],
  visit: PieceVisitor,
): number {
  const faultsBefore = faults.length
  let file = 0
  let gap = 0
  let at = start
  for (; ; at++) {
    const code = at < text.length ? text.charCodeAt(at) : Code.Space
    if (code <= Code.Nine && code >= (gap ? Code.Zero : Code.One)) {
      gap = gap * 10 + code - Code.Zero
      continue
    }
    file += gap
    gap = 0
    if (code === Code.Slash || code === Code.Space) break

    let piece: PackedPiece | string = packLetter(code)
    let length = 1
    if (!piece) {
      const [written] = ONE_SQUARE.exec(text.slice(at)) as string[]
      if (!written) break
      piece = readSquare(written)
      length = written.length
    }
    const index = file < Grid.Files && row < Grid.Ranks ? row * Grid.Files + file : Grid.Nowhere
    const fault =
      typeof piece === 'string'
        ? rankFault(row, piece, at, length)
        : index !== Grid.Nowhere && visit(piece, index, at, length)
    if (fault) faults.push({ ...fault, square: NAMES[index], offset: at, length })
    at += length - 1
    file++
  }

  if (file !== Grid.Files) {
    // No piece's square is known, so only faults of syntax stand. They may be the cause, too.
    const causes = faults.splice(faultsBefore).filter(({ rule }) => rule === 'fen-syntax')
    if (causes.length > 0) faults.push(...causes)
    else faults.push(rankFault(row, `${counted(file, 'square')}, not 11`, start, at - start))
  }
  return at
}

/** Reads the first field of a FEN in one pass. */
export function scanRanks(
  text: string,
  start: number,
  visit: PieceVisitor,
): [faults: Fault[], end: number] {
  const faults: Fault[] = []
  let at = start - 1
  let row = 0
  do {
    at = scanRank(text, at + 1, row++, faults, visit)
  } while (text[at] === '/')
  if (row === Grid.Ranks) return [faults, at]
  const hint = row === 8 ? ': is it a chess FEN?' : ', not 12'
  return [[syntaxFault(`this has ${counted(row, 'rank')}${hint}`, start, at - start)], at]
}
