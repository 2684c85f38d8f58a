// Checks of arguments that name a map's types or ids, and that would have no effect with a typo.

import { fail } from '../../core/errors'
import { pathOf } from '../../core/read'
import { lockOf } from '../model/locks'
import { typesOn } from '../model/read-map'
import { otherCaseMessage, otherCaseOf } from '../options/names'
import type { RunMap } from '../types'

/**
 * One list may serve many maps, so an unknown name is refused only if it differs from a known one
 * by case.
 */
export function checkNames(
  known: readonly string[],
  names: readonly string[],
  pathTo: (name: string, index: number) => string,
): void {
  for (const [i, name] of names.entries()) {
    const other = otherCaseOf(name, known)
    if (other === undefined || names.includes(other)) continue
    const path = pathTo(name, i)
    fail('invalid-argument', `${path}: ${otherCaseMessage(name, other)}`, { path })
  }
}

export function checkHeld(map: RunMap, held: readonly string[] = []): void {
  if (held.length === 0) return
  const keys = new Set(map.locations.flatMap((location) => lockOf(map, location) ?? []))
  checkNames([...keys], held, (_, i) => `options.held[${i}]`)
}

export function checkTypeKeys(map: RunMap, table: object, root: string): void {
  const keys = Object.keys(table)
  if (keys.length > 0) checkNames(typesOn(map), keys, (key) => pathOf(root, [key]))
}

/** Throws if a list by id has entries past the map's last location. */
export function checkListById(
  { locations }: RunMap,
  list: readonly unknown[] = [],
  path: string,
): void {
  if (list.length <= locations.length) return
  const fault = `has ${list.length} entries, but the map has only ${locations.length} locations: pass an array for this map`
  fail('invalid-argument', `${path}: ${fault}`, { path })
}
