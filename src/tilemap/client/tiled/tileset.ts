import { fail } from '../../../core/errors'
import { readArgument } from '../../../core/read'
import {
  either,
  fields,
  leaf,
  name,
  oneOf,
  optional,
  type Shape,
  tupleOf,
  whole,
} from '../../../core/shape'
import { MAX_ELEVATION } from '../../limits'
import { type AnyView, sizeOf } from '../areas'
import { BLOB_MASKS } from '../autotile'
import type { TiledTileset, TiledTilesetOptions } from './types'

export type TileArt = TiledTilesetOptions<string, string>

/** More than any graphics card takes, and small enough to keep tile numbers clear of Tiled's flags. */
const LARGEST_IMAGE = 16_384
/** The masks of four sides. */
export const SIDE_MASKS = 16

/** A checked copy of a caller's tileset. Throws `invalid-argument`. */
export function readTileArt(map: AnyView, input: unknown): TileArt {
  // The first reading finds the image's size, and the second holds each tile number to it.
  const sized = readArgument(artShape(map, whole(0)), input, 'tileset')
  const { tilecount, tilewidth, tileheight, imagewidth, imageheight } = embed(sized)
  if (tilecount === 0) {
    const cause = `no tile of ${tilewidth} by ${tileheight} fits inside the margin of an image of ${imagewidth} by ${imageheight}`
    fail('invalid-argument', `tileset: ${cause}`, { path: 'tileset' })
  }
  return readArgument(artShape(map, whole(0, tilecount - 1)), sized, 'tileset')
}

/** The tileset as a Tiled map holds it. */
export function embed(art: TileArt): TiledTileset {
  const { name = 'tiles', image, margin = 0, spacing = 0 } = art
  // Tiled skips the margin at the top and the left, and asks for none at the other two edges.
  const tilesAlong = (imageSide: number, tileSide: number): number =>
    Math.max(Math.floor((imageSide - margin + spacing) / (tileSide + spacing)), 0)
  const columns = tilesAlong(art.imageWidth, art.tileWidth)
  return {
    firstgid: 1,
    name,
    image,
    imagewidth: art.imageWidth,
    imageheight: art.imageHeight,
    tilewidth: art.tileWidth,
    tileheight: art.tileHeight,
    margin,
    spacing,
    columns,
    tilecount: columns * tilesAlong(art.imageHeight, art.tileHeight),
  }
}

/** One tile, or a list of one of these lengths. */
function tileOrList(tile: Shape<number>, ...lengths: number[]): Shape<number | number[]> {
  const list = lengths.reduce<Shape<number[]>>(
    (other, length) =>
      either(
        (input) => (input as unknown[]).length === length,
        tupleOf<number[]>(tile, length),
        other,
      ),
    leaf(`a list of ${lengths.join(' or ')}`, () => false),
  )
  return either(Array.isArray, list, tile)
}

/** An object that may give each of a map's kinds its art. */
function artByKind<T>(
  kinds: object,
  noun: string,
  shapeOf: (kind: string) => Shape<T>,
): Shape<Record<string, T | undefined> | undefined> {
  const entries = Object.keys(kinds).map((kind) => [kind, optional(shapeOf(kind))] as const)
  return optional(fields(Object.fromEntries(entries), noun))
}

function artShape(map: AnyView, tile: Shape<number>): Shape<TileArt> {
  const side = whole(1, LARGEST_IMAGE)
  const gap = optional(whole(0, LARGEST_IMAGE))
  const surface = tileOrList(tile, SIDE_MASKS, BLOB_MASKS.length)
  return fields({
    image: leaf<string>('the path of an image', (path) => typeof path === 'string' && path !== ''),
    imageWidth: side,
    imageHeight: side,
    tileWidth: side,
    tileHeight: side,
    name: optional(name()),
    margin: gap,
    spacing: gap,
    orientation: optional(oneOf(['orthogonal', 'isometric'])),
    gridHeight: optional(side),
    ground: fields({ path: surface, terrain: surface, blocked: surface, base: surface }, 'type'),
    elevation: optional(tupleOf<number[]>(tile, MAX_ELEVATION + 1)),
    cliffs: optional(tupleOf<number[]>(tile, SIDE_MASKS)),
    trail: optional(tileOrList(tile, SIDE_MASKS)),
    features: artByKind(map.options.features, 'feature', () => tile),
    buildings: artByKind(map.options.buildings, 'building', (kind) => {
      const [width, height] = sizeOf(map, kind)
      return tileOrList(tile, width * height)
    }),
    portal: optional(tile),
  })
}
