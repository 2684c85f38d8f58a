// One try by a sweep. The sweep places the types that guarantees and `everyRows` require; the
// others are placed before it while that cannot harm a route, and after it where the guard allows.

import type { PlacedType } from '../../spec/placed-type'
import type { Job } from '../guarantees/candidates'
import { guardOf } from '../guarantees/guard'
import { pressureOf } from '../guarantees/pressure'
import { type SweepSettings, sweep } from '../guarantees/sweep'
import type { Assignment } from '../state/assignment'
import { isHarmedBy, type Tally, talliesOf } from '../state/tally'
import { fill, refill } from './fill'
import { FAILED, type TargetAmounts, topUp } from './targets'

/** Places a counted type before there are paths. Any cell is safe while the map is within a limit. */
function fillSafely(
  assignment: Assignment,
  tallies: readonly Tally[],
  placed: PlacedType,
  goal: number,
): void {
  const room = tallies
    .filter((tally) => isHarmedBy(tally, placed))
    .map(({ limit, weights }) =>
      weights.reduce((left, weight, type) => left - weight * assignment.counts[type], limit),
    )
  fill(assignment, placed, Math.min(goal, ...room))
}

/**
 * The tallies that a type is used to help. A counted type is saved for tallies that only counted
 * types can help.
 */
function talliesToHelp(
  tallies: readonly Tally[],
  placed: PlacedType,
  requirePreferences: boolean,
): Tally[] {
  const helped = tallies.filter(({ helpers }) => helpers.includes(placed))
  const scarce = helped.filter(({ helpers }) => helpers.every((other) => other.isCounted))
  return placed.isCounted && (requirePreferences || scarce.length > 0) ? scarce : helped
}

/** Returns the shortfall. */
export function assignBySweep(
  assignment: Assignment,
  targets: TargetAmounts,
  settings: SweepSettings,
): number {
  const { spec } = assignment
  const { requirePreferences } = settings
  const tallies = talliesOf(spec)
  const jobs: Job[] = []
  const others: PlacedType[] = []
  for (const placed of spec.placedTypes) {
    const target = targets[placed.type]
    const helps = talliesToHelp(tallies, placed, requirePreferences)
    if (helps.length > 0 || placed.everyRows <= placed.rows.length) {
      jobs.push({
        placed,
        helps,
        goal: placed.isCounted && !requirePreferences ? placed.max : target,
      })
    } else if (placed.isCounted) {
      others.push(placed)
      fillSafely(assignment, tallies, placed, requirePreferences ? target : placed.min)
    }
  }
  const pressures = tallies.map((tally) => pressureOf(assignment, tally, requirePreferences))
  if (!sweep(assignment, pressures, jobs, settings)) return FAILED
  if (tallies.length > 0) assignment.guard = guardOf(assignment, pressures)
  for (const placed of others) refill(assignment, placed)
  return topUp(assignment, targets)
}
