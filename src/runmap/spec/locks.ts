import { lockOf } from '../model/locks'
import type { ResolvedRunMapOptions } from '../options/resolved'
import type { RunMap } from '../types'
import type { MapSpec } from './map-spec'

/** The key that a location needs under a spec, if any. `type` is the number of its type. */
export function keyNeededAt(spec: MapSpec, id: number, type: number): string | undefined {
  return spec.fixedLocks?.[id] ?? spec.placedTypes[type - 1]?.needs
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
 * Takes the locks off a map that is to get new types, and returns the spec under which some stay.
 * A lock that came with its type goes with it. One that the game set, or on a kept location, stays.
 */
export function liftLocks<Spec extends MapSpec>(
  spec: Spec,
  { types }: ResolvedRunMapOptions,
  map: RunMap,
  keep: readonly number[],
): Spec {
  const kept = new Set(keep)
  const fixedLocks = map.locations.map((location) => {
    const key = lockOf(map, location)
    if (key === undefined) return undefined
    delete location.needs
    const { id, type } = location
    const { needs } = types[type] || {}
    const cameWithType = needs !== undefined || !spec.names.includes(type)
    return kept.has(id) || !cameWithType ? key : undefined
  })
  return fixedLocks.some((key) => key) ? { ...spec, fixedLocks } : spec
}
