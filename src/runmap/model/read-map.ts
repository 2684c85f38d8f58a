// Checks of a map that is passed as an argument. They are written without valibot, because a game
// can make such calls in every frame. They accept any fields that the game has added.
import { checkLimit, failArgument } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { MAX_COLS, MAX_LOCATIONS, MAX_ROWS, MIN_COLS, MIN_ROWS } from '../limits'
import type { MapLocation, RunMap } from '../types'
import { lockOf } from './locks'

export function checkWhole(path: string, value: unknown, min: number, limit: number): number {
  if (!Number.isInteger(value) || (value as number) < min) {
    failArgument(path, `a whole number from ${min} to ${limit}`, value)
  }
  checkLimit(path, value as number, limit)
  return value as number
}

function failLocation(index: number, field: string, expected: string, value: unknown): never {
  return failArgument(`map.locations[${index}]${field}`, expected, value)
}

function checkLocation(location: MapLocation, index: number): void {
  if (typeof location !== 'object' || location === null) {
    failLocation(index, '', 'an object', location)
  }
  const { id, row, col, type, next } = location
  if (!Number.isInteger(id)) failLocation(index, '.id', 'a whole number', id)
  if (!Number.isInteger(row)) failLocation(index, '.row', 'a whole number', row)
  if (!Number.isInteger(col)) failLocation(index, '.col', 'a whole number', col)
  if (typeof type !== 'string') failLocation(index, '.type', 'a name', type)
  if (!Array.isArray(next)) failLocation(index, '.next', 'an array of ids', next)
  if (next.length > MAX_COLS)
    checkLimit(`map.locations[${index}].next.length`, next.length, MAX_COLS)
  for (let i = 0; i < next.length; i++) {
    if (!Number.isInteger(next[i])) failLocation(index, `.next[${i}]`, 'a whole number', next[i])
  }
}

/** Throws unless every field is of the right kind. The map may break any rule. */
export function checkShape(map: RunMap): void {
  if (!isRecord(map)) failArgument('map', 'a run map', map)
  checkWhole('map.cols', map.cols, MIN_COLS, MAX_COLS)
  checkWhole('map.rows', map.rows, MIN_ROWS, MAX_ROWS)
  const { locations } = map
  if (!Array.isArray(locations)) failArgument('map.locations', 'an array', locations)
  checkLimit('map.locations.length', locations.length, MAX_LOCATIONS)
  for (let i = 0; i < locations.length; i++) {
    checkLocation(locations[i], i)
    const key = lockOf(map, locations[i])
    if (key !== undefined && !(typeof key === 'string' && key))
      failLocation(i, '.needs', 'the name of a key', key)
  }
}

/**
 * The locations of a map that can be walked: they are on the grid and in order, and paths lead on.
 * A game may have cut paths or added its own.
 */
export function walkable<T extends string>(map: RunMap<T>): readonly MapLocation<T>[] {
  checkShape(map)
  const { locations, rows, cols } = map
  for (let i = 0; i < locations.length; i++) {
    const { id, row, col, next } = locations[i]
    const least = i > 0 ? locations[i - 1].row : 0
    if (id !== i) failLocation(i, '.id', `${i}, its index in the array`, id)
    if (row < least || row >= rows) failLocation(i, '.row', `from ${least} to ${rows - 1}`, row)
    if (col < 0 || col >= cols) failLocation(i, '.col', `from 0 to ${cols - 1}`, col)
    for (const to of next) {
      if (!(locations[to]?.row > row))
        failLocation(i, '.next', 'ids of locations in later rows', to)
    }
  }
  return locations
}

/** The types that a map has, in the order of their names. */
export function typesOn<T extends string>({ locations }: RunMap<T>): T[] {
  const types = new Set<T>()
  for (const { type } of locations) types.add(type)
  return [...types].sort()
}

export function countPaths({ locations }: RunMap): number {
  return locations.reduce((sum, { next }) => sum + next.length, 0)
}
