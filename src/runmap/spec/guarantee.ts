import type { OptionPath } from '../model/option-path'
import { innerRowsOf, rowRangeOf } from '../model/rows'
import type { RouteRule } from '../options/route-rule'
import { numbersOf } from './type-numbers'

/** A route rule, with every field filled in. */
export interface Guarantee {
  /** Its path in the options. */
  path: OptionPath
  /** The names in its `types` or its `weights`. */
  types: readonly string[]
  /** By type: whether the rule names it. */
  counts: boolean[]
  /** By type: what it adds to a route's total. Without `weights`, each that counts adds 1. */
  weights: number[]
  isWeighted: boolean
  min: number | undefined
  max: number | undefined
  maxStreak: number | undefined
  /** The least number of other locations between two that count. 0 limits nothing. */
  gap: number
  /** The inner rows that count. If there are none, the first is past the last. */
  firstRow: number
  lastRow: number
  /** Each location of these types must be followed by a counted location, within `within` steps. */
  after: number[]
  within: number
  /** True if it is enough that one route keeps it. */
  some: boolean
}

export function guaranteeOf(
  rule: RouteRule,
  path: OptionPath,
  names: string[],
  rows: number,
): Guarantee {
  const { weights, min, max, maxStreak } = rule
  const types = rule.types ?? Object.keys(weights ?? {})
  const counts = names.map((name) => types.includes(name))
  const [firstRow, lastRow] = innerRowsOf(rowRangeOf(rule.rows), rows)
  return {
    path,
    types,
    counts,
    weights: weights ? names.map((name) => weights[name] ?? 0) : counts.map(Number),
    isWeighted: weights !== undefined,
    min,
    max,
    maxStreak,
    gap: Math.min(rule.gap ?? 0, rows),
    firstRow,
    lastRow,
    after: numbersOf(rule.after, names),
    within: rule.within ?? 1,
    some: rule.some ?? false,
  }
}

/**
 * No number counts for more than this: a long map only tracks totals that are near an even pace.
 */
const MAX_TRACKED_VALUES = 8
/** A route that the solver chooses has variables for each location and its paths. */
const CHOSEN_ROUTE = 3

/** About how many variables the rule needs at each location. */
export function variablesPerLocation({
  min,
  max,
  maxStreak,
  gap,
  after,
  within,
  some,
}: Guarantee): number {
  let memory = some ? CHOSEN_ROUTE : 0
  for (const number of [
    min,
    max,
    maxStreak,
    gap || undefined,
    after.length > 0 ? within : undefined,
  ]) {
    if (number !== undefined) memory += Math.min(Math.abs(number) || 1, MAX_TRACKED_VALUES)
  }
  return memory
}
