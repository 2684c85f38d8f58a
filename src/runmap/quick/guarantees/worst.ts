// Computes the worst value of a tally along the paths, one row at a time, without listing the
// routes.

import { entries, exits } from '../../model/paths'
import { firstCell, firstCol, type RowMask, withoutFirst } from '../../model/row-mask'
import { NONE } from '../../spec/type-numbers'
import { type Assignment, cellsWith } from '../state/assignment'
import { STEPS } from '../state/steps'
import type { Tally } from '../state/tally'

/** For one tally, by cell: the worst over the routes that end there, or that start there. */
export type Worst = Int16Array

/** The two sides of a row, as the change of row. */
export const BEHIND = -1
export const AHEAD = 1

/** The cells of a row whose types have a weight. The last row counts for nothing. */
export function weightedCells(
  assignment: Assignment,
  { isStreak, weights }: Tally,
  row: number,
): RowMask {
  const { rows, fixed } = assignment.spec
  let cells = 0
  if (row < rows - 1 && (isStreak || fixed[row] === NONE)) {
    for (let type = 0; type < weights.length; type++)
      if (weights[type]) cells |= cellsWith(assignment, type, row)
  }
  return cells
}

/** A route's tally after one more location. */
export function tallyAfter(tally: Tally, before: number, isWeighted: RowMask): number {
  if (isWeighted) return before + tally.step
  return tally.isStreak ? 0 : before
}

/** The worst among the neighbours that paths join a cell to, on one side of it. */
export function worstBeside(
  { spec, paths }: Assignment,
  worst: Worst,
  row: number,
  cell: RowMask,
  side: number,
): number {
  // Below any tally, since a route takes at most 1 off in each row.
  let found = -spec.rows
  let rest = side === BEHIND ? entries(paths, row, cell) : exits(paths, row, cell)
  for (; rest; rest = withoutFirst(rest)) {
    found = Math.max(found, worst[(row + side) * spec.cols + firstCol(rest)])
  }
  return found
}

/** Works out a row from the one on that side of it. */
export function carry(
  assignment: Assignment,
  tally: Tally,
  worst: Worst,
  row: number,
  side: number,
): void {
  const weighted = weightedCells(assignment, tally, row)
  for (let rest = assignment.layout[row]; rest; rest = withoutFirst(rest)) {
    const cell = firstCell(rest)
    const before = worstBeside(assignment, worst, row, cell, side)
    worst[row * assignment.spec.cols + firstCol(rest)] = tallyAfter(tally, before, weighted & cell)
    assignment.search.steps -= STEPS.carryTally
  }
}
