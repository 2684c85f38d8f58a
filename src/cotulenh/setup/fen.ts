import { failOn } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import { checkLength, scanFen } from '../fen/read'
import { writeStatus } from '../fen/write'
import { pieceFault } from '../input/piece'
import { type PackedPiece, stackOf, unpack } from '../model/packed'
import { indexOf, inRanks, isSquare, SQUARES, type SquareIndex } from '../model/squares'
import { isStack } from '../model/stacks'
import { invalidSquare } from '../placement/refusals'
import { refusalOf } from '../placement/steps'
import {
  BLUE,
  type Piece,
  type PieceSymbol,
  type Placement,
  RED,
  type Setup,
  type SetupInput,
} from '../types'
import type { CotulenhVerdict, CotulenhViolation } from '../verdicts'
import { listedTwice, setupOf, statusOf } from './entries'
import { pieceToText } from './pieces'

/** An illegal stack has no fixed order, so it keeps the order of its letters. */
function stackAsWritten(text: string): Piece {
  const members = Array.from(text.matchAll(/(\+?)\(?(\w)/g), ([, plus, letter]): Piece => {
    const type = letter.toLowerCase() as PieceSymbol
    return { type, color: letter === type ? BLUE : RED, heroic: plus !== '' }
  })
  return stackOf(members)
}

function emptySetup(): Setup {
  return { pieces: [], ...statusOf({ pieces: [] }) }
}

function addPiece(setup: Setup, packed: PackedPiece, index: SquareIndex, written = ''): undefined {
  const piece = isStack(packed) ? unpack(packed) : stackAsWritten(written)
  setup.pieces.push({ square: SQUARES[index], piece })
}

/**
 * Reads the syntax of a FEN and no more, so that an editor can show an illegal position and let
 * its user fix it. Legal stacks come in their fixed order, and illegal ones as written.
 *
 * Refuses with the first fault: `fen-syntax`, or `limit-exceeded` past 4,096 characters.
 * @example
 * ```ts
 * import { Board, parseFen } from 'rulesmith/cotulenh'
 *
 * const parsed = parseFen('T5c4/11/11/11/11/11/11/11/11/11/11/6C4')
 * if (parsed.ok) {
 *   const { board, rejected } = Board.fromSetup(parsed.setup)
 *   console.log(board.pieces().length, rejected[0]?.violation.rule) // 2 terrain
 * }
 * ```
 */
export function parseFen(text: string): CotulenhVerdict<{
  /** The position as written. */
  setup: Setup
}> {
  const { target, faults } = scanFen(text, emptySetup, addPiece)
  return faults.length > 0
    ? refusalOf(faults[0])
    : { ok: true, setup: setupOf(target.pieces, target) }
}

/** Why no FEN can hold an entry, given what is `written` so far on each square. */
function entryFault(
  { square, piece }: Placement,
  written: string[],
): CotulenhViolation | undefined {
  if (!isSquare(square)) return invalidSquare(square)
  if (written[indexOf(square)]) return listedTwice(square)
  const fault = pieceFault(piece, square)
  return fault && { ...fault, message: `${square}: ${fault.message}` }
}

/**
 * Writes a setup as a FEN, whether or not the position is legal.
 * @example
 * ```ts
 * import { makeFen } from 'rulesmith/cotulenh'
 *
 * console.log(makeFen({ pieces: [{ square: 'g1', piece: { type: 'c', color: 'r' } }], turn: 'b' }))
 * ```
 * @throws `invalid-argument` for what no FEN can say: an unknown square or piece, two entries for
 * one square, a bad turn, counter or deployment.
 * `limit-exceeded` if the FEN would pass 4,096 characters.
 */
export function makeFen(setup: SetupInput): string {
  const status = statusOf(setup)
  const written: string[] = []
  const faults = collectFaults((report) => {
    for (const entry of setup.pieces) {
      const fault = entryFault(entry, written)
      if (fault) report(fault)
      else written[indexOf(entry.square)] = pieceToText(entry.piece)
    }
  })
  failOn('invalid-argument', faults)

  const ranks = inRanks(SQUARES.map((_, index) => written[index] ?? '.')).map((rank) =>
    rank.join('').replace(/\.+/g, (gap) => `${gap.length}`),
  )
  return checkLength(ranks.join('/') + writeStatus(status))
}
