// Walks the map row by row, laying the needed paths and placing the types that guarantees and
// `everyRows` require. It backs up a few rows when stuck, and redraws them if that does not help,
// so a hard stretch costs the same on a long map as on a short one.

import { below } from '../../model/draws'
import { zeros } from '../../model/row-mask'
import { redrawRow } from '../../place'
import type { MapSpec } from '../../spec/map-spec'
import { NONE } from '../../spec/type-numbers'
import { type Assignment, replaceRow, typedCells } from '../state/assignment'
import { clearRow, type Job, type Sweep, settleRow } from './candidates'
import type { Pressure } from './pressure'

/** The maximum number of rows that are undone at once. */
const LONGEST_RETREAT = 6
/** Dead ends without progress before rows are redrawn. */
const DEAD_ENDS_BEFORE_REDRAW = 16
/** Each sweep of a layout allows this many more dead ends at one place than the one before. */
const DEAD_ENDS_PER_ATTEMPT = 3
/** Long maps allow more, because a restart costs more: their rows squared, over this. */
const LENGTH_DIVISOR = 50
const MAX_DEAD_ENDS = 1000
/** The work that one hard place may take once the search has no steps left. */
const OVERTIME_STEPS = 500_000

/** How one sweep of a layout goes about it. */
export interface SweepSettings {
  /** Which sweep of the layout it is, from 1. */
  attempt: number
  /** Whether it keeps to the drawn counts and the preferences. */
  requirePreferences: boolean
  /** Whether it may give a row other locations. */
  mayRedraw: boolean
}

function deadEndsAllowed({ rows }: MapSpec, attempt: number): number {
  return Math.min(DEAD_ENDS_PER_ATTEMPT * attempt + (rows * rows) / LENGTH_DIVISOR, MAX_DEAD_ENDS)
}

/** Draws these rows' locations again, but for fixed rows and the two rows at each end. */
function redrawRows(assignment: Assignment, first: number, last: number): void {
  const { spec, random, layout } = assignment
  for (let row = Math.max(first, 2); row <= Math.min(last, spec.rows - 3); row++) {
    if (spec.fixed[row] !== NONE) continue
    replaceRow(assignment, row, redrawRow(spec, random, layout, row, typedCells(assignment, row)))
  }
}

/** False if it gave up. */
export function sweep(
  assignment: Assignment,
  pressures: readonly Pressure[],
  jobs: readonly Job[],
  { attempt, mayRedraw }: SweepSettings,
): boolean {
  const { spec, random, search } = assignment
  const rowsWithout = jobs.map(() => zeros(spec.rows))
  const state: Sweep = { assignment, pressures, jobs, rowsWithout, deadEnds: 0 }
  const allowed = deadEndsAllowed(spec, attempt)
  let furthest = 1
  let stepsAtFurthest = search.steps
  let row = 1
  while (row < spec.rows) {
    if (settleRow(state, row)) {
      row++
      if (row <= furthest) continue
      furthest = row
      stepsAtFurthest = search.steps
      state.deadEnds = 0
    } else {
      const deadEnds = ++state.deadEnds
      const isOutOfSteps = search.steps < 0 && stepsAtFurthest - search.steps > OVERTIME_STEPS
      if (deadEnds > allowed || isOutOfSteps) return false
      const retreat = 1 + below(random, Math.min(deadEnds + 1, LONGEST_RETREAT))
      while (row > Math.max(furthest - retreat, 1)) clearRow(state, --row)
      if (mayRedraw && deadEnds > DEAD_ENDS_BEFORE_REDRAW) redrawRows(assignment, row, furthest + 1)
    }
  }
  return true
}
