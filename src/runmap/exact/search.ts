// The exact search. A draft that keeps every rule is the map. Any other goes to the solver, which is
// given ever more freedom, until it finds a map or proves that there is none.

import type { Key } from '../../rng/key'
import { randomFor } from '../model/draws'
import { runMapOf } from '../model/run-map'
import { firstBroken, LAYOUT_RULES } from '../rules/apply'
import { isLong } from '../rules/encoding/stretches'
import type { MapLocation, RunMap } from '../types'
import { attempt } from './attempt'
import type { Budget } from './budget'
import { drawDraft } from './draft/draft'
import type { Scope } from './scope'
import { rulesOf, type Task } from './task'

/** Drafts that are only checked. One costs a small part of the simplest formula. */
const PLAIN_DRAFTS = 3
/** The effort for a scope, if a wider one is still to come. */
const EFFORTS: Record<Scope, number> = { types: 16, paths: 16, grid: 50, hubs: Infinity }

/** A map, or why there is none. `rejected` would be a bug: the validator refused what the solver found. */
export type Outcome = RunMap | 'impossible' | 'undecided' | 'rejected'

/** The scopes to try. Only the last leaves out no map. */
export function scopesOf({ spec, given }: Task): Scope[] {
  if (given) return ['types']
  if (spec.walks) return ['types', 'types', 'paths', 'paths', 'grid', 'hubs']
  // A long layout that fails has some stretch that cannot be mended, and so would the next.
  return isLong(spec) ? ['paths', 'grid'] : ['paths', 'paths', 'paths', 'grid']
}

export function searchExactly(task: Task, key: Key, budget: Budget): Outcome {
  const { spec, given } = task
  const random = randomFor(key, 'draft')
  const rules = rulesOf(task)
  const mapOf = (locations: MapLocation[]): RunMap => runMapOf(spec.cols, spec.rows, locations)
  for (let tries = 0; tries < PLAIN_DRAFTS; tries++) {
    const drafted = mapOf(drawDraft(task, random).locations)
    if (!firstBroken(rules, spec, drafted)) return drafted
  }
  const scopes = scopesOf(task)
  for (const [i, scope] of scopes.entries()) {
    const draft = drawDraft(task, random)
    if (budget.steps <= 0) break
    if (scope === 'types' && !given && firstBroken(LAYOUT_RULES, spec, mapOf(draft.locations)))
      continue
    const isLast = i === scopes.length - 1
    const effort = isLast ? Infinity : EFFORTS[scope]
    const requireRowConstraints = i === 0 && scopes[1] === scope
    const found = attempt(task, { draft, scope, effort, requireRowConstraints }, random, budget)
    if (typeof found !== 'string') {
      const map = mapOf(found)
      return firstBroken(rules, spec, map) ? 'rejected' : map
    }
    if (isLast) return found
  }
  return 'undecided'
}
