// The fewest paths that join a row to the one before, each chosen for the least danger.

import { mix32 } from '../../../rng/key'
import { DRAW_RANGE } from '../../model/draws'
import { addPath, clearPaths, crosses, exits } from '../../model/paths'
import {
  around,
  cellAt,
  firstCell,
  firstCol,
  hasSeveral,
  MASK_WIDTH,
  type RowMask,
  withoutFirst,
} from '../../model/row-mask'
import type { Assignment } from '../state/assignment'
import { STEPS } from '../state/steps'
import { BROKEN, danger, type Pressure } from './pressure'
import { tallyAfter } from './worst'

/**
 * The danger that a path into `row` adds to its end. With `isLaid`, the new danger is also stored.
 */
function weigh(
  { spec, search }: Assignment,
  pressures: readonly Pressure[],
  row: number,
  from: number,
  to: number,
  isLaid: boolean,
): number {
  let added = 0
  for (const pressure of pressures) {
    const { worst, tally, weighted, dangers } = pressure
    const value = tallyAfter(tally, worst[(row - 1) * spec.cols + from], weighted & cellAt(to))
    const after = danger(spec, pressure, value, row)
    if (after <= dangers[to]) continue
    added += after - dangers[to]
    if (isLaid) dangers[to] = after
    if (isLaid && after === BROKEN) search.obstacle = ['route', tally]
  }
  search.steps -= STEPS.weighPath(pressures.length)
  return added
}

/**
 * A random number from -0.5 to 0.5 for a path. Dangers are whole numbers, so it only breaks ties.
 */
function tieBreak(salt: number, from: number, to: number): number {
  return mix32(salt ^ (from * MASK_WIDTH + to)) / DRAW_RANGE
}

/**
 * Lays the needed paths into a row: an entry for each of its locations, then an exit for each one
 * of the row before. Each is the path that adds the least danger. `salt` settles ties, so the same
 * salt lays the same paths. Returns the danger of the row.
 */
export function joinRow(
  assignment: Assignment,
  pressures: readonly Pressure[],
  row: number,
  salt: number,
): number {
  const { layout, paths } = assignment
  let total = 0

  function layBest(starts: RowMask, ends: RowMask): void {
    let least = Infinity
    let bestFrom = firstCol(starts)
    let bestTo = firstCol(ends)
    const hasChoice = hasSeveral(starts) || hasSeveral(ends)
    for (let froms = hasChoice ? starts : 0; froms; froms = withoutFirst(froms)) {
      for (let tos = ends; tos; tos = withoutFirst(tos)) {
        const from = firstCol(froms)
        const to = firstCol(tos)
        const cost = weigh(assignment, pressures, row, from, to, false) + tieBreak(salt, from, to)
        if (cost < least && !crosses(paths, row - 1, from, to)) {
          least = cost
          bestFrom = from
          bestTo = to
        }
      }
    }
    total += weigh(assignment, pressures, row, bestFrom, bestTo, true)
    addPath(paths, row - 1, bestFrom, bestTo)
  }

  clearPaths(paths, row - 1)
  for (let rest = layout[row]; rest; rest = withoutFirst(rest)) {
    layBest(around(firstCell(rest)) & layout[row - 1], firstCell(rest))
  }
  for (let rest = layout[row - 1]; rest; rest = withoutFirst(rest)) {
    const cell = firstCell(rest)
    if (!exits(paths, row - 1, cell)) layBest(cell, around(cell) & layout[row])
  }
  return total
}
