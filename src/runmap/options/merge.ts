import { mergeDefined } from '../../core/data'
import { readOptions } from '../../core/read'
import { pathText, valueAt } from '../model/option-path'
import { fromStart } from '../model/rows'
import { DEFAULT_OPTIONS, OPTIONS_SHAPE, type RunMapOptions } from './definition'
import { mergeRoutes, withoutSecondRemovals } from './merge-routes'
import { SHIPPED_TYPES } from './names'
import { failOnNoEffect, findSwitchedOff } from './no-effect'
import type { ResolvedRunMapOptions } from './resolved'
import type { TypeRule } from './type-rule'
import type { LayersWithUnknownNames, UnknownNames } from './unknown-names'

const AMOUNTS = ['count', 'share', 'rowShare'] as const

/** Which of `count`, `share` and `rowShare` the rule gives. */
export function amountsOf(rule: TypeRule): string[] {
  return AMOUNTS.filter((key) => rule[key] !== undefined && rule[key] !== false)
}

function mergeRule(base: TypeRule, patch: TypeRule): TypeRule {
  const kept = { ...base }
  if (amountsOf(patch).length > 0) for (const key of AMOUNTS) delete kept[key]
  return mergeDefined(kept, patch)
}

/** Merges one layer over another. A `false` is kept, so that it still applies to earlier layers. */
export function mergeLayer(base: RunMapOptions, layer: RunMapOptions): RunMapOptions {
  const merged = mergeDefined(base, layer)
  if (layer.fixedRows) merged.fixedRows = mergeDefined(base.fixedRows ?? {}, layer.fixedRows)
  if (layer.rowPlan) merged.rowPlan = mergeDefined(base.rowPlan ?? {}, layer.rowPlan)
  if (layer.routes) merged.routes = mergeRoutes(base.routes, layer.routes)
  if (layer.types) {
    const types = { ...base.types }
    for (const [name, rule] of Object.entries(layer.types)) {
      types[name] = rule && mergeRule(types[name] || {}, rule)
    }
    merged.types = types
  }
  return merged
}

/** The game's own types that have a rule in some layer, and are dropped in the end. */
function droppedTypesOf(layers: readonly RunMapOptions[], { types = {} }: RunMapOptions): string[] {
  return Object.keys(types).filter(
    (name) =>
      !types[name] &&
      !SHIPPED_TYPES.includes(name) &&
      layers.some((layer) => layer.types?.[name] || layer.droppedTypes?.includes(name)),
  )
}

/**
 * Throws if a layer removes a row by one key, such as 15, that an earlier layer set by another, -1.
 */
function checkFreedRows(base: RunMapOptions, layer: RunMapOptions, merged: RunMapOptions): void {
  const rows = merged.rows as number
  for (const field of ['fixedRows', 'rowPlan'] as const) {
    for (const [key, entry] of Object.entries(layer[field] ?? {})) {
      const row = Number(key)
      const other = row < 0 ? fromStart(row, rows) : row - rows
      if (entry || row >= rows || row < -rows || base[field]?.[row] !== undefined) continue
      if (layer[field]?.[other] !== undefined || !merged[field]?.[other]) continue
      const cause = `that row is set by ${pathText([field, `${other}`])}: use that key`
      failOnNoEffect([{ path: [field, key], cause }])
    }
  }
}

/**
 * Removes each option that a later layer switched off, as `walks` does to `perRow`. An option that
 * never had an effect stays, so that the function that gets the result refuses it.
 *
 * @param stages - For each layer, the result of merging it over the defaults and all earlier
 * layers.
 */
function removeSwitchedOff(
  merged: RunMapOptions,
  layers: readonly RunMapOptions[],
  stages: readonly RunMapOptions[],
): void {
  const switchedOff = stages.map((stage) => findSwitchedOff(stage as ResolvedRunMapOptions))
  for (const { path } of switchedOff[stages.length - 1] ?? []) {
    const setAt = layers.map((layer) => valueAt(layer, path) !== undefined).lastIndexOf(true)
    const isOff = (ineffective: (typeof switchedOff)[number]): boolean =>
      ineffective.some((other) => `${other.path}` === `${path}`)
    const holder = valueAt(merged, path.slice(0, -1)) as Record<string, unknown>
    if (setAt >= 0 && !switchedOff.slice(setAt).every(isOff)) delete holder[path[path.length - 1]]
  }
}

