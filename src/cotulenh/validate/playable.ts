import type { Board } from '../board'
import { checkedBoard } from '../input/board'
import { canStayOnSquare } from '../model/numbering'
import { COLORS, opposite } from '../types'
import type { CotulenhViolation } from '../verdicts'
import { startViolationOf } from '../words/violation'
import { facingCommanders, firstCheckOn, missingCommander } from './commanders'

/**
 * What a board may hold but a game cannot go on from: a side without its commander
 * (`commander-missing`), an air force at sea with no navy under it (`terrain`), commanders on an
 * open line (`commanders-facing`), and check on the side that is not to move (`opposite-check`).
 * @example
 * ```ts
 * import { Board, validatePlayable } from 'rulesmith/cotulenh'
 *
 * const board = Board.fromFen('6c4/11/11/11/11/11/11/11/11/11/11/F10')
 * for (const { message } of validatePlayable(board)) console.log(message)
 * ```
 * @throws `invalid-argument` for anything but a board.
 */
export function validatePlayable(board: Board): CotulenhViolation[] {
  const placements = checkedBoard(board).pieces()
  // Of all that a board accepts, only an air force can be where it may not stay.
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
