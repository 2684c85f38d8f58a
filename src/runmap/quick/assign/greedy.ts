// One greedy try: it places one type at a time, in the order of their priorities.

import { between } from '../../model/draws'
import type { PlacedType } from '../../spec/placed-type'
import type { Assignment } from '../state/assignment'
import { fill, placeOne, refill } from './fill'
import { fewerPreferences, NO_PREFERENCES, preferencesOf } from './preferences'
import { failAt, type TargetAmounts, topUp } from './targets'

const NOT_FOUND = -1

/**
 * Puts one in a run of the type's allowed rows, from index `start`, and returns the index that got
 * it. For the sake of a preference it takes no row before `earliest`.
 */
function placeInRun(
  assignment: Assignment,
  placed: PlacedType,
  start: number,
  earliest: number,
): number {
  const end = start + placed.everyRows - 1
  const chosen = between(assignment.random, earliest, end)
  for (
    let preferences = preferencesOf(placed);
    preferences >= NO_PREFERENCES;
    preferences = fewerPreferences(placed, preferences)
  ) {
    const first = preferences === NO_PREFERENCES ? start : earliest
    // From the chosen row on to the end of the run, and then back from it.
    for (let i = 0; i <= end - first; i++) {
      const at = chosen + i <= end ? chosen + i : end - i
      if (placeOne(assignment, placed, placed.rows[at], preferences)) return at
    }
  }
  return NOT_FOUND
}

/** Puts one in every run of `everyRows` rows, paced to need at most `goal`. False if it cannot. */
function coverEveryRun(assignment: Assignment, placed: PlacedType, goal: number): boolean {
  const { rows, everyRows } = placed
  for (let start = 0, left = goal; start + everyRows <= rows.length; left--) {
    // A draw between this row and the run's end spaces those that are left evenly, on average.
    const evenPace =
      start + Math.floor((2 * (rows.length - start)) / Math.max(left, 1)) - everyRows - 1
    // Before this row, those that are left could not cover the rest.
    const enoughLeft = rows.length - everyRows * left
    const earliest = Math.min(Math.max(start, evenPace, enoughLeft), start + everyRows - 1)
    const found = placeInRun(assignment, placed, start, earliest)
    if (found === NOT_FOUND) return false
    start = found + 1
  }
  return true
}

/** Returns the shortfall. */
export function assignGreedily(assignment: Assignment, targets: TargetAmounts): number {
  for (const placed of assignment.spec.placedTypes) {
    if (!coverEveryRun(assignment, placed, Math.floor(targets[placed.type]))) {
      return failAt(assignment, ['every-rows', placed])
    }
    if (placed.isCounted) fill(assignment, placed, targets[placed.type])
    // Starting afresh would undo the runs, so it is only for a type that has none.
    if (placed.everyRows > placed.rows.length) refill(assignment, placed)
  }
  return topUp(assignment, targets)
}
