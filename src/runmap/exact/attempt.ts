// One formula: written for a draft, and solved as near to it as the rules allow.

import { Variables } from '../rules/encoding/variables'
import { TooLarge } from '../sat/formula'
import { not } from '../sat/literal'
import type { MapSpec } from '../spec/map-spec'
import type { MapLocation, RunMap } from '../types'
import type { Budget } from './budget'
import { literalsOf, solvedMap } from './literals'
import { addScope, type Scope } from './scope'
import type { Request } from './soft-constraints'
import { type Care, settlePaths, solveAnew, solveFrom } from './steer'
import type { Task } from './task'
import { writeRules } from './write-rules'

/** To sum more than this over a long map takes more clauses than all the other rules. */
const LARGE_COUNT = 8

/** Writes a formula and has `use` work on it, at the cost of the budget. */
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

export interface Plan {
  scope: Scope
  care: Care
  /** The steps in which to find a solution, as a multiple of those for writing the formula. */
  effort: number
  /**
   * True for a quick try on a long map. It gives up where it would have to go far back, and leaves
   * large counts to the soft constraints, so its result may break those.
   */
  isHasty?: boolean
  /** A map to start from, which keeps every rule. */
  known?: readonly MapLocation[]
}

function withoutLargeCounts(spec: MapSpec): MapSpec {
  const placedTypes = spec.placedTypes.map((placed) =>
    placed.max > LARGE_COUNT ? { ...placed, isCounted: false } : placed,
  )
  return { ...spec, placedTypes }
}

/** A map that keeps every rule, or why there is none. `impossible` is proved, for this scope. */
export function attempt(
  task: Task,
  request: Request,
  { scope, care, effort, isHasty, known }: Plan,
  budget: Budget,
): RunMap | Unsolved {
  const { spec, draft, random } = request
  const map = new Variables(isHasty ? withoutLargeCounts(spec) : spec, false)
  return withFormula(map, budget, () => {
    addScope(map, scope, draft)
    writeRules(map, task, scope)
    const drafted = literalsOf(map, draft, random, spec.walks ? 0 : spec.extraPaths)
    const steering = {
      ...request,
      care,
      effort,
      map,
      guesses: drafted.map((row, i) => [...row, ...map.choices[i].map(not)]),
      size: map.formula.steps,
      lastStep: effort < Infinity ? (2 * budget.steps) / 3 : budget.steps,
      isThorough: scope === 'grid' || task.given !== undefined,
    }
    const status = known
      ? solveFrom(steering, literalsOf(map, known, random, 0).flat())
      : solveAnew(steering, !isHasty)
    if (status !== 'possible') return map.isNarrowed ? 'undecided' : status
    if (care !== 'rough' && scope !== 'types') settlePaths(steering)
    return solvedMap(map)
  })
}
