import { checked, failArgument, WHOLE } from '../../../core/arguments'
import { isRecord } from '../../../core/data'
import { fail } from '../../../core/errors'
import { forEachIn, keyAt, pointAt } from '../../geometry'
import { MAX_LISTED_TILES } from '../../limits'
import { footprintOf } from '../../model/pieces'
import type { TileMapSource } from '../../model/view'
import type { Area, Point } from '../../types'
import { viewTileMap } from '../../view/view'
import { type AnyView, checkKind, overlapOf } from '../areas'
import { tileLayersOf } from './layers'
import { readArea } from './options'
import { readTileArt } from './tileset'
import type {
  TiledCell,
  TiledChange,
  TiledExportOptions,
  TiledExternalTilesetOptions,
  TiledTilesetOptions,
} from './types'

/**
 * Returns the cells to update in an export after the map has changed. Pass the changed map, and the
 * same tileset and area as for {@link toTiledJson}.
 *
 * Only tile layers are updated, so read routes and portals from the map. Cells outside the area are
 * left out. The result can include cells that are already correct. To undo a change, pass the map
 * from before that change.
 *
 * @throws `invalid-argument` for a bad change, tileset or area. `limit-exceeded` for more than
 * 2,097,152 cells.
 *
 * @example
 * ```ts
 * import { TileMap, tiledPatch } from 'rulesmith/tilemap'
 *
 * const map = new TileMap('demo')
 * const tileset = {
 *   image: 'tiles.png', imageWidth: 128, imageHeight: 32, tileWidth: 32, tileHeight: 32,
 *   ground: { terrain: 0, path: 1, blocked: 2, base: 3 },
 * }
 * const area = { minX: -40, minY: -40, maxX: 44, maxY: 44 }
 * for (const { layer, x, y, gid } of tiledPatch(map, map.expand('west'), tileset, { area })) {
 *   console.log(layer, x, y, gid)
 * }
 * ```
 */
export function tiledPatch<F extends string, K extends string, G extends string>(
  map: TileMapSource<F, K, G>,
  change: TiledChange,
  tileset:
    | TiledTilesetOptions<NoInfer<F>, NoInfer<K>, NoInfer<G>>
    | TiledExternalTilesetOptions<NoInfer<F>, NoInfer<K>, NoInfer<G>>,
  options?: TiledExportOptions,
): TiledCell[] {
  const view = viewTileMap(map) as AnyView
  const layers = tileLayersOf(view, readTileArt(view, tileset))
  const area = readArea(view, options)
  const stale = new Set<number>()
  for (const touched of areasTouchedBy(view, change, 'change')) {
    forEachIn(overlapOf(touched, area), (x, y) => stale.add(keyAt(x, y)))
    if (stale.size * layers.length <= MAX_LISTED_TILES) continue
    const cause = `the patch is past the limit of ${MAX_LISTED_TILES} cells: export the map again`
    fail('limit-exceeded', `change: ${cause}`, { path: 'change' })
  }
  const cells: TiledCell[] = []
  for (const key of Int32Array.from(stale).sort()) {
    const { x, y } = pointAt(key)
    const tile = view.tileAt(x, y)
    for (const { name, gidOf } of layers) {
      cells.push({ layer: name, x: x - area.minX, y: y - area.minY, gid: tile ? gidOf(tile) : 0 })
    }
  }
  return cells
}

/** The areas whose pictures a caller's change may have altered. Throws `invalid-argument`. */
function* areasTouchedBy(map: AnyView, given: unknown, path: string): Generator<Area> {
  const inner = isRecord(given) && ['expansion', 'building'].find((field) => field in given)
  const change = inner ? given[inner] : given
  const name = inner ? `${path}.${inner}` : path
  if (inner && given.replaced) yield* areasTouchedBy(map, given.replaced, `${path}.replaced`)
  if (isRecord(change) && 'kind' in change) {
    checkKind(map, change.kind as string, `${name}.kind`)
    yield footprintOf(
      map.options.buildings[change.kind as string] || {},
      checkedPoint(name, change),
    )
  } else if (isRecord(change) && 'changed' in change) {
    yield* surroundingsOf(map, `${name}.added`, change.added === undefined ? [] : change.added)
    yield* surroundingsOf(map, `${name}.changed`, change.changed)
  } else if (!isRecord(change) || typeof change.ok !== 'boolean') {
    failArgument(name, 'an expansion, a building or the result of a move', change)
  }
}

/**
 * Each tile with the eight around it, whose autotiles follow it. A portal that has moved on stood
 * on one of those too: beside the first new tile of its path.
 */
function* surroundingsOf(map: AnyView, path: string, tiles: unknown): Generator<Area> {
  if (!Array.isArray(tiles)) failArgument(path, 'an array of tiles', tiles)
  for (const [i, tile] of tiles.entries()) {
    const { x, y } = checkedPoint(`${path}[${i}]`, tile)
    yield overlapOf({ minX: x - 1, minY: y - 1, maxX: x + 1, maxY: y + 1 }, map.bounds)
    // The tile itself is off the map when its expansion has been taken back.
    yield { minX: x, minY: y, maxX: x, maxY: y }
  }
}

function checkedPoint(path: string, value: unknown): Point {
  const point = value as Point
  return { x: checked(`${path}.x`, WHOLE, point?.x), y: checked(`${path}.y`, WHOLE, point.y) }
}
