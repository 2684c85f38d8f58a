import { checkLimit } from '../../core/arguments'
import { readArgument } from '../../core/read'
import { optionalFields, real, recordOf } from '../../core/shape'
import { MAX_NAMED_TYPES, MAX_TYPES } from '../limits'
import { typesOn, walkable } from '../model/read-map'
import type { RunMap } from '../types'
import { checkHeld, checkTypeKeys } from './arguments'
import { MAX_SCORE_WEIGHT } from './limits'
import { type OpenRoutes, openRoutesOf } from './open-routes'
import { HELD_SHAPE, locationOf } from './position'
import type { RouteOptions, RouteWeights, ScoredRouteStats } from './types'

const WEIGHTS_SHAPE = recordOf(real(-MAX_SCORE_WEIGHT, MAX_SCORE_WEIGHT), MAX_NAMED_TYPES)
const STATS_SHAPE = optionalFields({ weights: WEIGHTS_SHAPE, held: HELD_SHAPE })
const BEST_SHAPE = optionalFields({ held: HELD_SHAPE })

// There are far too many routes to list, so each figure is worked out a location at a time, from
// the last row back.

/** The score of a location from which no route reaches the last row. */
const NO_ROUTE = -Infinity

function countRoutes({ stops, starts, lastRow }: OpenRoutes): number {
  const counts = new Float64Array(stops.length)
  const total = (indexes: readonly number[]): number => {
    let sum = 0
    for (const at of indexes) sum = Math.min(sum + counts[at], Number.MAX_SAFE_INTEGER)
    return sum
  }
  for (let at = counts.length - 1; at >= 0; at--) {
    counts[at] = stops[at].row === lastRow ? 1 : total(stops[at].next)
  }
  return total(starts)
}

function greatestOf(scores: Float64Array, indexes: readonly number[]): number {
  let greatest = NO_ROUTE
  for (const at of indexes) greatest = Math.max(greatest, scores[at])
  return greatest
}

/**
 * By stop: the greatest score of a route from there. `weights` is by stop too, and is taken
 * `times`.
 */
function greatestScores(
  { stops, lastRow }: OpenRoutes,
  weights: readonly number[],
  times = 1,
): Float64Array {
  const scores = new Float64Array(stops.length)
  for (let at = scores.length - 1; at >= 0; at--) {
    const { row, next } = stops[at]
    scores[at] = (row === lastRow ? 0 : greatestOf(scores, next)) + times * weights[at]
  }
  return scores
}

function scoreRange(routes: OpenRoutes, weights: readonly number[]): { min: number; max: number } {
  return {
    // Subtracted from 0, because negation would give -0.
    min: 0 - greatestOf(greatestScores(routes, weights, -1), routes.starts),
    max: greatestOf(greatestScores(routes, weights), routes.starts),
  }
}

function weightsByStop({ stops }: OpenRoutes, weights: Record<string, number>): number[] {
  const byType = new Map(Object.entries(weights))
  return stops.map(({ type }) => byType.get(type) ?? 0)
}

function routesFrom(map: RunMap, from: number | undefined, held: string[] | undefined): OpenRoutes {
  const start = from === undefined ? undefined : locationOf(map.locations, from, 'from')
  checkHeld(map, held)
  return openRoutesOf(map, start, held)
}

/**
 * Returns the number of routes to the last row, and the minimum and maximum number of each type on
 * a route. With `weights`, it also returns the minimum and maximum score.
 *
 * - Every row counts, including the row of `from` and the last row. A route rule counts only the
 *   inner rows.
 * - A route can pass a lock only with a key that is in `held` or earlier on the route. On a masked
 *   map, a hidden key does not count.
 * - If there is no route, `count` is 0, `types` is empty and there is no `score`.
 *
 * @param from - The id of the location where the routes start. Default: every start.
 * @throws `invalid-argument` for an invalid map, id or option.
 * @throws `limit-exceeded` if the map has more than 64 types, more than 30 types that are keys, or
 * more than 500,000 combinations of a location and a set of keys.
 *
 * @example
 * ```ts
 * import { generateRunMap, PRESETS, routeStats } from 'rulesmith/runmap'
 *
 * const map = generateRunMap(1, PRESETS.fair)
 * const { count, types, score } = routeStats(map, 0, { weights: { combat: 1, elite: 3 } })
 * console.log(`${count} routes, each with at least ${types.tavern?.min} rest`)
 * console.log(`danger from ${score?.min} to ${score?.max}`)
 * ```
 */
export function routeStats<T extends string>(
  map: RunMap<T>,
  from?: number,
  options?: RouteOptions & {
    /** What one location of each type adds to a route's score. */
    weights?: RouteWeights<NoInfer<T>> | undefined
  },
): ScoredRouteStats<T> {
  walkable(map)
  const { weights, held } =
    options === undefined ? {} : readArgument(STATS_SHAPE, options, 'options')
  checkTypeKeys(map, weights ?? {}, 'options.weights')
  const routes = routesFrom(map, from, held)
  const names = typesOn(map)
  checkLimit('the number of types on the map', names.length, MAX_TYPES)

  const count = countRoutes(routes)
  if (count === 0) return { count, types: {} }
  const types = names.map((name) => {
    const ones = routes.stops.map(({ type }) => (type === name ? 1 : 0))
    return [name, scoreRange(routes, ones)]
  })
  const stats: ScoredRouteStats<T> = { count, types: Object.fromEntries(types) }
  if (weights) stats.score = scoreRange(routes, weightsByStop(routes, weights))
  return stats
}

/**
 * Returns the ids of the route to the last row that has the highest score, for a hint or a bot. If
 * routes tie, it takes the lowest id at each step. If there is no route, the array is empty.
 *
 * Every row counts. A route can pass a lock only with a key that is in `held` or earlier on the
 * route. On a masked map, a hidden key does not count.
 *
 * @param weights - What one location of each type adds to the score. Other types add 0.
 * @param from - The id of the location where the route starts. Default: the best start.
 * @throws `invalid-argument` for an invalid map, weight, id or option.
 * @throws `limit-exceeded` if the map has more than 30 types that are keys, or more than 500,000
 * combinations of a location and a set of keys.
 *
 * @example
 * ```ts
 * import { bestRoute, generateRunMap } from 'rulesmith/runmap'
 *
 * const map = generateRunMap(1)
 * console.log(bestRoute(map, { tavern: 3, elite: -5 }).map((id) => map.locations[id].type))
 * ```
 */
export function bestRoute<T extends string>(
  map: RunMap<T>,
  weights: RouteWeights<NoInfer<T>>,
  from?: number,
  options: RouteOptions = {},
): number[] {
  walkable(map)
  const byType = readArgument(WEIGHTS_SHAPE, weights, 'weights')
  checkTypeKeys(map, byType, 'weights')
  const routes = routesFrom(map, from, readArgument(BEST_SHAPE, options, 'options').held)
  const scores = greatestScores(routes, weightsByStop(routes, byType))
  const route: number[] = []
  let choices = routes.starts
  for (
    let best = greatestOf(scores, choices);
    best > NO_ROUTE;
    best = greatestOf(scores, choices)
  ) {
    // Stops are in the order of their ids.
    const at = choices.reduce(
      (lowest, one) => (scores[one] === best && one < lowest ? one : lowest),
      Infinity,
    )
    route.push(routes.stops[at].id)
    choices = routes.stops[at].next
  }
  return route
}
