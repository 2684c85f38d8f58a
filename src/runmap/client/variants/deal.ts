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
import { type Routes, routesOf } from './routes'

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
  routes?: Routes,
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
  // A minimum that the rolls fall short of is dealt as a whole, so that its places can be kept apart.
  const isShort = variants.map(({ min }, i) => quota.totals[i] < min)
  for (const place of routes ? order : []) if (isShort[dealt[place]]) quota.set(place, EMPTY)
}

/**
 * Deals each location a variant from its type's pool: its encounter, say. The result is by id, with
 * `undefined` where a type has no pool, or where a pool of only counts and chances gives nothing.
 *
 * `rows` and `count` always hold. A variant with a `chance` is rolled first. The rest are drawn by
 * weight if the pool allows repeats. If it avoids them, no route meets a variant twice when the pool is
 * large enough, and otherwise consecutive encounters differ. One type's pool does not change another's deal.
 *
 * @throws `invalid-argument` for a bad map, seed, pool or option; `unsatisfiable` with the rule `count`
 * or `rows` if no deal keeps them; `limit-exceeded`.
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
    const routes = pool.avoidsRepeats ? routesOf(map, places) : undefined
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
