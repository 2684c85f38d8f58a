import { standsOn } from '../checks/site'
import { forEachIn, HEADINGS, stripBeyond } from '../geometry'
import { footprintOf } from '../model/pieces'
import type { TileMapSource } from '../model/view'
import type { AnyBuildingRule } from '../options/names'
import type { Area, BuildingKind, Point, Tile } from '../types'
import { viewTileMap } from '../view/view'
import { type AnyView, checkKind, overlapOf } from './areas'
import { ANY_NUMBER, checkedArea, checkFound, checkTilePlace } from './arguments'

/**
 * Returns every position where `build` would accept this kind now, row by row. For a large
 * building, that is its north-west tile. The array is empty if all its slots are taken.
 *
 * It reads every tile, so keep the result until the map changes. On a large map, pass the `area`
 * that is on the screen.
 *
 * @throws `invalid-argument`, with the rule `unknown-building`, for an unknown kind.
 * `limit-exceeded` for more than 2,097,152 positions.
 *
 * @example
 * ```ts
 * import { buildSpots, TileMap } from 'rulesmith/tilemap'
 *
 * const map = new TileMap('demo')
 * const [{ x, y }] = buildSpots(map, 'tower', { minX: 0, minY: 3, maxX: 4, maxY: 4 })
 * console.log(map.build('tower', x, y).ok) // true
 * ```
 */
export function buildSpots<F extends string, K extends string>(
  map: TileMapSource<F, K>,
  kind: BuildingKind | NoInfer<K>,
  area?: Area,
): Point[] {
  const view = viewTileMap(map) as AnyView
  checkKind(view, kind)
  const { bounds } = view
  const { minX, minY, maxX, maxY } =
    area === undefined ? bounds : overlapOf(wholeTilesOf(area), bounds)
  const rule = view.options.buildings[kind] as AnyBuildingRule
  const spots: Point[] = []
  for (let y = minY; y <= maxY; y++) {
    for (let x = minX; x <= maxX; x++) {
      // Wording a refusal costs far more than this test, which most refused tiles fail.
      const tile = view.tileAt(x, y)
      if (!tile || !standsOn(rule, tile) || tile.feature || tile.occupied || tile.reserved) continue
      const verdict = view.checkBuild(kind, x, y)
      if (verdict.ok) spots.push({ x, y })
      else if (verdict.rule === 'no-slot') return []
    }
    checkFound('area', spots)
  }
  return spots
}

/** The whole tiles of a caller's area. Adding 0 turns -0 into 0. */
function wholeTilesOf(area: Area): Area {
  const edges = checkedArea('area', ANY_NUMBER, area)
  return { ...edges, minX: Math.ceil(edges.minX) + 0, minY: Math.ceil(edges.minY) + 0 }
}

/**
 * Returns the tiles beside (x, y) that have a feature, in the order north, east, south, west. It
 * returns any feature, whether or not a building needs it. For a large building it looks beside all
 * of its tiles. That is a building of the given `kind`, or else the one at (x, y).
 *
 * @throws `invalid-argument` if `x` or `y` is not a whole number, or for an unknown kind.
 */
export function poweredBy<F extends string, K extends string, G extends string>(
  map: TileMapSource<F, K, G>,
  x: number,
  y: number,
  kind?: BuildingKind | NoInfer<K>,
): Tile<F, K, G>[] {
  const view = viewTileMap(map) as AnyView
  checkTilePlace(x, y)
  if (kind !== undefined) checkKind(view, kind)
  const building = kind === undefined ? view.tileAt(x, y)?.occupied : { kind, x, y }
  const area = footprintOf(
    (building && view.options.buildings[building.kind]) || {},
    building ?? { x, y },
  )
  const features: Tile<F, K, G>[] = []
  for (const side of HEADINGS) {
    forEachIn(overlapOf(stripBeyond(area, side, 1), view.bounds), (nearX, nearY) => {
      const tile = view.tileAt(nearX, nearY)
      if (tile?.feature) features.push(tile as Tile<F, K, G>)
    })
  }
  return features
}
