// One formula: written for a draft, and solved as near to it as the rules allow.

import { isLong } from '../rules/encoding/stretches'
import { Variables } from '../rules/encoding/variables'
import { TooLarge } from '../sat/formula'
import { not } from '../sat/literal'
import type { MapSpec } from '../spec/map-spec'
import type { MapLocation, RunMap } from '../types'
import type { Budget } from './budget'
import { literalsOf, solvedMap } from './literals'
import { addScope, type Scope } from './scope'
import type { Request } from './soft-constraints'
import { settlePaths, solveFrom, solveFromScratch } from './solve-near-draft'
import type { Task } from './task'
import { writeRules } from './write-rules'

/** The steps for a first solution in each scope, as a multiple of those for writing the formula. */
const EFFORTS: Record<Scope, number> = { types: 16, paths: 16, grid: 50, hubs: 50 }
/** Counting higher than this on a long map needs more clauses than all the other rules together. */
const LARGE_COUNT = 8

/** Runs `use`, which writes and solves a formula, and subtracts its steps from the budget. */
export function withFormula<Result>(
  map: Variables,
  budget: Budget,
  use: () => Result,
): Result | 'undecided' {
  try {
    return use()
  } catch (error) {
    if (error instanceof TooLarge) return 'undecided'
    throw error
  } finally {
    budget.steps -= map.formula.steps
  }
}

/** Why there is no map: it is proved that there is none, or the steps ran out. */
export type Unsolved = 'impossible' | 'undecided'

export interface Strategy {
  scope: Scope
  /**
   * True for a quick attempt that another will follow. On a short map it gives up unless it can
   * meet the targets. On a long one it gives up where it would have to go far back, and leaves
   * large counts to the soft constraints, so its result may break those.
   */
  mayGiveUp?: boolean
  /** True to spend the whole budget on finding a solution. */
  isLastChance?: boolean
  /** A map to start from, which meets every rule. */
  known?: readonly MapLocation[]
}

function withoutLargeCounts(spec: MapSpec): MapSpec {
  const placedTypes = spec.placedTypes.map((placed) =>
    placed.max > LARGE_COUNT ? { ...placed, isCounted: false } : placed,
  )
  return { ...spec, placedTypes }
}

/** A map that meets every rule, or why there is none. `impossible` is proved, for this scope. */
export function attempt(
  task: Task,
  request: Request,
  { scope, mayGiveUp, isLastChance, known }: Strategy,
  budget: Budget,
): RunMap | Unsolved {
  const { spec, draft, random } = request
  const { acceptsAnyMap = false, given } = task
  const mayGiveUpEarly = mayGiveUp === true && !acceptsAnyMap
  const map = new Variables(mayGiveUpEarly && isLong(spec) ? withoutLargeCounts(spec) : spec, false)
  return withFormula(map, budget, () => {
    addScope(map, scope, draft)
    writeRules(map, task, scope)
    const drafted = literalsOf(map, draft, random, spec.walks ? 0 : spec.extraPaths)
    const context = {
      ...request,
      acceptsAnyMap,
      mayGiveUpEarly,
      effort: isLastChance ? Infinity : EFFORTS[scope],
      map,
      guesses: drafted.map((row, i) => [...row, ...map.choices[i].map(not)]),
      size: map.formula.steps,
      lastStep: isLastChance ? budget.steps : (2 * budget.steps) / 3,
      usesPaces: scope === 'grid' || given !== undefined,
    }
    const status = known
      ? solveFrom(context, literalsOf(map, known, random, 0).flat())
      : solveFromScratch(context)
    if (status !== 'possible') return map.isNarrowed ? 'undecided' : status
    if (!acceptsAnyMap && scope !== 'types') settlePaths(context)
    return solvedMap(map)
  })
}
