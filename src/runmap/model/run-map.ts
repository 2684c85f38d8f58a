import { FORMAT, type MapLocation, type RunMap, VERSION } from '../types'

/** The map of these locations, which are listed by row and column. */
export function runMapOf<T extends string>(
  cols: number,
  rows: number,
  locations: MapLocation<T>[],
): RunMap<T> {
  return { format: FORMAT, version: VERSION, cols, rows, locations }
}
