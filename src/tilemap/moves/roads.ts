import { show } from '../../core/show'
import { FIRST_BRANCH_WAVE, pathCountFault } from '../checks/progress'
import { HEADINGS, type Heading, isAt, opposite, sidesOf, stepFrom } from '../geometry'
import { FIXED, PATH, RESERVED, ROAD, TYPE } from '../grid/cell'
import { checkPieces, MIN_BRANCH_STEPS } from '../limits'
import { BAD_CROSSING, CROSSINGS_OFF } from '../messages'
import { markLane, pave } from '../model/paving'
import { offMap, refusalAt } from '../model/plan'
import { draftOf, setTrack } from '../model/state'
import { tileAt } from '../model/tiles'
import {
  idOf,
  indexOfPath,
  lengthOf,
  stepsOf,
  type Track,
  totalSteps,
  trackOf,
} from '../model/tracks'
import type { Draft, Refusal, TileMapState } from '../model/types'
import type { Point, Tile } from '../types'
import { type EditPlan, planOf, refusalToTake } from './change'

function cellBeside({ grid }: TileMapState, point: Point, side: Heading): number {
  const { x, y } = stepFrom(point, side)
  return grid.get(x, y)
}

/** Why `track` cannot step onto a tile that is road already, unless that makes a crossing. */
function refusalToCross(
  state: TileMapState,
  track: Track,
  place: Point,
  heading: Heading,
  goesStraightOver: boolean,
): Refusal | undefined {
  const { grid, options, tracks } = state
  const isCrossing =
    goesStraightOver &&
    (grid.get(place.x, place.y) & TYPE) === PATH &&
    sidesOf(heading).every((side) => cellBeside(state, place, side) & ROAD) &&
    !(cellBeside(state, place, heading) & ROAD) &&
    !tracks.some(({ index, head }) => index !== track.index && isAt(head, place))
  if (!isCrossing) return refusalAt('path-touch', place, `this tile is on a path: ${BAD_CROSSING}`)
  const refusal = state.growth.refusalToJoin(place)
  if (refusal) return refusal
  return options.crossings ? undefined : refusalAt('path-touch', place, CROSSINGS_OFF)
}

/** Why a path cannot lie on a free tile, for what is beside it. Its `next` step may cross a road. */
function refusalToPass(
  state: TileMapState,
  place: Point,
  heading: Heading,
  next: Heading | undefined,
): Refusal | undefined {
  for (const side of HEADINGS) {
    if (side === opposite(heading)) continue
    const near = cellBeside(state, place, side)
    if (near & ROAD && side !== next) {
      return refusalAt('path-touch', place, 'this step would run alongside a path')
    }
    if (!(near & RESERVED)) continue
    const rule = state.growth.hasTrails ? 'trail' : 'lane'
    return refusalAt(rule, place, `this step would run alongside a ${rule}`)
  }
  return undefined
}

/** Ends a track that has been laid in a draft, as its growth mode requires. */
function finish(state: TileMapState, draft: Draft, laid: Track): EditPlan {
  const track = draft.growth.endLaidTrack(draft, laid)
  if ('ok' in track) return track
  setTrack(draft, track)
  markLane(draft, track, true)
  checkPieces(totalSteps(draft.tracks), 'path steps')
  return planOf(state, draft)
}

function refusalIfFixed({ grid }: TileMapState, tile: Tile<string>): Refusal | undefined {
  if (!(grid.get(tile.x, tile.y) & FIXED)) return undefined
  return refusalAt(
    'occupied',
    tile,
    `a path cannot cross the level's ${tile.ground ?? 'blocked land'}`,
  )
}

/** Lays steps from the end of a track, and refuses at the first tile that breaks a rule. */
function planSteps(state: TileMapState, track: Track, headings: readonly Heading[]): EditPlan {
  const draft = draftOf(state)
  const mostTiles = draft.options.pathLength?.[1] ?? Infinity
  markLane(draft, track, false)
  let { head } = track
  for (const [i, heading] of headings.entries()) {
    const place = stepFrom(head, heading)
    const tile = tileAt(draft, place.x, place.y)
    if (!tile) return offMap(place)
    if (lengthOf(track) + i >= mostTiles) {
      return refusalAt('path-chain', place, `the option pathLength allows only ${mostTiles} tiles`)
    }
    const next = headings[i + 1]
    // A crossing is entered from a tile of these steps, and not by turning back.
    const goesStraightOver = i > 0 && headings[i - 1] !== opposite(heading) && next === heading
    const refusal =
      draft.grid.get(place.x, place.y) & ROAD
        ? refusalToCross(draft, track, place, heading, goesStraightOver)
        : (refusalToTake(tile) ??
          refusalIfFixed(draft, tile) ??
          refusalToPass(draft, place, heading, next))
    if (refusal) return refusal
    head = pave(draft, head, heading)
  }
  return finish(state, draft, trackOf(track, head, track.heading))
}

export function unknownPath({ tracks }: TileMapState, pathId: unknown): Refusal {
  const ids = tracks.map(({ index }) => idOf(index)).join(', ')
  const message = `unknown path ${show(pathId)}: the map has ${ids}`
  return { ok: false, rule: 'unknown-path', message }
}

/** Lengthens a path by the player's own steps. Throws `limit-exceeded`. */
export function planLay(
  state: TileMapState,
  pathId: string,
  headings: readonly Heading[],
): EditPlan {
  const { tracks } = state
  const track = tracks[indexOfPath(tracks, pathId)]
  if (!track) return unknownPath(state, pathId)
  if (!state.growth.mayLengthen(track))
    return refusalAt('path-chain', track.head, `${pathId} is finished, and cannot grow`)
  return planSteps(state, track, headings)
}

/** Starts a path at a tile of the oldest path that has it. Throws `limit-exceeded`. */
export function planBranch(
  state: TileMapState,
  place: Point,
  headings: readonly Heading[],
): EditPlan {
  const { tracks, wave } = state
  if (!tileAt(state, place.x, place.y)) return offMap(place)
  const refusal = state.growth.refusalToJoin(place)
  if (refusal) return refusal
  for (const parent of tracks) {
    const start = stepsOf(parent).find((step) => isAt(step, place))
    if (!start) continue
    const tooMany = pathCountFault(state, tracks.length + 1)
    if (tooMany) return refusalAt('max-paths', place, `a branch would make ${tooMany}`)
    if (headings.length < MIN_BRANCH_STEPS) {
      return refusalAt('path-chain', place, `a branch needs at least ${MIN_BRANCH_STEPS} steps`)
    }
    const spawnWave = Math.max(wave, FIRST_BRANCH_WAVE)
    const root = { index: tracks.length, parent: parent.index, spawnWave, start }
    return planSteps(state, trackOf(root, start, headings[0]), headings)
  }
  return refusalAt('path-chain', place, 'a branch must start at the base or on a path')
}
