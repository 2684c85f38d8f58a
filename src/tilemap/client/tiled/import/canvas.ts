// A Tiled map as a rectangle of tiles, whose north-west one is (0, 0).

import { boundsOf, contains } from '../../../geometry'
import type { Bounds, Point } from '../../../types'
import { failAt, isObjectLayer, isTileLayer, type Layer, layerNamed, type TiledFile } from './file'
import { type Outline, outlinesOf } from './objects'
import { boxOf, eachCovered, type LineTile, middleOf, tilesAlong, widen } from './raster'
import { eachTile, type VisitCell } from './tile-layer'
import type { TiledTiles } from './types'

const ALMOST_A_TILE = 0.999
const NUMBERS_IN_MESSAGE = 20

/** An infinite map is as large as its tiles, and the objects of the layers that are read. */
function extentOf(file: TiledFile, read: readonly Layer[]): Bounds {
  if (file.size) return boundsOf(0, 0, file.size.width - 1, file.size.height - 1)
  const box = { ...boxOf([]) }
  for (const layer of file.layers.filter(isTileLayer)) {
    eachTile(file, layer, (x, y) => widen(box, x, y))
  }
  // A point on the far edge of the tiles belongs to the last of them.
  const { maxX: lastX, maxY: lastY } = box
  const tileAlong = (at: number, last: number): number => (at === last + 1 ? last : Math.floor(at))
  for (const { points, isLine } of read
    .filter(isObjectLayer)
    .flatMap((it) => outlinesOf(file, it))) {
    const { minX, minY, maxX, maxY } = boxOf(points)
    // A shape covers the tiles whose centres lie in it, or else the one at its middle.
    const insetX = isLine ? 0 : Math.min(maxX - minX, ALMOST_A_TILE) / 2
    const insetY = isLine ? 0 : Math.min(maxY - minY, ALMOST_A_TILE) / 2
    widen(box, tileAlong(minX + insetX, lastX), tileAlong(minY + insetY, lastY))
    widen(box, tileAlong(maxX - insetX, lastX), tileAlong(maxY - insetY, lastY))
  }
  if (box.minX > box.maxX) failAt('map', 'the map is empty')
  return boundsOf(box.minX, box.minY, box.maxX, box.maxY)
}

export function nameOf(source: string | TiledTiles): string {
  return typeof source === 'string' ? source : source.layer
}

export class Canvas {
  readonly file: TiledFile
  /** In Tiled's coordinates. */
  readonly area: Bounds

  constructor(file: TiledFile, read: readonly Layer[]) {
    this.file = file
    this.area = extentOf(file, read)
  }

  fromTiled({ x, y }: Point): Point {
    return { x: x - this.area.minX, y: y - this.area.minY }
  }

  /** A tile as Tiled's status bar shows it. */
  describe({ x, y }: Point): string {
    return `(${x + this.area.minX}, ${y + this.area.minY})`
  }

  indexOf(x: number, y: number): number {
    return y * this.area.width + x
  }

  /** Visits each tile on which the option at `path` finds something. */
  each(source: string | TiledTiles, path: string, visit: VisitCell, isNeeded = false): void {
    const { file, area } = this
    const layer = layerNamed(file, nameOf(source), path)
    const wanted = typeof source === 'string' ? undefined : new Set<unknown>(source.tiles)
    const met = new Set<number>()
    const take: VisitCell = (x, y, tile) => {
      if (wanted && tile !== undefined) met.add(tile)
      if (contains(area, x, y) && wanted?.has(tile) !== false) {
        visit(x - area.minX, y - area.minY, tile)
      }
    }
    if (isTileLayer(layer)) eachTile(file, layer, take)
    else {
      for (const outline of outlinesOf(file, layer)) {
        eachCovered(file, area, outline, (x, y) => take(x, y, outline.tile))
      }
    }
    const numbers = [...met].sort((a, b) => a - b)
    if (numbers.length === 0 || numbers.some((tile) => wanted?.has(tile))) return
    // One level of a game may well lack a tile. It is a mistake only if the caller gave global ids
    // instead of numbers.
    if (!isNeeded && !numbers.every((tile) => wanted?.has(tile + 1))) return
    const cause = `the layer has none of these tiles. It has ${numbers.slice(0, NUMBERS_IN_MESSAGE).join(', ')}`
    failAt(path, `${cause}. A tile's number is its global tile id minus 1`)
  }

  /** The tiles of each polyline of a layer. */
  linesIn(layer: Layer): LineTile[][] {
    const lines = isObjectLayer(layer) ? outlinesOf(this.file, layer) : []
    return lines
      .filter(({ isLine }) => isLine)
      .map((line) =>
        tilesAlong(this.file, this.area, line).map((tile) => ({
          ...tile,
          ...this.fromTiled(tile),
        })),
      )
      .filter((tiles) => tiles.length > 0)
  }

  /** The tile on which an object stands. */
  placeOf(outline: Outline): Point {
    return this.fromTiled(
      middleOf(this.area, outline) ?? failAt(outline.path, 'this object is off the map'),
    )
  }
}
