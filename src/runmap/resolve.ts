import { deepFreeze } from '../core/data'
import { fail, failOn } from '../core/errors'
import { MAX_FAULTS } from '../core/faults'
import { type IntRange, toRange } from '../core/range'
import { readOptions } from '../core/read'
import { MAX_EXACT_ROWS, MAX_ROUTE_SIZE, MAX_ROWS, MIN_ROWS } from './limits'
import { pathText } from './model/option-path'
import { checkConsistency } from './options/consistency'
import {
  DEFAULT_OPTIONS,
  OPTIONS_SHAPE,
  type RunMapOptions,
  type SearchKind,
} from './options/definition'
import { mergeLayer } from './options/merge'
import type { ResolvedRunMapOptions, TypeNameOf } from './options/resolved'
import { ALL_RULES, exactOnlyOptions, plainClashesOf, TYPE_RULES } from './rules/apply'
import type { Fault } from './rules/table'
import { variablesPerLocation } from './spec/guarantee'
import { type MapSpec, specOf } from './spec/map-spec'
import { checkRowsExist } from './spec/missing-rows'
import { NONE } from './spec/type-numbers'

/** A spec together with its options and the search that they need. Refusals and reports use these. */
export interface FullSpec extends MapSpec {
  options: ResolvedRunMapOptions
  search: SearchKind
}

/** The spec of each object that `resolveRunMapOptions` gave out. They are frozen, so it stays right. */
const resolved = new WeakMap<object, FullSpec>()
/** Used when no options are passed, so that the defaults are resolved only once. */
const NO_OPTIONS = {}

/** A cache of the specs of recent unresolved options, by their JSON. Games often repeat options. */
const recent = new Map<string, FullSpec>()
const MAX_CACHED_SPECS = 16

function complete(layer: RunMapOptions): ResolvedRunMapOptions {
  const merged = mergeLayer(DEFAULT_OPTIONS, layer)
  merged.perRow = toRange(merged.perRow as IntRange)
  merged.starts = toRange(merged.starts as IntRange)
  const options = merged as ResolvedRunMapOptions
  checkConsistency(options, options.search === 'quick' ? exactOnlyOptions(options) : [])
  return options
}

/** Checks options and fills in the defaults. It skips the checks that depend on the map's size. */
export function readRunMapOptions(input: unknown = NO_OPTIONS): ResolvedRunMapOptions {
  return resolved.get(input as object)?.options ?? complete(readOptions(OPTIONS_SHAPE, input))
}

export function fullSpecOf(options: ResolvedRunMapOptions, cols: number, rows: number): FullSpec {
  const search = options.search ?? (exactOnlyOptions(options).length > 0 ? 'exact' : 'quick')
  return Object.assign(specOf(options, cols, rows), { options, search })
}

/** The spec for a map that has a size of its own. It looks for no clash. */
export function readSpecFor(cols: number, rows: number, input: unknown = NO_OPTIONS): FullSpec {
  const known = resolved.get(input as object)
  const fits = known?.cols === cols && known.rows === rows
  return fits ? known : fullSpecOf(readRunMapOptions(input), cols, rows)
}

/**
 * An estimate of the SAT formula's size: for each rule, its locations times the variables for each.
 */
function sizeOfRouteRules(spec: MapSpec): number {
  let size = 0
  for (const guarantee of spec.guarantees) {
    size +=
      Math.max(guarantee.lastRow - guarantee.firstRow + 1, 0) * variablesPerLocation(guarantee)
  }
  return size * widestRowOf(spec)
}

/** Whether this spec is within the limits of the exact search. */
export function fitsExactSearch(spec: MapSpec): boolean {
  return spec.rows <= MAX_EXACT_ROWS && sizeOfRouteRules(spec) <= MAX_ROUTE_SIZE
}

/** Throws `limit-exceeded` if the options need the exact search on a map too large for it. */
export function checkExactLimit(spec: FullSpec): void {
  const { search, rows, options } = spec
  if (search === 'quick' || fitsExactSearch(spec)) return
  const [cause = ['search']] = exactOnlyOptions(options)
  const excess =
    rows > MAX_EXACT_ROWS
      ? `${rows} is past the limit of ${MAX_EXACT_ROWS}`
      : `the route rules have a size of ${sizeOfRouteRules(spec)} on this map, which is past the limit of ${MAX_ROUTE_SIZE}`
  const message = `rows: ${excess} for the exact search (needed by ${pathText(cause)}): use several shorter maps`
  fail('limit-exceeded', message, { path: 'rows' })
}

