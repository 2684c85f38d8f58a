// Which tiles an object covers.

import { contains, forEachIn, isAt, stepsBetween, tileCount } from '../../../geometry'
import type { Area, Point } from '../../../types'
import { spendCells, type TiledFile } from './file'
import type { Outline } from './objects'

/** A tile of a line costs an object and more, which is about this many cells of a layer. */
const CELLS_PER_STEP = 64

/** How far, in tiles, a stretch that was meant to be straight may drift. Along a grid line it would change rows. */
const STRAIGHT_TOLERANCE = 0.25

export interface LineTile extends Point {
  /** True if the line reached it on a diagonal. */
  readonly isStair: boolean
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max)
}

/** The tile at a point. One on the far edge, or off the map, belongs to the nearest tile. */
function nearestTile({ minX, minY, maxX, maxY }: Area, { x, y }: Point): Point {
  return { x: clamp(Math.floor(x), minX, maxX), y: clamp(Math.floor(y), minY, maxY) }
}

/** Adds a tile, and cuts off a spike or a tight U-turn that a staircase makes at a sharp corner. */
function extend(line: LineTile[], tile: LineTile): void {
  const isKink = (length: number): boolean =>
    line.length > length && [tile, ...line.slice(-length)].some(({ isStair }) => isStair)
  while (isKink(2) && stepsBetween(line[line.length - 3], tile) === 1) line.length -= 2
  if (isKink(1) && isAt(line[line.length - 2], tile)) line.pop()
  else line.push(tile)
}

/** Makes level or upright each stretch that nearly is. The last point stays, as it may be the base. */
function straightened(points: readonly Point[]): Point[] {
  const line = [...points]
  for (let i = line.length - 2; i >= 0; i--) {
    const across = Math.abs(line[i].x - line[i + 1].x)
    const down = Math.abs(line[i].y - line[i + 1].y)
    if (across < STRAIGHT_TOLERANCE && down >= 1) line[i] = { x: line[i + 1].x, y: line[i].y }
    if (down < STRAIGHT_TOLERANCE && across >= 1) line[i] = { x: line[i].x, y: line[i + 1].y }
  }
  return line
}

/** The parts of a line that lie on the map, or so near it that they were meant to. */
function clipped({ minX, minY, maxX, maxY }: Area, points: readonly Point[]): Point[] {
  return points.flatMap((to, i) => {
    const from = points[Math.max(i - 1, 0)]
    // How far along this stretch it enters the map, and leaves it.
    let [enters, leaves] = [0, 1]
    for (const [axis, min, max] of [
      ['x', minX, maxX + 1],
      ['y', minY, maxY + 1],
    ] as const) {
      const step = to[axis] - from[axis]
      const [low, high] = [
        min - STRAIGHT_TOLERANCE - from[axis],
        max + STRAIGHT_TOLERANCE - from[axis],
      ]
      if (step === 0 && (low > 0 || high < 0)) return []
      if (step === 0) continue
      enters = Math.max(enters, Math.min(low / step, high / step))
      leaves = Math.min(leaves, Math.max(low / step, high / step))
    }
    const along = (part: number): Point =>
      part === 1 ? to : { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }
    return enters <= leaves ? [along(enters), along(leaves)] : []
  })
}

/** The tiles along a polyline, each beside the last. A diagonal becomes a staircase. */
export function tilesAlong(file: TiledFile, area: Area, { points }: Outline): LineTile[] {
  const corners = clipped(area, straightened(points)).map((point) => nearestTile(area, point))
  if (corners.length === 0) return []
  const line: LineTile[] = [{ ...corners[0], isStair: false }]
  corners.slice(1).forEach((to, i) => {
    const from = corners[i]
    const across = Math.abs(to.x - from.x)
    const down = Math.abs(to.y - from.y)
    spendCells(file, (across + down) * CELLS_PER_STEP)
    for (let dx = 0, dy = 0; dx + dy < across + down; ) {
      // The step goes over whichever grid line the diagonal meets first.
      if (dx < across && (2 * dx + 1) * down <= (2 * dy + 1) * across) dx++
      else dy++
      extend(line, {
        x: from.x + dx * Math.sign(to.x - from.x),
        y: from.y + dy * Math.sign(to.y - from.y),
        isStair: across > 0 && down > 0,
      })
    }
  })
  return line
}

/** Whether a ray from a point to the east crosses an outline an odd number of times. */
function encloses(points: readonly Point[], x: number, y: number): boolean {
  let isInside = false
  let from = points[points.length - 1]
  for (const to of points) {
    const crosses = from.y > y !== to.y > y
    if (crosses && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) {
      isInside = !isInside
    }
    from = to
  }
  return isInside
}

/** The box around some points. */
export function boxOf(points: readonly Point[]): Area {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity }
  for (const { x, y } of points) widen(box, x, y)
  return box
}

export function widen(box: { -readonly [Edge in keyof Area]: number }, x: number, y: number): void {
  box.minX = Math.min(box.minX, x)
  box.minY = Math.min(box.minY, y)
  box.maxX = Math.max(box.maxX, x)
  box.maxY = Math.max(box.maxY, y)
}

/** The tile at the middle of an object, if that is on the map or on its edge. */
export function middleOf(area: Area, { points }: Outline): Point | undefined {
  const { minX, minY, maxX, maxY } = boxOf(points)
  const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 }
  const withFarEdges = { ...area, maxX: area.maxX + 1, maxY: area.maxY + 1 }
  return contains(withFarEdges, middle.x, middle.y) ? nearestTile(area, middle) : undefined
}

/** Visits the tiles whose centres an object covers, or else the one tile at its middle. */
export function eachCovered(
  file: TiledFile,
  area: Area,
  outline: Outline,
  visit: (x: number, y: number) => void,
): void {
  if (outline.isLine) {
    for (const { x, y } of tilesAlong(file, area, outline)) visit(x, y)
    return
  }
  const box = boxOf(outline.points)
  const first = nearestTile(area, { x: box.minX, y: box.minY })
  const last = nearestTile(area, { x: box.maxX, y: box.maxY })
  const near = { minX: first.x, minY: first.y, maxX: last.x, maxY: last.y }
  spendCells(file, tileCount(near) * outline.points.length)
  let covered = 0
  forEachIn(near, (x, y) => {
    if (!encloses(outline.points, x + 0.5, y + 0.5)) return
    covered++
    visit(x, y)
  })
  const middle = covered === 0 && middleOf(area, outline)
  if (middle) visit(middle.x, middle.y)
}
