import { failArgument } from '../../core/arguments'
import { readArgument } from '../../core/read'
import { either, flag, leaf, optionalFields } from '../../core/shape'
import type { Verdict } from '../../core/violation'
import { walkable } from '../model/read-map'
import type { RunMapRule } from '../rules/table'
import type { MapLocation, RunMap } from '../types'
import { checkHeld, checkNames } from './arguments'
import {
  followRoute,
  HELD_SHAPE,
  type HoldsKey,
  isAmount,
  JUMPS_SHAPE,
  locationOf,
  openLocations,
  positionAfter,
} from './position'
import type { CheckRouteOptions, HeldAfter, WalkOptions } from './types'

const WALK_SHAPE = optionalFields({ jumps: JUMPS_SHAPE, held: HELD_SHAPE })
const CHECK_SHAPE = optionalFields({
  complete: flag(),
  jumps: JUMPS_SHAPE,
  held: either(isFunction, leaf<HeldAfter>('a function', isFunction), HELD_SHAPE),
})

function isFunction(value: unknown): boolean {
  return typeof value === 'function'
}

function holdsKeyBy(map: RunMap, held: string[] | HeldAfter): HoldsKey {
  if (Array.isArray(held)) {
    checkHeld(map, held)
    return (key) => held.includes(key)
  }
  return (key, route) => {
    const keys = readArgument(HELD_SHAPE, held(route.map(({ id }) => id)), 'options.held()')
    checkNames([key], keys, (_, i) => `options.held()[${i}]`)
    return keys.includes(key)
  }
}

/**
 * Returns the locations that the player can go to next. They are the map's own objects, not copies.
 *
 * - With `walked` of `[]`, these are the starts. In the last row, there are none.
 * - While a jump is left, the whole next row is included.
 * - A locked location is included only if the player has its key.
 *
 * @param walked - The ids of the route so far, which are checked. Or the id of the player's
 * location: use that after a teleport, or after a walked path was cut.
 * @throws `invalid-argument` for an invalid map or option, or if `walked` is not a valid route.
 * {@link checkRoute} checks a route without throwing.
 *
 * @example
 * ```ts
 * import { generateRunMap, nextLocations } from 'rulesmith/runmap'
 *
 * const map = generateRunMap(1)
 * console.log(nextLocations(map, [0]).map((location) => location.type))
 * console.log(nextLocations(map, 1, { jumps: 1 }).map((location) => location.id))
 * ```
 */
export function nextLocations<T extends string>(
  map: RunMap<T>,
  walked: readonly number[] | number,
  options?: WalkOptions,
): MapLocation<T>[] {
  walkable(map)
  const walking = options === undefined ? {} : readArgument(WALK_SHAPE, options, 'options')
  return openLocations(map, positionAfter(map, walked, 'walked', walking))
}

/**
 * Checks a route that a client sent. Returns `{ ok: true, locations }`, or `{ ok: false }` with a
 * `message` and one of these as its `rule`:
 *
 * - `unknown-location`: `ids` is not an array, or contains something that is not an id of the map.
 * - `endpoints`: the route does not start in the first row or, with `complete`, does not reach the
 *   last row.
 * - `path-step`: a step has no path, and no jump is left that could make it.
 * - `lock`: the route enters a locked location without its key.
 *
 * @param ids - Any value. The function never throws because of it.
 * @throws `invalid-argument` for an invalid map or option.
 *
 * @example
 * ```ts
 * import { checkRoute, generateRunMap } from 'rulesmith/runmap'
 *
 * const verdict = checkRoute(generateRunMap(1), [0, 1], { complete: true })
 * console.log(verdict.ok ? verdict.locations.length : verdict.message)
 * ```
 */
export function checkRoute<T extends string>(
  map: RunMap<T>,
  ids: unknown,
  options: CheckRouteOptions = {},
): Verdict<
  {
    /** The locations of the route, in order. */
    locations: MapLocation<T>[]
  },
  RunMapRule
> {
  walkable(map)
  const checking = readArgument(CHECK_SHAPE, options, 'options')
  const found = followRoute(
    map,
    ids,
    'ids',
    checking,
    checking.held && holdsKeyBy(map, checking.held),
  )
  if ('rule' in found) return { ok: false, ...found }
  const { route } = found
  const rowsWalked = route.length > 0 ? route[route.length - 1].row + 1 : 0
  if (checking.complete && rowsWalked < map.rows) {
    const message = `a complete route must end in row ${map.rows - 1}, but this one stops after ${rowsWalked} of ${map.rows} rows`
    return { ok: false, rule: 'endpoints', message, path: 'ids' }
  }
  return { ok: true, locations: route }
}

/**
 * Returns the locations that can be reached by paths from the location `id`, sorted by id. The
 * result does not include that location. Locks are ignored.
 *
 * @param depth - How many rows ahead to look. Default: all rows.
 * @throws `invalid-argument` for an invalid map, id or depth.
 *
 * @example
 * ```ts
 * import { generateRunMap, reachableFrom } from 'rulesmith/runmap'
 *
 * console.log(reachableFrom(generateRunMap(1), 0, 2).map((location) => location.id))
 * ```
 */
export function reachableFrom<T extends string>(
  map: RunMap<T>,
  id: number,
  depth: number = Infinity,
): MapLocation<T>[] {
  const locations = walkable(map)
  const start = locationOf(locations, id, 'id')
  if (!isAmount(depth)) failArgument('depth', 'a whole number of at least 0', depth)
  const reached = new Set(start.next)
  const found: MapLocation<T>[] = []
  for (const location of locations) {
    if (location.row > start.row + depth) break
    if (!reached.has(location.id)) continue
    found.push(location)
    for (const to of location.next) reached.add(to)
  }
  return found
}
