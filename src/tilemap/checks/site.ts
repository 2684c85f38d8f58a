// What a building requires of its position. Building, editing and the validator all use these.

import { forEachIn, neighbours } from '../geometry'
import { footprintOf } from '../model/pieces'
import type { TileMapView } from '../model/view'
import type { AnyBuildingRule } from '../options/names'
import type { Point, Tile } from '../types'

/** Finds a tile of a map in any of its forms. */
export type TileFinder = TileMapView<string, string>['tileAt']

/** The tiles that a building covers, row by row. */
export function placesUnder(rule: AnyBuildingRule, place: Point): Point[] {
  if (!rule.size) return [place]
  const places: Point[] = []
  forEachIn(footprintOf(rule, place), (x, y) => places.push({ x, y }))
  return places
}

/** What a building may stand on: `terrain`, `path`, or names of grounds. */
export function surfacesFor({ on = 'terrain' }: AnyBuildingRule): readonly string[] {
  return typeof on === 'string' ? [on] : on
}

/** Whether a building may stand on a tile's type or ground. A bridge is path, whatever lies under it. */
export function standsOn(
  { on = 'terrain' }: AnyBuildingRule,
  { type, ground }: Tile<string>,
): boolean {
  const underfoot = type === 'path' ? undefined : ground
  if (typeof on === 'string') return on === type || on === underfoot
  return on.some((name) => name === type || name === underfoot)
}

/** Whether a building has what it needs beside any of its tiles, or needs nothing. */
export function isPowered(tileAt: TileFinder, rule: AnyBuildingRule, place: Point): boolean {
  const powers = ({ x, y }: Point): boolean => tileAt(x, y)?.feature === rule.needs
  return !rule.needs || placesUnder(rule, place).some((under) => neighbours(under).some(powers))
}
