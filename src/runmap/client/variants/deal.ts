import { checkLimit } from '../../../core/arguments'
import { pathOf, readArgument } from '../../../core/read'
import { leaf, listOf, optionalFields, recordOf } from '../../../core/shape'
import { absorb, keyOf } from '../../../rng/key'
import type { Seed } from '../../../rng/types'
import { MAX_LOCATIONS, MAX_NAMED_TYPES } from '../../limits'
import { fraction, type Random, randomFor } from '../../model/draws'
import { countPaths, walkable } from '../../model/read-map'
import type { MapLocation, RunMap } from '../../types'
import { checkListById, checkTypeKeys } from '../arguments'
import { MAX_DEAL_SIZE } from '../limits'
import type { DealOptions, VariantPools } from '../types'
import { fillByWeight } from './allow'
import { avoidRepeats } from './avoid'
import { itemAt, randomOrder } from './pick'
import { MET_SHAPE, POOL_SHAPE, resolvePool } from './pool'
import { EMPTY, Quota } from './quota'
import { meetingsOf, type RouteMeetings } from './routes'

const POOLS_SHAPE = recordOf(POOL_SHAPE, MAX_NAMED_TYPES)
const DEAL_SHAPE = optionalFields({
  met: MET_SHAPE,
  // JSON turns the gaps of a saved deal into null.
  previous: listOf(
    leaf<string | null | undefined>(
      'a name or null',
      (input) => input == null || typeof input === 'string',
    ),
    MAX_LOCATIONS,
  ),
})

function keepPrevious(
  quota: Quota,
  places: readonly MapLocation[],
  previous: DealOptions['previous'] = [],
): void {
  const numbers = new Map(quota.variants.map(({ name }, i) => [name, i]))
  for (const [place, { id }] of places.entries()) {
    if (id < previous.length) quota.take(place, numbers.get(previous[id] ?? undefined) ?? EMPTY)
  }
}

/** With `routes`, a variant is passed over where the player would meet it twice. */
function rollChances(
  quota: Quota,
  order: readonly number[],
  random: Random,
  routes?: RouteMeetings,
): void {
  const { variants, dealt, zoneOf } = quota
  for (const place of order) {
    const rolled = itemAt(zoneOf[place].allowed, (i) => variants[i].chance, fraction(random))
    if (rolled === undefined) continue
    const isRepeat =
      routes &&
      (variants[rolled].metAt > 0 ||
        routes.meetings[place].some((other) => dealt[other.place] === rolled))
    if (!isRepeat) quota.take(place, rolled)
  }
  // A minimum that the rolls fall short of is dealt as a whole, so that its places can be kept
  // apart.
  const isShort = variants.map(({ min }, i) => quota.totals[i] < min)
  for (const place of routes ? order : []) if (isShort[dealt[place]]) quota.set(place, EMPTY)
}

/**
 * Gives each location a variant from the pool of its type, such as the monsters of a fight. Returns
 * the names by location id.
 *
 * An entry is `undefined` if the type has no pool. If every variant of a pool has a `count` or a
 * `chance`, the locations that are left over are `undefined` too. `rows` and `count` are always
 * met. Changing the pool of one type does not change the result for another type. Locks are
 * ignored.
 *
 * Variants with a `chance` are rolled first. A pool that allows repeats then picks by weight. A
 * pool that avoids repeats gives the first of these that it can:
 *
 * 1. No route has a variant twice. This is guaranteed on any map if the pool has at least
 *    `routeStats(map).types[type].max` variants without `rows`, `count` or `chance`, and no
 *    `count` has a minimum above 1. On a map with locks, pass every key to `routeStats` as `held`.
 * 2. Consecutive locations of the type on a route differ, whatever is between them.
 * 3. Repeats are far apart, and the branches of a fork differ where one change can achieve it.
 *
 * A smaller pool needs a search, which has a step limit and can miss a solution. It looks for 1
 * only if the locations of the type, times all locations, are at most 250,000 (about 150 rows with
 * the default options). It looks for 2 only up to 5,400 locations of the type (about 2,000 rows).
 * On larger maps, each location only avoids the variants near it.
 *
 * @throws `invalid-argument` for an invalid map, seed, pool or option.
 * @throws `unsatisfiable` with the rule `count` or `rows`, if those cannot be met on this map.
 * @throws `limit-exceeded` if a pool has more than 256 variants, or if the number of locations and
 * paths, times the variants of all pools, is above 32,000,000.
 *
 * @example
 * ```ts
 * import { dealVariants, generateRunMap } from 'rulesmith/runmap'
 *
 * const encounters = dealVariants(generateRunMap(1), 1, {
 *   combat: ['slime', 'bats', { name: 'ogre', rows: [6, -1] }],
 *   elite: ['knight', 'witch', { name: 'burning knight', count: 1 }],
 *   event: ['shrine', 'well', 'hermit', { name: 'dragon egg', chance: 0.03 }],
 * })
 * console.log(encounters[0])
 * ```
 */
export function dealVariants<
  T extends string,
  Dealt extends T = T,
  const Name extends string = string,
>(
  map: RunMap<T>,
  seed: Seed,
  pools: VariantPools<Dealt, Name>,
  options?: DealOptions,
): (Name | undefined)[]
export function dealVariants(
  map: RunMap,
  seed: Seed,
  pools: unknown,
  options: unknown = {},
): (string | undefined)[] {
  const locations = walkable(map)
  const given = readArgument(POOLS_SHAPE, pools, 'pools')
  const { met = [], previous } = readArgument(DEAL_SHAPE, options, 'options')
  checkTypeKeys(map, given, 'pools')
  checkListById(map, previous, 'options.previous')
  const resolved = Object.entries(given).map(
    ([type, pool]) => [type, resolvePool(pool, pathOf('pools', [type]), map.rows, met)] as const,
  )
  const variants = resolved.reduce((total, [, pool]) => total + pool.variants.length, 0)
  const size = (locations.length + countPaths(map)) * variants
  checkLimit('the number of locations and paths, times the number of variants', size, MAX_DEAL_SIZE)
  const key = absorb(keyOf(seed), 'variants')

  const names = locations.map((): string | undefined => undefined)
  for (const [type, pool] of resolved) {
    const places = locations.filter((location) => location.type === type)
    const quota = new Quota(pool, type, places)
    if (places.length === 0) continue
    const random = randomFor(key, type)
    const routes = pool.avoidsRepeats ? meetingsOf(map, places) : undefined
    // In a random order, what the counts force on the last places falls anywhere.
    const emptyPlaces = (): number[] =>
      randomOrder(random, places.length).filter((place) => quota.dealt[place] === EMPTY)
    keepPrevious(quota, places, previous)
    rollChances(quota, emptyPlaces(), random, routes)
    const free = emptyPlaces()
    fillByWeight(quota, free, random)
    if (routes) avoidRepeats({ quota, routes, random, free })
    for (const [place, { id }] of places.entries())
      names[id] = quota.variants[quota.dealt[place]].name
  }
  return names
}
