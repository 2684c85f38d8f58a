// A Tiled map as a rectangle of tiles, whose north-western one is (0, 0).

import { boundsOf, contains } from '../../../geometry'
import type { Bounds, Point } from '../../../types'
import { failAt, holdsObjects, holdsTiles, type Layer, layerNamed, type TiledFile } from './file'
import { type Outline, outlinesOf } from './objects'
import { boxOf, eachCovered, middleOf, tilesAlong, widen } from './raster'
import { eachTile, type VisitCell } from './tile-layer'
import type { TiledTiles } from './types'

/** An infinite map is as large as its tiles, and the objects of its road. */
function extentOf(file: TiledFile, road: Layer): Bounds {
  if (file.size) return boundsOf(0, 0, file.size.width - 1, file.size.height - 1)
  const box = { ...boxOf([]) }
  for (const layer of file.layers.filter(holdsTiles)) {
    eachTile(file, layer, (x, y) => widen(box, x, y))
  }
  for (const { points, isLine } of holdsObjects(road) ? outlinesOf(file, road) : []) {
    // A point on the far edge of the tiles belongs to the last of them.
    const tileAlong = (at: number, last: number): number =>
      at === last + 1 ? last : Math.floor(at)
    for (const { x, y } of isLine ? points : []) {
      widen(box, tileAlong(x, box.maxX), tileAlong(y, box.maxY))
    }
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

  constructor(file: TiledFile, road: Layer) {
    this.file = file
    this.area = extentOf(file, road)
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
  each(source: string | TiledTiles, path: string, visit: VisitCell): void {
    const { file, area } = this
    const layer = layerNamed(file, nameOf(source), path)
    const wanted = typeof source === 'string' ? undefined : new Set<unknown>(source.tiles)
    const take: VisitCell = (x, y, tile) => {
      if (contains(area, x, y) && wanted?.has(tile) !== false) {
        visit(x - area.minX, y - area.minY, tile)
      }
    }
    if (holdsTiles(layer)) eachTile(file, layer, take)
    else {
      for (const outline of outlinesOf(file, layer)) {
        eachCovered(file, area, outline, (x, y) => take(x, y, outline.tile))
      }
    }
  }

  /** The tiles of each polyline of a layer. */
  linesIn(layer: Layer): Point[][] {
    const lines = holdsObjects(layer) ? outlinesOf(this.file, layer) : []
    return lines
      .filter(({ isLine }) => isLine)
      .map((line) => tilesAlong(this.file, this.area, line).map((tile) => this.fromTiled(tile)))
  }

  /** The tile on which an object stands. */
  placeOf(outline: Outline): Point {
    return this.fromTiled(middleOf(this.area, outline) ?? failAt(outline.path, 'it is off the map'))
  }
}
