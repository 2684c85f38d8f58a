import { isAt, keyAt, neighbours, stepFrom, stepsBetween, type TileKey } from '../geometry'
import { isRoad } from '../level/signs'
import type { Inspection, Report } from '../model/types'
import { DIRECTIONS, type Trail } from '../types'

function checkTrail(
  { tileAt, start: { base } }: Inspection,
  { direction, tiles }: Trail,
  covered: Set<TileKey>,
  report: Report,
): void {
  const name = `the ${direction} trail`
  if (!isAt(tiles[0], stepFrom(base, DIRECTIONS.indexOf(direction)))) {
    report('trail', `${name} must leave the base to the ${direction}`, tiles[0])
  }
  tiles.forEach((point, i) => {
    const before = i > 0 ? tiles[i - 1] : base
    if (stepsBetween(before, point) !== 1) {
      report('trail', `${name} has a gap before this tile`, point)
    }
    const tile = tileAt(point.x, point.y)
    const isEmpty = tile?.type === 'terrain' && !tile.feature && !tile.plot && !tile.occupied
    if (!isEmpty || !tile.reserved || !tile.trail) {
      report('trail', `${name} must be empty terrain, marked as reserved and as a trail`, point)
    }
    const isTouching = neighbours(point).some((place) => {
      const near = tileAt(place.x, place.y)
      return (isRoad(near) || near?.trail) && !isAt(before, place) && !isAt(tiles[i + 1], place)
    })
    if (isTouching || covered.has(keyAt(point.x, point.y))) {
      report('trail', `${name} touches a path or a trail`, point)
    }
    covered.add(keyAt(point.x, point.y))
  })
}

export function checkTrails(map: Inspection, report: Report): void {
  const covered = new Set<TileKey>()
  for (const trail of map.trails) checkTrail(map, trail, covered, report)
  for (const tile of map.tiles) {
    if (!tile.trail || covered.has(keyAt(tile.x, tile.y))) continue
    report('trail', 'this tile is marked as a trail, but belongs to no trail', tile)
  }
}
