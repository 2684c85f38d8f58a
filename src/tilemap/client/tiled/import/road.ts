import { checkLimit } from '../../../../core/arguments'
import { contains, isAt, keyAt, neighbours, type TileKey } from '../../../geometry'
import { MAX_PIECES } from '../../../limits'
import type { Point } from '../../../types'
import { type Canvas, nameOf } from './canvas'
import { crossingsOfLines, crossingsOfTiles } from './crossings'
import { failAt, layerNamed } from './file'
import type { LineTile } from './raster'
import type { TiledImportOptions } from './types'

export interface Road {
  readonly base: Point
  /** The base is among them. */
  readonly tiles: ReadonlySet<TileKey>
  readonly crossings: ReadonlySet<TileKey>
}

/** Where the lines end. A line may also end on another, which goes on from there. */
function endOf(canvas: Canvas, lines: readonly Point[][]): Point {
  const passed = new Set(lines.flatMap((line) => line.slice(0, -1).map(({ x, y }) => keyAt(x, y))))
  const ends = lines.map((line) => line[line.length - 1])
  const [base = ends[0], ...others] = ends.filter(({ x, y }) => !passed.has(keyAt(x, y)))
  const other = others.find((end) => !isAt(end, base))
  if (!other) return base
  const cause = `its lines end at ${canvas.describe(base)} and at ${canvas.describe(other)}`
  const advice = 'draw each line from its portal to the base, or until it meets another line'
  return failAt('options.road', `${cause}, but a level has only one base: ${advice}`)
}

/**
 * The tiles that a line adds to the road so far. Where two diagonals merge, their staircases would lie
 * side by side, so the later line stops where it first touches the road. The side of a staircase has no
 * room for a fork, so one corner of `road` may move out to meet it.
 */
function joining(
  road: Set<TileKey>,
  line: readonly LineTile[],
  lines: readonly Point[][],
): readonly Point[] {
  const isRoad = ({ x, y }: Point): boolean => road.has(keyAt(x, y))
  const roadBeside = (tile: Point): Point[] => neighbours(tile).filter(isRoad)
  const touches = (tile: Point): boolean => roadBeside(tile).length > 0
  // Lines that merge at a narrow angle touch, part by a tile, and touch again.
  let touch = line.length
  for (let i = touch - 1; i >= 0 && [line[i], ...neighbours(line[i])].some(touches); i--) {
    if (touches(line[i])) touch = i
  }
  const added = line.slice(touch).filter((tile) => !isRoad(tile))
  const isThin = added.length <= 1 && added.every((tile) => roadBeside(tile).length === 1)
  const crosses = line
    .slice(touch + 1, -1)
    .some((tile, i) => isRoad(tile) && !isRoad(line[touch + i + 2]) && !tile.isStair)
  if (touch === 0 || isThin || crosses || !line.slice(touch).some(({ isStair }) => isStair))
    return line
  const joint = line[touch]
  const [a, b] = roadBeside(joint)
  const corner = b && { x: a.x + b.x - joint.x, y: a.y + b.y - joint.y }
  const isEnd = corner && lines.some((other) => isAt(other[other.length - 1], corner))
  if (corner && !isEnd && roadBeside(corner).length === 2) road.delete(keyAt(corner.x, corner.y))
  return line.slice(0, touch + 1)
}

function givenBase(canvas: Canvas, { base }: TiledImportOptions): Point | undefined {
  if (!base) return undefined
  if (contains(canvas.area, base.x, base.y)) return canvas.fromTiled(base)
  const { minX, minY, maxX, maxY } = canvas.area
  const cause = `(${base.x}, ${base.y}) is off the map, whose tiles go from (${minX}, ${minY}) to (${maxX}, ${maxY})`
  return failAt('options.base', `${cause}: count in tiles, not pixels`)
}

/** `marked` is the base that an object of the map marks. */
export function readRoad(canvas: Canvas, options: TiledImportOptions, marked?: Point): Road {
  const path = 'options.road'
  const layer = layerNamed(canvas.file, nameOf(options.road), path)
  const lines = typeof options.road === 'string' ? canvas.linesIn(layer) : []
  const tiles = new Set<TileKey>()
  const add = (x: number, y: number): void =>
    checkLimit(path, tiles.add(keyAt(x, y)).size, MAX_PIECES, 'road tiles')
  if (lines.length === 0) canvas.each(options.road, path, add, true)
  const laid = lines.map((line) => {
    const own = joining(tiles, line, lines)
    for (const { x, y } of own) add(x, y)
    return own
  })
  if (tiles.size === 0) failAt(path, 'the layer has no road: draw it with tiles or polylines')

  const base = givenBase(canvas, options) ?? marked ?? (lines[0] && endOf(canvas, lines))
  if (!base) {
    failAt(
      'options.base',
      'is needed for a road without polylines: pass the tile of the base as { x, y }',
    )
  }
  add(base.x, base.y)
  const crossings = lines[0] ? crossingsOfLines(laid) : crossingsOfTiles(tiles, base)
  return { base, tiles, crossings }
}
