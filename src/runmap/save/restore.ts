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
 * Reads a saved map, as an object or as text, into a new one, with the game's own fields and keys. It
 * checks the shape and the links (`unique-position`, `path-step`, `orphan`, `lock`, and in version 1
 * `path-crossing`), which hold under any options. With a list of `types` it checks `unknown-type`
 * too, and the result has those names as its type.
 *
 * @throws `invalid-save` with up to 1,000 faults; `limit-exceeded`; `invalid-argument` for bad
 * `options`.
 *
 * @example
 * ```ts
 * import { BUILT_IN_TYPES, generateRunMap, restoreRunMap } from 'rulesmith/runmap'
 *
 * const text = JSON.stringify({ ...generateRunMap(1), gold: 99 })
 * console.log(restoreRunMap(text, { types: BUILT_IN_TYPES }).rows)
 * ```
 */
export function restoreRunMap<T extends string = string>(
  save: unknown,
  options: {
    /** The only types that the map may hold. */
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
