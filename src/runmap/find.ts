// The order in which the searches are asked. Each has a fallback: one more try, on a key that is the
// same for all seeds. So options whose fallback finds a map never fail.

import type { Key } from '../rng/key'
import { type Budget, budgetFor } from './exact/budget'
import { searchExactly } from './exact/search'
import type { Task } from './exact/task'
import { MAX_EXACT_ROWS } from './limits'
import { FALLBACK_KEY } from './model/draws'
import type { SearchKind } from './options/definition'
import { runSearch } from './quick/search'
import { newSearch } from './quick/state/search'
import type { FullSpec } from './resolve'
import type { Fault } from './rules/table'
import type { RunMap } from './types'

export interface Failure {
  /** `impossible` is proved. `undecided` says that the steps ran out. */
  status: 'impossible' | 'undecided'
  /** The steps that the exact search took. */
  spent?: number
  /** What stopped the quick search, if it was asked. */
  fault?: Fault | undefined
}

export type Found = { map: RunMap; isFallback: boolean } | Failure

/** The reserves of each search. They take long to find, and are the same each time. */
const fallbacks = { quick: new WeakMap<FullSpec, Found>(), exact: new WeakMap<FullSpec, Found>() }

function fallbackOf(search: SearchKind, spec: FullSpec, find: () => Found): Found {
  const found = fallbacks[search].get(spec) ?? find()
  fallbacks[search].set(spec, found)
  if (!('map' in found)) return found
  const locations = found.map.locations.map((location) => ({
    ...location,
    next: [...location.next],
  }))
  return { map: { ...found.map, locations }, isFallback: true }
}

export function mayGoOnExactly({ options, rows }: FullSpec): boolean {
  return options.search !== 'quick' && rows <= MAX_EXACT_ROWS
}

function tryQuickly(spec: FullSpec, key: Key, meter?: Budget): Found {
  const search = newSearch(spec, key)
  const before = search.steps
  const found = runSearch(search)
  if (meter) meter.steps -= before - search.steps
  return 'rule' in found ? { status: 'undecided', fault: found } : { map: found, isFallback: false }
}

function findQuickly(spec: FullSpec, key: Key, meter?: Budget): Found {
  const own = key !== FALLBACK_KEY && tryQuickly(spec, key, meter)
  return own && 'map' in own ? own : fallbackOf('quick', spec, () => tryQuickly(spec, FALLBACK_KEY))
}

function tryExactly(task: Task<FullSpec>, key: Key, meter?: Budget): Found {
  const budget = budgetFor(key === FALLBACK_KEY ? 'fallback' : 'seed', task.spec)
  const before = budget.steps
  const outcome = searchExactly(task, key, budget)
  if (meter) meter.steps -= before - budget.steps
  if (typeof outcome !== 'string') return { map: outcome, isFallback: false }
  return { status: outcome === 'impossible' ? outcome : 'undecided', spent: before - budget.steps }
}

/** The exact search on a key, then on the fallback's if its steps ran out. */
export function findExactly(task: Task<FullSpec>, key: Key, meter?: Budget): Found {
  const own = key !== FALLBACK_KEY && tryExactly(task, key, meter)
  if (own && ('map' in own || own.status === 'impossible')) return own
  const find = (): Found => tryExactly(task, FALLBACK_KEY)
  const fallback = task.given ? find() : fallbackOf('exact', task.spec, find)
  return own && 'spent' in fallback
    ? { ...fallback, spent: (own.spent ?? 0) + fallback.spent }
    : fallback
}

/** A key's map, by whichever search finds one. The work goes on `meter`, which does not limit it. */
export function findRunMap(spec: FullSpec, key: Key, meter?: Budget): Found {
  if (spec.search === 'exact') return findExactly({ spec }, key, meter)
  const quick = findQuickly(spec, key, meter)
  if ('map' in quick || !mayGoOnExactly(spec)) return quick
  const exact = findExactly({ spec }, key, meter)
  return 'map' in exact ? exact : { ...quick, ...exact }
}

/** The map that a seed gets when its own searches find none. */
export function findFallback(spec: FullSpec): Found {
  return findRunMap(spec, FALLBACK_KEY)
}
