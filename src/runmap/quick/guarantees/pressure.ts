// How close the routes of an unfinished map are to breaking one tally. The sweep uses this to
// choose. A minimum of n needs n cuts. A cut is a set of helper locations that no route can avoid.

import { fraction } from '../../model/draws'
import { countOf, type IntArray, type RowMask } from '../../model/row-mask'
import type { MapSpec } from '../../spec/map-spec'
import { NONE } from '../../spec/type-numbers'
import { type Assignment, cellsWith, isAllowed, isInBand } from '../state/assignment'
import type { Tally } from '../state/tally'
import type { Worst } from './worst'

/** The danger of a route by how many more rows it can go without a helper. Beyond these, none. */
const DANGER = [81, 27, 9, 3, 1]
/** A route is in danger for this many rows, so the helpers of a cut must lie within as many rows. */
export const HORIZON = DANGER.length
/** The danger of a route that breaks its tally. */
export const BROKEN = 1e9
/**
 * A cut starts in the narrowest row, which needs the fewest helpers. Random noise of up to this
 * many locations is added to each row's width.
 */
const CUT_NOISE = 2
/** A row in which a helper would follow its leader counts as this many locations narrower. */
const CUT_AFTER_LEADER = 3

export interface Pressure {
  tally: Tally
  /** Over the routes that end at each cell of the settled rows. */
  worst: Worst
  /** The row by which every route must have met its first helper, its second, and so on. */
  deadlines: number[]
  /** By row: the part of a counted helper that may be spent so far. Past its end, all. */
  allowance: number[]
  /** Whether the helpers of the current cut are all placed, so that a route in danger is lost. */
  isSpent: boolean
  /** In the current row: the cells that a route in danger can reach. */
  threatened: RowMask
  /** In the current candidate: the cells with a weight. */
  weighted: RowMask
  /** In the current candidate, by column: the danger of the worst route that enters there. */
  dangers: IntArray
}

/** The rows that may have a helper or, if preferences are required, that one prefers. */
function helperRows(spec: MapSpec, { helpers }: Tally, requirePreferences: boolean): number[] {
  return [...spec.fixed.keys()].filter((row) =>
    helpers.some(
      (helper) => isAllowed(spec, helper, row) && (!requirePreferences || isInBand(helper, row)),
    ),
  )
}

/** Whether a helper in this row would come after the type that it prefers to follow. */
function isAfterLeader(assignment: Assignment, { helpers }: Tally, row: number): boolean {
  return helpers.some(
    ({ leader, within }) =>
      leader !== NONE && row >= within && cellsWith(assignment, leader, row - within),
  )
}

/**
 * Routes mix as they go, so the few helpers of a cut must be close together. Each cut gets an
 * equal stretch of the helpers' rows, and starts where that is easiest.
 */
function drawDeadlines(
  assignment: Assignment,
  tally: Tally,
  requirePreferences: boolean,
): number[] {
  const { spec, layout, random } = assignment
  const cuts = -tally.limit
  const rows = helperRows(spec, tally, requirePreferences)
  const widthOf = (row: number): number => {
    const bonus = requirePreferences && isAfterLeader(assignment, tally, row) ? CUT_AFTER_LEADER : 0
    return countOf(layout[row]) + CUT_NOISE * fraction(random) - bonus
  }
  const deadlines = []
  for (let cut = 0; cut < cuts; cut++) {
    const stretch = rows.slice((cut * rows.length) / cuts, ((cut + 1) * rows.length) / cuts)
    const widths = stretch.slice(0, Math.max(stretch.length + 1 - HORIZON, 1)).map(widthOf)
    const start = widths.indexOf(Math.min(...widths))
    deadlines.push(stretch[Math.min(start + HORIZON, stretch.length) - 1] ?? 0)
  }
  return deadlines
}

/** Each cut frees its part of the helpers as its deadline nears. Without cuts they come evenly. */
function allowanceOf({ rows, fixed }: MapSpec, deadlines: readonly number[]): number[] {
  if (deadlines.length === 0) return fixed.map((_, row) => Math.min((row + HORIZON) / rows, 1))
  const allowance: number[] = []
  deadlines.forEach((deadline, cut) => {
    while (allowance.length <= deadline - HORIZON) allowance.push(cut / deadlines.length)
  })
  return allowance
}

export function pressureOf(
  assignment: Assignment,
  tally: Tally,
  requirePreferences: boolean,
): Pressure {
  const { spec } = assignment
  const deadlines = tally.limit < 0 ? drawDeadlines(assignment, tally, requirePreferences) : []
  return {
    tally,
    worst: new Int16Array(spec.rows * spec.cols),
    deadlines,
    allowance: allowanceOf(spec, deadlines),
    isSpent: false,
    threatened: 0,
    weighted: 0,
    dangers: [],
  }
}

/** The danger of a route that has this tally in this row, or `BROKEN`. */
export function danger(
  { rows }: MapSpec,
  { tally, deadlines, isSpent }: Pressure,
  value: number,
  row: number,
): number {
  const { limit, isStreak } = tally
  const needsHelpers = limit < 0
  const innerRowsLeft = rows - 2 - row
  let slack = limit - value
  if (slack >= 0 && (needsHelpers || slack >= innerRowsLeft)) return 0
  if (needsHelpers) {
    // Each helper that the route has met took 1 off its tally.
    slack = deadlines[-value] - row - 1
  } else if (!isStreak && slack > 0) {
    // A maximum is spent evenly along the map.
    slack = Math.max(Math.ceil((limit * row) / rows) - value, 0)
  }
  if (slack >= HORIZON) return 0
  return slack < 0 || isSpent ? BROKEN : DANGER[slack]
}
