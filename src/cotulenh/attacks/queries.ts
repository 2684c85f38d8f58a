import { checked } from '../../core/arguments'
import type { Board } from '../board'
import { cellsOf } from '../input/board'
import { COLOR } from '../input/requirements'
import { packOne } from '../model/packed'
import { requireIndex } from '../model/squares'
import { type Attack, type Color, INFANTRY, opposite, type Square } from '../types'
import { capturesOf, checksOn } from './captures'

/**
 * Every capture that a side could make now, whoever is to move. Each piece of a stack attacks from
 * the stack's square. A capture that would leave the side's own commander in check is listed too.
 * The list runs by `from` and then by `to`, a12 to k1.
 * @example
 * ```ts
 * import { attacks, Board } from 'rulesmith/cotulenh'
 *
 * const board = Board.fromFen('6c4/11/6T4/11/11/11/11/11/11/11/11/5C5')
 * console.log(attacks(board, 'r')) // [ { from: 'g10', to: 'g12', type: 't' } ]
 * ```
 * @throws `invalid-argument` for anything but a board and a colour.
 */
export function attacks(board: Board, color: Color): Attack[] {
  return capturesOf(cellsOf(board), checked('color', COLOR, color))
}

/**
 * The {@link attacks} of a side on one square. An empty square counts as holding enemy infantry.
 * A square with one of the side's own pieces has no attackers.
 * @throws `invalid-argument` for anything but a board, a square and a colour.
 */
export function attackers(board: Board, square: Square, color: Color): Attack[] {
  const cells = cellsOf(board).slice()
  const index = requireIndex(square)
  checked('color', COLOR, color)
  cells[index] ||= packOne({ type: INFANTRY, color: opposite(color) })
  return capturesOf(cells, color).filter(({ to }) => to === square)
}

/**
 * Whether the other side could capture this side's commander, carried or not. It is `false` for a
 * side without one. Commanders that face each other from afar are not in check:
 * {@link validatePlayable} reports them.
 * @throws `invalid-argument` for anything but a board and a colour.
 */
export function inCheck(board: Board, color: Color): boolean {
  return checksOn(cellsOf(board), checked('color', COLOR, color)).length > 0
}
