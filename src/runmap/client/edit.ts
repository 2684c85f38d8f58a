import { checkLimit, failArgument } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { readArgument } from '../../core/read'
import { fields, leaf, name, oneOf, optional, type Shape, whole } from '../../core/shape'
import type { Verdict } from '../../core/violation'
import { lockOf } from '../model/locks'
import { typesOn } from '../model/read-map'
import type { RunMapOptions } from '../options/definition'
import { readSpecFor } from '../resolve'
import { ALL_RULES, faultsOf, GIVEN_MAP_RULES } from '../rules/apply'
import { faultAt, placeOf } from '../rules/fault'
import type { Fault, RunMapRule } from '../rules/table'
import { checkLockable, copyRunMap, linkFaults } from '../save/copy'
import { copyGameFields, copyJson } from '../save/game-fields'
import { badPath } from '../save/links'
import { type WithOwnKeys, withOwnKeys } from '../save/own-keys'
import { MAX_EXITS } from '../save/shape'
import type { MapSpec } from '../spec/map-spec'
import type { MapLocation, RunMap } from '../types'
import { checkNames } from './arguments'
import { locationOf } from './position'
import type { RunMapEdit } from './types'

const EDIT_TYPE = oneOf(['setType', 'addPath', 'cutPath', 'setData', 'setLock'])
const PATH_EDIT = fields({ type: EDIT_TYPE, from: whole(0), to: whole(0) })
const EDIT_SHAPES: Record<RunMapEdit['type'], Shape<unknown>> = {
  setType: fields({ type: EDIT_TYPE, id: whole(0), to: name() }),
  addPath: PATH_EDIT,
  cutPath: PATH_EDIT,
  setLock: fields({ type: EDIT_TYPE, id: whole(0), needs: optional(name()) }),
  setData: fields({ type: EDIT_TYPE, id: whole(0), data: optional(leaf('data', () => true)) }),
}

function readEdit(edit: unknown): RunMapEdit {
  if (!isRecord(edit)) failArgument('edit', 'an object with a type', edit)
  const type = readArgument(EDIT_TYPE, edit.type, 'edit.type')
  return readArgument(EDIT_SHAPES[type], edit, 'edit') as RunMapEdit
}

function addPath(from: MapLocation, to: MapLocation): Fault | undefined {
  if (to.row <= from.row || from.next.includes(to.id)) return badPath(from, to.id)
  checkLimit(`map.locations[${from.id}].next.length`, from.next.length + 1, MAX_EXITS)
  from.next = [...from.next, to.id].sort((a, b) => a - b)
  return undefined
}

function cutPath(from: MapLocation, to: MapLocation): Fault | undefined {
  if (!from.next.includes(to.id)) {
    return faultAt('path-step', placeOf(from), `there is no path to id ${to.id} to cut`)
  }
  from.next = from.next.filter((id) => id !== to.id)
  return undefined
}

function setLock(map: RunMap, location: MapLocation, key: string | undefined): void {
  if (key !== undefined) {
    checkLockable(map)
    location.needs = key
  } else if (lockOf(map, location) !== undefined) {
    delete location.needs
  }
}

/** Under a spec, a lock that belongs to a type comes and goes with it. One that the game set stays. */
function setType(map: RunMap, location: MapLocation, to: string, spec: MapSpec | undefined): void {
  checkNames(typesOn(map), [to], () => 'edit.to')
  const [oldKey, newKey] = [location.type, to].map(
    (type) => spec?.placedTypes.find(({ name }) => name === type)?.needs,
  )
  const hasOwnLock = ![undefined, oldKey].includes(lockOf(map, location))
  if ((oldKey || newKey) && !hasOwnLock) setLock(map, location, newKey)
  location.type = to
}

/** Makes the edit on a copy, or says why it cannot be made. */
function apply(map: RunMap, edit: RunMapEdit, spec: MapSpec | undefined): Fault | undefined {
  const { locations } = map
  if (edit.type === 'setType') {
    setType(map, locationOf(locations, edit.id, 'edit.id'), edit.to, spec)
    return undefined
  }
  if (edit.type === 'setLock') {
    if (edit.needs) checkNames(typesOn(map), [edit.needs], () => 'edit.needs')
    setLock(map, locationOf(locations, edit.id, 'edit.id'), edit.needs)
    return undefined
  }
  if (edit.type === 'setData') {
    const location = locationOf(locations, edit.id, 'edit.id')
    if (edit.data === undefined) delete location.data
    else location.data = copyJson(edit.data, 'edit.data')
    // The limits are on the data of all locations together.
    copyGameFields(map, 'invalid-argument', 'map.locations')
    return undefined
  }
  const from = locationOf(locations, edit.from, 'edit.from')
  const to = locationOf(locations, edit.to, 'edit.to')
  return edit.type === 'addPath' ? addPath(from, to) : cutPath(from, to)
}

