import { checked } from '../../core/arguments'
import type { Board } from '../board'
import { cellsOf } from '../input/board'
import { COLOR } from '../input/requirements'
import { packOne } from '../model/packed'
import { requireIndex } from '../model/squares'
import { type Attack, type Color, INFANTRY, opposite, type Square } from '../types'
import { capturesOf, checksOn } from './captures'

/**
 * Returns every capture that a side could make now, whichever side is to move. The array is sorted
 * by `from` and then by `to`, from `a12` to `k1`. It includes captures that would leave the side's
 * own commander in check.
 *
 * In this table, "straight" means along a file or rank, and "any" also includes the diagonals.
 *
 * | piece | range | range of a hero | captures over pieces |
 * | --- | --- | --- | --- |
 * | infantry, engineer, anti-air gun | 1 straight | 2 any | no |
 * | militia | 1 any | 2 any | no |
 * | tank | 2 straight | 3 any | no |
 * | headquarters | none | 1 any | no |
 * | commander | 1 straight | 1 any | no |
 * | artillery | 3 any | 4 any | yes |
 * | missile | 2 straight, 1 diagonal | 3 straight, 2 diagonal | yes |
 * | navy | 3 any, or 4 against a navy | 4 any, or 5 against a navy | yes |
 * | air force | 4 any | 5 any | yes |
 *
 * - Terrain never prevents a capture. A side never attacks its own pieces.
 * - Each piece of a stack attacks from the stack's square, with its own range. As a target, a stack
 *   has its carrier's type.
 * - A heroic commander can capture the other commander diagonally only if that one is carried.
 * - Commanders that face each other from a distance do not attack each other. That position is
 *   illegal, and the validators report it as `commanders-facing`.
 * - An air force may fly into the air defence zone of one enemy defender. A capture there has
 *   `suicide: true`. The flight stops before the first square that is outside that zone or that a
 *   second defender covers. Its starting square does not count, so it can leave a zone if its
 *   first step is outside that zone. A heroic air force ignores air defence.
 *
 * These are the captures of the move generator in `@cotulenh/core`, before it removes the moves
 * that leave its own commander in danger.
 *
 * @throws `invalid-argument` if `board` is not a {@link Board}, or `color` is not `r` or `b`.
 *
 * @example
 * ```ts
 * import { attacks, Board } from 'rulesmith/cotulenh'
 *
 * const board = Board.fromFen('6c4/11/6T4/11/11/11/11/11/11/11/11/5C5')
 * console.log(attacks(board, 'r')) // [ { from: 'g10', to: 'g12', type: 't' } ]
 * ```
 */
export function attacks(board: Board, color: Color): Attack[] {
  return capturesOf(cellsOf(board), checked('color', COLOR, color))
}

/**
 * Returns the {@link attacks} of the side `color` on one square. An empty square is treated as if
 * enemy infantry were on it. A square with that side's own piece has no attackers.
 *
 * The result can differ from `getAttackers` in `@cotulenh/core`, which disagrees with that engine's
 * own move generator. It gives a missile one more diagonal square, and a heroic commander a longer
 * range.
 *
 * @throws `invalid-argument` if the board, the square or the colour is not valid.
 */
export function attackers(board: Board, square: Square, color: Color): Attack[] {
  const cells = cellsOf(board).slice()
  const index = requireIndex(square)
  checked('color', COLOR, color)
  cells[index] ||= packOne({ type: INFANTRY, color: opposite(color) })
  return capturesOf(cells, color).filter(({ to }) => to === square)
}

/**
 * Returns whether the other side could capture the commander of `color`, even if it is carried. It
 * does not matter which side is to move. Returns `false` if the side has no commander.
 *
 * Commanders that face each other from a distance are not in check. {@link validatePlayable}
 * reports that position.
 *
 * @throws `invalid-argument` if `board` is not a {@link Board}, or `color` is not `r` or `b`.
 */
export function inCheck(board: Board, color: Color): boolean {
  return checksOn(cellsOf(board), checked('color', COLOR, color)).length > 0
}
