// A level's road may end where no straight lane fits, as in a canyon. It then winds towards the nearest
// edge, and takes a lane as soon as one is clear.

import {
  contains,
  DX,
  DY,
  HEADINGS,
  keyAt,
  neighbours,
  opposite,
  type TileKey,
} from '../../geometry'
import { isOpen, RESERVED, ROAD } from '../../grid/cell'
import { MAX_PIECES } from '../../limits'
import { markLane, pave } from '../../model/paving'
import { isDrawnRoad } from '../../model/start'
import { setTrack } from '../../model/state'
import { type Step, stepAfter, stepsBack, type Track, trackOf } from '../../model/tracks'
import type { Draft, Grown, TileMapState } from '../../model/types'
import { findLane } from './lanes'

/** Whether a track is an unfinished road of the level that has yet to find its lane. */
export function seeksLane(state: TileMapState, { index, lane, isComplete }: Track): boolean {
  return (
    lane === undefined && !isComplete && state.options.reserveLanes && isDrawnRoad(state, index)
  )
}

/** The steps of the shortest road from a portal to an edge that touches no road or lane, if there is one. */
export function wayOut({ grid }: TileMapState, portal: Step): Step[] | undefined {
  const isApart = ({ x, y, heading }: Step): boolean =>
    HEADINGS.every(
      (side) =>
        side === opposite(heading) || !(grid.get(x + DX[side], y + DY[side]) & (ROAD | RESERVED)),
    )
  const seen = new Set<TileKey>()
  const queue = [portal]
  for (let i = 0; i < queue.length && i < MAX_PIECES; i++) {
    for (const heading of HEADINGS) {
      const step = stepAfter(queue[i], heading)
      const { x, y } = step
      if (!contains(grid.bounds, x, y))
        return stepsBack(queue[i], queue[i].distance - portal.distance).reverse()
      if (seen.has(keyAt(x, y)) || !isOpen(grid.get(x, y)) || !isApart(step)) continue
      seen.add(keyAt(x, y))
      queue.push(step)
    }
  }
  return undefined
}

/** Lengthens a track without a lane by up to `tiles` of its way out. True if it grew. */
export function followWayOut(draft: Draft, track: Track, tiles: number, toFinish: number): boolean {
  const steps = wayOut(draft, track.head)?.slice(0, tiles) ?? []
  const head = steps.reduce((step, { heading }) => pave(draft, step, heading), track.head)
  const lane = steps.length < toFinish ? findLane(draft.grid, head, []) : undefined
  const isComplete = lane === undefined && (steps.length === 0 || steps.length === toFinish)
  const longer = trackOf(track, head, track.heading, lane, isComplete)
  setTrack(draft, longer)
  markLane(draft, longer, true)
  return steps.length > 0
}

/** An expansion without the new land on or beside a way out, so that no feature or plot shuts one. */
export function besideWaysOut(grown: Grown): Grown {
  const { draft, newLand } = grown
  const seeking = draft.tracks.filter((track) => seeksLane(draft, track))
  if (seeking.length === 0) return grown
  const near = seeking
    .flatMap(({ head }) => wayOut(draft, head) ?? [])
    .flatMap((step) => [step, ...neighbours(step)])
  const kept = new Set(near.map(({ x, y }) => keyAt(x, y)))
  return { draft, newLand: newLand.filter((key) => !kept.has(key)) }
}
