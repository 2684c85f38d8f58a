/**
 * The branching map of a roguelike run, with promises about every route through it.
 *
 * @module rulesmith/runmap
 */
export { type ErrorCode, RulesmithError } from '../core/errors'
export type { IntRange } from '../core/range'
export type { Verdict, Violation } from '../core/violation'
export type { Label, RandomSource, Seed } from '../rng/types'
export { assignLocationTypes } from './assign-locations'
export { LAYOUT_DIRECTIONS, layoutRunMap } from './client/layout'
export { routeStats } from './client/stats'
export { checkRoute, nextLocations, reachableFrom } from './client/walk'
export { generateRunMap } from './generate'
export { mergeRunMapOptions } from './merge'
export type {
  ResolvedRunMapOptions,
  RouteRule,
  RunMapOptions,
  TypeNameOf,
  TypePreference,
  TypeRule,
} from './option-types'
export { resolveRunMapOptions } from './options'
export { PRESETS } from './presets'
export { RULES, type RunMapRule } from './rules'
export { sampleRunMaps } from './sample'
export { restoreRunMap } from './save'
export { runMapToText } from './text'
export {
  BUILT_IN_TYPES,
  type BuiltInType,
  type GridPosition,
  type LayoutDirection,
  type LayoutOptions,
  type LayoutPoint,
  type MapLocation,
  type RouteStats,
  type RunMap,
  type RunMapReport,
  type SeedFailure,
  type Summary,
  type TypeReport,
} from './types'
export { validateRunMap } from './validate/validate'
