// New types for a given map that differ from its old ones in as few places as the solver can find.
import type { Key } from '../rng/key'
import { withFormula } from './exact/attempt'
import { budgetFor } from './exact/budget'
import { shuffle } from './exact/draft/shuffle'
import { solvedMap } from './exact/literals'
import { addScope } from './exact/scope'
import type { Task } from './exact/task'
import { writeRules } from './exact/write-rules'
import { randomFor } from './model/draws'
import { firstBroken, GIVEN_MAP_RULES } from './rules/apply'
import { Variables } from './rules/encoding/variables'
import { FALSE, not } from './sat/literal'
import { DEFAULT } from './spec/type-numbers'
import type { RunMap } from './types'

/** A lower bound on the changes: one for each location that is missing from a type's `count`. */
function fewestNeeded({ spec }: Task, { locations }: RunMap): number {
  let lacking = 0
  for (const { name, min } of spec.placedTypes) {
    lacking += Math.max(min - locations.filter(({ type }) => type === name).length, 0)
  }
  return Math.max(lacking, 1)
}

/** The map with the fewest changes, or `undefined` if this search finds none that meets the rules. */
export function changeLeast(task: Task, old: RunMap, key: Key): RunMap | undefined {
  const { spec } = task
  if (!firstBroken(GIVEN_MAP_RULES, spec, old)) return old
  const random = randomFor(key, 'least')
  const map = new Variables(spec, false)
  const { formula, cells } = map
  const budget = budgetFor('seed', spec)
  const found = withFormula(map, budget, () => {
    addScope(map, 'types', old.locations)
    writeRules(map, task, 'types')
    // The solver drops soft constraints from the end, so the seed's order decides which types
    // change.
    const order = shuffle(random, [...cells])
    const soft = order.map(({ id, is }) => is[spec.names.indexOf(old.locations[id].type)] ?? FALSE)
    const guesses = order.map(({ is }) => is[DEFAULT]).filter((literal) => literal > FALSE)
    if (formula.solve({ steps: budget.steps, soft, guesses }) !== 'possible') return undefined

    const changesMade = (): number => soft.filter((stays) => !formula.holds(stays)).length
    let best = solvedMap(map)
    let changes = changesMade()
    const fewest = fewestNeeded(task, old)
    if (changes <= fewest) return best
    const changed = formula.count([soft.map(not)], changes)
    while (changes > fewest && formula.steps < budget.steps) {
      const assumed = [not(changed.atLeast(changes))]
      const steps = budget.steps - formula.steps
      if (formula.solve({ steps, assumed, soft, guesses }) !== 'possible') break
      best = solvedMap(map)
      changes = changesMade()
    }
    return best
  })
  return found === 'undecided' ? undefined : found
}
