// Finds the rules that clash (a minimal unsatisfiable core). Each rule gets a switch literal. All
// switches are assumed true, and the solver names those that its proof used. Then each of those is
// switched off in turn, and stays off if the others still clash.

import { withFormula } from '../exact/attempt'
import type { Budget } from '../exact/budget'
import { addScope } from '../exact/scope'
import { scopesOf } from '../exact/search'
import type { Task } from '../exact/task'
import { writeRules } from '../exact/write-rules'
import { type Source, Variables } from '../rules/encoding/variables'
import { type Literal, not } from '../sat/literal'
import type { Status } from '../sat/solver'

export interface Clash {
  sources: Source[]
  /** False if the steps ran out before each rule was shown to be needed. */
  isMinimal: boolean
}

/** Switches that cannot all be on. */
interface Core {
  switches: Literal[]
  isMinimal: boolean
}

/** The share of the remaining steps that one call to the solver may use. */
const QUESTION_SHARE = 1 / 3

/** Asks whether some rules can hold with all the others off. */
type Ask = (on: readonly Literal[], share: number) => Status

function typeOf({ path }: Source): unknown {
  return path[0] === 'types' && path[1]
}

function shrink({ formula }: Variables, ask: Ask): Core {
  let switches = [...formula.clash].sort((a, b) => b - a)
  let isMinimal = true
  for (const candidate of switches) {
    if (!switches.includes(candidate)) continue
    const status = ask(
      switches.filter((on) => on !== candidate),
      QUESTION_SHARE,
    )
    if (status === 'impossible') switches = switches.filter((on) => formula.clash.includes(on))
    if (status === 'undecided') isMinimal = false
  }
  return { switches, isMinimal }
}

/** Options may hold several clashes. The best has the fewest rules, and then the fewest types. */
function bestCore(map: Variables, sources: Map<Literal, Source>, lastStep: number): Core {
  const { formula } = map
  const all = [...sources.keys()]
  const ask: Ask = (on, share) => {
    const assumed = [...all.filter((other) => !on.includes(other)).map(not), ...on]
    return formula.solve({ steps: share * (lastStep - formula.steps), assumed })
  }
  const typesIn = ({ switches }: Core): number =>
    new Set(switches.map((on) => typeOf(sources.get(on) as Source))).size
  // Two route rules that contradict each other are found far sooner with nothing else to keep.
  const routes = all.filter((on) => sources.get(on)?.rule === 'route')
  const isRoutes = routes.length > 1 && ask(routes, QUESTION_SHARE) === 'impossible'
  if (!isRoutes && ask(all, 1) !== 'impossible')
    return { switches: all.reverse(), isMinimal: false }
  let best = shrink(map, ask)
  for (const omitted of best.switches) {
    if (
      ask(
        all.filter((on) => on !== omitted),
        QUESTION_SHARE / 2,
      ) !== 'impossible'
    )
      continue
    const other = shrink(map, ask)
    const worse = other.switches.length - best.switches.length || typesIn(other) - typesIn(best)
    if (other.isMinimal && (worse < 0 || !best.isMinimal)) best = other
  }
  return best
}

/** The rules that clash in an impossible task, from the most specific to the most general. */
export function findClash(task: Task, budget: Budget): Clash {
  const map = new Variables(task.spec, true)
  const switches = map.switches as Map<Literal, Source>
  const scope = scopesOf(task).reverse()[0]
  const found = withFormula(map, budget, () => {
    addScope(map, scope, task.given ?? [])
    writeRules(map, task, scope)
    return bestCore(map, switches, budget.steps)
  })
  const core = found === 'undecided' ? { switches: [...switches.keys()], isMinimal: false } : found
  return {
    sources: core.switches.map((on) => switches.get(on) as Source),
    isMinimal: core.isMinimal,
  }
}
