// Arguments that speak of a map's types or ids, and would do nothing if they missed them.

import { fail } from '../../core/errors'
import { pathOf } from '../../core/read'
import { typesOn } from '../model/read-map'
import { otherCaseOf, otherCaseWords } from '../options/names'
import type { RunMap } from '../types'

/** One table may serve many maps, so a key that this map lacks is refused only if it is a slip of case. */
export function checkTypeKeys(map: RunMap, table: object | undefined, root: string): void {
  const keys = Object.keys(table ?? {})
  const types = keys.length > 0 ? typesOn(map) : []
  for (const key of keys) {
    const known = otherCaseOf(key, types)
    if (known === undefined || keys.includes(known)) continue
    const path = pathOf(root, [key])
    fail('invalid-argument', `${path}: ${otherCaseWords(key, known)}`, { path })
  }
}

/** Throws if a list by id has entries past the map's last location. */
export function checkListById(
  { locations }: RunMap,
  list: readonly unknown[] = [],
  path: string,
): void {
  if (list.length <= locations.length) return
  const fault = `has ${list.length} entries, and the map has ${locations.length} locations: it is for another map`
  fail('invalid-argument', `${path}: ${fault}`, { path })
}
