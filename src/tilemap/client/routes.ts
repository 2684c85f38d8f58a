import { failArgument } from '../../core/arguments'
import type { TileMap } from '../tile-map'
import type { Direction, Point } from '../types'
import { checkFinite, checkMap } from './arguments'
import type { RoutePosition, RouteTile } from './types'

/**
 * Where an enemy stands that has `distance` steps left to walk to the base, in constant time.
 * Counting from the base keeps it in place when its portal moves. A distance past either end of
 * the route gives that end.
 *
 * @example
 * ```ts
 * import { positionOnRoute, TileMap } from 'rulesmith/tilemap'
 *
 * const { x, y, heading } = positionOnRoute(new TileMap('demo'), 'main_path_0', 1.5)
 * console.log(x, y, heading) // 2 0.5 south
 * ```
 * @throws `invalid-argument` for an unknown path, or a distance that is not a number.
 */
export function positionOnRoute<F extends string, K extends string>(
  map: TileMap<F, K>,
  pathId: string,
  distance: number,
): RoutePosition {
  checkMap(map)
  if (typeof distance !== 'number' || Number.isNaN(distance)) {
    failArgument('distance', 'a number', distance)
  }
  const route = map.route(pathId)
  const steps = route.length - 1
  const left = Math.min(Math.max(distance, 0), steps)
  const leftAtFrom = Math.max(Math.ceil(left), 1)
  const from = route[steps - leftAtFrom]
  const to = route[steps - leftAtFrom + 1]
  const between = (start: number, end: number): number =>
    start + (end - start) * (leftAtFrom - left)
  const elevationOf = ({ x, y }: Point): number => map.tileAt(x, y)?.elevation ?? 0
  return {
    x: between(from.x, to.x),
    y: between(from.y, to.y),
    elevation: between(elevationOf(from), elevationOf(to)),
    heading: directionOfStep(from, to),
  }
}

/**
 * Each passage of a route over a tile whose centre is at most `range` from (x, y) in a straight
 * line, nearest to the base first, and then in the order of the paths. A tile that several routes
 * share, or that one route crosses twice, is listed once for each passage.
 *
 * @example
 * ```ts
 * import { pathTilesInRange, TileMap } from 'rulesmith/tilemap'
 *
 * const covered = pathTilesInRange(new TileMap('demo'), 1, 0, 1.5)
 * console.log(covered.map(({ distance }) => distance)) // [1, 2]
 * ```
 * @throws `invalid-argument` for a place that is not finite, or a range below 0.
 */
export function pathTilesInRange<F extends string, K extends string>(
  map: TileMap<F, K>,
  x: number,
  y: number,
  range: number,
): RouteTile[] {
  checkMap(map)
  checkFinite('x', x)
  checkFinite('y', y)
  if (typeof range !== 'number' || !(range >= 0)) failArgument('range', 'a number from 0 up', range)
  const found: RouteTile[] = []
  for (const { id: pathId } of map.paths) {
    const route = map.route(pathId)
    let distance = 0
    while (distance < route.length) {
      const tile = route[route.length - 1 - distance]
      const [dx, dy] = [tile.x - x, tile.y - y]
      const gap = Math.sqrt(dx * dx + dy * dy)
      if (gap <= range) found.push({ x: tile.x, y: tile.y, pathId, distance })
      // A step closes the gap by 1 at most, so a far stretch of the route can be leapt over.
      distance += gap > range + 1 ? Math.floor(gap - range) : 1
    }
  }
  return found.sort((a, b) => a.distance - b.distance)
}

function directionOfStep(from: Point, to: Point): Direction {
  if (from.x === to.x) return to.y < from.y ? 'north' : 'south'
  return to.x < from.x ? 'west' : 'east'
}
