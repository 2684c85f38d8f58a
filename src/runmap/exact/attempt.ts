// One formula: written, solved near its draft, and then brought as near to the soft constraints as it goes.

import type { Random } from '../model/draws'
import { isLong } from '../rules/encoding/stretches'
import { Variables } from '../rules/encoding/variables'
import { TooLarge } from '../sat/formula'
import type { Literal } from '../sat/literal'
import type { Status } from '../sat/solver'
import type { MapLocation } from '../types'
import type { Budget } from './budget'
import type { Draft } from './draft/draft'
import { addScope, type Scope } from './scope'
import { type SoftConstraints, softConstraintsOf } from './soft-constraints'
import { applySoftConstraints, repairBySlidingWindow, settlePaths, solveWith } from './steer'
import type { Task } from './task'
import { writeRules } from './write-rules'

// An effort is a multiple of the steps that writing the formula took.
/** The effort for a first solution that meets soft constraints too. */
const ROUND_EFFORT = 4
/** The effort for each kind of soft constraint afterwards, and the most steps that it comes to on a long map. */
const IMPROVE_EFFORT = 1
const MAX_ROUND_STEPS = 2_000_000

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

/** Finds a solution: with the soft constraints about rows and counts if that is soon done, else with fewer or none. */
function solve(map: Variables, soft: SoftConstraints, size: number, steps: number): Status {
  const { formula, spec } = map
  const { rows, counts } = soft
  const lastStep = size + steps
  const guesses = (isLong(spec) ? repairBySlidingWindow(map, soft, steps / 2) : soft.guesses).flat()
  const isSolvedWith = (assumed: Literal[], effort: number): boolean =>
    solveWith(
      formula,
      assumed,
      guesses,
      Math.min(effort * size, (2 * (lastStep - formula.steps)) / 3),
    )
  const most = [...rows, ...counts, ...soft.earlyFollowers]
  if (most.length > rows.length && !isLong(spec) && isSolvedWith(most, ROUND_EFFORT))
    return 'possible'
  if (isSolvedWith(rows, 2 * ROUND_EFFORT)) return 'possible'
  return formula.solve({ steps: lastStep - formula.steps, guesses })
}

/** Meets what it can of the other soft constraints, from the most wanted down. */
function improve(map: Variables, soft: SoftConstraints, random: Random, size: number): void {
  const { formula } = map
  const spent = formula.steps - size
  const steps = Math.min(IMPROVE_EFFORT * size, MAX_ROUND_STEPS)
  applySoftConstraints(formula, soft.rows, size, steps)
  // A solution that took long to find has strayed far, and is worth as long again.
  applySoftConstraints(
    formula,
    soft.paths,
    size,
    Math.min(spent - 3 * ROUND_EFFORT * size, MAX_ROUND_STEPS),
  )
  for (const round of [soft.counts, soft.followers, soft.targets])
    applySoftConstraints(formula, round, size, steps)
  settlePaths(map, soft, random, ROUND_EFFORT * size)
}

function locationsOf({ spec, formula, cells }: Variables): MapLocation[] {
  const present = cells.filter(({ exists }) => formula.holds(exists))
  const ids = cells.map(() => 0)
  for (const [id, cell] of present.entries()) ids[cell.id] = id
  return present.map(({ row, col, is, exits }, id) => ({
    id,
    row,
    col,
    type: spec.names[is.findIndex((type) => formula.holds(type))],
    next: exits.filter(({ exists }) => formula.holds(exists)).map(({ to }) => ids[to.id]),
  }))
}

export interface Attempt {
  draft: Draft
  scope: Scope
  /** The steps in which to find a solution, as a multiple of those for writing the formula. */
  effort: number
  /** True to give up unless every soft constraint about rows is met, since the next draft may meet them. */
  requireRowConstraints: boolean
}

/** Locations that keep every rule. `impossible` is proved, for this scope. */
export function attempt(
  task: Task,
  { draft, scope, effort, requireRowConstraints }: Attempt,
  random: Random,
  budget: Budget,
): MapLocation[] | 'impossible' | 'undecided' {
  const map = new Variables(task.spec, false)
  const { formula } = map
  return withFormula(map, budget, () => {
    addScope(map, scope, draft.locations)
    writeRules(map, task, scope)
    const soft = softConstraintsOf(map, draft, random)
    const size = formula.steps
    const steps = effort < Infinity ? Math.min(effort * size, (2 * budget.steps) / 3) : budget.steps
    const status = solve(map, soft, size, steps)
    if (status !== 'possible') return map.isNarrowed ? 'undecided' : status
    if (requireRowConstraints && !soft.rows.every((constraint) => formula.holds(constraint)))
      return 'undecided'
    if (!task.isRough) improve(map, soft, random, size)
    return locationsOf(map)
  })
}
