// All that ties a growing TileMap to a Phaser tilemap: one export, and a patch after each change.
import Phaser from 'phaser'
import {
  type Point,
  type TiledChange,
  type TiledLayerName,
  tiledPatch,
  toTiledJson,
} from 'rulesmith/tilemap'
import { TILE, TILESET } from '../art/tileset'
import { type GameMap, OPTIONS, WAVES } from '../game/rules'

const { size } = OPTIONS.chunks
/** Room for a player who goes one way in every wave. A new map is one chunk. */
const REACH = WAVES * size
export const AREA = { minX: -REACH, minY: -REACH, maxX: size + REACH, maxY: size + REACH }

/** The layers lie so that the world's pixel (0, 0) is the centre of tile (0, 0). */
export const pixelOf = ({ x, y }: Point): Point => ({ x: x * TILE, y: y * TILE })

export function placeAt({ x, y }: Point): Point {
  return { x: Math.floor(x / TILE + 0.5), y: Math.floor(y / TILE + 0.5) }
}

export class Land {
  readonly tilemap: Phaser.Tilemaps.Tilemap
  readonly #map: GameMap

  constructor(scene: Phaser.Scene, map: GameMap) {
    const data = toTiledJson(map, TILESET, { area: AREA })
    // With `true`, Phaser makes no object for an empty cell.
    const parsed = Phaser.Tilemaps.Parsers.Tiled.ParseJSONTiled('land', data, true)
    this.tilemap = new Phaser.Tilemaps.Tilemap(scene, parsed as Phaser.Tilemaps.MapData)
    this.#map = map
    const tiles = this.tilemap.addTilesetImage('tiles') as Phaser.Tilemaps.Tileset
    const corner = pixelOf({ x: AREA.minX - 0.5, y: AREA.minY - 0.5 })
    for (const { name } of this.tilemap.layers) {
      this.tilemap.createLayer(name, tiles, corner.x, corner.y)
    }
  }

  /** Shows a change that `map` has made. Gives the tiles that are new to the picture. */
  patch(change: TiledChange, map = this.#map): Phaser.Tilemaps.Tile[] {
    return tiledPatch(map, change, TILESET, { area: AREA }).flatMap(({ layer, x, y, gid }) => {
      if (gid === this.#gidAt(layer, x, y)) return []
      if (gid > 0) return this.tilemap.putTileAt(gid, x, y, false, layer) ?? []
      this.tilemap.removeTileAt(x, y, true, false, layer)
      return []
    })
  }

  #gidAt(layer: TiledLayerName, x: number, y: number): number {
    return this.tilemap.getTileAt(x, y, false, layer)?.index ?? 0
  }
}
