import { contains, DX, DY, distanceToEdge, HEADINGS, type Heading } from '../../geometry'
import { isOpen, RESERVED, ROAD } from '../../grid/cell'
import type { ReadonlyGrid } from '../../grid/grid'
import type { Point } from '../../types'

/** Whether a portal could keep a lane to this edge. */
export function isClear(grid: ReadonlyGrid, portal: Point, lane: Heading): boolean {
  const dx = DX[lane]
  const dy = DY[lane]
  for (let x = portal.x + dx, y = portal.y + dy; ; x += dx, y += dy) {
    if (!isOpen(grid.get(x, y))) return !contains(grid.bounds, x, y)
    if ((grid.get(x + dy, y + dx) | grid.get(x - dy, y - dx)) & (ROAD | RESERVED)) return false
  }
}

/** The nearest edge, of those that are not `barred`, to which a portal could keep a lane. */
export function findLane(
  grid: ReadonlyGrid,
  portal: Point,
  barred: Heading[],
): Heading | undefined {
  // From the nearest on, so that no long lane is followed where a short one will do.
  for (;;) {
    let nearest: Heading | undefined
    let least = Infinity
    for (const lane of HEADINGS) {
      const length = distanceToEdge(grid.bounds, portal, lane)
      if (length < least && !barred.includes(lane)) {
        nearest = lane
        least = length
      }
    }
    if (nearest === undefined || isClear(grid, portal, nearest)) return nearest
    barred.push(nearest)
  }
}
