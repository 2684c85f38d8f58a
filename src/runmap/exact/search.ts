// The exact search. If a draft meets every rule and the seed's targets, it is the map. Otherwise it
// goes to the SAT solver. Each attempt lets the solver change more, until it finds a map or proves
// that there is none.

import type { Key } from '../../rng/key'
import { randomFor } from '../model/draws'
import { firstBroken, LAYOUT_RULES } from '../rules/apply'
import { isLong } from '../rules/encoding/stretches'
import type { PlacedType } from '../spec/placed-type'
import type { RunMap } from '../types'
import { attempt, type Strategy, type Unsolved } from './attempt'
import { type Budget, budgetFor } from './budget'
import { drawDraft } from './draft/draft'
import { amountOf, drawTargets, excessOf, redrawMissedCounts } from './draft/targets'
import type { Scope } from './scope'
import type { Request } from './soft-constraints'
import { rulesOf, type Task } from './task'

/**
 * The number of drafts that are checked without the solver. A draft is far cheaper than any
 * formula.
 */
const PLAIN_DRAFTS = 3
/** How often counts are drawn, where those drawn before were out of reach. */
const COUNT_DRAWS = 3
/** In a shortfall, a missed count outweighs any missed share. */
const MISSED_COUNT = 1e4
/** The share of a target that a long map may miss, because solving it again is slow. */
const LONG_MAP_SLACK = 1 / 20
/** The number of passes that change the fallback map into a map for one seed. */
const FALLBACK_PASSES = 2

export interface Solution {
  map: RunMap
  /** True if the seed's own search failed, and the map was made from the fallback map. */
  isFallback: boolean
  /** The types whose shares the map misses. */
  missed: readonly number[]
}

/** A map, or why there is none. */
export type Outcome = Solution | Unsolved

/**
 * The attempts in order, each with a new draft. Only the last allows every map, so only it can
 * prove that there is none.
 */
const ROW_STRATEGIES: Strategy[] = [
  { scope: 'paths', mayGiveUp: true },
  { scope: 'paths', mayGiveUp: true },
  { scope: 'paths' },
  { scope: 'paths' },
  { scope: 'grid' },
]
const WALK_STRATEGIES: Strategy[] = [
  { scope: 'types', mayGiveUp: true },
  { scope: 'types', mayGiveUp: true },
  { scope: 'types' },
  ...ROW_STRATEGIES.slice(1),
  { scope: 'hubs' },
]

function strategiesOf({ spec, given }: Task): Strategy[] {
  return given ? [{ scope: 'types' }] : spec.walks ? WALK_STRATEGIES : ROW_STRATEGIES
}

export function scopesOf(task: Task): Scope[] {
  return strategiesOf(task).map(({ scope }) => scope)
}

/** How far a map is from a request's targets. At 0 it is near enough. */
function shortfallOf(
  { spec, targets, unreachable }: Omit<Request, 'draft'>,
  { locations }: RunMap,
): number {
  let shortfall = 0
  for (const placed of spec.placedTypes) {
    const miss = Math.abs(excessOf(spec, placed, targets, locations))
    const slack = isLong(spec) ? LONG_MAP_SLACK * amountOf(placed, targets, locations.length) : 0
    if (miss > slack && !unreachable.includes(placed.type))
      shortfall += placed.isCounted ? MISSED_COUNT * miss : miss
  }
  return shortfall
}

/** @param fallback - What the search found on the fallback key. With it, the search cannot fail. */
export function searchExactly(task: Task, key: Key, budget: Budget, fallback?: Solution): Outcome {
  const { spec, given, acceptsAnyMap } = task
  const random = randomFor(key, 'draft')
  const targets = drawTargets(spec, random)
  const request = { spec, targets, unreachable: fallback?.missed ?? [], random }
  /** Of the maps so far that meet every rule, the nearest to the targets. */
  let best: RunMap | undefined
  let shortfall = Infinity

  const offer = (map: RunMap): void => {
    const own = acceptsAnyMap ? 0 : shortfallOf(request, map)
    if (own >= shortfall || firstBroken(rulesOf(task), spec, map)) return
    best = map
    shortfall = own
  }
  const solve = (draft: RunMap, strategy: Strategy): RunMap | Unsolved => {
    const found = attempt(task, { ...request, draft: draft.locations }, strategy, budget)
    if (typeof found !== 'string') offer(found)
    return found
  }
  const newDraft = (): RunMap => drawDraft(task, random, request.targets)
  const isOver = (): boolean => shortfall === 0 || budget.steps <= 0

  for (let tries = 0; tries < PLAIN_DRAFTS && shortfall > 0; tries++) offer(newDraft())
  const strategies = strategiesOf(task)
  const last = strategies[strategies.length - 1]
  for (let draws = 0; draws < COUNT_DRAWS && !isOver(); draws++) {
    for (const strategy of strategies) {
      const { scope } = strategy
      // The largest formulas are not worth writing only to get nearer to the targets.
      if (isOver() || (best && (scope === 'hubs' || (scope === 'grid' && isLong(spec))))) break
      const draft = newDraft()
      if (scope === 'types' && !given && firstBroken(LAYOUT_RULES, spec, draft)) continue
      const isLastChance = !best && strategy === last
      const found = solve(draft, { ...strategy, isLastChance })
      if (found === 'impossible' && isLastChance) return found
      // A share is a part of the locations, and the solver may have left more or fewer of those.
      const isResized =
        typeof found !== 'string' && found.locations.length !== draft.locations.length
      if (isResized && !isOver()) solve(found, { scope: 'types' })
    }
    if (!best || shortfall < MISSED_COUNT) break
    request.targets = redrawMissedCounts(spec, random, request.targets, best.locations)
    shortfall = shortfallOf(request, best)
  }

  const isFallback = !best
  for (let pass = 0; isFallback && fallback && pass < FALLBACK_PASSES; pass++) {
    best ??= fallback.map
    shortfall = Infinity
    // A pass has steps of its own, since the seed's are used up.
    budget.steps = budgetFor('pass', spec).steps
    solve(newDraft(), { ...last, known: best.locations })
  }
  if (!best) return 'undecided'
  const { locations } = best
  const misses = (placed: PlacedType): boolean =>
    shortfall > 0 && !placed.isCounted && excessOf(spec, placed, targets, locations) !== 0
  return { map: best, isFallback, missed: spec.placedTypes.filter(misses).map(({ type }) => type) }
}
