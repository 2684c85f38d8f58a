import { checkLimit, failArgument } from '../core/arguments'
import { isRecord } from '../core/data'
import { fail, failOn } from '../core/errors'
import { type Key, keyOf } from '../rng/key'
import type { Seed } from '../rng/types'
import { findExactly, findQuickly } from './find'
import { MAX_COLS, MAX_LOCATIONS, MAX_ROWS, MIN_ROWS } from './limits'
import { checkWhole } from './model/read-map'
import { cellAt, countOf, lastCol, type RowMask } from './model/row-mask'
import { runMapOf } from './model/run-map'
import type { RunMapOptions } from './options/definition'
import { invalidOption } from './options/no-effect'
import type { UnknownNames } from './options/unknown-names'
import { searchTypes } from './quick/own-layout'
import type { Search } from './quick/state/search'
import { failUnsatisfiable } from './refusal/unsatisfiable'
import { checkExactLimit, checkTypesFit, type FullSpec, readSpecFor } from './resolve'
import { faultsOf, ROUTE_RULES, TYPE_RULES } from './rules/apply'
import type { BuiltInType, GridPosition } from './types'

function readLayout(locations: readonly GridPosition[]): RowMask[] {
  if (!Array.isArray(locations)) failArgument('locations', 'an array', locations)
  checkLimit('locations.length', locations.length, MAX_LOCATIONS)
  const layout: RowMask[] = []
  for (const [i, location] of locations.entries()) {
    const path = `locations[${i}]`
    if (!isRecord(location)) failArgument(path, 'an object with row and col', location)
    const row = checkWhole(`${path}.row`, location.row, 0, MAX_ROWS - 1)
    const col = checkWhole(`${path}.col`, location.col, 0, MAX_COLS - 1)
    while (layout.length <= row) layout.push(0)
    if (layout[row] & cellAt(col)) {
      fail('invalid-argument', `${path}: row ${row}, column ${col} is listed twice`, {
        path,
        row,
        col,
      })
    }
    layout[row] |= cellAt(col)
  }
  const row = layout.indexOf(0)
  if (row >= 0)
    fail('invalid-argument', `locations: row ${row} is empty: every row needs a location`, { row })
  if (layout.length < MIN_ROWS) {
    fail('invalid-argument', `locations: must fill at least ${MIN_ROWS} rows, not ${layout.length}`)
  }
  return layout
}

/** Throws for the options that are about paths. */
function failOnPathOptions({ options, guarantees, placedTypes }: FullSpec): void {
  const paths = [
    ...guarantees.map(({ path }) => path),
    ...placedTypes.flatMap(({ path, reachable }) =>
      reachable ? [[...path, 'prefer', 'after', 'reachable']] : [],
    ),
    // A route rule is named as a whole, above.
    ...ROUTE_RULES.flatMap(({ id, exactOnly }) => (id === 'route' ? [] : exactOnly(options))),
  ]
  const fault = 'needs paths, but these locations have none: remove it, or use retypeRunMap'
  failOn(
    'invalid-options',
    paths.map((path) => invalidOption(path, fault)),
  )
}

/** The type of each location, by the quick search if it can, and else by the exact one. */
function findTypes(
  spec: FullSpec,
  layout: readonly RowMask[],
  key: Key,
  locations: readonly GridPosition[],
): string[] {
  const placeOf = ({ row, col }: GridPosition): number => row * MAX_COLS + col
  const given = [...locations]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map(({ row, col }, id) => ({ id, row, col, type: '', next: [] }))
  const quick = (search: Search) => searchTypes(search, layout, given)
  const task = { spec, given }
  const found = spec.search === 'quick' ? findQuickly(task, key, quick) : findExactly(task, key)
  if (!('map' in found)) failUnsatisfiable(task, found)
  const types = new Map(found.map.locations.map((location) => [placeOf(location), location.type]))
  return locations.map((location) => types.get(placeOf(location)) as string)
}

/**
 * Assigns types to your own positions, which have no paths. Returns a copy of each location with a
 * `type` added, in the same order and with your other fields. For a map with paths, use
 * {@link retypeRunMap}.
 *
 * The size of the map comes from the positions, so the options about shape have no effect. They
 * are still checked: `walks` together with `perRow` throws, for example. If one seed gives a result,
 * all seeds do. If the quick search fails on up to 256 rows, the exact search takes over.
 *
 * @param locations - Unique positions, as whole numbers from 0. They must fill at least 3 rows, and
 * no row may be empty. The limit is 10,000 rows and 32 columns.
 * @param options - An object, or a JSON string. For a string or `any`, the type names are `string`.
 * @throws `invalid-argument` for invalid positions or an invalid seed.
 * @throws `invalid-options` for invalid options, and for those that need paths: `routes`, `forks`,
 * `notAfter`, `needs` and `reachable`.
 * @throws `unsatisfiable` if the types do not fit.
 * @throws `limit-exceeded` if the positions or the options are past a limit.
 *
 * @example
 * ```ts
 * import { assignLocationTypes } from 'rulesmith/runmap'
 *
 * const rooms = [0, 1, 2, 3, 4, 5].flatMap((row) => [0, 2].map((col) => ({ row, col, lit: true })))
 * console.log(assignLocationTypes(rooms, 7).map((room) => room.type))
 * ```
 */
export function assignLocationTypes<
  L extends GridPosition,
  K extends string = never,
  F extends string = never,
  Options = never,
>(
  locations: readonly L[],
  seed: Seed,
  options?: RunMapOptions<K, F> | Extract<Options, string>,
): (Omit<L, 'type'> & {
  /** The type that was assigned to it. */
  type: K | F | BuiltInType | UnknownNames<Options>
})[]
export function assignLocationTypes(
  locations: readonly GridPosition[],
  seed: Seed,
  options?: unknown,
): object[] {
  const layout = readLayout(locations)
  const cols = lastCol(layout.reduce((all, row) => all | row)) + 1
  const spec = readSpecFor(cols, layout.length, options)
  failOnPathOptions(spec)
  checkExactLimit(spec)
  checkTypesFit(spec, Math.max(...layout.map(countOf)))

  const types = findTypes(spec, layout, keyOf(seed), locations)
  const bare = locations.map(({ row, col }, id) => ({ id, row, col, type: types[id], next: [] }))
  failOn('unsatisfiable', faultsOf(TYPE_RULES, spec, runMapOf(cols, layout.length, bare)))
  return locations.map((location, i) => ({ ...location, type: types[i] }))
}
