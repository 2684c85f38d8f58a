// The entries of the `routes` option.

import { isRecord } from '../../core/data'
import type { IntRange } from '../../core/range'
import {
  either,
  fields,
  flag,
  listOf,
  name,
  optional,
  orFalse,
  recordOf,
  type Shape,
  whole,
} from '../../core/shape'
import { MAX_ROUTE_RULES, MAX_ROWS, MAX_TYPES, MAX_WEIGHT } from '../limits'
import type { OptionPath } from '../model/option-path'
import { ROWS, SOME_NAMES, WITHIN } from './fields'

/**
 * A promise about every route, or with `some` about one, counted over the inner rows. It needs one of
 * `types` and `weights`, and at least one of `min`, `max`, `maxStreak`, `gap` and `after`. Rule `route`.
 */
export type RouteRule<Name extends string = string> = {
  /** A later layer changes or removes the rule by this name, and messages use it. */
  name?: string | undefined
  /** Every route holds at least this many, or this total. */
  min?: number | undefined
  /** No route holds more than this many, or this total. */
  max?: number | undefined
  /** No route holds more than this many in a row. */
  maxStreak?: number | undefined
  /** The rows that count; a negative one counts from the end. The default is `[1, -2]`. */
  rows?: number | IntRange | undefined
  /** At least this many other locations lie between two that count. */
  gap?: number | undefined
  /** One that counts follows each location of these types, whichever way the player goes. */
  after?: readonly Name[] | undefined
  /** It follows within this many steps, 1 to 32. The default is 1. */
  within?: number | undefined
  /** If true, it is enough that one route keeps the whole of this rule. The default is false. */
  some?: boolean | undefined
} & (
  | {
      /** The types that count. */
      types: readonly Name[]
      /** What each type adds to a total for `min` and `max`: a whole number from -16 to 16. */
      weights?: undefined
    }
  | {
      /** The types that count. */
      types?: undefined
      /** What each type adds to a total for `min` and `max`: a whole number from -16 to 16. */
      weights: { readonly [Type in Name]?: number | undefined }
    }
)

/** Route rules by name. Each merges into the rule of that name below, or is added. `false` removes it. */
export type NamedRouteRules<Name extends string = string> = {
  readonly [name: string]: Partial<RouteRule<Name>> | false | undefined
}

/** Where a rule stands in the options: under its name if it has one, and else at its index. */
export function routePath({ name }: RouteRule, index: number): OptionPath {
  return ['routes', name ?? index]
}

const MAX_TOTAL = MAX_WEIGHT * MAX_ROWS
const WEIGHTS = recordOf(whole(-MAX_WEIGHT, MAX_WEIGHT), MAX_TYPES)

function routeRuleSchema(
  types: Shape<RouteRule['types']>,
  weights: Shape<RouteRule['weights']>,
  bound: Shape<number>,
): Shape<RouteRule> {
  const entries = {
    name: optional(name()),
    types,
    weights,
    min: optional(bound),
    max: optional(bound),
    maxStreak: optional(whole(1)),
    rows: optional(ROWS),
    gap: optional(whole(0)),
    after: optional(SOME_NAMES),
    within: optional(WITHIN),
    some: optional(flag()),
  } satisfies { [Field in keyof RouteRule & string]: Shape<RouteRule[Field]> }
  // A rule with both `types` and `weights` is refused after merging, with the other faults.
  return fields(entries, 'option') as Shape<RouteRule>
}

/** A rule without weights needs types, and only a total of weights can be below 0. */
const ROUTE_RULE = either(
  (input) => isRecord(input) && input.weights !== undefined,
  routeRuleSchema(optional(SOME_NAMES), WEIGHTS, whole(-MAX_TOTAL)),
  routeRuleSchema(SOME_NAMES, optional(WEIGHTS), whole(0)),
)

/** A named rule may leave any field to the rule below it. */
const ROUTE_CHANGE = routeRuleSchema(optional(SOME_NAMES), optional(WEIGHTS), whole(-MAX_TOTAL))

export const ROUTES = either(
  isRecord,
  recordOf(orFalse(ROUTE_CHANGE), 2 * MAX_ROUTE_RULES),
  listOf(ROUTE_RULE, MAX_ROUTE_RULES),
)
