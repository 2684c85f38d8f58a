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
 * A rule that every route must meet or, with `some`, at least one route. Its violations have the
 * rule id `route`.
 *
 * - It needs exactly one of `types` and `weights`, and at least one of `min`, `max`, `maxStreak`,
 *   `gap` and `after`.
 * - It counts the inner rows, including fixed ones. **The first and the last row never count.**
 * - It is ignored if all its types were removed. {@link diagnoseRunMapOptions} warns about that.
 * - It comes before picked counts, preferences and target shares. For example, events that break up
 *   a streak can exceed their `rowShare`.
 */
export type RouteRule<Name extends string = string> = {
  /**
   * A name, with which a later layer can change or remove the rule. Violations then have a path
   * like `routes.rest.min` instead of `routes[0].min`.
   */
  name?: string | undefined
  /**
   * The minimum number of locations of `types` on a route, or the minimum total of `weights`. Only
   * a total can be negative.
   *
   * A route can avoid any single location, because its row also has the default type. So a `min` of
   * n needs a `count` of at least 2n, and more on wide rows. A fixed row or a row with one location
   * avoids this.
   */
  min?: number | undefined
  /**
   * The maximum number of locations of `types` on a route, or the maximum total of `weights`. Only
   * a total can be negative.
   */
  max?: number | undefined
  /** The maximum number of consecutive locations of `types` on a route. It is at least 1. */
  maxStreak?: number | undefined
  /**
   * The rows that count. A negative row counts from the end. With `after`, it selects the locations
   * that must be followed, and the follower can be in a later row. Setting it needs the exact
   * search. Default: `[1, -2]`.
   */
  rows?: number | IntRange | undefined
  /**
   * The minimum number of other locations on a route between two locations of `types`. It needs the
   * exact search.
   */
  gap?: number | undefined
  /**
   * Each location of these types must be followed by a location of `types`, within `within` steps,
   * whichever way the player goes. One follower can serve several locations, and it must be in an
   * inner row. It needs the exact search.
   */
  after?: readonly Name[] | undefined
  /** The maximum number of steps for `after`, from 1 to 32. Default: 1. */
  within?: number | undefined
  /**
   * If true, one route that meets all the fields of this rule is enough. Different routes can meet
   * different rules. `true` needs the exact search. Default: false.
   */
  some?: boolean | undefined
} & (
  | {
      /** The types that the rule counts. It cannot be used with `weights`. */
      types: readonly Name[]
      /**
       * What one location of each type adds to a route's total, for `min` and `max`: a whole number
       * from -16 to 16. Other types add 0. It cannot be used with `types`, `maxStreak`, `gap` or
       * `after`, and needs the exact search.
       */
      weights?: undefined
    }
  | {
      /** The types that the rule counts. It cannot be used with `weights`. */
      types?: undefined
      /**
       * What one location of each type adds to a route's total, for `min` and `max`: a whole number
       * from -16 to 16. Other types add 0. It cannot be used with `types`, `maxStreak`, `gap` or
       * `after`, and needs the exact search.
       */
      weights: { readonly [Type in Name]?: number | undefined }
    }
)

/**
 * Changes to route rules, by name. An entry is merged into the earlier rule with that name, or is
 * added as a new rule. `false` removes the rule.
 *
 * - `weights` replaces the `types` of the earlier rule, and `types` replaces its `weights`.
 * - You cannot remove a single field. Remove the rule, and add one with another name.
 * - New rules are added after the earlier ones, sorted by name.
 * - `false` for a name that no earlier layer has throws `invalid-options`.
 */
export type NamedRouteRules<Name extends string = string> = {
  readonly [name: string]: Partial<RouteRule<Name>> | false | undefined
}

/** The path of a rule in the options: by its name if it has one, or else by its index. */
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