/** The first fault that `after` has and `before` had not. In a list that was cut, any could be new. */
function firstNewFault(before: readonly Fault[], after: readonly Fault[]): Fault | undefined {
  const placeKey = ({ rule, row, col, type, path }: Fault): string =>
    JSON.stringify([rule, row, col, type, path])
  const known = new Map<string, number>()
  for (const key of before.map(placeKey)) known.set(key, (known.get(key) ?? 0) + 1)
  return after.find((fault) => {
    const key = placeKey(fault)
    const left = known.get(key) ?? 0
    known.set(key, left - 1)
    return left <= 0 || fault.more
  })
}

/** Types and routes come first: along a path that skips rows, only their check follows it. */
function brokenRule(spec: MapSpec, before: RunMap, after: RunMap): Fault | undefined {
  for (const rules of [GIVEN_MAP_RULES, ALL_RULES]) {
    const faults = faultsOf(rules, spec, after)
    const fault = faults.length > 0 && firstNewFault(faultsOf(rules, spec, before), faults)
    if (fault) return fault
  }
  return undefined
}

/**
 * Makes one change to a copy of a map. Returns `{ ok: true, map }`, or `{ ok: false }` with a
 * `message` and one of these as its `rule`:
 *
 * - `orphan`: a location would not be on any route.
 * - `path-step`: the path does not lead to a later row, already exists, or does not exist to be
 *   cut.
 * - `lock`: a player without a key could be stuck.
 * - Any rule of `options` that the edit breaks, unless the map already broke it in that place.
 *
 * With `options`, a path that skips rows or columns breaks `path-step`. The rules about types and
 * routes are checked first, also along that path. So if the answer is `path-step`, the shortcut
 * meets those rules, and you can add it without `options`.
 *
 * The copy keeps your fields on locations, which must be plain JSON. It also keeps your own keys on
 * the map: arrays and plain objects are copied, and other values are shared. {@link restoreRunMap}
 * always accepts the result.
 *
 * @param options - The rules that the map must still meet, as an object or a JSON string. Without
 * it, only the first three checks above are made.
 * @throws `invalid-argument` for an invalid map, edit or id.
 * @throws `invalid-options` for invalid options.
 * @throws `limit-exceeded` if a location would have more than 32 paths, or the map too much data.
 *
 * @example
 * ```ts
 * import { editRunMap, generateRunMap, PRESETS } from 'rulesmith/runmap'
 *
 * const map = generateRunMap(1, PRESETS.fair)
 * const verdict = editRunMap(map, { type: 'setType', id: 1, to: 'elite' }, PRESETS.fair)
 * console.log(verdict.ok ? verdict.map.locations[1] : `${verdict.rule}: ${verdict.message}`)
 * ```
 */
export function editRunMap<
  T extends string,
  Added extends string = never,
  K extends string = never,
  F extends string = never,
  Given extends object = RunMap,
>(
  map: RunMap<T> & Given,
  edit: RunMapEdit<Added>,
  options?: RunMapOptions<K, F> | string,
): Verdict<
  {
    /** The changed copy of the map, with your own fields and keys. */
    map: WithOwnKeys<RunMap<T | Added>, Given>
  },
  RunMapRule
>
export function editRunMap(
  map: RunMap,
  edit: unknown,
  options?: unknown,
): Verdict<{ map: RunMap }, RunMapRule> {
  const copy = copyRunMap(map)
  const { cols, rows } = copy
  const change = readEdit(edit)
  const spec = options === undefined ? undefined : readSpecFor(cols, rows, options)
  const fault =
    apply(copy, change, spec) ?? linkFaults(copy)[0] ?? (spec && brokenRule(spec, map, copy))
  return fault ? { ok: false, ...fault } : { ok: true, map: withOwnKeys(copy, map) }
}