/** The maximum number of locations in any inner row that is not fixed. */
function widestRowOf({ cols, rows, perRow, walks, plan, fixed }: MapSpec): number {
  const unplanned = walks ? Math.min(walks, cols) : perRow[1]
  let widest = 1
  for (let row = 1; row < rows - 1; row++) {
    if (fixed[row] === NONE) widest = Math.max(widest, plan[row]?.size?.[1] ?? unplanned)
  }
  return widest
}

/** The clashes that counting finds, without a search. */
export function findClashes(spec: FullSpec): Fault[] {
  return plainClashesOf(ALL_RULES, spec, { options: spec.options, widestRow: widestRowOf(spec) })
}

/** Like `findClashes`, but also lists `rows` if another number of rows removes the clashes. */
export function explainClashes(spec: FullSpec): Fault[] {
  const { options, cols, rows } = spec
  const faults = findClashes(spec)
  if (faults.length === 0 || faults.length >= MAX_FAULTS) return faults
  // The steps grow by half each time, up to about twice the map's length.
  for (let step = 1; step <= 2 * rows; step = Math.ceil(1.5 * step)) {
    for (const other of [rows + step, rows - step]) {
      if (other < MIN_ROWS || other > MAX_ROWS) continue
      if (findClashes(fullSpecOf(options, cols, other)).length > 0) continue
      const message = `rows (${rows}) is part of that clash: it does not occur with ${other} rows`
      return [...faults, { rule: faults[0].rule, message, path: 'rows' }]
    }
  }
  return faults
}

/**
 * Throws if counting shows that the types do not fit a layout with at most `widestRow` in a row.
 */
export function checkTypesFit(spec: FullSpec, widestRow: number): void {
  const { options } = spec
  checkRowsExist(spec, options)
  const faults = plainClashesOf(TYPE_RULES, spec, { options, widestRow })
  // The layout is given, so the options that would size its rows have no part in a clash.
  failOn(
    'unsatisfiable',
    faults.filter(({ rule }) => rule !== 'row-size' && rule !== 'walks'),
  )
}

function checkedSpecOf(options: ResolvedRunMapOptions): FullSpec {
  const spec = fullSpecOf(options, options.cols, options.rows)
  checkExactLimit(spec)
  checkRowsExist(spec, options)
  failOn('unsatisfiable', explainClashes(spec))
  return spec
}

/** The spec for a map of the size in the options. Throws if counting shows that rules clash. */
export function readSpec(input: unknown = NO_OPTIONS): FullSpec {
  const known = resolved.get(input as object)
  if (known) return known
  const layer = readOptions(OPTIONS_SHAPE, input)
  const text = JSON.stringify(layer)
  const spec = recent.get(text) ?? checkedSpecOf(complete(layer))
  if (recent.size >= MAX_CACHED_SPECS && !recent.has(text)) recent.clear()
  // The spec of a very long map is too large to keep.
  if (spec.rows <= MAX_EXACT_ROWS) recent.set(text, spec)
  if (input === NO_OPTIONS) resolved.set(NO_OPTIONS, spec)
  return spec
}

/**
 * Checks options, fills in the defaults and returns a frozen result. Functions that get this result
 * skip the checks, which can take as long as generating a map. Resolve once if you generate many
 * maps.
 *
 * It finds the clashes that simple counting shows, but it does not search for a map. Use
 * {@link diagnoseRunMapOptions} for that.
 *
 * @param options - An object, or a JSON string. The string can have comments and trailing commas.
 * @throws `invalid-options` with a violation for each mistake, and for an option that has no
 * effect.
 * @throws `limit-exceeded` if an option is past its limit.
 * @throws `unsatisfiable` if counting shows that rules clash.
 *
 * @example
 * ```ts
 * import { generateRunMap, resolveRunMapOptions } from 'rulesmith/runmap'
 *
 * const options = resolveRunMapOptions('{ "rows": 20, "types": { "shop": { "count": 2 } } }')
 * console.log(options.cols, generateRunMap(1, options).rows)
 * ```
 */
export function resolveRunMapOptions<const Options = undefined>(
  options?: Options,
): ResolvedRunMapOptions<TypeNameOf<Options>>
export function resolveRunMapOptions(options?: unknown): ResolvedRunMapOptions {
  const spec = readSpec(options)
  resolved.set(deepFreeze(spec.options), spec)
  return spec.options
}
