/**
 * A tower-defence map that grows for a whole run.
 *
 * @module rulesmith/tilemap
 */
export { type ErrorCode, RulesmithError } from '../core/errors'
export type { IntRange } from '../core/range'
export type { Verdict, Violation } from '../core/violation'
export type { Label, RandomSource, Seed } from '../rng/types'
export { applyMove } from './apply-move'
export * from './client'
export type { MoveSettings } from './moves'
export { INITIAL_MAP, PRESETS, SPAWN_RULES } from './options/defaults'
export {
  calculateSpawnRate,
  calculateSplitChance,
  getMaxPaths,
  getSpawnRules,
  type SpawnContext,
  type SpawnSite,
  spawnMapFeatures,
} from './options/lookups'
export { resolveTileMapOptions } from './options/resolve'
export type * from './options/types'
export { RULES, type TileMapRule } from './rules'
export type * from './save/types'
export { tileMapToText } from './text'
export { TileMap } from './tile-map'
export * from './types'
export { validateTileMap } from './validate/validate'
export type * from './view/types'
export { viewTileMap } from './view/view'
