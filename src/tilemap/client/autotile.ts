// Which picture a tile needs, depending on its neighbours.

import { DX, DY, HEADINGS, sideBit } from '../geometry'
import type { TileMapSource } from '../model/view'
import type { Tile } from '../types'
import { viewTileMap } from '../view/view'
import type { AnyView } from './areas'
import { checkTilePlace } from './arguments'

type AnyTile = Tile<string>
/** Returns the number of the picture that a tile needs. */
export type Autotiler = (map: AnyView, tile: AnyTile) => number

/** The steps to the eight tiles around one, clockwise from north: a side, a corner, and so on. */
const RING = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
]
const SIDE_BITS = 0b0101_0101

/** A mask of the ring without the corners that lack one of their two sides: no picture shows them. */
function withoutLooseCorners(mask: number): number {
  const sides = mask & SIDE_BITS
  const cornersAfterASide = sides << 1
  const cornersBeforeASide = (sides >> 1) | (sides << 7)
  return sides | (mask & cornersAfterASide & cornersBeforeASide)
}

/**
 * The neighbour mask for each of the 47 results of {@link blobIndex}, in rising order. Each
 * matching neighbour adds a bit: north 1, north-east 2, east 4, south-east 8, south 16, south-west
 * 32, west 64 and north-west 128. A corner counts only if both sides next to it match.
 */
export const BLOB_MASKS: readonly number[] = Object.freeze(
  Array.from({ length: 256 }, (_, mask) => mask).filter(
    (mask) => withoutLooseCorners(mask) === mask,
  ),
)

/** Tiles join if they have the same surface. A road is one surface, also on a bridge and at the base. */
function surfaceOf({ type, ground = type }: AnyTile): string {
  return type === 'base' || type === 'path' ? 'path' : ground
}

/** The sum of north 1, east 2, south 4 and west 8, for each neighbour that passes the test. */
function sidesWhere(map: AnyView, { x, y }: AnyTile, test: (near: AnyTile) => boolean): number {
  let mask = 0
  for (const side of HEADINGS) {
    const near = map.tileAt(x + DX[side], y + DY[side])
    if (near && test(near)) mask |= sideBit(side)
  }
  return mask
}

export const joinedSides: Autotiler = (map, tile) =>
  sidesWhere(map, tile, (near) => surfaceOf(near) === surfaceOf(tile))

export const lowerSides: Autotiler = (map, tile) =>
  sidesWhere(map, tile, (near) => near.elevation < tile.elevation)

export const trailSides: Autotiler = (map, tile) =>
  tile.trail ? sidesWhere(map, tile, (near) => near.trail || near.type === 'base') : 0

export const blobCase: Autotiler = (map, tile) => {
  let mask = 0
  RING.forEach(([dx, dy], bit) => {
    const near = map.tileAt(tile.x + dx, tile.y + dy)
    if (near && surfaceOf(near) === surfaceOf(tile)) mask |= 1 << bit
  })
  return BLOB_MASKS.indexOf(withoutLooseCorners(mask))
}

function autotile<F extends string, K extends string>(
  map: TileMapSource<F, K>,
  x: number,
  y: number,
  autotiler: Autotiler,
): number {
  const view = viewTileMap(map) as AnyView
  checkTilePlace(x, y)
  const tile = view.tileAt(x, y)
  return tile ? autotiler(view, tile) : 0
}

/**
 * Returns which of 16 pictures a tile needs, from 0 to 15. Each neighbour with the same type and
 * ground adds a bit: north 1, east 2, south 4 and west 8. For example, a path from north to south
 * is 5. The base and bridges count as path. A position without a tile returns 0.
 *
 * After a change, update the tiles in `added` and `changed`, and the eight tiles around each.
 *
 * @throws `invalid-argument` if `x` or `y` is not a whole number.
 */
export function autotileMask<F extends string, K extends string>(
  map: TileMapSource<F, K>,
  x: number,
  y: number,
): number {
  return autotile(map, x, y, joinedSides)
}

/**
 * Returns which of 47 pictures a tile needs, for a tileset with inner corners. The result is an
 * index into {@link BLOB_MASKS}. It is 0 if no neighbour matches, and 46 if all eight do. Tiles
 * match as in {@link autotileMask}. A position without a tile returns 0.
 *
 * @throws `invalid-argument` if `x` or `y` is not a whole number.
 */
export function blobIndex<F extends string, K extends string>(
  map: TileMapSource<F, K>,
  x: number,
  y: number,
): number {
  return autotile(map, x, y, blobCase)
}

/**
 * Returns the sides where the neighbour is lower, as the sum of north 1, east 2, south 4 and west
 * 8. The edge of the map is not a cliff. A position without a tile returns 0.
 *
 * @throws `invalid-argument` if `x` or `y` is not a whole number.
 */
export function cliffMask<F extends string, K extends string>(
  map: TileMapSource<F, K>,
  x: number,
  y: number,
): number {
  return autotile(map, x, y, lowerSides)
}

/**
 * Returns the sides where a trail continues or meets the base, as the sum of north 1, east 2, south
 * 4 and west 8. A position without a trail returns 0. A trail is terrain, so draw it over the
 * terrain's picture.
 *
 * @throws `invalid-argument` if `x` or `y` is not a whole number.
 */
export function trailMask<F extends string, K extends string>(
  map: TileMapSource<F, K>,
  x: number,
  y: number,
): number {
  return autotile(map, x, y, trailSides)
}
