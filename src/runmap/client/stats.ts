import { checkLimit } from '../../core/arguments'
import { readArgument } from '../../core/read'
import { optionalFields, real, recordOf } from '../../core/shape'
import { MAX_NAMED_TYPES, MAX_TYPES } from '../limits'
import { typesOn, walkable } from '../model/read-map'
import type { MapLocation, RunMap } from '../types'
import { checkTypeKeys } from './arguments'
import { MAX_SCORE_WEIGHT } from './limits'
import { locationOf } from './position'
import type { RouteWeights, ScoredRouteStats } from './types'

const WEIGHTS_SHAPE = recordOf(real(-MAX_SCORE_WEIGHT, MAX_SCORE_WEIGHT), MAX_NAMED_TYPES)
const STATS_SHAPE = optionalFields({ weights: WEIGHTS_SHAPE })

// There are far too many routes to list, so each figure is worked out a location at a time, from the
// last row back.

/** The score of a location from which no route reaches the last row. */
const NO_ROUTE = -Infinity

function countRoutes({ locations, rows }: RunMap, starts: readonly number[]): number {
  const counts = new Float64Array(locations.length)
  const total = (ids: readonly number[]): number => {
    let sum = 0
    for (const id of ids) sum = Math.min(sum + counts[id], Number.MAX_SAFE_INTEGER)
    return sum
  }
  for (let id = counts.length - 1; id >= 0; id--) {
    counts[id] = locations[id].row === rows - 1 ? 1 : total(locations[id].next)
  }
  return total(starts)
}

function greatestOf(scores: Float64Array, ids: readonly number[]): number {
  let greatest = NO_ROUTE
  for (const id of ids) greatest = Math.max(greatest, scores[id])
  return greatest
}

/** By id: the greatest score of a route from there. `weights` is by id too, and is taken `times`. */
function greatestScores(
  { locations, rows }: RunMap,
  weights: readonly number[],
  times = 1,
): Float64Array {
  const scores = new Float64Array(locations.length)
  for (let id = scores.length - 1; id >= 0; id--) {
    const { row, next } = locations[id]
    scores[id] = (row === rows - 1 ? 0 : greatestOf(scores, next)) + times * weights[id]
  }
  return scores
}

function scoreRange(
  map: RunMap,
  weights: readonly number[],
  starts: readonly number[],
): { min: number; max: number } {
  return {
    // Taken from 0, since a plain minus would give a negative zero.
    min: 0 - greatestOf(greatestScores(map, weights, -1), starts),
    max: greatestOf(greatestScores(map, weights), starts),
  }
}

function weightsById(map: RunMap, weights: Record<string, number>, root: string): number[] {
  checkTypeKeys(map, weights, root)
  const byType = new Map(Object.entries(weights))
  return map.locations.map(({ type }) => byType.get(type) ?? 0)
}

function startsOf(locations: readonly MapLocation[], from: number | undefined): number[] {
  if (from !== undefined) return [locationOf(locations, from, 'from').id]
  return locations.filter(({ row }) => row === 0).map(({ id }) => id)
}

/**
 * Counts the routes to the last row, and the fewest and most of each type that one holds. With
 * `weights` it gives their least and greatest score too. Every row counts, that of `from` included.
 * With no route, `types` is empty.
 *
 * @param from - The id that routes start at. The default is every start.
 * @throws `invalid-argument` for a bad map, id or option; `limit-exceeded` past 64 types.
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
  options?: {
    /** What one location of each type adds to a route's score. */
    weights?: RouteWeights<NoInfer<T>> | undefined
  },
): ScoredRouteStats<T> {
  const starts = startsOf(walkable(map), from)
  const { weights } = options === undefined ? {} : readArgument(STATS_SHAPE, options, 'options')
  const names = typesOn(map)
  checkLimit('the number of types on the map', names.length, MAX_TYPES)

  const count = countRoutes(map, starts)
  if (count === 0) return { count, types: {} }
  const types = names.map((name) => {
    const ones = map.locations.map(({ type }) => (type === name ? 1 : 0))
    return [name, scoreRange(map, ones, starts)]
  })
  const stats: ScoredRouteStats<T> = { count, types: Object.fromEntries(types) }
  if (weights) stats.score = scoreRange(map, weightsById(map, weights, 'options.weights'), starts)
  return stats
}

/**
 * The ids of the route to the last row with the greatest score, for a hint or a bot. Of equal ones
 * it takes the lowest id at each step. With no route it is empty.
 *
 * @param weights - What one location of each type adds to the score. Any other type adds 0.
 * @param from - The id that the route starts with. The default is the best start.
 * @throws `invalid-argument` for a bad map, weight or id.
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
): number[] {
  const locations = walkable(map)
  const byId = weightsById(map, readArgument(WEIGHTS_SHAPE, weights, 'weights'), 'weights')
  const scores = greatestScores(map, byId)
  const route: number[] = []
  let choices = startsOf(locations, from)
  for (
    let best = greatestOf(scores, choices);
    best > NO_ROUTE;
    best = greatestOf(scores, choices)
  ) {
    const id = choices.reduce(
      (lowest, one) => (scores[one] === best && one < lowest ? one : lowest),
      Infinity,
    )
    route.push(id)
    choices = locations[id].next
  }
  return route
}
