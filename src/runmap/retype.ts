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
import type { UnknownNames } from './options/unknown-names'
import { failUnsatisfiable } from './refusal/unsatisfiable'
import { checkTypesFit, readSpecFor } from './resolve'
import type { RunMapRule } from './rules/table'
import { checkLockable, savableCopy } from './save/copy'
import { type WithOwnKeys, withOwnKeys } from './save/own-keys'
import { addLocks, hasLocks, removeLocks } from './spec/locks'
import { type MapSpec, typesAllowedIn } from './spec/map-spec'
import { CHOICE, NONE } from './spec/type-numbers'
import type { BuiltInType, RunMap } from './types'

/** The settings of {@link retypeRunMap}: which locations it may change. */
export interface RetypeOptions {
  /**
   * The ids of the locations that keep their type and their lock, such as those already visited.
   * They still count towards every rule. Default: none.
   */
  keep?: readonly number[] | undefined
  /**
   * `all` assigns every type again, except in `keep`. `least` changes as few types as it can to
   * meet the rules, and none if they are already met. Default: `all`.
   *
   * With `least`:
   *
   * - Only rules cause a change. A `share`, a `rowShare` or a preference does not, so use `count`.
   * - The seed chooses between changes of the same size.
   * - The search has a step limit, so a smaller change may exist on a long or tight map. If the
   *   search finds nothing, the call continues as with `all`.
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
 * Returns a copy of a map with new types on the same locations and paths. Use it for a map that you
 * drew by hand, or for the part of a run that is still ahead.
 *
 * - The rules about types and routes apply: `types`, `fixedRows`, `oneOf`, `defaultInRow`, `forks`
 *   and `routes`. The options about size and shape are ignored.
 * - The rules apply to the whole map, including the kept locations. To limit a route rule to the
 *   part that is ahead, give it `rows`.
 * - The copy keeps `data` and your other fields on every location, and your own keys on the map.
 * - A lock that belongs to a type moves with that type. A lock that you set with {@link editRunMap}
 *   stays.
 * - If one seed gives a result for this map, all seeds do. Every call generates a fallback map to
 *   decide this, unless `change: 'least'` finds its answer first.
 *
 * @param map - Any map that {@link restoreRunMap} accepts, with at most 256 rows. Its paths can
 * cross and skip rows.
 * @param options - An object, or a JSON string. For a string or `any`, the type names are `string`.
 * @throws `invalid-argument` for an invalid map, seed or setting.
 * @throws `invalid-options` for invalid options.
 * @throws `unsatisfiable` if the rules cannot be met on these paths, or if a kept type is not
 * allowed in its row. With tight rules this happens on some maps only, so catch it in a running
 * game.
 * @throws `limit-exceeded` if the map has more than 256 rows, or an option is past its limit.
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
  Options = never,
>(
  map: Given,
  seed: Seed,
  options?: RunMapOptions<K, F> | Extract<Options, string>,
  settings?: RetypeOptions,
): WithOwnKeys<RunMap<K | F | BuiltInType | UnknownNames<Options>>, Given>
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
  const spec = removeLocks(read, read.options, copy, keep)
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
