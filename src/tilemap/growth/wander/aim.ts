import { stepsBetween } from '../../geometry'
import { rollAt } from '../../grid/random'
import type { Step } from '../../model/tracks'
import type { TileMapState } from '../../model/types'
import type { Point } from '../../types'

// A path aims at one of twelve points around the map, where the new land is. Of those that are
// nearer to its portal than to any other, it takes the one that is farthest from all paths.

/** Where the points lie along a side, as parts of it: two near the corners and two between. */
const PARTS = [0.05, 0.35, 0.65, 0.95]
const isOuter = (index: number): boolean => index === 0 || index === PARTS.length - 1
/**
 * The points of that lattice that lie on its edge, row by row. `place` counts the inner ones too.
 */
const RIM = PARTS.flatMap((down, row) =>
  PARTS.flatMap((across, column) =>
    isOuter(row) || isOuter(column) ? [{ across, down, place: row * PARTS.length + column }] : [],
  ),
)
/** The waypoints of each path that count. Older stretches lie inland, and would only cost time. */
const MEMORY = 6
/** For each step by which a path has lately come nearer: it keeps a path from doubling back. */
const MOMENTUM = 0.13
/** For each step to the point: it leads a path around the map rather than through the middle. */
const DISTANCE = 0.16

/**
 * The tile that a path should head for. It is `head` itself if every point is nearer to another.
 */
export function aimFrom({ key, grid, tracks }: TileMapState, head: Step): Point {
  const { minX, minY, width, height } = grid.bounds
  const behind = head.waypoint?.waypoint ?? head
  let aim: Point = head
  let best = -Infinity
  for (const { across, down, place } of RIM) {
    const point = {
      x: minX + Math.floor(across * width),
      y: minY + Math.floor(down * height),
    }
    const steps = stepsBetween(point, head)
    if (tracks.some((other) => !other.isComplete && stepsBetween(point, other.head) < steps))
      continue
    // The roll is the same all run. It settles ties, which would otherwise all go to the north-west.
    const appeal =
      rollAt(key[0], place) + MOMENTUM * (stepsBetween(point, behind) - steps) - DISTANCE * steps
    let room = steps
    for (let i = 0; i < tracks.length && appeal + room > best; i++) {
      let step: Step | undefined = tracks[i].head
      for (let n = 0; step && n < MEMORY; n++, step = step.waypoint) {
        room = Math.min(room, stepsBetween(point, step))
      }
    }
    if (appeal + room > best) {
      best = appeal + room
      aim = point
    }
  }
  return aim
}
