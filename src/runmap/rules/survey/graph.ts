import type { IntArray } from '../../model/row-mask'
import type { MapLocation, RunMap } from '../../types'

/**
 * A map as the rules about routes read it. Every path leads to a higher id, however damaged the
 * map.
 */
export interface Graph {
  rows: number
  locations: readonly MapLocation[]
  /** By id: the paths that count, each once. */
  next: (readonly number[])[]
  /** By id: the number of its type, or `NONE` for one that the options lack. */
  types: IntArray
}

/** The graph of the paths that go from 1 to `longestStep` rows on. */
export function graphOf({ rows, locations }: RunMap, types: IntArray, longestStep: number): Graph {
  const leadsOn = (from: number, to: number): boolean => {
    if (to <= from || to >= locations.length) return false
    const step = locations[to].row - locations[from].row
    return step >= 1 && step <= longestStep
  }
  const next = locations.map(({ next: ids }, from) => {
    let isSound = true
    for (let i = 0; i < ids.length && isSound; i++) {
      isSound = leadsOn(from, ids[i]) && (i === 0 || ids[i] > ids[i - 1])
    }
    return isSound ? ids : [...new Set(ids)].filter((to) => leadsOn(from, to))
  })
  return { rows, locations, next, types }
}
