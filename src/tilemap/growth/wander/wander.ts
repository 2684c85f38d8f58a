import { type Heading, type TileKey, xOf, yOf } from '../../geometry'
import type { Random } from '../../grid/random'
import { valueAt } from '../../grid/tile-table'
import { markLane } from '../../model/paving'
import { indexOfKind, tryFeature } from '../../model/pieces'
import { refusalAt } from '../../model/plan'
import type { SavedFeature } from '../../model/save-format'
import { setTrack } from '../../model/state'
import { type Track, trackOf } from '../../model/tracks'
import type { Choice, Draft, Grown, Growth, Refusal, TileMapState } from '../../model/types'
import { DEFAULT_START } from '../../options/defaults'
import { DIRECTIONS } from '../../types'
import { spawnFeatures } from '../spawning'
import {
  addStrip,
  checkFilled,
  fillBounds,
  randomFor,
  rollWave,
  rowsThatFit,
  stripExpansions,
} from '../strips'
import { findLane } from './lanes'
import { growPaths, splitPaths, steerPaths, tilesLeftOf, unfinishedFrom } from './paths'
import { besideWaysOut, wayOut } from './way-out'

/** Grows the paths. If none can, every lane is empty, and one more edge moves to make room. */
function growWandering(widened: Grown, edge: Heading, random: Random): Grown {
  const { draft, newLand } = widened
  const growing = unfinishedFrom(draft, edge)
  if (growPaths(draft, growing, random)) return widened
  const stuck = growing.find(({ lane }) => lane !== undefined && rowsThatFit(draft, lane, 1) > 0)
  if (stuck?.lane === undefined) return widened
  const wider = addStrip(draft, stuck.lane, 1)
  wider.draft.written = draft.written.concat(wider.draft.written)
  growPaths(wider.draft, [stuck], random)
  const bothStrips = newLand.concat(wider.newLand).sort((a, b) => a - b)
  return { draft: wider.draft, newLand: bothStrips, extraEdge: stuck.lane }
}

/** Puts the features of the usual expansion on a steered one, where they still find room. */
function copyFeatures(draft: Draft, usual: Draft, spawned: readonly TileKey[]): void {
  for (const key of spawned) {
    const feature = valueAt(usual.features, xOf(key), yOf(key)) as SavedFeature
    const choosePlot = (free: Heading[]): Heading | undefined =>
      free.find((side) => DIRECTIONS[side] === feature.plot) ?? free[0]
    tryFeature(draft, indexOfKind(draft, feature.kind), feature, choosePlot)
  }
}

/**
 * With `grow`, only the chosen tracks grow, unless none of them can. The features are still those of
 * the usual expansion, so that choosing a path is no way to roll for others.
 */
function expand(state: TileMapState, { edge, grow }: Choice): Grown | undefined {
  const { rows: rolled, splits } = rollWave(state)
  const rows = rowsThatFit(state, edge, rolled)
  if (rows === 0) return undefined
  const random = randomFor(state, edge)
  const usual = growWandering(addStrip(state, edge, rows), edge, random)
  splitPaths(usual.draft, splits, random)
  const spawned = spawnFeatures(besideWaysOut(usual), random)
  if (grow.length === 0) return usual

  const steered = addStrip(state, edge, rows)
  const again = randomFor(state, edge)
  if (!steerPaths(steered.draft, grow, edge, again)) return usual
  splitPaths(steered.draft, splits, again)
  copyFeatures(steered.draft, usual.draft, spawned)
  return steered
}

/** A road of the level goes on if it can reach an edge and is short of its length. */
function begin(draft: Draft): void {
  for (const track of draft.tracks) {
    const { head, heading } = track
    const hasRoom = tilesLeftOf(draft, track) > 0
    const lane = hasRoom ? findLane(draft.grid, head, []) : undefined
    const goesOn = lane !== undefined || (hasRoom && wayOut(draft, head))
    const begun = trackOf(
      track,
      head,
      heading,
      draft.options.reserveLanes ? lane : undefined,
      !goesOn,
    )
    setTrack(draft, begun)
    markLane(draft, begun, true)
  }
}

function endLaidTrack(draft: Draft, track: Track): Track | Refusal {
  const isComplete = tilesLeftOf(draft, track) <= 0
  if (isComplete || !draft.options.reserveLanes) return { ...track, isComplete }
  const lane = findLane(draft.grid, track.head, [])
  if (lane !== undefined) return { ...track, lane }
  return refusalAt('lane', track.head, 'a portal needs a free, straight lane to an edge of the map')
}

/** The player picks a side for new land, and the roads wind through all the land and fork. */
export const WANDER: Growth = {
  defaultStart: () => DEFAULT_START,
  blockedBelow: [0, 356, 442, 518, 592, 678, 907, 1024],
  unusedOptions: ['chunks'],
  addsLand: true,
  hasTrails: false,
  checkOptions() {},

  begin,
  restoreLand: fillBounds,

  expansions: stripExpansions,
  expand,

  mayLengthen: ({ isComplete }) => !isComplete,
  refusalToJoin: () => undefined,
  endLaidTrack,

  needsLane: ({ reserveLanes }, isComplete) => reserveLanes && !isComplete,
  mayHaveLength({ pathLength, reserveLanes }, length, isComplete) {
    const [least, most] = pathLength ?? [Infinity, Infinity]
    if (!isComplete) return length < most
    // Without lanes, a path that is enclosed is finished at any length.
    return length <= most && (length >= least || !reserveLanes)
  },
  check: checkFilled,
}
