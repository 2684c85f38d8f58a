// Copies of a caller's map, read as a save is, so that what is built on them can be restored.

import { fail, failOn } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import { readArgument } from '../../core/read'
import { versionOfCopy } from '../model/locks'
import { walkable } from '../model/read-map'
import { runMapOf } from '../model/run-map'
import type { Fault } from '../rules/table'
import { type RunMap, VERSION } from '../types'
import { copyGameFields } from './game-fields'
import { checkFreeLinks } from './links'
import { VERSION_2_SHAPE, VERSION_3_SHAPE } from './shape'

/** A copy that shares nothing with `map`. It can be walked, but may have orphans. */
export function copyRunMap(map: RunMap): RunMap {
  const own = { locations: walkable(map), cols: map.cols, rows: map.rows }
  const version = versionOfCopy(map)
  const shape = version === VERSION ? VERSION_3_SHAPE : VERSION_2_SHAPE
  const { cols, rows, locations } = readArgument(shape, own, 'map')
  const copy = { ...runMapOf(cols, rows, locations), version }
  copyGameFields(copy, 'invalid-argument', 'map.locations')
  return copy
}

/** The faults of position and path that would keep a map from being restored. */
export function linkFaults(map: RunMap): Fault[] {
  return collectFaults((report) => checkFreeLinks(map, report))
}

/** A copy that shares nothing with `map`. Throws `invalid-argument` unless it could be restored. */
export function savableCopy(map: RunMap): RunMap {
  const copy = copyRunMap(map)
  failOn('invalid-argument', linkFaults(copy))
  return copy
}

/**
 * Throws `invalid-argument` if a copy cannot take a lock, because the game has its own use for
 * `needs`.
 */
export function checkLockable({ version }: RunMap): void {
  if (version === VERSION) return
  const fault = `cannot get a lock, because it has version ${version} and your own field called needs: rename that field first`
  fail('invalid-argument', `map: ${fault}`, { path: 'map.version' })
}
