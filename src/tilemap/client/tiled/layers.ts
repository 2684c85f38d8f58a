// What each layer of tiles shows. The export and the patch both read it, so they cannot disagree.

import { keyAt } from '../../geometry'
import type { Tile } from '../../types'
import { type AnyView, sizeOf } from '../areas'
import { blobCase, joinedSides, lowerSides, trailSides } from '../autotile'
import { SIDE_MASKS, type TileArt } from './tileset'
import type { TiledLayerName } from './types'

type AnyTile = Tile<string>
/** The number of the image's tile that shows a tile of the map, if any does. */
type Painter = (tile: AnyTile) => number | undefined

export interface TileLayer {
  readonly name: TiledLayerName
  /** What the layer's `data` holds for a tile. */
  readonly gidOf: (tile: AnyTile) => number
}

/** The layers that a tileset has art for, from the bottom up. */
export function tileLayersOf(map: AnyView, art: TileArt): TileLayer[] {
  const { elevation, cliffs, trail } = art
  const painters: [TiledLayerName, Painter | undefined][] = [
    ['ground', groundPainter(map, art)],
    ['elevation', elevation && ((tile) => elevation[tile.elevation])],
    ['cliffs', cliffs && ((tile) => cliffs[lowerSides(map, tile)])],
    ['trails', trail === undefined ? undefined : trailPainter(map, trail)],
    ['props', propPainter(map, art)],
  ]
  return painters.flatMap(([name, paint]) =>
    paint ? [{ name, gidOf: (tile: AnyTile) => ((paint(tile) ?? -1) + 1) >>> 0 }] : [],
  )
}

function groundPainter(map: AnyView, { ground, bridges }: TileArt): Painter {
  return (tile) => {
    const byGround = tile.type === 'path' ? bridges : ground
    const pictures = (tile.ground ? byGround?.[tile.ground] : undefined) ?? ground[tile.type]
    if (typeof pictures === 'number') return pictures
    return pictures[(pictures.length === SIDE_MASKS ? joinedSides : blobCase)(map, tile)]
  }
}

function trailPainter(map: AnyView, pictures: number | readonly number[]): Painter {
  return (tile) => {
    if (!tile.trail) return undefined
    return typeof pictures === 'number' ? pictures : pictures[trailSides(map, tile)]
  }
}

function propPainter(map: AnyView, { portal, features, buildings }: TileArt): Painter {
  const portals = new Set(map.portals.map(({ x, y }) => keyAt(x, y)))
  return ({ x, y, feature, occupied }) => {
    // A portal hides a trap that lies under it.
    if (portal !== undefined && portals.has(keyAt(x, y))) return portal
    if (feature) return features?.[feature]
    if (!occupied) return undefined
    const pictures = buildings?.[occupied.kind]
    if (typeof pictures !== 'object') return pictures
    const [width] = sizeOf(map, occupied.kind)
    return pictures[(y - occupied.y) * width + x - occupied.x]
  }
}
