// Chooses the search for a seed. Trial searches with the fallback key, which is the same for all
// seeds, decide whether the options have a map. If the trials fail, every seed is refused. If one
// succeeds, every seed gets a map: from its own search, or else as a variation of the trial's map.

import { absorb, type Key } from '../rng/key'
import { budgetFor } from './exact/budget'
import { type Solution, searchExactly } from './exact/search'
import type { Task } from './exact/task'
import { SEARCH_STEPS } from './limits'
import { FALLBACK_KEY } from './model/draws'
import { runSearch } from './quick/search'
import { newSearch, type Search } from './quick/state/search'
import { type FullSpec, fitsExactSearch } from './resolve'
import type { Fault } from './rules/table'
import type { RunMap } from './types'
import { variationOf } from './vary'

export interface Failure {
  /** `impossible` is proved. `undecided` says that the steps ran out. */
  status: 'impossible' | 'undecided'
  /** The steps that the exact search took. */
  spent?: number
  /** What stopped the quick search, if it was asked. */
  fault?: Fault | undefined
}

export type Found = { map: RunMap; isFallback: boolean } | Failure

/** Adds up the work of searches. */
export interface Meter {
  stepsUsed: number
}

/** The quick search, for a whole map or for the types of a given layout. */
type QuickSearch = (search: Search) => RunMap | Fault

/** The trials of one set of options that have been made so far. */
interface Trials {
  /**
   * Has the reason if the trial failed. The map is not kept: it can be large, and is rarely needed.
   */
  quick?: { fault: Fault | undefined }
  exact?: Solution | Failure
}

/** The quick search's steps for a trial, and for a seed's second try where there is no exact search. */
const TRIAL_STEPS = 3 * SEARCH_STEPS
const RETRY_STEPS = 12 * SEARCH_STEPS
/** The number of unresolved sets of options whose trials are cached. */
const MAX_CACHED_TRIALS = 64

const trialsBySpec = new WeakMap<FullSpec, Trials>()
const trialsByText = new Map<string, Trials>()

/** Trials depend only on the options, so caching them changes no result. */
function trialsOf({ spec, given }: Task<FullSpec>): Trials {
  if (given) return {}
  let trials = trialsBySpec.get(spec)
  if (trials) return trials
  const text = JSON.stringify(spec.options)
  trials = trialsByText.get(text) ?? {}
  trialsByText.set(text, trials)
  const [oldest] = trialsByText.keys()
  if (trialsByText.size > MAX_CACHED_TRIALS) trialsByText.delete(oldest)
  trialsBySpec.set(spec, trials)
  return trials
}

function canUseExactSearch(spec: FullSpec): boolean {
  return spec.options.search !== 'quick' && fitsExactSearch(spec)
}

function tryExactly(task: Task, key: Key, meter?: Meter, fallback?: Solution): Solution | Failure {
  const budget = budgetFor(fallback ? 'seed' : 'fallback', task.spec)
  const before = budget.steps
  const outcome = searchExactly(task, key, budget, fallback)
  const spent = before - budget.steps
  if (meter) meter.stepsUsed += spent
  return typeof outcome === 'string' ? { status: outcome, spent } : outcome
}

/**
 * Looks for any map first, which is the surest way to find one. A second search then learns which
 * shares are out of reach, so that no seed spends many drafts on those. A given map has one draft.
 */
function exactTrial(task: Task, trials: Trials): Solution | Failure {
  if (trials.exact) return trials.exact
  const any = tryExactly({ ...task, acceptsAnyMap: true }, FALLBACK_KEY)
  trials.exact = 'map' in any && !task.given ? tryExactly(task, FALLBACK_KEY, undefined, any) : any
  return trials.exact
}

/** A key's map by the exact search, or else one that is made from the fallback map. */
function findFrom(task: Task, key: Key, fallback: Solution, meter?: Meter): Found {
  const found = tryExactly(task, key, meter, fallback)
  if ('map' in found && !found.isFallback) return found
  return { map: variationOf(task, key, ('map' in found ? found : fallback).map), isFallback: true }
}

export function findExactly(task: Task<FullSpec>, key: Key, meter?: Meter): Found {
  const trial = exactTrial(task, trialsOf(task))
  return 'map' in trial && key !== FALLBACK_KEY ? findFrom(task, key, trial, meter) : trial
}

/** A key's map by the quick search, and where that fails by the exact one, if the options allow it. */
export function findQuickly(
  task: Task<FullSpec>,
  key: Key,
  quick: QuickSearch,
  meter?: Meter,
): Found {
  const { spec } = task
  const trials = trialsOf(task)
  const tryQuickly = (key: Key, steps: number): RunMap | Fault => {
    const search = newSearch(spec, key, steps)
    const found = quick(search)
    if (meter) meter.stepsUsed += steps - search.steps
    return found
  }

  if (!trials.quick) {
    const trial = tryQuickly(FALLBACK_KEY, TRIAL_STEPS)
    trials.quick = { fault: 'rule' in trial ? trial : undefined }
  }
  const { fault } = trials.quick
  if (fault) {
    if (!canUseExactSearch(spec)) return { status: 'undecided', fault }
    const trial = exactTrial(task, trials)
    if ('status' in trial || key === FALLBACK_KEY) return { ...trial, fault }
  }

  let map = tryQuickly(key, SEARCH_STEPS)
  if ('rule' in map && !canUseExactSearch(spec)) map = tryQuickly(absorb(key, 'retry'), RETRY_STEPS)
  if (!('rule' in map)) return { map, isFallback: false }

  const trial = canUseExactSearch(spec) && exactTrial(task, trials)
  if (trial && 'map' in trial) return findFrom(task, key, trial, meter)
  // Only the quick search's trial found a map, so it finds that map again.
  const fallback = tryQuickly(FALLBACK_KEY, TRIAL_STEPS) as RunMap
  return trial
    ? findFrom(task, key, { map: fallback, isFallback: true, missed: [] }, meter)
    : { map: variationOf(task, key, fallback), isFallback: true }
}

export function findRunMap(spec: FullSpec, key: Key, meter?: Meter): Found {
  return spec.search === 'quick'
    ? findQuickly({ spec }, key, runSearch, meter)
    : findExactly({ spec }, key, meter)
}

/** Any one map of the options, or why no seed has one. */
export function findFallback(spec: FullSpec): Found {
  return findRunMap(spec, FALLBACK_KEY)
}
