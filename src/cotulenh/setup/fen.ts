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
 * Reads a FEN into a {@link Setup} and checks only its syntax. Use it in an editor that shows an
 * illegal position for the user to fix. It accepts the same pasted text as {@link Board.load}.
 * Legal stacks are put in the order of {@link STACKS}, and illegal ones keep their written order.
 *
 * It never throws. It refuses with the first `fen-syntax` violation, or with `limit-exceeded` if
 * the text is longer than 4,096 characters.
 *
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

/**
 * The violation if an entry cannot be written in a FEN. `written` has each square's text so far.
 */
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
 * Writes a setup as a FEN, even if the position is illegal.
 *
 * @throws `invalid-argument` if a FEN cannot express the setup. That is the case for an invalid
 * square, piece, turn, counter or deployment, and for two entries with the same square.
 * @throws `limit-exceeded` if the FEN would be longer than 4,096 characters.
 *
 * @example
 * ```ts
 * import { makeFen } from 'rulesmith/cotulenh'
 *
 * console.log(makeFen({ pieces: [{ square: 'g1', piece: { type: 'c', color: 'r' } }], turn: 'b' }))
 * ```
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
