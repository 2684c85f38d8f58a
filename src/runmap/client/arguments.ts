// Arguments that speak of a map's types or ids, and would do nothing if they missed them.

import { fail } from '../../core/errors'
import { pathOf } from '../../core/read'
import { typesOn } from '../model/read-map'
import { otherCaseOf, otherCaseWords } from '../options/names'
import type { RunMap } from '../types'

/** One list may serve many maps, so a name that this map lacks is refused only if it is a slip of case. */
export function checkTypeNames(
  map: RunMap,
  names: readonly string[],
  pathTo: (name: string, index: number) => string,
): void {
  const types = names.length > 0 ? typesOn(map) : []
  for (const [i, name] of names.entries()) {
    const known = otherCaseOf(name, types)
    if (known === undefined || names.includes(known)) continue
    const path = pathTo(name, i)
    fail('invalid-argument', `${path}: ${otherCaseWords(name, known)}`, { path })
  }
}

export function checkTypeKeys(map: RunMap, table: object, root: string): void {
  checkTypeNames(map, Object.keys(table), (key) => pathOf(root, [key]))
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
