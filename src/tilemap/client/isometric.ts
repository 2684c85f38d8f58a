// In the picture, a tile's `x - y` is its column and its `x + y` is its depth. One column is half
// a tile's width, one step of depth is half a tile's height, and deeper tiles are nearer the eye.

import { FINITE } from '../../core/arguments'
import { MAX_ELEVATION } from '../limits'
import type { TileMapSource } from '../model/view'
import type { Area, Tile } from '../types'
import { viewTileMap } from '../view/view'
import {
  checkedArea,
  checkFinite,
  checkFound,
  checkNotNegative,
  checkNotReversed,
  checkView,
} from './arguments'
import type { IsometricView, Pixel, PixelRect, RaisedPoint, Viewport } from './types'

/**
 * Returns the pixel at the centre of a tile's top. It takes a tile, or the result of
 * `positionOnRoute`. East is down and to the right, and south is down and to the left. Apply your
 * camera's pan and zoom to the result.
 *
 * @throws `invalid-argument` if a coordinate is not finite, or `view` lacks one of its three sizes.
 *
 * @example
 * ```ts
 * import { toIsometric } from 'rulesmith/tilemap'
 *
 * const view = { tileWidth: 64, tileHeight: 32, elevationHeight: 8 }
 * console.log(toIsometric({ x: 3, y: 1, elevation: 2 }, view)) // { x: 64, y: 48 }
 * ```
 */
export function toIsometric(place: RaisedPoint, view: IsometricView): Pixel {
  checkFinite('place.x', place?.x)
  const { x, y, elevation = 0 } = place
  checkFinite('place.y', y)
  checkFinite('place.elevation', elevation)
  checkView(view)
  return {
    x: ((x - y) * view.tileWidth) / 2,
    y: ((x + y) * view.tileHeight) / 2 - elevation * view.elevationHeight,
  }
}

/**
 * Returns the tile at a pixel, such as the one under the pointer, or `undefined` if there is none.
 * Each tile counts as a pillar from elevation 0 to its own height. So a hill hides what is behind
 * it, and its cliff belongs to the hill. A pixel on an edge belongs to the tile in front.
 *
 * @throws `invalid-argument` if a coordinate is not finite, or `view` lacks one of its three sizes.
 */
export function fromIsometric<F extends string, K extends string, G extends string>(
  map: TileMapSource<F, K, G>,
  point: Pixel,
  view: IsometricView,
): Tile<F, K, G> | undefined {
  const land = viewTileMap(map)
  checkFinite('point.x', point?.x)
  checkFinite('point.y', point.y)
  checkView(view)
  const { tileWidth, tileHeight, elevationHeight } = view
  const isUnderPoint = (tile: Tile<F, K, G>): boolean => {
    const top = toIsometric(tile, view)
    const foot = top.y + tile.elevation * elevationHeight
    const aside = Math.abs(point.x - top.x)
    const beyond = Math.max(top.y - point.y, point.y - foot, 0)
    // No division here: its rounding could leave a pixel on an edge outside both of its tiles.
    return 2 * (aside * tileHeight + beyond * tileWidth) <= tileWidth * tileHeight
  }
  const spot = { x: point.x, y: point.y, width: 0, height: 0, margin: tileHeight / 2 }
  return visibleTiles(land, spot, view).filter(isUnderPoint).pop()
}

/**
 * Returns the tiles to draw for a viewport, from back to front: by `x + y`, and then by `x`. A tile
 * is included if the bounding box of its pillar overlaps the viewport or its margin. The time
 * depends on the size of the viewport, not of the map.
 *
 * @throws `invalid-argument` if `viewport` or `view` has a missing or negative size.
 * `limit-exceeded` for more than 2,097,152 tiles.
 *
 * @example
 * ```ts
 * import { TileMap, toIsometric, visibleTiles } from 'rulesmith/tilemap'
 *
 * const view = { tileWidth: 64, tileHeight: 32, elevationHeight: 8 }
 * const viewport = { x: -400, y: -200, width: 800, height: 600 }
 * for (const tile of visibleTiles(new TileMap('demo'), viewport, view)) {
 *   console.log(tile.type, toIsometric(tile, view))
 * }
 * ```
 */
export function visibleTiles<F extends string, K extends string, G extends string>(
  map: TileMapSource<F, K, G>,
  viewport: Viewport,
  view: IsometricView,
): Tile<F, K, G>[] {
  const land = viewTileMap(map)
  checkView(view)
  const { left, top, right, bottom } = edgesOf(viewport, view)
  const [halfWidth, halfHeight] = [view.tileWidth / 2, view.tileHeight / 2]
  const { minX, minY, maxX, maxY } = land.bounds
  const firstColumn = Math.floor(left / halfWidth)
  const lastColumn = Math.ceil(right / halfWidth)
  const firstDepth = Math.max(Math.floor(top / halfHeight), minX + minY)
  const lowestFoot = bottom + MAX_ELEVATION * view.elevationHeight
  const lastDepth = Math.min(Math.ceil(lowestFoot / halfHeight), maxX + maxY)

  const tiles: Tile<F, K, G>[] = []
  for (let depth = firstDepth; depth <= lastDepth; depth++) {
    const firstX = Math.max(Math.ceil((depth + firstColumn) / 2), minX, depth - maxY)
    const lastX = Math.min(Math.floor((depth + lastColumn) / 2), maxX, depth - minY)
    const backCorner = (depth - 1) * halfHeight
    for (let x = firstX; x <= lastX; x++) {
      const tile = land.tileAt(x, depth - x)
      if (tile && backCorner - tile.elevation * view.elevationHeight < bottom) tiles.push(tile)
    }
    checkFound('viewport', tiles)
  }
  return tiles
}

/**
 * Returns the rectangle of pixels that contains an area, with room for the highest elevation. Pass
 * `map.bounds` to fit the camera to the map, or to keep it over the map.
 *
 * @throws `invalid-argument` if `area` is not finite or has a minimum above its maximum, or if
 * `view` lacks one of its three sizes.
 */
export function isometricBounds(area: Area, view: IsometricView): PixelRect {
  const { minX, minY, maxX, maxY } = checkedArea('area', FINITE, area)
  checkNotReversed('area', area)
  const left = toIsometric({ x: minX - 0.5, y: maxY + 0.5 }, view).x
  const right = toIsometric({ x: maxX + 0.5, y: minY - 0.5 }, view).x
  const top = toIsometric({ x: minX - 0.5, y: minY - 0.5, elevation: MAX_ELEVATION }, view).y
  const bottom = toIsometric({ x: maxX + 0.5, y: maxY + 0.5 }, view).y
  return { x: left, y: top, width: right - left, height: bottom - top }
}

type Edges = Record<'left' | 'top' | 'right' | 'bottom', number>

/** The edges of a caller's viewport, with its margin. */
function edgesOf(viewport: Viewport, view: IsometricView): Edges {
  checkFinite('viewport.x', viewport?.x)
  const { x, y, width, height, margin = view.tileWidth } = viewport
  checkFinite('viewport.y', y)
  checkNotNegative('viewport.width', width)
  checkNotNegative('viewport.height', height)
  checkNotNegative('viewport.margin', margin)
  return {
    left: x - margin,
    top: y - margin,
    right: x + width + margin,
    bottom: y + height + margin,
  }
}
