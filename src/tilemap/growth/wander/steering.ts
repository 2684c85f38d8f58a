// How good an end is for a path that the player sends to a side. It should lie nearer to that side,
// and have room around it, since the player may send it anywhere next. All are losses, on the scale
// of walk-score.ts; changing one changes seeded maps.

import { DX, DY, distanceAlong, HEADINGS, type Heading, stepsBetween } from '../../geometry'
import { NO_TILE, RESERVED, ROAD } from '../../grid/cell'
import type { ReadonlyGrid } from '../../grid/grid'
import type { Point } from '../../types'
import { isClear } from './lanes'
import { LONGEST_WALK } from './walk-score'

/** For an end that is no nearer to the side, and in addition for each tile that it is farther. */
const NO_NEARER = 5000
const FARTHER = 3000
/** For each edge to which the end has no clear line. */
const NO_WAY = 300
/** For each tile of path or lane, and for each place off the map, within `ROOM` of the end. */
const CROWDED = 60
const NO_LAND = 35
const ROOM = 4
/** For each step that it ends farther from its target than the longest walk could. */
const OFF_COURSE = 70

/** A walk that is sent to a side. */
export interface SteeredWalk {
  readonly from: Point
  readonly toward: Heading
  readonly aim: Point
}

/** The path keeps its own aim to left or right, which leads it to open land, and aims straight ahead. */
export function steeredWalk(from: Point, toward: Heading, ownAim: Point): SteeredWalk {
  const shift = LONGEST_WALK - distanceAlong(toward, from, ownAim)
  return {
    from,
    toward,
    aim: { x: ownAim.x + shift * DX[toward], y: ownAim.y + shift * DY[toward] },
  }
}

function lossOfRoom(grid: ReadonlyGrid, { x, y }: Point): number {
  let loss = 0
  for (let nearY = y - ROOM; nearY <= y + ROOM; nearY++) {
    for (let nearX = x - ROOM; nearX <= x + ROOM; nearX++) {
      const cell = grid.get(nearX, nearY)
      if (cell === NO_TILE) loss += NO_LAND
      else if (cell & (ROAD | RESERVED)) loss += CROWDED
    }
  }
  return loss
}

/** `barred` holds the edges that the walk itself, which is not on the grid, shuts off. */
export function scoreOfSteeredEnd(
  grid: ReadonlyGrid,
  { from, toward, aim }: SteeredWalk,
  end: Point,
  barred: readonly Heading[],
): number {
  const gain = distanceAlong(toward, from, end)
  const lossOfGain = gain > 0 ? 0 : NO_NEARER - gain * FARTHER
  const astray = LONGEST_WALK - (stepsBetween(from, aim) - stepsBetween(end, aim))
  const shut = HEADINGS.filter((edge) => barred.includes(edge) || !isClear(grid, end, edge))
  return -(lossOfGain + OFF_COURSE * astray + NO_WAY * shut.length + lossOfRoom(grid, end))
}
