// Which search makes a seed's map. Whether options have a map is decided by trials on the fallback
// key, which is the same for all seeds. If they fail, every seed is refused. If one succeeds, every
// seed gets a map: from its own search or, failing that, by changing the trial's map.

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
import { varied } from './vary'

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
  /** What stopped the quick search, or `false`. Its map can be large, and is seldom needed again. */
  quick?: Fault | false
  exact?: Solution | Failure
}

/** The quick search's steps for a trial, and for a seed's second try where there is no exact search. */
const TRIAL_STEPS = 3 * SEARCH_STEPS
const RETRY_STEPS = 12 * SEARCH_STEPS
/** How many sets of options that were not resolved have their trials remembered. */
const REMEMBERED = 16

const trialsBySpec = new WeakMap<FullSpec, Trials>()
const trialsByText = new Map<string, Trials>()

/** Trials depend on the options alone, so to remember them changes no result. */
function trialsOf(spec: FullSpec): Trials {
  let trials = trialsBySpec.get(spec)
  if (trials) return trials
  const text = JSON.stringify(spec.options)
  trials = trialsByText.get(text) ?? {}
  if (trialsByText.size >= REMEMBERED) trialsByText.clear()
  trialsByText.set(text, trials)
  trialsBySpec.set(spec, trials)
  return trials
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
 * A key's map: by the quick search if one is given, and else by the exact one. Its work is
 * added to `meter`.
 */
export function find(task: Task<FullSpec>, key: Key, quick?: QuickSearch, meter?: Meter): Found {
  const { spec, given } = task
  const trials: Trials = given ? {} : trialsOf(spec)
  const mayGoOnExactly = (): boolean =>
    !quick || (spec.options.search !== 'quick' && fitsExactSearch(spec))
  const tryQuickly = (key: Key, steps: number): RunMap | Fault => {
    const search = newSearch(spec, key, steps)
    const found = (quick as QuickSearch)(search)
    if (meter) meter.stepsUsed += steps - search.steps
    return found
  }
  const exactTrial = (): Solution | Failure => {
    if (!mayGoOnExactly()) return { status: 'undecided' }
    trials.exact ??= tryExactly({ ...task, isRough: given !== undefined }, FALLBACK_KEY)
    return trials.exact
  }

  if (quick && trials.quick === undefined) {
    const trial = tryQuickly(FALLBACK_KEY, TRIAL_STEPS)
    trials.quick = 'rule' in trial && trial
  }
  if (!quick || trials.quick) {
    const trial = exactTrial()
    if ('status' in trial) return { ...trial, fault: (quick && trials.quick) || undefined }
    if (key === FALLBACK_KEY) return trial
  }

  if (quick) {
    let map = tryQuickly(key, SEARCH_STEPS)
    if ('rule' in map && !mayGoOnExactly()) map = tryQuickly(absorb(key, 'retry'), RETRY_STEPS)
    if (!('rule' in map)) return { map, isFallback: false }
  }
  const trial = exactTrial()
  const fallback =
    'map' in trial
      ? trial
      : { map: tryQuickly(FALLBACK_KEY, TRIAL_STEPS) as RunMap, isFallback: true, missed: [] }
  const found = mayGoOnExactly()
    ? (tryExactly(task, key, meter, fallback) as Solution)
    : { ...fallback, isFallback: true }
  return found.isFallback ? { map: varied(task, key, found.map), isFallback: true } : found
}

export function findExactly(task: Task<FullSpec>, key: Key): Found {
  return find(task, key)
}

export function findRunMap(spec: FullSpec, key: Key, meter?: Meter): Found {
  return find({ spec }, key, spec.search === 'quick' ? runSearch : undefined, meter)
}

/** Any one map of the options, or why no seed has one. */
export function findFallback(spec: FullSpec): Found {
  return findRunMap(spec, FALLBACK_KEY)
}
