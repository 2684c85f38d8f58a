// The routes that a player can walk, given the locks on the way and the keys before them.
import { checkLimit } from '../../core/arguments'
import { lockOf } from '../model/locks'
import type { MapLocation, RunMap } from '../types'
import { MAX_KEYS, MAX_STOPS } from './limits'

/** A location, reached with certain keys. `next` holds indexes of later stops. */
export type Stop = Pick<MapLocation, 'id' | 'row' | 'type' | 'next'>

export interface OpenRoutes {
  stops: readonly Stop[]
  starts: readonly number[]
  lastRow: number
}

/**
 * Builds a graph without locks that has the same routes. It has one stop for each location and each
 * set of keys with which a player can get there. The lock of `from` is ignored, because the player
 * is already there.
 */
export function openRoutesOf(
  map: RunMap,
  from: MapLocation | undefined,
  held: readonly string[] = [],
): OpenRoutes {
  const { locations } = map
  const lastRow = map.rows - 1
  const firstIds = from ? [from.id] : locations.filter(({ row }) => row === 0).map(({ id }) => id)
  const keys = new Set<string | undefined>(locations.map((location) => lockOf(map, location)))
  for (const key of [undefined, ...held]) keys.delete(key)
  if (keys.size === 0) return { stops: locations, starts: firstIds, lastRow }

  const onMap = [...new Set(locations.map(({ type }) => type))].filter((type) => keys.has(type))
  checkLimit('the number of types on the map that are keys', onMap.length, MAX_KEYS)
  const bitOf = (key: string | undefined): number => 1 << (onMap.indexOf(key as string) + 1)
  // Bit 0 is for every name that is not a key on the map. It is never set.
  const keysAfter = (id: number, found: number): number => (found | bitOf(locations[id].type)) & ~1
  const isOpen = (id: number, found: number): boolean => {
    const needs = lockOf(map, locations[id])
    return !keys.has(needs) || (found & bitOf(needs)) !== 0
  }

  /** By id and set of keys: the lists of indexes that lead to that stop. */
  const waysIn = new Map<number, Map<number, number[][]>>()
  function lead(way: number[], ids: readonly number[], found: number): void {
    for (const id of ids) {
      if (id !== from?.id && !isOpen(id, found)) continue
      const byKeys = waysIn.get(id) ?? new Map<number, number[][]>()
      const after = keysAfter(id, found)
      waysIn.set(id, byKeys.set(after, [...(byKeys.get(after) ?? []), way]))
    }
  }
  const stops: Stop[] = []
  const starts: number[] = []
  lead(starts, firstIds, 0)
  for (const { id, row, type, next } of locations) {
    for (const [found, ways] of waysIn.get(id) ?? []) {
      const stop: Stop = { id, row, type, next: [] }
      for (const way of ways) way.push(stops.length)
      checkLimit(
        'the number of combinations of a location and a set of keys',
        stops.push(stop),
        MAX_STOPS,
      )
      lead(stop.next, next, found)
    }
    waysIn.delete(id)
  }
  return { stops, starts, lastRow }
}
