// The target amount of each type for one try, and the try's shortfall: a score of how far it misses
// them.

import { between, fraction } from '../../model/draws'
import { countOf, type RowMask } from '../../model/row-mask'
import type { Assignment } from '../state/assignment'
import type { Obstacle, Search } from '../state/search'
import { fill } from './fill'
import { missedPreferences } from './preferences'

/** By type: its drawn count, or its target, which need not be a whole number. */
export type TargetAmounts = readonly number[]

/**
 * What each miss adds to a shortfall: a count outweighs any preference, and a preference any
 * target.
 */
export const MISSED_COUNT = 1e10
const MISSED_PREFERENCE = 1e5
/** The shortfall of a try that breaks a rule. */
export const FAILED = Infinity
/** A target counts as reached at this share of it. */
const NEAR_ENOUGH = 2 / 3

export function drawTargetAmounts(
  { spec, random }: Search,
  layout: readonly RowMask[],
): TargetAmounts {
  const targets = [0]
  for (const { isCounted, min, max, share, rowShare, rows } of spec.placedTypes) {
    const locations = share ? layout.reduce((sum, row) => sum + countOf(row), 0) : 0
    const most = Math.min(max, rows.length * spec.cols)
    targets.push(
      isCounted ? between(random, min, most) : share * locations + rowShare * rows.length,
    )
  }
  return targets
}

/** Notes why a try fails, and returns its shortfall. */
export function failAt({ search }: Assignment, obstacle: Obstacle): number {
  search.obstacle = obstacle
  return FAILED
}

/** Brings each type up to its target, counts first. Returns the shortfall. */
export function topUp(assignment: Assignment, targets: TargetAmounts): number {
  const { placedTypes } = assignment.spec
  let shortfall = 0
  for (const placed of placedTypes) {
    if (placed.isCounted) shortfall += MISSED_COUNT * fill(assignment, placed, targets[placed.type])
    if (assignment.counts[placed.type] < placed.min) return failAt(assignment, ['count', placed])
  }
  for (const placed of placedTypes) {
    // Rounded up or down at random, so that the target holds on average.
    const goal = Math.floor(targets[placed.type] + fraction(assignment.random))
    const missing = placed.isCounted ? 0 : fill(assignment, placed, goal)
    if (goal - missing < NEAR_ENOUGH * targets[placed.type]) shortfall += missing
  }
  for (const placed of placedTypes) {
    shortfall += MISSED_PREFERENCE * missedPreferences(assignment, placed)
  }
  return shortfall
}
