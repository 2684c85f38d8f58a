/**
 * Generates the branching map of a roguelike run, with rules about every route through it.
 *
 * A map is a graph. A **location** is a node, a **path** is an edge, and a **route** leads from the
 * first row to the last row. An **inner row** is any row except the first and the last.
 *
 * The functions that walk, draw or edit a map also accept your own maps. The locations must be on
 * the grid and in order, and each path must lead to a later row. Any other map throws
 * `invalid-argument`. No function changes the map that you pass.
 *
 * An object by type, such as `weights` or `pools`, can name types that the map does not have. A
 * name that differs from a type on the map only by case or surrounding spaces throws
 * `invalid-argument`.
 *
 * @module rulesmith/runmap
 */
export { type ErrorCode, RulesmithError } from '../core/errors'
export type { IntRange } from '../core/range'
export type { Verdict, Violation } from '../core/violation'
export type { Label, RandomSource, Seed } from '../rng/types'
export { assignLocationTypes } from './assign-locations'
export * from './client'
export { generateRunMap } from './generate'
export type { ForkRule, RunMapOptions, SearchKind } from './options/definition'
export { mergeRunMapOptions } from './options/merge'
export { PRESETS } from './options/presets'
export type { ResolvedRunMapOptions, TypeNameOf } from './options/resolved'
export type { NamedRouteRules, RouteRule } from './options/route-rule'
export type { RowPlan } from './options/row-plan'
export type { TypePreference, TypeRule } from './options/type-rule'
export type { LayersWithUnknownNames, UnknownNames } from './options/unknown-names'
export { diagnoseRunMapOptions, type RunMapDiagnosis } from './report/diagnose'
export { sampleRunMaps } from './report/sample'
export type {
  ForkReport,
  RunMapReport,
  SampleOptions,
  SeedFailure,
  Summary,
  TypeReport,
} from './report/sample-types'
export type { RunMapWarning } from './report/warnings'
export { resolveRunMapOptions } from './resolve'
export { type RetypeOptions, retypeRunMap } from './retype'
export { RULES, type RunMapRule } from './rules/table'
export type { WithOwnKeys } from './save/own-keys'
export { restoreRunMap } from './save/restore'
export { runMapToText } from './text'
export {
  BUILT_IN_TYPES,
  type BuiltInType,
  type GridPosition,
  type JsonValue,
  type LayoutDirection,
  type LayoutOptions,
  type LayoutPoint,
  type MapLocation,
  type RouteStats,
  type RunMap,
} from './types'
export { validateRunMap } from './validate'
