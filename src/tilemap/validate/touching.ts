import { headingBetween, keyAt, type TileKey } from '../geometry'
import { BAD_CROSSING, CROSSINGS_OFF } from '../messages'
import type { Inspection, Report } from '../model/types'
import type { Point } from '../types'
import { RoadNet } from './road-net'

/** Checks where paths meet, and that no path tile lies on none. */
export function checkTouching({ paths, options, tiles }: Inspection, report: Report): void {
  const net = new RoadNet()
  const reported = new Set<TileKey>()
  /** Judges a second pass over a tile, which enters from `before` and goes on to `after`. */
  function checkCrossing(before: Point, point: Point, after: Point | undefined): void {
    const key = keyAt(point.x, point.y)
    if (reported.has(key)) return
    const heading = headingBetween(before, point)
    const isStraight = heading !== undefined && after && headingBetween(point, after) === heading
    const isCrossing = isStraight && net.isCrossable(point, heading)
    if (isCrossing && options.crossings) return
    reported.add(key)
    report('path-touch', isCrossing ? CROSSINGS_OFF : BAD_CROSSING, point)
  }

  for (const path of paths) net.close(path.tiles[0])
  net.enter(paths[0].tiles[0])
  for (const path of paths) {
    for (let i = 1; i < path.tiles.length; i++) {
      const before = path.tiles[i - 1]
      const point = path.tiles[i]
      if (net.isEntered(point)) checkCrossing(before, point, path.tiles[i + 1])
      const heading = headingBetween(before, point)
      if (heading === undefined) net.enter(point)
      else net.join(before, point, heading)
    }
  }
  net.forEachAlongside((point) => report('path-touch', 'this tile runs alongside a path', point))
  for (const tile of tiles) {
    if (tile.type === 'path' && !net.isEntered(tile)) {
      report('path-chain', 'this tile is path, but belongs to no path', tile)
    }
  }
}
