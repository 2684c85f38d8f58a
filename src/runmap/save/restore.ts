import { isRecord } from '../../core/data'
import { failOn } from '../../core/errors'
import { collectFaults, type Report } from '../../core/faults'
import { parseJson } from '../../core/json'
import { openSave, readArgument } from '../../core/read'
import { listOf, name, optionalFields } from '../../core/shape'
import { show } from '../../core/show'
import { suggest } from '../../core/suggest'
import { MAX_NAMED_TYPES } from '../limits'
import { versionOfCopy } from '../model/locks'
import { runMapOf } from '../model/run-map'
import { faultAt, placeOf } from '../rules/fault'
import type { RunMapRule } from '../rules/table'
import { FORMAT, type RunMap } from '../types'
import { copyGameFields } from './game-fields'
import { checkFreeLinks, checkVersion1Links } from './links'
import { withOwnKeys } from './own-keys'
import { VERSION_1_SHAPE, VERSION_2_SHAPE, VERSION_3_SHAPE } from './shape'

const RESTORE_SHAPE = optionalFields({ types: listOf(name(), MAX_NAMED_TYPES) })

function checkKnownTypes(map: RunMap, types: readonly string[], report: Report<RunMapRule>): void {
  const known = new Set(types)
  let isFirst = true
  for (const location of map.locations) {
    const { type } = location
    if (known.has(type)) continue
    const hint = isFirst ? suggest(type, known) : ''
    report(faultAt('unknown-type', placeOf(location), `unknown type ${show(type)}${hint}`))
    isFirst = false
  }
}

/**
 * Loads a saved map, and returns a new object. It keeps `data` and your other fields on locations,
 * and your own keys on the map. It opens any map from {@link generateRunMap}, {@link retypeRunMap}
 * or {@link editRunMap}, also after {@link maskRunMap}, and saves of every earlier version.
 *
 * **Type names.** JSON has no types, so by default `location.type` is a `string`. There are two
 * ways to get your own names back. Both are in the example.
 *
 * - Pass `types`. The names are checked at run time, and TypeScript infers them from the array.
 * - Pass the type argument `TypeNameOf<typeof options>`. The names are not checked.
 *
 * **Checks.** It checks the fields, and the rules `unique-position`, `path-step` and `orphan`. A
 * path can lead to any later row and any column. It checks `lock` only for places where a player
 * would be stuck. In version 1, a path must go to a neighbour in the next row, and must not cross
 * another path. To check a map against your options, use {@link validateRunMap}.
 *
 * **Versions.** The result has version 3, which added locks in the field `needs`. If an older save
 * has your own field called `needs`, that field stays yours and the map has version 2. Such a map
 * cannot get a lock until you rename the field.
 *
 * @param save - The map as an object or as a JSON string.
 * @throws `invalid-save` with up to 1,000 violations if the save is damaged, or has a newer
 * version.
 * @throws `limit-exceeded` if the save is too large.
 * @throws `invalid-argument` for invalid `options`.
 *
 * @example
 * ```ts
 * import { BUILT_IN_TYPES, generateRunMap, restoreRunMap, type TypeNameOf } from 'rulesmith/runmap'
 *
 * const options = { types: { shop: { count: 2 } }, fixedRows: { '-1': 'boss' } } as const
 * const text = JSON.stringify(generateRunMap(1, options))
 *
 * const checked = restoreRunMap(text, { types: [...BUILT_IN_TYPES, 'shop', 'boss'] })
 * const trusted = restoreRunMap<TypeNameOf<typeof options>>(text)
 * // In both maps, comparing a type with 'shpo' does not compile.
 * console.log([checked, trusted].map((map) => map.locations.some(({ type }) => type === 'shop')))
 * ```
 */
export function restoreRunMap<T extends string = string>(
  save: unknown,
  options: {
    /**
     * The only types that the map may have. Any other type is an `unknown-type` violation. For a
     * masked map, include the type of the hidden locations, which is `unknown` unless you set `as`.
     * By default, any type is accepted.
     */
    types?: readonly T[] | undefined
  } = {},
): RunMap<T> {
  const { types } = readArgument(RESTORE_SHAPE, options, 'options')
  const given = typeof save === 'string' ? parseJson(save, 'invalid-save', 'save') : save
  // `openSave` parses a string, so it must not get one that has been parsed once already.
  const { version, save: grid } = openSave(isRecord(given) ? given : save, FORMAT, [
    VERSION_1_SHAPE,
    VERSION_2_SHAPE,
    VERSION_3_SHAPE,
  ])
  const map: RunMap = runMapOf(grid.cols, grid.rows, grid.locations)
  map.version = versionOfCopy({ version: version as RunMap['version'], locations: grid.locations })
  copyGameFields(map, 'invalid-save', 'locations')
  const faults = collectFaults<RunMapRule>((report) => {
    if (version === 1) checkVersion1Links(map, report)
    else checkFreeLinks(map, report)
    if (types) checkKnownTypes(map, types, report)
  })
  failOn('invalid-save', faults)
  return withOwnKeys(map, given as RunMap) as RunMap<T>
}
