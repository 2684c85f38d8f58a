import type { Board } from '../board'
import { checkedBoard } from '../input/board'
import { canStayOnSquare } from '../model/numbering'
import { COLORS, opposite } from '../types'
import type { CotulenhViolation } from '../verdicts'
import { startViolationOf } from '../words/violation'
import { facingCommanders, firstCheckOn, missingCommander } from './commanders'

/**
 * Checks that a game can continue from a board, for example in a puzzle. Returns the violations, or
 * an empty array. It does not detect checkmate.
 *
 * - `commander-missing`: a side has no commander.
 * - `terrain`: an air force is on water without a navy to carry it.
 * - `commanders-facing`: the commanders are on the same file or rank with no piece between them,
 *   even if they are carried.
 * - `opposite-check`: the side that is not to move is in check. The violation names the first
 *   attacker.
 *
 * @throws `invalid-argument` if `board` is not a {@link Board}.
 *
 * @example
 * ```ts
 * import { Board, validatePlayable } from 'rulesmith/cotulenh'
 *
 * const board = Board.fromFen('6c4/11/11/11/11/11/11/11/11/11/11/F10')
 * for (const { message } of validatePlayable(board)) console.log(message)
 * ```
 */
export function validatePlayable(board: Board): CotulenhViolation[] {
  const placements = checkedBoard(board).pieces()
  // An air force is the only piece that may be placed where it may not stay.
  const atSea = placements.filter(({ square, piece }) => !canStayOnSquare(square, piece.type))
  return [
    ...COLORS.flatMap((color) => missingCommander(placements, color)),
    ...atSea.map(({ square, piece: { type, color } }) =>
      startViolationOf('air-force-at-sea', { square, color }, { square, type, color }),
    ),
    ...facingCommanders(placements),
    ...firstCheckOn(board, opposite(board.turn)).map((check) =>
      startViolationOf('left-in-check', check, { square: check.square, color: check.color }),
    ),
  ]
}
