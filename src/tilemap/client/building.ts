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
 * Every place where `build` would accept this kind now, row by row: on the whole map, or in an
 * area of it. A large building's place is its north-west tile. There is none while its slots are
 * full.
 *
 * @example
 * ```ts
 * import { buildSpots, TileMap } from 'rulesmith/tilemap'
 *
 * const map = new TileMap('demo')
 * const [{ x, y }] = buildSpots(map, 'tower', { minX: 0, minY: 3, maxX: 4, maxY: 4 })
 * console.log(map.build('tower', x, y).ok) // true
 * ```
 * @throws `invalid-argument`, with the rule `unknown-building`, for a kind that the map lacks;
 * `limit-exceeded` past 2,097,152 places.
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
 * The tiles with a feature beside (x, y), in the order north, east, south, west: what would power
 * a building there. With `kind`, or where a large building stands, it looks round all its tiles.
 *
 * @throws `invalid-argument` for coordinates that are not whole numbers, or an unknown kind.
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
