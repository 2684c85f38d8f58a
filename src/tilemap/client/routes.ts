import { checked, FINITE, type Requirement } from '../../core/arguments'
import { headingBetween, NORTH } from '../geometry'
import type { TileMapSource } from '../model/view'
import { DIRECTIONS, type Point } from '../types'
import { viewTileMap } from '../view/view'
import { ANY_NUMBER, checkFound } from './arguments'
import type { RoutePosition, RouteTile } from './types'

const RANGE: Requirement = {
  expected: 'a number of at least 0',
  accepts: (value) => typeof value === 'number' && value >= 0,
}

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
  map: TileMapSource<F, K>,
  pathId: string,
  distance: number,
): RoutePosition {
  const view = viewTileMap(map)
  checked('distance', ANY_NUMBER, distance)
  const route = view.route(pathId)
  const steps = route.length - 1
  const left = Math.min(Math.max(distance, 0), steps)
  const leftAtFrom = Math.max(Math.ceil(left), 1)
  const from = route[steps - leftAtFrom]
  const to = route[steps - leftAtFrom + 1]
  const between = (start: number, end: number): number =>
    start + (end - start) * (leftAtFrom - left)
  const elevationOf = ({ x, y }: Point): number => view.tileAt(x, y)?.elevation ?? 0
  return {
    x: between(from.x, to.x),
    y: between(from.y, to.y),
    elevation: between(elevationOf(from), elevationOf(to)),
    heading: DIRECTIONS[headingBetween(from, to) ?? NORTH],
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
 * @throws `invalid-argument` for a place that is not finite, or a range below 0;
 * `limit-exceeded` past 2,097,152 passages.
 */
export function pathTilesInRange<F extends string, K extends string>(
  map: TileMapSource<F, K>,
  x: number,
  y: number,
  range: number,
): RouteTile[] {
  const view = viewTileMap(map)
  checked('x', FINITE, x)
  checked('y', FINITE, y)
  checked('range', RANGE, range)
  const found: RouteTile[] = []
  for (const { id: pathId } of view.paths) {
    const route = view.route(pathId)
    let distance = 0
    while (distance < route.length) {
      const tile = route[route.length - 1 - distance]
      const [dx, dy] = [tile.x - x, tile.y - y]
      const gap = Math.sqrt(dx * dx + dy * dy)
      if (gap <= range) found.push({ x: tile.x, y: tile.y, pathId, distance })
      // Each step comes at most 1 nearer, so skip the steps that cannot be in range yet.
      distance += gap > range + 1 ? Math.floor(gap - range) : 1
    }
    checkFound('range', found)
  }
  return found.sort((a, b) => a.distance - b.distance)
}
