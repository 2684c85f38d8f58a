/**
 * A tower-defence map that grows for a whole run.
 *
 * @module rulesmith/tilemap
 */
export { type ErrorCode, RulesmithError } from '../core/errors'
export type { IntRange } from '../core/range'
export type { Verdict, Violation } from '../core/violation'
export type { Label, RandomSource, Seed } from '../rng/types'
export { fromIsometric, isometricBounds, toIsometric, visibleTiles } from './client/isometric'
export { pathTilesInRange, positionOnRoute } from './client/routes'
export { autotileMask, buildSpots, poweredBy } from './client/surroundings'
export { toTiledJson } from './client/tiled'
export type * from './client/tiled-types'
export type * from './client/types'
export {
  calculateSpawnRate,
  calculateSplitChance,
  getMaxPaths,
  getSpawnRules,
  type SpawnContext,
  type SpawnSite,
  spawnMapFeatures,
} from './lookups'
export type * from './option-types'
export { resolveTileMapOptions } from './options'
export { RULES, type TileMapRule } from './rules'
export { INITIAL_MAP, PRESETS, SPAWN_RULES } from './tables'
export { tileMapToText } from './text'
export { TileMap } from './tile-map'
export * from './types'
export { validateTileMap } from './validate'
