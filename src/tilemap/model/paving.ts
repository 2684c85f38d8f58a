import { DX, DY, distanceToEdge, type Heading } from '../geometry'
import {
  type Cell,
  isClearable,
  NO_TILE,
  PATH,
  RESERVED,
  ROAD,
  TERRAIN,
  withType,
} from '../grid/cell'
import type { Point } from '../types'
import { write } from './state'
import { type Step, stepAfter, type Track } from './tracks'
import type { Draft, TileMapState } from './types'

/** A mask that matches a path, the base or a trail. All three clear the land around them. */
export function roadOrTrailBits({ growth }: TileMapState): Cell {
  return growth.hasTrails ? ROAD | RESERVED : ROAD
}

/** Clears the plain blocked land on the eight tiles around a tile, to leave room for towers. */
export function clearAround(draft: Draft, { x, y }: Point): void {
  for (let nearY = y - 1; nearY <= y + 1; nearY++) {
    for (let nearX = x - 1; nearX <= x + 1; nearX++) {
      const cell = draft.grid.get(nearX, nearY)
      if (isClearable(cell)) write(draft, nearX, nearY, withType(cell, TERRAIN))
    }
  }
}

/** Lays the next tile of a path or a trail, and returns its step. */
export type Lay = (draft: Draft, previous: Step, heading: Heading) => Step

export const pave: Lay = (draft, previous, heading) => {
  const step = stepAfter(previous, heading)
  write(draft, step.x, step.y, withType(draft.grid.get(step.x, step.y), PATH))
  clearAround(draft, step)
  return step
}

export const markTrail: Lay = (draft, previous, heading) => {
  const step = stepAfter(previous, heading)
  write(draft, step.x, step.y, withType(draft.grid.get(step.x, step.y), TERRAIN) | RESERVED)
  clearAround(draft, step)
  return step
}

/** Reserves or frees a track's lane, or only the `rows` of it that are nearest the edge. */
export function markLane(draft: Draft, track: Track, isReserved: boolean, rows = Infinity): void {
  const { lane, head } = track
  if (lane === undefined) return
  const length = distanceToEdge(draft.grid.bounds, head, lane)
  for (let i = length; i > 0 && i > length - rows; i--) {
    const x = head.x + i * DX[lane]
    const y = head.y + i * DY[lane]
    const cell = draft.grid.get(x, y)
    if (cell !== NO_TILE) write(draft, x, y, isReserved ? cell | RESERVED : cell & ~RESERVED)
  }
}
