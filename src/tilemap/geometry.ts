import { failArgument } from '../core/arguments'
import { fail } from '../core/errors'
import { show } from '../core/show'
import { MAX_SIDE } from './limits'
import { type Area, type Bounds, DIRECTIONS, type Direction, type Point } from './types'

/** A direction as its index in `DIRECTIONS`. */
export type Heading = number
export const NORTH: Heading = 0
const EAST: Heading = 1
const SOUTH: Heading = 2
const WEST: Heading = 3
export const HEADINGS: readonly Heading[] = [NORTH, EAST, SOUTH, WEST]
/** The step of each heading along x. */
export const DX: readonly number[] = [0, 1, 0, -1]
/** The step of each heading along y. */
export const DY: readonly number[] = [-1, 0, 1, 0]

const SIDES: readonly (readonly [Heading, Heading])[] = [
  [EAST, WEST],
  [NORTH, SOUTH],
  [WEST, EAST],
  [SOUTH, NORTH],
]

export function opposite(heading: Heading): Heading {
  return heading ^ 2
}

/** The two headings at a right angle to one. Searches try them in this order. */
export function sidesOf(heading: Heading): readonly [Heading, Heading] {
  return SIDES[heading]
}

/** The bit of a heading in a set of sides: north 1, east 2, south 4 and west 8. */
export function sideBit(heading: Heading): number {
  return 1 << heading
}

/** The heading of a caller's direction. Throws `invalid-argument`. */
export function headingOf(direction: Direction, name = 'direction'): Heading {
  const heading = DIRECTIONS.indexOf(direction)
  return heading < 0 ? failArgument(name, DIRECTIONS.map(show).join(' or '), direction) : heading
}

export function stepFrom({ x, y }: Point, heading: Heading): Point {
  return { x: x + DX[heading], y: y + DY[heading] }
}

/** The four tiles beside a tile, in the order of the headings. */
export function neighbours(point: Point): Point[] {
  return HEADINGS.map((heading) => stepFrom(point, heading))
}

/** The heading of the step from one tile to another, if they are neighbours. */
export function headingBetween(from: Point, to: Point): Heading | undefined {
  if (stepsBetween(from, to) !== 1) return undefined
  if (to.x === from.x) return to.y < from.y ? NORTH : SOUTH
  return to.x > from.x ? EAST : WEST
}

export function isAt(point: Point | undefined, other: Point): boolean {
  return point?.x === other.x && point.y === other.y
}

export function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
}

/** How far `to` lies beyond `from` in one direction. It is negative if `to` lies behind. */
export function distanceAlong(heading: Heading, from: Point, to: Point): number {
  return (to.x - from.x) * DX[heading] + (to.y - from.y) * DY[heading]
}

export function rowByRow(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x
}

/** Throws `limit-exceeded` if a side is too long. */
export function boundsOf(minX: number, minY: number, maxX: number, maxY: number): Bounds {
  const width = maxX - minX + 1
  const height = maxY - minY + 1
  if (width > MAX_SIDE || height > MAX_SIDE) {
    fail(
      'limit-exceeded',
      `a map of ${width} by ${height} is past the limit of ${MAX_SIDE} tiles per side`,
    )
  }
  return Object.freeze({ minX, minY, maxX, maxY, width, height })
}

/** The rows that lie just beyond one edge of an area. */
export function stripBeyond({ minX, minY, maxX, maxY }: Area, edge: Heading, rows: number): Area {
  if (edge === NORTH) return { minX, minY: minY - rows, maxX, maxY: minY - 1 }
  if (edge === EAST) return { minX: maxX + 1, minY, maxX: maxX + rows, maxY }
  if (edge === SOUTH) return { minX, minY: maxY + 1, maxX, maxY: maxY + rows }
  return { minX: minX - rows, minY, maxX: minX - 1, maxY }
}

/** The smallest bounds that contain two areas. Throws as {@link boundsOf}. */
export function boundsAround(a: Area, b: Area): Bounds {
  return boundsOf(
    Math.min(a.minX, b.minX),
    Math.min(a.minY, b.minY),
    Math.max(a.maxX, b.maxX),
    Math.max(a.maxY, b.maxY),
  )
}

export function tileCount({ minX, minY, maxX, maxY }: Area): number {
  return maxX < minX || maxY < minY ? 0 : (maxX - minX + 1) * (maxY - minY + 1)
}

/** Visits each tile of an area, row by row. */
export function forEachIn(area: Area, visit: (x: number, y: number) => void): void {
  for (let y = area.minY; y <= area.maxY; y++) {
    for (let x = area.minX; x <= area.maxX; x++) visit(x, y)
  }
}

export function contains(area: Area, x: number, y: number): boolean {
  return x >= area.minX && x <= area.maxX && y >= area.minY && y <= area.maxY
}

export function containsArea(area: Area, inner: Area): boolean {
  return contains(area, inner.minX, inner.minY) && contains(area, inner.maxX, inner.maxY)
}

/** Whether a caller's coordinates, which may be anything, name a tile of an area. */
export function isTileOf(area: Area, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && contains(area, x, y)
}

/** The number of tiles between a tile and the land beyond one edge. */
export function distanceToEdge(area: Area, { x, y }: Point, edge: Heading): number {
  if (edge === NORTH) return y - area.minY
  if (edge === EAST) return area.maxX - x
  return edge === SOUTH ? area.maxY - y : x - area.minX
}

/** A tile's position as one small integer. Keys sort row by row. */
export type TileKey = number

/** The bits for an x of either sign, with room to spare. Seeded land depends on this number. */
const X_BITS = Math.clz32(1) - Math.clz32(4 * MAX_SIDE)
const HALF_A_ROW = 1 << (X_BITS - 1)

export function keyAt(x: number, y: number): TileKey {
  return (y << X_BITS) + x
}

export function yOf(key: TileKey): number {
  return (key + HALF_A_ROW) >> X_BITS
}

export function xOf(key: TileKey): number {
  return key - (yOf(key) << X_BITS)
}

export function pointAt(key: TileKey): Point {
  return { x: xOf(key), y: yOf(key) }
}

/** Adding 0 turns -0 into 0, as a trip through JSON would. */
export function pointOf({ x, y }: Point): Point {
  return { x: x + 0, y: y + 0 }
}
