import { readArgument } from '../../core/read'
import { oneOf, optionalFields, real } from '../../core/shape'
import { keyOf } from '../../rng/key'
import type { Seed } from '../../rng/types'
import { fraction, randomFor } from '../model/draws'
import { walkable } from '../model/read-map'
import type { LayoutOptions, LayoutPoint, RunMap } from '../types'

/** The values of the `direction` option. */
export const LAYOUT_DIRECTIONS = ['up', 'down', 'left', 'right'] as const

/**
 * The side of the square in which jitter can move a location, in cells. Below half a cell, a
 * location stays on its side of every nearby path, so jitter cannot make paths cross.
 */
const FULL_JITTER = 0.48

export const LAYOUT_FIELDS = { jitter: real(), direction: oneOf(LAYOUT_DIRECTIONS) }
const LAYOUT_SHAPE = optionalFields(LAYOUT_FIELDS)

/**
 * The rows at both ends of a fan: paths from a row's only location that go more than one column
 * sideways. These paths are so flat that a location which moved along the run would touch them.
 */
function rowsOfFans({ rows, locations }: RunMap): Set<number> {
  const sizes = new Int32Array(rows)
  for (const { row } of locations) sizes[row]++
  const found = new Set<number>()
  for (const { row, col, next } of locations) {
    if (sizes[row] !== 1 && sizes[row + 1] !== 1) continue
    const isWide = (id: number): boolean =>
      locations[id].row === row + 1 && Math.abs(locations[id].col - col) > 1
    if (next.some(isWide)) found.add(row).add(row + 1)
  }
  return found
}

/** The points of a map and options that are checked. */
export function pointsOf(map: RunMap, seed: Seed, options: LayoutOptions): LayoutPoint[] {
  const { jitter = 0.5, direction = 'up' } = options
  const random = randomFor(keyOf(seed), 'layout')
  const jittered = (): number => 0.5 + (fraction(random) - 0.5) * jitter * FULL_JITTER
  const straightRows = rowsOfFans(map)
  return map.locations.map(({ row, col }) => {
    const across = (col + jittered()) / map.cols
    // Drawn even if it is not used, so that a fan moves no other row.
    const jitterAlong = jittered()
    const walked = (row + (straightRows.has(row) ? 0.5 : jitterAlong)) / map.rows
    const along = direction === 'up' || direction === 'left' ? 1 - walked : walked
    return direction === 'up' || direction === 'down'
      ? { x: across, y: along }
      : { x: along, y: across }
  })
}

/**
 * Returns a position for each location, by id. `x` and `y` are from 0 to 1, with a margin of half a
 * cell, and `y` grows downwards.
 *
 * Draw the paths as straight lines. Jitter never makes the paths of a generated map cross. To
 * ensure this, the rows at both ends of a wide fan of paths move only sideways.
 *
 * @param seed - The seed of the jitter.
 * @throws `invalid-argument` for an invalid map, seed or option.
 *
 * @example
 * ```ts
 * import { generateRunMap, layoutRunMap } from 'rulesmith/runmap'
 *
 * const points = layoutRunMap(generateRunMap(1), 1, { direction: 'right' })
 * console.log(points.map(({ x, y }) => [Math.round(x * 800), Math.round(y * 400)]))
 * ```
 */
export function layoutRunMap(map: RunMap, seed: Seed, options: LayoutOptions = {}): LayoutPoint[] {
  walkable(map)
  return pointsOf(map, seed, readArgument(LAYOUT_SHAPE, options, 'options'))
}
