/**
 * Tower-defence maps that grow after each wave. Start with {@link TileMap}.
 *
 * @module rulesmith/tilemap
 */
export { type ErrorCode, RulesmithError } from '../core/errors'
export type { IntRange } from '../core/range'
export type { Verdict, Violation } from '../core/violation'
export type { Label, RandomSource, Seed } from '../rng/types'
export { applyMove } from './apply-move'
export * from './client'
export type * from './level/types'
export type * from './model/save-format'
export type * from './model/view'
export type { MoveSettings } from './moves/table'
export { INITIAL_MAP, PRESETS, SPAWN_RULES } from './options/defaults'
export type * from './options/types'
export { RULES, type TileMapRule } from './rules'
export {
  calculateSpawnRate,
  calculateSplitChance,
  getMaxPaths,
  getSpawnRules,
  type SpawnContext,
  type SpawnSite,
  spawnMapFeatures,
} from './setup/lookups'
export { resolveTileMapOptions } from './setup/resolve'
export { tileMapToText } from './text'
export { TileMap } from './tile-map'
export * from './types'
export { validateTileMap } from './view/validate'
export { viewTileMap } from './view/view'
