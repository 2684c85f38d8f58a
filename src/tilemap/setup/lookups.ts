// The tables as functions, for a game that keeps its own grid.

import { failArgument } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { fail } from '../../core/errors'
import { readArgument } from '../../core/read'
import { fields, optional, recordOf, whole } from '../../core/shape'
import { createRng } from '../../rng/stream'
import type { Seed } from '../../rng/types'
import { unknownName } from '../messages'
import { entryAt, spawnRateAt } from '../options/defaults'
import { featureOrder } from '../options/names'
import { MAX_NAMES } from '../options/shape'
import type { ResolvedTileMapOptions, Spawns, TileMapOptions } from '../options/types'
import type { MapFeature } from '../types'
import { resolveTileMapOptions } from './resolve'

const CONTEXT_SHAPE = fields({ wave: whole(1), counts: optional(recordOf(whole(0), MAX_NAMES)) })

function tablesFor(wave: number, options: unknown): ResolvedTileMapOptions {
  if (!Number.isSafeInteger(wave) || wave < 1)
    failArgument('wave', 'a whole number of at least 1', wave)
  return resolveTileMapOptions(options)
}

/**
 * Returns the chance and the cap of each feature that can spawn when `wave` ends.
 *
 * @throws `invalid-argument` if `wave` is not a whole number of at least 1. `invalid-options` for
 * bad options.
 */
export function getSpawnRules<
  F extends string = never,
  K extends string = never,
  G extends string = never,
>(wave: number, options?: TileMapOptions<F, K, G>): Spawns {
  return (entryAt(tablesFor(wave, options).phases, wave)?.spawns ?? {}) as Spawns
}

/**
 * Returns the chance, from 0 to 1, of a split when `wave` ends. It throws like
 * {@link getSpawnRules}.
 */
export function calculateSplitChance<
  F extends string = never,
  K extends string = never,
  G extends string = never,
>(wave: number, options?: TileMapOptions<F, K, G>): number {
  return entryAt(tablesFor(wave, options).splits, wave)?.chance ?? 0
}

/** Returns the `maxPaths` that applies when `wave` ends. It throws like {@link getSpawnRules}. */
export function getMaxPaths<
  F extends string = never,
  K extends string = never,
  G extends string = never,
>(wave: number, options?: TileMapOptions<F, K, G>): number {
  return entryAt(tablesFor(wave, options).splits, wave)?.maxPaths ?? 1
}

/**
 * Returns the enemies per second of a portal that is first active in `wave`, which is
 * `1 + wave / 50`. It throws like {@link getSpawnRules}.
 */
export function calculateSpawnRate<
  F extends string = never,
  K extends string = never,
  G extends string = never,
>(wave: number, options?: TileMapOptions<F, K, G>): number {
  tablesFor(wave, options)
  return spawnRateAt(wave)
}

/** The state of your run, for {@link spawnMapFeatures}. */
export interface SpawnContext<F extends string = never> {
  /** The wave whose chances and caps apply, from 1. */
  readonly wave: number
  /**
   * How many of each feature the whole map has, including those on the given tiles. By default only
   * the given tiles are counted.
   */
  readonly counts?: { readonly [Kind in MapFeature | F]?: number | undefined } | undefined
}

/** The fields that {@link spawnMapFeatures} reads from one of your tiles. */
export interface SpawnSite {
  /** Only a tile with the type `terrain` can get a feature. */
  readonly type: string
  /** A tile that already has a feature keeps it. */
  readonly feature?: string | null | undefined
}

/**
 * Spawns features on your own tiles, for a game that has its own grid. It returns copies of the
 * tiles, in which some empty terrain has a `feature`. It uses the chances and caps, without pacing
 * or plots. No other field changes, not even the elevation.
 *
 * @throws `invalid-argument` for bad tiles, a bad context or a bad seed. `invalid-options` for bad
 * options.
 *
 * @example
 * ```ts
 * import { spawnMapFeatures } from 'rulesmith/tilemap'
 *
 * const strip = Array.from({ length: 20 }, (_, x) => ({ x, y: 7, type: 'terrain' }))
 * const tiles = spawnMapFeatures(strip, ['run', 3], { wave: 3, counts: { house: 10 } })
 * console.log(tiles.filter((tile) => tile.feature))
 * ```
 */
export function spawnMapFeatures<
  T extends SpawnSite,
  F extends string = never,
  K extends string = never,
  G extends string = never,
>(
  tiles: readonly T[],
  seed: Seed,
  context: SpawnContext<NoInfer<F>>,
  options?: TileMapOptions<F, K, G>,
): ('feature' extends keyof T
  ? T
  : T & {
      /** The feature that spawned here, if one did. */
      feature?: MapFeature | F
    })[] {
  if (!Array.isArray(tiles)) failArgument('tiles', 'an array', tiles)
  const copies = Array.from(tiles, (tile, i): { type: string; feature?: unknown } => {
    if (!isRecord(tile)) failArgument(`tiles[${i}]`, 'an object', tile)
    if (typeof tile.type !== 'string') failArgument(`tiles[${i}].type`, 'a string', tile.type)
    return { ...tile, type: tile.type }
  })
  const { wave, counts = {} } = readArgument(CONTEXT_SHAPE, context, 'context')
  const tables = tablesFor(wave, options)
  for (const name of Object.keys(counts)) {
    if (name in tables.features) continue
    fail(
      'invalid-argument',
      `context.counts: ${unknownName('feature', name, Object.keys(tables.features))}`,
    )
  }
  const spawns = entryAt(tables.phases, wave)?.spawns
  const rng = createRng(seed)
  for (const name of featureOrder(tables)) {
    const rule = spawns?.[name]
    if (!rule) continue
    const given = copies.filter((tile) => tile.feature === name).length
    const room = Math.max(rule.maxTotal - Math.max(counts[name] ?? 0, given), 0)
    const bare = copies.filter((tile) => tile.type === 'terrain' && !tile.feature)
    const rolls = rng.fork(name)
    const passed = bare.filter(() => rolls.chance(rule.spawnChance))
    for (const tile of rolls.shuffle(passed).slice(0, room)) tile.feature = name
  }
  return copies as never
}
