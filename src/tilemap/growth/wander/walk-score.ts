// How good a walk looks. None of this decides what is allowed. The weights are whole numbers, tuned
// together for land near a path and against coils, hairpins and stairs; changing one changes seeded maps.

import { mix32 } from '../../../rng/key'
import { DX, DY, type Heading, keyAt, sidesOf } from '../../geometry'
import { NO_TILE, ROAD } from '../../grid/cell'
import type { ReadonlyGrid } from '../../grid/grid'
import type { TileMapState } from '../../model/types'
import type { Point } from '../../types'

/**
 * A walk is tried without being laid on the grid, so the grid cannot tell if it touches itself. Up to
 * this length it can do so only by reversing the step before last, which is easy to rule out.
 */
export const LONGEST_WALK = 5

/**
 * Gained for each tile, so that a path uses all the tiles that it rolled unless they score badly.
 */
const TILE = 38
/** Gained by a step towards the aim, and lost by any other. */
const AIM = 24
/** Up to this is lost at random, so that the same surroundings do not always give the same walk. */
const NOISE = 12
/** For a tile within two of the edge, on each side: there a path has no room to turn. */
const RIM = 22
/** For a path two tiles aside, or three: running beside one makes coils and hairpins. */
const TWO_ASIDE = 42
const THREE_ASIDE = 20
/** For a path that is diagonally ahead: corners that touch read as a junction. */
const CORNER = 70
/** For each tile by which a step lies within `BASE_REACH` of the base, which slows early growth. */
const NEAR_BASE = 3
const BASE_REACH = 15
/** For a turn after two tiles or more in a line, which makes a corner for a tower. */
const BEND = 7
/** For a turn right after a turn. */
const ZIGZAG = 36
/** For each tile of a straight beyond this length. */
const LONG_STRAIGHT = 31
export const LONGEST_STRAIGHT = 6
/** For the two tiles up to and on a crossing, which is a good place to defend. */
export const CROSSING = 80
/** For an end with no way to an edge, which is allowed only where lanes are not reserved. */
export const SHUT_IN = 300
/** The most that the search expects a tile to add. A higher bound finds slightly better walks, far more slowly. */
export const PRUNE_BOUND = 25

export function leadsTo(aim: Point, x: number, y: number, heading: Heading): boolean {
  return (aim.x - x) * DX[heading] + (aim.y - y) * DY[heading] > 0
}

/** The score of turning, or of going on, after `run` tiles in a line. */
export function scoreOfRhythm(run: number, turns: boolean): number {
  if (turns) return run < 2 ? -ZIGZAG : BEND
  return run < LONGEST_STRAIGHT ? 0 : -LONG_STRAIGHT
}

/** A loss of less than `NOISE`, which depends on the salt and the tile alone. */
function noiseAt(salt: number, x: number, y: number): number {
  const sixtyFourths = mix32(salt + keyAt(x, y)) & 63
  return (sixtyFourths * NOISE) >> 6
}

function crowding(
  grid: ReadonlyGrid,
  x: number,
  y: number,
  heading: Heading,
  side: Heading,
): number {
  const dx = DX[side]
  const dy = DY[side]
  const corner = grid.get(x + dx + DX[heading], y + dy + DY[heading]) & ROAD ? CORNER : 0
  const second = grid.get(x + 2 * dx, y + 2 * dy)
  if (second === NO_TILE) return corner + RIM
  if (second & ROAD) return corner + TWO_ASIDE
  return grid.get(x + 3 * dx, y + 3 * dy) & ROAD ? corner + THREE_ASIDE : corner
}

/** The score of the tile at (x, y), entered by `heading`. */
export function scoreOfTile(
  { grid, start: { base } }: TileMapState,
  aim: Point,
  salt: number,
  x: number,
  y: number,
  heading: Heading,
): number {
  const fromBase = Math.abs(x - base.x) + Math.abs(y - base.y)
  return (
    TILE +
    (leadsTo(aim, x - DX[heading], y - DY[heading], heading) ? AIM : -AIM) -
    noiseAt(salt, x, y) -
    NEAR_BASE * Math.max(BASE_REACH - fromBase, 0) -
    crowding(grid, x, y, heading, sidesOf(heading)[0]) -
    crowding(grid, x, y, heading, sidesOf(heading)[1])
  )
}
