import { checkLimit } from '../../../core/arguments'
import { isRecord } from '../../../core/data'
import type { IntRange } from '../../../core/range'
import { readArgument } from '../../../core/read'
import {
  either,
  fields,
  listOf,
  name,
  numberOrRange,
  optional,
  real,
  recordOf,
  type Shape,
  whole,
} from '../../../core/shape'
import { absorb, keyOf } from '../../../rng/key'
import type { Seed } from '../../../rng/types'
import { MAX_NAMED_TYPES } from '../../limits'
import { randomFor } from '../../model/draws'
import { countPaths, walkable } from '../../model/read-map'
import { ROWS } from '../../options/fields'
import type { RunMap } from '../../types'
import { MAX_DEAL_SIZE, MAX_VARIANT_WEIGHT, MAX_VARIANTS } from '../limits'
import type { VariantPools } from '../types'
import { arrange } from './arrange'
import { poolOf } from './pool'
import { tableOf } from './table'

const VARIANT = fields({
  name: name(),
  weight: optional(real(0, MAX_VARIANT_WEIGHT)),
  rows: optional(ROWS as Shape<number | IntRange>),
  count: optional(numberOrRange(whole(0))),
})
const POOLS_SHAPE = recordOf(
  listOf(either(isRecord, VARIANT, name()), MAX_VARIANTS, 1),
  MAX_NAMED_TYPES,
)

/**
 * Deals each location a variant from its type's pool: its encounter, say. The result is by id, with
 * `undefined` where a type has no pool, or a pool of counts alone is used up.
 *
 * `rows` and `count` always hold. Where they leave room, no route meets a variant twice if the pool
 * is as large as the most of the type on a route. With a smaller pool, repeats stand far apart, and
 * not running if it holds two. Then come the weights, and that the branches of a fork differ. One
 * type's pool does not change another's deal.
 *
 * @throws `invalid-argument` for a bad map, seed or pool; `unsatisfiable` with the rule `count` or
 * `rows` if no deal keeps them; `limit-exceeded`.
 *
 * @example
 * ```ts
 * import { dealVariants, generateRunMap } from 'rulesmith/runmap'
 *
 * const encounters = dealVariants(generateRunMap(1), 1, {
 *   combat: ['slime', 'bats', { name: 'ogre', rows: [6, -1] }],
 *   elite: ['knight', 'witch', { name: 'burning knight', count: 1 }],
 * })
 * console.log(encounters[0])
 * ```
 */
export function dealVariants<
  T extends string,
  Dealt extends T = T,
  const Name extends string = string,
>(map: RunMap<T>, seed: Seed, pools: VariantPools<Dealt, Name>): (Name | undefined)[]
export function dealVariants(map: RunMap, seed: Seed, pools: unknown): (string | undefined)[] {
  const locations = walkable(map)
  const given = Object.entries(readArgument(POOLS_SHAPE, pools, 'pools'))
  const variants = given.reduce((total, [, entries]) => total + entries.length, 0)
  const size = (locations.length + countPaths(map)) * variants
  checkLimit("the map's locations and paths times the variants", size, MAX_DEAL_SIZE)
  const compiled = given.map(([type, entries]) => poolOf(map, type, entries))
  const key = absorb(keyOf(seed), 'variants')

  const names = locations.map((): string | undefined => undefined)
  for (const pool of compiled) {
    const table = tableOf(map, pool, randomFor(key, pool.type))
    if (pool.locations.length === 0) continue
    const dealt = arrange(table)
    for (const { id } of pool.locations) names[id] = pool.variants[dealt[id]].name
  }
  return names
}
