import { deepFreeze } from '../../core/data'
import { absorb, type Key } from '../../rng/key'
import { valuesIn } from '../grid/tile-table'
import type { Chunk } from '../level/types'
import { editAt } from '../model/edits'
import type { SavedEdit, SavedPath, SavedTrail, TileMapSave } from '../model/save-format'
import { statsOf } from '../model/tiles'
import { type Front, type Step, stepsBack, type Track } from '../model/tracks'
import type { TileMapState } from '../model/types'
import { type Building, DIRECTIONS } from '../types'
import { cached } from './cached'
import { FORMAT, STEP_LETTERS } from './shape'

/** The letters of the last `count` steps up to `head`. */
function lettersOf(head: Step, count: number): string {
  const steps = stepsBack(head, count).reverse()
  return steps.map(({ heading }) => STEP_LETTERS[heading]).join('')
}

/** A list that is frozen, as each of its items is, though its type does not say so. */
function frozenList<T extends object>(items: readonly T[]): T[] {
  for (const item of items) Object.freeze(item)
  // The copy has no spare room, which would add up in an undo history.
  return Object.freeze(items.slice()) as T[]
}

const NOTHING: never[] = /* @__PURE__ */ frozenList([])

const savedPathOf = /* @__PURE__ */ cached((track: Track): SavedPath => {
  const { parent, start, head, spawnWave, lane, isComplete } = track
  return Object.freeze({
    ...(parent !== undefined && { parent }),
    x: start.x,
    y: start.y,
    steps: lettersOf(head, head.distance - start.distance),
    spawnWave,
    ...(lane !== undefined && { lane: DIRECTIONS[lane] }),
    isComplete,
  })
})

const savedTrailsOf = /* @__PURE__ */ cached((trails: readonly Front[]): SavedTrail[] =>
  frozenList(trails.map(({ head }) => ({ steps: lettersOf(head, head.distance) }))),
)

const savedFeaturesOf = /* @__PURE__ */ cached((features: NonNullable<TileMapState['features']>) =>
  frozenList(valuesIn(features)),
)

/** A large building is in the table once for each tile. Each is frozen already. */
const savedBuildingsOf = /* @__PURE__ */ cached(
  (buildings: NonNullable<TileMapState['buildings']>) =>
    Object.freeze([...new Set(valuesIn(buildings))]) as Building[],
)

/** Row by row, so that a save does not depend on the order in which they were built. */
export function listBuildings({ buildings }: TileMapState): Building[] {
  return buildings ? savedBuildingsOf(buildings) : NOTHING
}

const savedChunksOf = /* @__PURE__ */ cached((chunks: NonNullable<TileMapState['chunks']>) =>
  frozenList(valuesIn(chunks).map(({ listed }) => listed)),
)

export function listChunks({ chunks }: TileMapState): Chunk[] {
  return chunks ? savedChunksOf(chunks) : NOTHING
}

/** The edits that were last listed for a table of edited tiles. Only a road or a trail can change them. */
const lastEdits = /* @__PURE__ */ new WeakMap<
  object,
  Pick<TileMapState, 'tracks' | 'trails'> & { edits: SavedEdit[] }
>()

function listEdits(state: TileMapState): SavedEdit[] {
  const { edited, tracks, trails } = state
  if (!edited) return NOTHING
  const last = lastEdits.get(edited)
  if (last?.tracks === tracks && last.trails === trails) return last.edits
  const edits = frozenList(valuesIn(edited).flatMap((place) => editAt(state, place) ?? []))
  lastEdits.set(edited, { tracks, trails, edits })
  return edits
}

/**
 * A save of the latest version. It is deeply frozen, and shares its unchanged parts with the run's
 * other saves. Tiles are not listed: the rest gives each one's type, ground and height.
 */
export function writeSave(state: TileMapState): TileMapSave {
  const { minX, minY, maxX, maxY } = state.grid.bounds
  return Object.freeze({
    format: FORMAT,
    version: 3,
    key: Object.freeze(state.key),
    wave: state.wave,
    stats: deepFreeze(statsOf(state)),
    options: state.options,
    bounds: Object.freeze({ minX, minY, maxX, maxY }),
    paths: frozenList(state.tracks.map(savedPathOf)),
    features: state.features ? savedFeaturesOf(state.features) : NOTHING,
    buildings: listBuildings(state),
    trails: savedTrailsOf(state.trails),
    edits: listEdits(state),
    pendingSplits: state.pendingSplits,
    ...(state.options.chunks && { chunks: listChunks(state) }),
  })
}

/** A hash of the text of a save, as 16 hexadecimal digits. */
export function hashOf(save: TileMapSave): string {
  const words = absorb(save.key as Key, JSON.stringify(save)).slice(2)
  return words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('')
}
