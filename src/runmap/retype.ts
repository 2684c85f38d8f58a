import { checkLimit, failArgument } from '../core/arguments'
import { fail } from '../core/errors'
import { readArgument } from '../core/read'
import { listOf, oneOf, optionalFields, whole } from '../core/shape'
import { show } from '../core/show'
import { keyOf } from '../rng/key'
import type { Seed } from '../rng/types'
import type { Kept } from './exact/task'
import { findExactly } from './find'
import { changeLeast } from './least-change'
import { MAX_EXACT_ROWS, MAX_LOCATIONS } from './limits'
import type { RunMapOptions } from './options/definition'
import { failUnsatisfiable } from './refusal/unsatisfiable'
import { checkTypesFit, readSpecFor } from './resolve'
import type { RunMapRule } from './rules/table'
import { checkLockable, savableCopy } from './save/copy'
import { type WithOwnKeys, withOwnKeys } from './save/own-keys'
import { addLocks, hasLocks, liftLocks } from './spec/locks'
import { type MapSpec, typesAllowedIn } from './spec/map-spec'
import { CHOICE, NONE } from './spec/type-numbers'
import type { BuiltInType, RunMap } from './types'

/** What {@link retypeRunMap} leaves alone. */
export interface RetypeOptions {
  /** The ids of locations that keep their types, such as those already visited. They still count. */
  keep?: readonly number[] | undefined
  /**
   * `all` draws every other type again. `least` changes as few as it can to meet the rules, and none
   * if they hold already. The default is `all`.
   */
  change?: 'all' | 'least' | undefined
}

const RETYPE_SHAPE = optionalFields({
  keep: listOf(whole(0), MAX_LOCATIONS),
  change: oneOf(['all', 'least']),
})

function ruleAgainst({ fixed }: MapSpec, row: number, type: number): RunMapRule {
  if (type === NONE) return 'unknown-type'
  if (fixed[row] === NONE) return 'rows'
  return fixed[row] === CHOICE ? 'row-plan' : 'fixed-row'
}

function readKept(spec: MapSpec, { locations }: RunMap, keep: readonly number[]): Kept[] {
  for (const [i, id] of keep.entries()) {
    if (!locations[id])
      failArgument(`settings.keep[${i}]`, `an id from 0 to ${locations.length - 1}`, id)
  }
  return [...new Set(keep)].map((id) => {
    const { row, col, type: name } = locations[id]
    const type = spec.names.indexOf(name)
    const allowed = typesAllowedIn(spec, row)
    if (allowed.includes(type)) return { row, col, type }
    const names = allowed.map((other) => spec.names[other]).join(', ')
    const message = `row ${row}, column ${col}: cannot keep ${show(name)}, because the options allow only ${names} in this row`
    return fail('unsatisfiable', message, {
      rule: ruleAgainst(spec, row, type),
      row,
      col,
      type: name,
    })
  })
}

/**
 * Gives new types to the locations of a map, and leaves them and their paths where they are: for a
 * map that was drawn by hand, or for the part of a run that is still ahead. The rules about types and
 * routes apply, and those about shape do not. The size comes from the map. The result is a copy, with
 * any `data` and other fields of the game's, on its locations or on the map itself.
 *
 * @throws `invalid-argument` for a map that could not be restored, a bad seed or an unknown id;
 * `invalid-options`; `limit-exceeded`, also past 256 rows; `unsatisfiable` with the rules that clash.
 *
 * @example
 * ```ts
 * import { generateRunMap, retypeRunMap, runMapToText } from 'rulesmith/runmap'
 *
 * const map = generateRunMap(1)
 * const keep = map.locations.filter(({ row }) => row <= 3).map(({ id }) => id)
 * const cursed = retypeRunMap(map, 'curse', { types: { elite: { count: 4 } } }, { keep })
 * console.log(runMapToText(cursed))
 * ```
 */
export function retypeRunMap<
  K extends string = never,
  F extends string = never,
  Given extends RunMap = RunMap,
>(
  map: Given,
  seed: Seed,
  options?: RunMapOptions<K, F>,
  settings?: RetypeOptions,
): WithOwnKeys<RunMap<K | F | BuiltInType>, Given>
export function retypeRunMap(
  map: RunMap,
  seed: Seed,
  options?: unknown,
  settings: unknown = {},
): RunMap {
  const copy = savableCopy(map)
  checkLimit('map.rows', copy.rows, MAX_EXACT_ROWS)
  const read = readSpecFor(copy.cols, copy.rows, options)
  const { keep = [], change } = readArgument(RETYPE_SHAPE, settings, 'settings')
  const spec = liftLocks(read, read.options, copy, keep)
  if (hasLocks(spec)) checkLockable(copy)
  // Without the game's own fields, since one of an older map may be called `needs`.
  const given = copy.locations.map(({ id, row, col, type, next }) => ({ id, row, col, type, next }))
  const task = { spec, given, kept: readKept(spec, copy, keep) }
  checkTypesFit(spec, copy.cols)
  const key = keyOf(seed)
  const least = change === 'least' && changeLeast(task, copy, key)
  const found = least ? { map: least } : findExactly(task, key)
  if (!('map' in found)) failUnsatisfiable(task, found)
  for (const { id, type } of found.map.locations) copy.locations[id].type = type
  addLocks(spec, copy)
  return withOwnKeys(copy, map)
}
