import { fail } from '../../core/errors'
import type { Key } from '../../rng/key'
import { forEachIn, keyAt, type TileKey } from '../geometry'
import { FIXED } from '../grid/cell'
import { randomOf } from '../grid/random'
import { scatter } from '../growth/spawning'
import { rulesetOf } from '../growth/table'
import type { Sign } from '../level/signs'
import { pave } from '../model/paving'
import { addAuthoredFeatures, addAuthoredPlots } from '../model/pieces'
import { emptyDraft, fillLand, setTrack, stateOf } from '../model/state'
import { type Step, trackOf } from '../model/tracks'
import type { Draft, Ruleset, Start, TileMapState } from '../model/types'
import type { ResolvedFeatureRule, ResolvedTileMapOptions } from '../options/types'
import type { Area } from '../types'
import { withRoomToBuild } from './room-to-build'

/** Whether a sign is terrain with no ground or feature, on which `initial` features may be scattered. */
export function isPlainTerrain({ type, ground, feature }: Sign): boolean {
  return type === 'terrain' && !ground && !feature
}

/** The tiles around the base, where the initial houses go. */
export function aroundBase({ base: { x, y } }: Start): Area {
  return { minX: x - 1, minY: y - 1, maxX: x + 1, maxY: y + 1 }
}

function layRoads(draft: Draft): void {
  const { base, level } = draft.start
  level.roads.forEach(({ parent, distance, steps, spawnWave }, index) => {
    let start = parent === undefined ? base : draft.tracks[parent].head
    while (start.distance > distance) start = start.previous as Step
    const head = steps.reduce((step, heading) => pave(draft, step, heading), start)
    setTrack(draft, trackOf({ index, parent, spawnWave, start }, head, steps[0]))
  })
}

/** The level with its roads and features, and the lanes or trails of its growth mode. */
function drawLevel(key: Key, ruleset: Ruleset): Draft {
  const { level, bounds } = ruleset.start
  const draft = emptyDraft(key, ruleset, bounds)
  fillLand(draft, bounds)
  layRoads(draft)
  const hasFeatures = ruleset.start.featureCounts.size > 0
  const features = hasFeatures ? addAuthoredFeatures(draft, level, ruleset.start) : []
  draft.growth.begin(draft)
  // Plots come last, so that none blocks a lane.
  addAuthoredPlots(draft, features)
  return draft
}

/** Scatters each kind's `initial` count: first the houses round the base, and then the rest. */
function scatterInitial(draft: Draft): void {
  const { start, grid } = draft
  const random = randomOf(draft.key, 'start')
  for (const isHouse of [true, false]) {
    const spots: TileKey[] = []
    draft.kinds.forEach(({ name, goals: [{ count }] }, index) => {
      if (count === 0 || isHouse !== (name === 'house')) return
      if (spots.length === 0) {
        forEachIn(isHouse ? aroundBase(start) : start.bounds, (x, y) => {
          if (!(grid.get(x, y) & FIXED)) spots.push(keyAt(x, y))
        })
      }
      const { length } = scatter(draft, index, spots, draft.counts[index] + count, random)
      const [least] = (draft.options.features[name] as ResolvedFeatureRule).initial
      if (length >= least || start.isDefault) return
      const path = `features.${name}.initial`
      const cause = `only ${length} fit on the level with their plots, not ${least}`
      fail('invalid-options', `${path}: ${cause}`, { path })
    })
  }
}

/** The map before the first wave. */
export function newRun(key: Key, options: ResolvedTileMapOptions): TileMapState {
  const draft = drawLevel(key, rulesetOf(options))
  // Trails cut the start into corners, and a feature in each would leave a large building no room.
  if (draft.growth.hasTrails) return stateOf(withRoomToBuild(draft, scatterInitial))
  scatterInitial(draft)
  return stateOf(draft)
}
