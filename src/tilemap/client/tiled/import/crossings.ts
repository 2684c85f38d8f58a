// A drawing does not say whether four roads that meet are a fork or a crossing. These work it out.
import {
  HEADINGS,
  type Heading,
  headingBetween,
  keyAt,
  neighbours,
  opposite,
  stepFrom,
  type TileKey,
} from '../../../geometry'
import type { Point } from '../../../types'

/** Bits for the ways in which roads pass a tile. */
const ALONG_X = 2
const ALONG_Y = 1
const BOTH_AXES = ALONG_X | ALONG_Y
const OTHERWISE = 4

function axisOf(heading: Heading): number {
  return heading % 2 ? ALONG_X : ALONG_Y
}

function keysWithBothAxes(passes: Map<TileKey, number>): Set<TileKey> {
  return new Set([...passes].filter(([, ways]) => ways === BOTH_AXES).map(([key]) => key))
}

/** The tiles over which lines run straight on both axes, and on which none turns or ends. */
export function crossingsOfLines(lines: readonly (readonly Point[])[]): Set<TileKey> {
  const passes = new Map<TileKey, number>()
  for (const line of lines) {
    line.forEach((tile, i) => {
      const into = line[i - 1] && headingBetween(line[i - 1], tile)
      const out = line[i + 1] && headingBetween(tile, line[i + 1])
      const key = keyAt(tile.x, tile.y)
      const way = into !== undefined && into === out ? axisOf(into) : OTHERWISE
      passes.set(key, (passes.get(key) ?? 0) | way)
    })
  }
  return keysWithBothAxes(passes)
}

/**
 * The crossings of a road that is drawn in tiles. It is followed from the base, straight over every
 * junction of four. A junction whose other road cannot be reached in that way is a fork.
 */
export function crossingsOfTiles(road: ReadonlySet<TileKey>, base: Point): Set<TileKey> {
  const isRoad = ({ x, y }: Point): boolean => road.has(keyAt(x, y))
  // A tile inside a wide road also has road on four sides, but on two corners in a row as well.
  const isJunctionAt = (tile: Point): boolean => {
    const sides = neighbours(tile)
    const corners = sides.map((side, heading) => isRoad(stepFrom(side, (heading + 1) % 4)))
    return sides.every(isRoad) && !corners.some((corner, i) => corner && corners[(i + 1) % 4])
  }
  const passes = new Map<TileKey, number>([[keyAt(base.x, base.y), OTHERWISE]])
  const junctions: Point[] = []
  const follow = (start: Point): void => {
    const steps = HEADINGS.map((heading): [Point, Heading] => [stepFrom(start, heading), heading])
    for (const [tile, heading] of steps) {
      const key = keyAt(tile.x, tile.y)
      const before = passes.get(key) ?? 0
      if (!isRoad(tile) || before & (OTHERWISE | axisOf(heading))) continue
      const isJunction = isJunctionAt(tile)
      passes.set(key, isJunction ? before | axisOf(heading) : OTHERWISE)
      if (isJunction) junctions.push(tile)
      for (const way of isJunction ? [heading] : HEADINGS) {
        if (way !== opposite(heading)) steps.push([stepFrom(tile, way), way])
      }
    }
  }
  follow(base)
  for (const junction of junctions) {
    const key = keyAt(junction.x, junction.y)
    if (passes.get(key) === BOTH_AXES) continue
    passes.set(key, OTHERWISE)
    follow(junction)
  }
  return keysWithBothAxes(passes)
}
