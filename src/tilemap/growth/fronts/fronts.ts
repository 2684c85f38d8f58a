// With `fronts` each side has one road or trail, which ends on that side's edge. New land is empty,
// so going straight out always works, and no lanes are needed.

import { distanceToEdge, HEADINGS, type Heading, opposite, sidesOf } from '../../geometry'
import { PATH, RESERVED, withType } from '../../grid/cell'
import { type Random, rollIn } from '../../grid/random'
import { type Lay, markTrail, pave } from '../../model/paving'
import { refusalAt } from '../../model/plan'
import { setTrack, write } from '../../model/state'
import { type Front, type Step, trackOf, trailSteps } from '../../model/tracks'
import type { Choice, Draft, Grown, Growth, TileMapState } from '../../model/types'
import { DEFAULT_START } from '../../options/defaults'
import type { Bounds } from '../../types'
import { spawnFeatures } from '../spawning'
import { addStrip, fillBounds, randomFor, rollWave, rowsThatFit, stripExpansions } from '../strips'
import { checkFronts, edgeFault } from './check'
import { bestSwings, MAX_SEARCH_ROWS } from './walk'

/**
 * The minimum number of tiles of a trail that a split opens, so that no portal appears beside the
 * base.
 */
const MIN_TRAIL_TO_OPEN = 8

/** Lays a front through the new land to its edge, and returns its last step. */
function layToEdge(draft: Draft, front: Front, lay: Lay, random: Random): Step {
  const { heading } = front
  const [sideways] = sidesOf(heading)
  let { head } = front
  let rows = distanceToEdge(draft.grid.bounds, head, heading)
  let spare = Math.max(rollIn(random, draft.options.pathGrowth) - rows, 0)
  while (rows > 0) {
    const searched = Math.min(rows, MAX_SEARCH_ROWS)
    const share = Math.ceil((spare * searched) / rows)
    for (const swing of bestSwings(draft, { heading, head }, searched, share, random)) {
      head = lay(draft, head, heading)
      for (let i = Math.abs(swing); i > 0; i--) {
        head = lay(draft, head, swing > 0 ? sideways : opposite(sideways))
      }
      spare -= Math.abs(swing)
    }
    rows -= searched
  }
  return head
}

/** Lengthens the road or the trail of the side that has just moved out. */
function growFront(draft: Draft, side: Heading, random: Random): void {
  const road = draft.tracks.find(({ heading }) => heading === side)
  if (road) {
    setTrack(draft, trackOf(road, layToEdge(draft, road, pave, random), side))
    return
  }
  draft.trails = draft.trails.map((trail) =>
    trail.heading === side
      ? { heading: side, head: layToEdge(draft, trail, markTrail, random) }
      : trail,
  )
}

/** Makes a road of the longest trail, or of the first among equals, unless all are too short. */
function openTrail(draft: Draft): void {
  const { grid, tracks, trails, wave } = draft
  const most = Math.max(MIN_TRAIL_TO_OPEN, ...trails.map(({ head }) => head.distance))
  const opened = trails.find(({ head }) => head.distance === most)
  if (!opened) return
  for (const { x, y } of trailSteps(opened)) {
    write(draft, x, y, withType(grid.get(x, y), PATH) & ~RESERVED)
  }
  const root = {
    index: tracks.length,
    parent: undefined,
    spawnWave: wave + 1,
    start: draft.start.base,
  }
  setTrack(draft, trackOf(root, opened.head, opened.heading))
  draft.trails = trails.filter((trail) => trail !== opened)
}

/** A map with this share of the area of a square with the same perimeter gets all its features. */
const WIDE_ENOUGH = 0.75

/**
 * The share of the usual features that a map gets. A narrow map has less land, and so gets fewer.
 */
function openedShare({ width, height }: Bounds): number {
  const side = (width + height) / 2
  return Math.min(Math.sqrt((width * height) / (WIDE_ENOUGH * side * side)), 1)
}

/** The side picks the road, so `grow` has nothing left to choose. */
function expand(state: TileMapState, { edge }: Choice): Grown | undefined {
  const { rows: rolled, splits } = rollWave(state)
  const rows = rowsThatFit(state, edge, rolled)
  if (rows === 0) return undefined
  const random = randomFor(state, edge)
  const grown = addStrip(state, edge, rows)
  growFront(grown.draft, edge, random)
  if (splits > 0) openTrail(grown.draft)
  spawnFeatures(grown, random, openedShare(grown.draft.grid.bounds))
  return grown
}

/** Lays a straight trail to each side that has no road. */
function begin(draft: Draft): void {
  const sides = HEADINGS.filter((side) => !draft.tracks.some(({ heading }) => heading === side))
  draft.trails = sides.map((heading) => {
    let head = draft.start.base
    while (distanceToEdge(draft.grid.bounds, head, heading) > 0)
      head = markTrail(draft, head, heading)
    return { heading, head }
  })
}

/** Each side has a road of its own, which grows when the player picks that side. */
export const FRONTS: Growth = {
  defaultStart: () => DEFAULT_START,
  // These roads are shorter than those that wander, and clear less.
  blockedBelow: [0, 337, 422, 489, 551, 613, 682, 901, 1024],
  unusedOptions: ['chunks', 'start', 'pathLength', 'reserveLanes', 'crossings'],
  addsLand: true,
  hasTrails: true,
  checkOptions() {},

  begin,
  restoreLand: fillBounds,

  expansions: stripExpansions,
  expand,

  mayLengthen: () => true,
  refusalToJoin: (place) =>
    refusalAt('front', place, 'with growth "fronts", paths cannot branch or cross'),
  endLaidTrack({ grid }, track) {
    const fault = edgeFault(grid.bounds, track)
    return fault ? refusalAt('front', track.head, fault) : track
  },

  needsLane: () => false,
  mayHaveLength: (_options, _length, isComplete) => !isComplete,
  check: checkFronts,
}
