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
 * Returns the position of an enemy that has `distance` steps left to the base. It takes constant
 * time.
 *
 * An enemy starts at the path's `routeLength`, and arrives at 0. A route grows only at its portal,
 * so the enemy does not move when the map grows. A distance beyond either end returns that end.
 *
 * @throws `invalid-argument` for an unknown path, or if `distance` is not a number.
 *
 * @example
 * ```ts
 * import { positionOnRoute, TileMap } from 'rulesmith/tilemap'
 *
 * const { x, y, heading } = positionOnRoute(new TileMap('demo'), 'main_path_0', 1.5)
 * console.log(x, y, heading) // 2 0.5 south
 * ```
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
 * Returns the route tiles within `range` of (x, y), such as those that a tower can hit. The range
 * is a straight line between tile centres. A tile at exactly `range` counts, and elevation is
 * ignored.
 *
 * The tiles nearest to the base come first, and then the order is that of the paths. A tile is
 * listed once for each time that a route passes over it. The result is valid until a path grows or
 * starts.
 *
 * @throws `invalid-argument` if `x` or `y` is not finite, or `range` is below 0. `limit-exceeded`
 * for more than 2,097,152 results.
 *
 * @example
 * ```ts
 * import { pathTilesInRange, TileMap } from 'rulesmith/tilemap'
 *
 * const covered = pathTilesInRange(new TileMap('demo'), 1, 0, 1.5)
 * console.log(covered.map(({ distance }) => distance)) // [1, 2]
 * ```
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
