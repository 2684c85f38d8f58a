import { lockOf } from '../model/locks'
import type { ResolvedRunMapOptions } from '../options/resolved'
import type { RunMap } from '../types'
import type { MapSpec } from './map-spec'

/** The key that a location needs under a spec, if any. `type` is the number of its type. */
export function keyNeededAt(spec: MapSpec, id: number, type: number): string | undefined {
  return (spec.fixedLocks?.[id] ?? spec.placedTypes[type - 1]?.needs) || undefined
}

export function hasLocks({ placedTypes, fixedLocks }: MapSpec): boolean {
  return fixedLocks !== undefined || placedTypes.some(({ needs }) => needs)
}

/** Puts the spec's locks on a map that has none. The searches leave that to their callers. */
export function addLocks(spec: MapSpec, { locations }: RunMap): void {
  for (const location of hasLocks(spec) ? locations : []) {
    const key = keyNeededAt(spec, location.id, spec.names.indexOf(location.type))
    if (key) location.needs = key
  }
}

/**
 * Removes the locks from a map that will get new types. Returns a spec that lists those to put
 * back. A lock that belongs to a type moves with the type, and a lock that the game set stays. A
 * kept location does not gain or lose a lock, because the player may have walked it.
 */
export function removeLocks<Spec extends MapSpec>(
  spec: Spec,
  { types }: ResolvedRunMapOptions,
  map: RunMap,
  keep: readonly number[],
): Spec {
  const kept = new Set(keep)
  const keys = map.locations.map((location) => lockOf(map, location))
  const cameWithType = (type: string, key: string): boolean => {
    const { needs } = types[type] || {}
    if (!needs) return needs === false || !spec.names.includes(type)
    if (spec.placedTypes.some(({ name, needs }) => name === type && needs === key)) return true
    // If several locations of a type all have another key, the options have changed the key.
    const peers = keys.filter((_, id) => map.locations[id].type === type)
    return peers.length > 1 && peers.every((other) => other === key)
  }
  const fixedLocks = map.locations.map(({ id, type }) => {
    const key = keys[id]
    if (kept.has(id)) return key ?? false
    return key && !cameWithType(type, key) ? key : undefined
  })
  for (const location of map.locations) if (keys[location.id]) delete location.needs
  return hasLocks(spec) || fixedLocks.some((key) => key) ? { ...spec, fixedLocks } : spec
}
