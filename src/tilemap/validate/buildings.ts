import { isPowered, placesUnder, standsOn, surfacesFor } from '../checks/site'
import { contains, isAt } from '../geometry'
import { footprintOf } from '../model/pieces'
import type { Inspection, Report } from '../model/types'
import { type AnyBuildingRule, ruleFor, whyAbsent } from '../options/names'
import type { Building, Tile } from '../types'

function isUnder(tile: Tile<string> | undefined, building: Building): tile is Tile<string> {
  return tile?.occupied?.kind === building.kind && isAt(tile.occupied, building)
}

/** Checks a building at its north-west tile: that it has all its tiles, and that they are level. */
function checkFootprint(
  { tileAt }: Inspection,
  rule: AnyBuildingRule,
  corner: Tile<string>,
  building: Building,
  report: Report,
): void {
  for (const place of placesUnder(rule, building)) {
    const tile = tileAt(place.x, place.y)
    if (!isUnder(tile, building)) report('building', `${building.kind} must cover this tile`, place)
    else if (!isAt(tile, corner) && tile.elevation !== corner.elevation) {
      report('uneven', `all the tiles of ${building.kind} must have the same elevation`, place)
    }
  }
}

export function checkBuildings(map: Inspection, report: Report): void {
  const { buildings, slots } = map.options
  const free = { ...slots }
  for (const tile of map.tiles) {
    const building = tile.occupied
    if (!building) continue
    const { kind } = building
    const rule = ruleFor(buildings, kind)
    if (!rule) {
      report('building', whyAbsent('building', kind, buildings), tile)
      continue
    }
    const isInPlace =
      contains(footprintOf(rule, building), tile.x, tile.y) &&
      isUnder(map.tileAt(building.x, building.y), building)
    if (!isInPlace) report('building', `the x and y of ${kind} do not match this tile`, tile)
    if (!standsOn(rule, tile) || tile.feature || tile.reserved) {
      report(
        'building',
        `${kind} must be on ${surfacesFor(rule).join(' or ')} with no feature or lane`,
        tile,
      )
    }
    // The rest is checked once for each building, at its first tile.
    if (isInPlace && !isAt(tile, building)) continue
    if (isInPlace) checkFootprint(map, rule, tile, building, report)
    if (!isPowered(map.tileAt, rule, tile)) {
      report('building', `${kind} needs ${rule.needs} beside it`, tile)
    }
    if (--free[rule.slot] < 0) {
      report(
        'building',
        `no ${rule.slot} slot is free for ${kind} (the limit is ${slots[rule.slot]})`,
        tile,
      )
    }
  }
}