/**
 * Merges layers of options, of which at least one is a JSON string or `any`. A later layer
 * overrides an earlier one. The overload for objects lists the rules and the errors.
 *
 * TypeScript cannot see the type names in such a layer. So the names of the result are `string`,
 * and the other layers can refer to any name. The names are still checked at run time.
 *
 * @param layers - Any number of objects or JSON strings, the base first. A string can have comments
 * and trailing commas. `undefined` is skipped.
 *
 * @example
 * ```ts
 * import { generateRunMap, mergeRunMapOptions, PRESETS } from 'rulesmith/runmap'
 *
 * const act = '{ "types": { "shop": { "count": 2 } } } // The text of a file.'
 * console.log(generateRunMap('act 2', mergeRunMapOptions(PRESETS.fair, act)).rows)
 * ```
 */
export function mergeRunMapOptions<Layers extends readonly unknown[]>(
  ...layers: LayersWithUnknownNames<Layers>
): RunMapOptions<UnknownNames<Layers[number]>, UnknownNames<Layers[number]>>
/**
 * Merges any number of layers of options, such as a preset, an act and a difficulty. A later layer
 * overrides an earlier one. Returns new options, without the defaults filled in.
 *
 * - `types` and named `routes` are merged field by field.
 * - `fixedRows` and `rowPlan` are merged by key. To remove a row, use the key that set it: `15`
 *   does not remove `-1`.
 * - Every other value is replaced completely. That includes arrays, `prefer` and an entry of
 *   `rowPlan`.
 * - `false` removes a type, a field of a type, a named route rule, a row, `walks`, `exits` or
 *   `maxCorridor`. If it removes your own type, the result lists that in `droppedTypes`.
 * - An option that a later layer switches off is removed, and does not come back in a later merge.
 *   For example, `walks` removes `perRow`. An object spread does not do this.
 * - A resolved layer resets every option that has a default, so pass it first. It does not remove
 *   your own types from earlier layers.
 * - Pass a preset and all its layers in one call. If you merge the layers first, a route rule that
 *   one layer removes and the next defines again is merged into the preset's rule.
 *
 * @param layers - Any number of option objects, the base first. `undefined` is skipped. A layer
 * can also be a JSON string: see the other overload.
 * @throws `invalid-options` or `limit-exceeded` if a layer is invalid by itself, or removes a row
 * or a route rule by the wrong key. The function that gets the result checks the rest.
 *
 * @example
 * ```ts
 * import { generateRunMap, mergeRunMapOptions, PRESETS } from 'rulesmith/runmap'
 *
 * const act = { types: { shop: false } } as const
 * const hard = { types: { elite: { count: 6 } } } as const
 * console.log(generateRunMap('act 3', mergeRunMapOptions(PRESETS.spire, act, hard)).rows)
 * ```
 */
export function mergeRunMapOptions<K extends string = never, F extends string = never>(
  ...layers: readonly (RunMapOptions<K, F> | undefined)[]
): { [Field in keyof RunMapOptions]: RunMapOptions<NoInfer<K>, NoInfer<F>>[Field] }
export function mergeRunMapOptions(...inputs: readonly unknown[]): RunMapOptions {
  const layers = inputs
    .map((input) => readOptions(OPTIONS_SHAPE, input))
    .map((layer, i, all) => withoutSecondRemovals(layer, all.slice(0, i)))
  let below = DEFAULT_OPTIONS
  const stages = layers.map((layer) => {
    // The result may later be merged over other route rules, so `routes` is not checked against the
    // defaults.
    const stage = mergeLayer(below, { ...layer, routes: undefined })
    checkFreedRows(below, layer, stage)
    below = stage
    return stage
  })
  const { droppedTypes: _, ...merged } = layers.reduce(mergeLayer, {})
  removeSwitchedOff(merged, layers, stages)
  const droppedTypes = droppedTypesOf(layers, merged)
  return droppedTypes.length > 0 ? { ...merged, droppedTypes } : merged
}
