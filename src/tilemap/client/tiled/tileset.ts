import { isRecord } from '../../../core/data'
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
import { mapValues } from '../../options/names'
import { type AnyView, sizeOf } from '../areas'
import { BLOB_MASKS } from '../autotile'
import type { TiledExternalTileset, TiledExternalTilesetOptions, TiledTileset } from './types'

/** A caller's tileset, embedded or external. */
export type TileArt = Omit<TiledExternalTilesetOptions<string, string, string>, 'source'> & {
  source?: string | undefined
}

/** More than any graphics card takes, and small enough to keep tile numbers clear of Tiled's flags. */
const LARGEST_IMAGE = 16_384
/** The masks of four sides. */
export const SIDE_MASKS = 16

/** A tile's number lies below Tiled's three flip bits. */
const NUMBER_BITS = 0x1fff_ffff
/** One more would reach the bit by which Tiled turns a hexagon. */
const MAX_TILES = 0x0fff_ffff

/** The number of one of `count` tiles. Flip bits that were set with `|` make it negative. */
function tileShape(count: number): Shape<number> {
  const isFlipped = (input: unknown): boolean =>
    typeof input === 'number' &&
    (input === (input | 0) || input === input >>> 0) &&
    input >>> 0 > NUMBER_BITS &&
    (input & NUMBER_BITS) < count
  return either(isFlipped, leaf<number>('a tile', isFlipped), whole(0, count - 1))
}

/** How an image is cut into tiles, if its size is known. */
function cutOf(art: TileArt): { columns: number; tilecount: number } | undefined {
  const { imageWidth, imageHeight, margin = 0, spacing = 0 } = art
  if (imageWidth === undefined || imageHeight === undefined) return undefined
  // Tiled skips the margin at the top and the left, and asks for none at the other two edges.
  const tilesAlong = (imageSide: number, tileSide: number): number =>
    Math.max(Math.floor((imageSide - margin + spacing) / (tileSide + spacing)), 0)
  const columns = tilesAlong(imageWidth, art.tileWidth)
  return { columns, tilecount: columns * tilesAlong(imageHeight, art.tileHeight) }
}

/** A checked copy of a caller's tileset. Throws `invalid-argument`. */
export function readTileArt(map: AnyView, input: unknown): TileArt {
  const isExternal = isRecord(input) && input.source !== undefined
  // The first reading finds the image's size, and the second holds each tile number to it.
  const anyNumber = leaf<number>('a whole number', Number.isInteger)
  const sized = readArgument(artShape(map, anyNumber, isExternal), input, 'tileset')
  if ((sized.imageWidth === undefined) !== (sized.imageHeight === undefined)) {
    fail('invalid-argument', 'tileset: give both imageWidth and imageHeight, or neither', {
      path: 'tileset',
    })
  }
  const { tilecount = MAX_TILES } = cutOf(sized) ?? {}
  if (tilecount === 0) {
    const { tileWidth, tileHeight, imageWidth, imageHeight } = sized
    const cause = `no tile of ${tileWidth} by ${tileHeight} fits inside the margin of an image of ${imageWidth} by ${imageHeight}`
    fail('invalid-argument', `tileset: ${cause}`, { path: 'tileset' })
  }
  return readArgument(artShape(map, tileShape(tilecount), isExternal), sized, 'tileset')
}

/** The tileset as a Tiled map holds it. */
export function tilesetOf(art: TileArt): TiledTileset | TiledExternalTileset {
  const { source, name = 'tiles', image, margin = 0, spacing = 0 } = art
  if (source !== undefined) return { firstgid: 1, source }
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
    ...cutOf(art),
  } as TiledTileset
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
    leaf(`an array of length ${lengths.join(' or ')}`, () => false),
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

function pathShape(noun: string): Shape<string> {
  return leaf(`the path of ${noun}`, (path) => typeof path === 'string' && path !== '')
}

function artShape(map: AnyView, tile: Shape<number>, isExternal: boolean): Shape<TileArt> {
  const side = whole(1, LARGEST_IMAGE)
  const gap = optional(whole(0, LARGEST_IMAGE))
  const surface = tileOrList(tile, SIDE_MASKS, BLOB_MASKS.length)
  const grounds = map.options.grounds ?? {}
  const ofImage = <T>(shape: Shape<T>): Shape<T | undefined> =>
    isExternal ? optional(shape) : shape
  return fields({
    source: optional(pathShape('a tileset')),
    image: ofImage(pathShape('an image')),
    imageWidth: ofImage(side),
    imageHeight: ofImage(side),
    tileWidth: side,
    tileHeight: side,
    name: optional(name()),
    margin: gap,
    spacing: gap,
    orientation: optional(oneOf(['orthogonal', 'isometric'])),
    gridHeight: optional(side),
    ground: fields(
      {
        path: surface,
        terrain: surface,
        blocked: surface,
        base: surface,
        ...mapValues(grounds, () => optional(surface)),
      },
      'type or ground',
    ),
    bridges: artByKind(grounds, 'ground', () => surface),
    elevation: optional(tupleOf<number[]>(tile, MAX_ELEVATION + 1)),
    cliffs: optional(tupleOf<number[]>(tile, SIDE_MASKS)),
    trail: optional(tileOrList(tile, SIDE_MASKS)),
    features: artByKind(map.options.features, 'feature', () => tile),
    buildings: artByKind(map.options.buildings, 'building', (kind) => {
      const [width, height] = sizeOf(map, kind)
      return tileOrList(tile, width * height)
    }),
    portal: optional(tile),
  }) as Shape<TileArt>
}
