// The objects of an object layer, as outlines that are measured in tiles.

import { isRecord } from '../../../../core/data'
import { show } from '../../../../core/show'
import type { Point } from '../../../types'
import {
  type Fields,
  failAt,
  type Layer,
  numberIn,
  recordsIn,
  screenToTiles,
  spendCells,
  type TiledFile,
} from './file'
import { GID, tileNumberOf } from './tile-layer'

export interface Outline {
  readonly fields: Fields
  /** How messages name the object. */
  readonly path: string
  /** True for a polyline. Any other outline is closed. */
  readonly isLine: boolean
  /** The tile (0, 0) reaches from 0 to 1 on both axes. */
  readonly points: readonly Point[]
  /** The number of a tile object's tile. */
  readonly tile: number | undefined
}

/** Tiled writes 127.999999999997 for a point that was snapped to 128. */
const PRECISION = 1e6
const RADIANS_PER_DEGREE = 0.017453292519943295
const ELLIPSE_CORNERS = 36
/** Enough for every digit, up to a full turn. */
const SERIES_TERMS = 40

/** The cosine and the sine, by their series, because `Math.cos` differs between engines. */
function unitVector(degrees: number): Point {
  const angle = (degrees % 360) * RADIANS_PER_DEGREE
  let [x, y, termX, termY] = [0, 0, 1, 0]
  for (let n = 1; n <= SERIES_TERMS && (termX || termY); n++) {
    x += termX
    y += termY
    ;[termX, termY] = [(-termY * angle) / n, (termX * angle) / n]
  }
  return { x, y }
}

/** On an isometric map, Tiled measures objects along both axes of the grid, in tile heights. */
function toScreen({ isIsometric, tileWidth, tileHeight }: TiledFile, { x, y }: Point): Point {
  return isIsometric ? { x: ((x - y) * tileWidth) / (2 * tileHeight), y: (x + y) / 2 } : { x, y }
}

function pointIn(fields: Fields, path: string): Point {
  return { x: numberIn(fields, 'x', path), y: numberIn(fields, 'y', path) }
}

function rectangle(left: number, top: number, width: number, height: number): Point[] {
  return [
    { x: left, y: top },
    { x: left + width, y: top },
    { x: left + width, y: top + height },
    { x: left, y: top + height },
  ]
}

/** The tileset of a tile. An external one has only the path of its file. */
export function tilesetOf(file: TiledFile, tile: number): Fields {
  spendCells(file, file.tilesets.length)
  return file.tilesets.filter(({ firstgid }) => (firstgid as number) <= tile + 1).pop() ?? {}
}

/** Where a tile object's position lies in its picture, from 0 to 1. Its tileset may say. */
function anchorOf(file: TiledFile, { objectalignment: given }: Fields): Point {
  const usual = file.isIsometric ? 'bottom' : 'bottomleft'
  const name = typeof given === 'string' && given !== 'unspecified' ? given : usual
  const along = (first: string, last: string): number =>
    name.includes(first) ? 0 : name.includes(last) ? 1 : 0.5
  return { x: along('left', 'right'), y: along('top', 'bottom') }
}

/** A tile object's outline on the screen. An isometric picture stands upright, on the tile at its foot. */
function pictureOf(file: TiledFile, fields: Fields, tile: number, path: string): Point[] {
  const width = numberIn(fields, 'width', path) || file.tileWidth
  const height = numberIn(fields, 'height', path) || file.tileHeight
  const tileset = tilesetOf(file, tile)
  const { x, y } = anchorOf(file, tileset)
  if (file.isIsometric) return [{ x: (0.5 - x) * width, y: (1 - y) * height - file.tileHeight / 2 }]
  const shift = pointIn(
    isRecord(tileset.tileoffset) ? tileset.tileoffset : {},
    'map.tilesets.tileoffset',
  )
  return rectangle(shift.x - x * width, shift.y - y * height, width, height)
}

/** Any other object's outline, from its position. */
function shapeOf(fields: Fields, path: string): Point[] {
  const key = ['polyline', 'polygon'].find((name) => fields[name])
  if (key) return recordsIn(fields, key, path).map((point) => pointIn(point, `${path}.${key}`))
  const width = numberIn(fields, 'width', path)
  const height = numberIn(fields, 'height', path)
  if (fields.point || (width === 0 && height === 0)) return [{ x: 0, y: 0 }]
  if (!fields.ellipse) return rectangle(0, 0, width, height)
  return Array.from({ length: ELLIPSE_CORNERS }, (_, i) => {
    const { x, y } = unitVector((360 * i) / ELLIPSE_CORNERS)
    return { x: ((1 + x) * width) / 2, y: ((1 + y) * height) / 2 }
  })
}

function outlineOf(file: TiledFile, layer: Layer, fields: Fields, path: string): Outline {
  if (fields.template) {
    const advice =
      'in Tiled, turn on Preferences > Export Options > Detach templates, and export the map again'
    failAt(path, `its shape is in the template ${show(fields.template)}: ${advice}`)
  }
  const tile = fields.gid ? tileNumberOf(numberIn(fields, 'gid', path, GID)) : undefined
  const onScreen =
    tile === undefined
      ? shapeOf(fields, path).map((point) => toScreen(file, point))
      : pictureOf(file, fields, tile, path)
  const origin = toScreen(file, pointIn(fields, path))
  const turn = unitVector(numberIn(fields, 'rotation', path))
  const points = onScreen.map(({ x, y }) => {
    const place = screenToTiles(file, {
      x: layer.offset.x + origin.x + x * turn.x - y * turn.y,
      y: layer.offset.y + origin.y + x * turn.y + y * turn.x,
    })
    const rounded = (value: number): number => Math.round(value * PRECISION) / PRECISION + 0
    return { x: rounded(place.x), y: rounded(place.y) }
  })
  if (points.length === 0 || points.some(({ x, y }) => !Number.isFinite(x + y))) {
    failAt(path, 'the object has no points, or its coordinates are too large')
  }
  return { fields, path, isLine: Boolean(fields.polyline), points, tile }
}

/** Every object of a layer but its texts, which are a designer's notes. */
export function outlinesOf(file: TiledFile, layer: Layer): Outline[] {
  return recordsIn(layer.fields, 'objects', layer.path).flatMap((fields, i) =>
    fields.text ? [] : [outlineOf(file, layer, fields, `${layer.path}.objects[${i}]`)],
  )
}
