import { fail } from '../../../core/errors'
import { forEachIn } from '../../geometry'
import type { TileMapSource } from '../../model/view'
import type { Bounds } from '../../types'
import { viewTileMap } from '../../view/view'
import { type AnyView, overlapOf } from '../areas'
import { type TileLayer, tileLayersOf } from './layers'
import { intProperty, objectsOf } from './objects'
import { readArea } from './options'
import { readTileArt, tilesetOf } from './tileset'
import type {
  TiledExportOptions,
  TiledExternalTileset,
  TiledExternalTilesetOptions,
  TiledLayer,
  TiledMap,
  TiledTilesetOptions,
} from './types'

type Layer = Pick<TiledLayer, 'name' | 'type' | 'width' | 'height' | 'data' | 'objects'>

/**
 * The maximum number of cells of all layers together. Each takes 8 bytes, so this many take 134 MB.
 */
const MAX_CELLS = 16_777_216

/**
 * Exports a map in Tiled's JSON format, with a link to an external tileset. Tiled can open it, but
 * Phaser cannot. In other ways it is the same as the export with an embedded tileset.
 *
 * @throws `invalid-argument` for a bad area or tileset. `limit-exceeded` for an export that is too
 * large.
 */
export function toTiledJson<F extends string, K extends string, G extends string>(
  map: TileMapSource<F, K, G>,
  tileset: TiledExternalTilesetOptions<NoInfer<F>, NoInfer<K>, NoInfer<G>>,
  options?: TiledExportOptions,
): TiledMap<TiledExternalTileset>
/**
 * Exports a map in Tiled's JSON format 1.10, with an embedded tileset. Tiled and Phaser can open
 * it. It is a picture of the map, not a save.
 *
 * Tiled's cells start at 0, so add the map properties `originX` and `originY` to a cell to get the
 * tile's coordinates. For a map that will grow, export a larger `area`, and update it with
 * {@link tiledPatch}.
 *
 * @throws `invalid-argument` for a bad area or tileset, such as a tile number that the image does
 * not have. `limit-exceeded` for more than 16,777,216 cells in all layers, 100,000 objects or
 * 500,000 route points: export a smaller `area`.
 *
 * @example
 * ```ts
 * import { TileMap, toTiledJson } from 'rulesmith/tilemap'
 *
 * const tiled = toTiledJson(new TileMap('demo'), {
 *   image: 'tiles.png', imageWidth: 128, imageHeight: 32, tileWidth: 32, tileHeight: 32,
 *   ground: { terrain: 0, path: 1, blocked: 2, base: 3 },
 * })
 * console.log(JSON.stringify(tiled))
 * ```
 */
export function toTiledJson<F extends string, K extends string, G extends string>(
  map: TileMapSource<F, K, G>,
  tileset: TiledTilesetOptions<NoInfer<F>, NoInfer<K>, NoInfer<G>>,
  options?: TiledExportOptions,
): TiledMap
export function toTiledJson(
  map: TileMapSource<string, string>,
  tileset: unknown,
  options?: TiledExportOptions,
): TiledMap<unknown> {
  const view = viewTileMap(map) as AnyView
  const art = readTileArt(view, tileset)
  const area = readArea(view, options)
  const tileLayers = tileLayersOf(view, art)
  checkCells(area, tileLayers.length)
  const objects = objectsOf(view, art, area)
  const layers: Layer[] = [
    ...fill(view, tileLayers, area),
    { name: 'routes', type: 'objectgroup', objects: objects.filter(({ point }) => !point) },
    { name: 'places', type: 'objectgroup', objects: objects.filter(({ point }) => point) },
  ]
  return {
    type: 'map',
    version: '1.10',
    orientation: art.orientation ?? 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width: area.width,
    height: area.height,
    tilewidth: art.tileWidth,
    tileheight: art.gridHeight ?? art.tileHeight,
    nextlayerid: layers.length + 1,
    nextobjectid: objects.length + 1,
    properties: [
      intProperty('originX', area.minX),
      intProperty('originY', area.minY),
      intProperty('wave', view.wave),
    ],
    tilesets: [tilesetOf(art)],
    layers: layers.map((layer, i) => ({
      id: i + 1,
      x: 0,
      y: 0,
      opacity: 1,
      visible: true,
      ...layer,
    })),
  }
}

function checkCells({ width, height }: Bounds, layers: number): void {
  if (width * height * layers <= MAX_CELLS) return
  const cause = `${layers} layers of ${width} by ${height} are past the limit of ${MAX_CELLS} cells`
  fail('limit-exceeded', `options.area: ${cause}: pass a smaller area`, { path: 'options.area' })
}

function fill(map: AnyView, layers: readonly TileLayer[], area: Bounds): Layer[] {
  const { minX, minY, width, height } = area
  const cells = layers.map(() => new Array<number>(width * height).fill(0))
  forEachIn(overlapOf(area, map.bounds), (x, y) => {
    const tile = map.tileAt(x, y)
    if (!tile) return
    const cell = (y - minY) * width + x - minX
    for (let i = 0; i < layers.length; i++) cells[i][cell] = layers[i].gidOf(tile)
  })
  return layers.map(({ name }, i) => ({ name, type: 'tilelayer', width, height, data: cells[i] }))
}
