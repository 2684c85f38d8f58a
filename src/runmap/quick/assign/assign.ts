// The middle stage: gives each location a type. Rules come first, then the picked counts, then
// preferences, then target shares. Greedy tries solve nearly every map without route rules. They
// ignore paths, so a sweep is used for maps with route rules, and where the greedy tries fail.

import type { RowMask } from '../../model/row-mask'
import type { MapSpec } from '../../spec/map-spec'
import { type Assignment, newAssignment } from '../state/assignment'
import type { Search } from '../state/search'
import { assignBySweep } from './by-sweep'
import { assignGreedily } from './greedy'
import { drawTargetAmounts, FAILED, MISSED_COUNT, type TargetAmounts } from './targets'

/** The maximum number of greedy tries of one layout, in search of one that meets every preference. */
const GREEDY_TRIES = 12
/** The maximum number of sweeps of one layout. */
const SWEEPS = 6
/** The first sweeps keep to the drawn counts and the preferences. */
const STRICT_SWEEPS = SWEEPS / 2
/** A map with more rows always misses a few preferences, so it keeps the first try that works. */
const LONG_MAP = 64

/** The tries of one layout, and the best of them so far. */
interface Tries {
  search: Search
  layout: readonly RowMask[]
  targets: TargetAmounts
  best: Assignment | undefined
  shortfall: number
}

export function isLongMap({ rows }: MapSpec): boolean {
  return rows > LONG_MAP
}

function keepIfBetter(tries: Tries, assignment: Assignment, shortfall: number): void {
  if (shortfall >= tries.shortfall) return
  tries.best = assignment
  tries.shortfall = shortfall
}

/** Sweeps are slow: worth it for a broken rule or, unless the map is long, for a missed count. */
function needsSweep({ search, shortfall }: Tries): boolean {
  return shortfall >= (isLongMap(search.spec) ? FAILED : MISSED_COUNT)
}

/** Returns whether sweeps should follow, which they do only after a full round of greedy tries. */
function tryGreedy(tries: Tries): boolean {
  const { search, layout, targets } = tries
  const most = isLongMap(search.spec) ? 1 : GREEDY_TRIES
  for (let made = 0; made < most && tries.shortfall > 0; made++) {
    if (made > 0 && search.steps <= 0) return false
    const assignment = newAssignment(search, layout)
    keepIfBetter(tries, assignment, assignGreedily(assignment, targets))
  }
  return needsSweep(tries)
}

/** The first sweep is made even with no steps left. */
function trySweeps(tries: Tries, mayRedraw: boolean): void {
  const { search, layout, targets } = tries
  for (let made = 0; made < SWEEPS && needsSweep(tries); made++) {
    if (made > 0 && search.steps <= 0) return
    const assignment = newAssignment(search, layout)
    const settings = { attempt: made + 1, requirePreferences: made < STRICT_SWEEPS, mayRedraw }
    keepIfBetter(tries, assignment, assignBySweep(assignment, targets, settings))
  }
}

/**
 * Gives types to a layout, or nothing if every try broke a rule.
 *
 * @param mayRedraw - Whether a few rows may get other locations: not in a game's own layout.
 */
export function assignTypes(
  search: Search,
  layout: readonly RowMask[],
  mayRedraw: boolean,
): Assignment | undefined {
  const targets = drawTargetAmounts(search, layout)
  const tries: Tries = { search, layout, targets, best: undefined, shortfall: FAILED }
  const shouldSweep = search.spec.guarantees.length > 0 || tryGreedy(tries)
  if (shouldSweep) trySweeps(tries, mayRedraw)
  return tries.best
}
