import { distanceAlong, distanceToEdge, HEADINGS, type Heading, stepFrom } from '../../geometry'
import { type Random, randomOf, rollIn, tryByRank } from '../../grid/random'
import { MIN_BRANCH_STEPS } from '../../limits'
import { markLane, pave } from '../../model/paving'
import { setTrack } from '../../model/state'
import { lengthOf, stepsBack, type Track, trackOf } from '../../model/tracks'
import type { Draft, TileMapState } from '../../model/types'
import type { Point } from '../../types'
import { bestWalk, type Walk, type WalkRequest } from './walk'
import { LONGEST_WALK } from './walk-score'
import { followWayOut, seeksLane } from './way-out'

/** A branch forks from a path's end or from the two tiles behind it. */
const FORK_PLACES = 3

/** The tiles that a track can still gain before it is finished. */
export function tilesLeftOf({ key, options }: TileMapState, track: Track): number {
  if (!options.pathLength) return Infinity
  return rollIn(randomOf(key, `length ${track.index}`), options.pathLength) - lengthOf(track)
}

/** A path that is sent to a side, and gets no nearer with the tiles that it drew, may take the most. */
function firstWalk(draft: Draft, request: WalkRequest, random: Random): Walk | undefined {
  const { from, toward, toFinish } = request
  const walk = bestWalk(draft, request, random)
  if (!walk || toward === undefined) return walk
  const isNearer = distanceAlong(toward, from, walk[0].reduce<Point>(stepFrom, from)) > 0
  const most = Math.min(draft.options.pathGrowth[1], LONGEST_WALK, toFinish)
  return isNearer || most <= request.most ? walk : bestWalk(draft, { ...request, most }, random)
}

/**
 * Lengthens a track by `least` tiles or more and stores it in the draft, or changes nothing. One
 * tile is sure to fit while its lane has any, as a step along the lane is a walk.
 */
function extend(
  draft: Draft,
  from: Track,
  least: number,
  random: Random,
  toward?: Heading,
): boolean {
  let track = from
  // A save may hold an unfinished path that is past the length that it draws.
  let toFinish = Math.max(tilesLeftOf(draft, track), 1)
  let tiles = Math.min(Math.max(rollIn(random, draft.options.pathGrowth), least), toFinish)
  if (seeksLane(draft, track)) return followWayOut(draft, track, tiles, toFinish)
  markLane(draft, track, false)
  while (tiles > 0) {
    const most = Math.min(tiles, LONGEST_WALK)
    const request = { from: track.head, least: track === from ? least : 1, most, toFinish, toward }
    const walk = (track === from ? firstWalk : bestWalk)(draft, request, random)
    if (!walk) break
    const [headings, lane] = walk
    toFinish -= headings.length
    tiles = headings.length < most ? 0 : tiles - most
    const head = headings.reduce((step, heading) => pave(draft, step, heading), track.head)
    const setOut = track.head === track.start ? headings[0] : track.heading
    track = trackOf(track, head, setOut, lane, toFinish === 0)
    setTrack(draft, track)
  }
  markLane(draft, track, true)
  return track !== from
}

/** The unfinished tracks, from the nearest to an edge to the farthest. */
export function unfinishedFrom({ grid, tracks }: Draft, edge: Heading): Track[] {
  const distanceOf = (track: Track): number => distanceToEdge(grid.bounds, track.head, edge)
  return tracks.filter((track) => !track.isComplete).sort((a, b) => distanceOf(a) - distanceOf(b))
}

/** Grows each of the tracks but the last, which grows only if no other did. True if any did. */
export function growPaths(draft: Draft, tracks: readonly Track[], random: Random): boolean {
  let grew = false
  for (const track of tracks) {
    if (grew && track === tracks[tracks.length - 1]) break
    if (extend(draft, track, 1, random)) grew = true
    // A stuck path on no edge will never grow again. This happens only to a path without a lane.
    else if (
      draft.tracks[track.index] === track &&
      HEADINGS.every((edge) => distanceToEdge(draft.grid.bounds, track.head, edge) > 0)
    ) {
      setTrack(draft, { ...track, isComplete: true })
    }
  }
  return grew
}

/** Grows each of the tracks with these indexes towards one side. True if any grew. */
export function steerPaths(
  draft: Draft,
  chosen: readonly number[],
  side: Heading,
  random: Random,
): boolean {
  const tracks = unfinishedFrom(draft, side).filter(({ index }) => chosen.includes(index))
  return tracks.filter((track) => extend(draft, track, 1, random, side)).length > 0
}

/** Starts a branch for each split that is due. Those that fit on no path wait for the next expansion. */
export function splitPaths(draft: Draft, due: number, random: Random): void {
  const wanted = draft.tracks.length + due
  for (let count = draft.tracks.length; count < wanted && count === draft.tracks.length; count++) {
    splitPath(draft, random)
  }
  draft.pendingSplits = wanted - draft.tracks.length
}

/** Starts a branch, unless it fits on no path. */
function splitPath(draft: Draft, random: Random): void {
  const { tracks, wave } = draft
  const spawnWave = wave + 1
  // A branch of a road that has yet to open would bring enemies down that road early.
  const open = tracks.filter((track) => track.spawnWave <= spawnWave)
  const branches = open.flatMap((parent) =>
    stepsBack(parent.head, Math.min(FORK_PLACES, lengthOf(parent))).map((start) =>
      trackOf({ index: tracks.length, parent: parent.index, spawnWave, start }),
    ),
  )
  tryByRank(branches, random, (branch) => extend(draft, branch, MIN_BRANCH_STEPS, random))
}
