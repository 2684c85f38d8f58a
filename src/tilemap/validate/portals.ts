import { mayBeginIn } from '../checks/progress'
import { contains, DX, DY, keyAt, type TileKey } from '../geometry'
import { isRoad } from '../level/signs'
import { signAt } from '../level/tiles'
import { isDrawnRoad } from '../model/start'
import type { Inspection, Report } from '../model/types'
import { DIRECTIONS, type Path } from '../types'

export function checkPortals(map: Inspection, report: Report): void {
  map.paths.forEach(({ id, portal }, index) => {
    if (mayBeginIn(map, index, portal.spawnWave)) return
    report('portal', `${id} cannot have the spawnWave ${portal.spawnWave}`, portal)
  })
}

function checkLane(
  { tileAt, bounds, start }: Inspection,
  { id, portal }: Path,
  covered: Set<TileKey>,
  report: Report,
): void {
  if (!portal.lane) return
  const dx = DX[DIRECTIONS.indexOf(portal.lane)]
  const dy = DY[DIRECTIONS.indexOf(portal.lane)]
  for (let x = portal.x + dx, y = portal.y + dy; contains(bounds, x, y); x += dx, y += dy) {
    const tile = tileAt(x, y)
    const beside = [tileAt(x + dy, y + dx), tileAt(x - dy, y - dx)]
    if (isRoad(tile) || beside.some(isRoad)) {
      report('lane', `the lane of ${id} touches a path`, { x, y })
    }
    if (beside.some((near) => near?.reserved) || covered.has(keyAt(x, y))) {
      report('lane', `the lane of ${id} touches another lane`, { x, y })
    }
    if (tile && (tile.ground || tile.type === 'blocked') && signAt(start.level, x, y)) {
      report('lane', `the lane of ${id} cannot cross the level's grounds or blocked land`, tile)
    }
    if (!tile?.reserved || tile.feature || tile.plot || tile.occupied) {
      report('lane', `the lane of ${id} must be reserved and empty`, { x, y })
    }
    covered.add(keyAt(x, y))
  }
}

export function checkLanes(map: Inspection, report: Report): void {
  const covered = new Set<TileKey>()
  for (const [index, path] of map.paths.entries()) {
    const { id, portal, isComplete } = path
    const isDue = map.growth.needsLane(map.options, isComplete)
    if (portal.lane ? !isDue : isDue && !isDrawnRoad(map, index)) {
      report('lane', `${id} must have ${isDue ? 'a' : 'no'} lane`, portal)
    }
    checkLane(map, path, covered, report)
  }
  for (const tile of map.tiles) {
    if (tile.reserved && !tile.trail && !covered.has(keyAt(tile.x, tile.y)))
      report('lane', 'this tile is reserved, but belongs to no lane', tile)
  }
}
