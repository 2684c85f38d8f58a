import { deepFreeze } from '../../core/data'
import { absorb, type Key } from '../../rng/key'
import { editsOf } from '../model/edits'
import { rowByRow } from '../model/geometry'
import { itemsOf, type Land } from '../model/land'
import { listBuildings, type MapState } from '../model/state'
import { statsOf } from '../model/stats'
import { BASE_STEP, linksBack, type Step, type Track } from '../model/tracks'
import { DIRECTIONS } from '../types'
import { FORMAT, STEP_LETTERS } from './shape'
import type { SavedPath, TileMapSave } from './types'

/** A copy of the library's own data, without the fields that are `undefined`. */
export function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value))
}

function lettersBetween(start: Step, head: Step): string {
  const steps = linksBack(head, head.distance - start.distance).reverse()
  return steps.map(({ heading }) => STEP_LETTERS[heading]).join('')
}

/** Tracks never change, and most last through many saves. */
const savedPaths = new WeakMap<Track, SavedPath>()

function savedPathOf(track: Track): SavedPath {
  const known = savedPaths.get(track)
  if (known) return known
  const { parent, start, head, spawnWave, lane, isComplete } = track
  const saved = Object.freeze({
    ...(parent !== undefined && { parent }),
    x: start.x,
    y: start.y,
    steps: lettersBetween(start, head),
    spawnWave,
    ...(lane !== undefined && { lane: DIRECTIONS[lane] }),
    isComplete,
  })
  savedPaths.set(track, saved)
  return saved
}

/** Whether a run has anything but edited tiles that version 1 of the save cannot hold. */
function needsVersion2({ options, tracks, wave }: Land): boolean {
  return (
    options.growth === 'fronts' ||
    Object.values(options.buildings).some((rule) => rule && (rule.size || rule.on)) ||
    tracks.some(({ spawnWave }) => spawnWave > wave)
  )
}

/** A list that is frozen, as each of its items is, though its type does not say so. */
function frozenList<T extends object>(items: T[]): T[] {
  for (const item of items) Object.freeze(item)
  return Object.freeze(items) as T[]
}

/**
 * A save that is frozen all through, and shares its options, paths, features and buildings with the
 * run's other saves. The ground is not listed: the rest gives every tile's type and height.
 */
export function writeSave(state: MapState): TileMapSave {
  const { land } = state
  const { minX, minY, maxX, maxY } = land.grid.bounds
  const edits = editsOf(land)
  const version = land.pendingSplits > 0 ? 3 : edits.length > 0 || needsVersion2(land) ? 2 : 1
  const save: TileMapSave = {
    format: FORMAT,
    version,
    key: Object.freeze(land.key),
    wave: land.wave,
    stats: deepFreeze(statsOf(state)),
    options: land.options,
    bounds: Object.freeze({ minX, minY, maxX, maxY }),
    paths: frozenList(land.tracks.map(savedPathOf)),
    features: frozenList(itemsOf(land.features).sort(rowByRow)),
    buildings: frozenList(listBuildings(state)),
  }
  if (version > 1) {
    save.trails = frozenList(
      land.trails.map(({ head }) => ({ steps: lettersBetween(BASE_STEP, head) })),
    )
    save.edits = frozenList(edits)
  }
  if (version === 3) save.pendingSplits = land.pendingSplits
  return Object.freeze(save)
}

/** Sixteen hexadecimal digits that stand for the text of a save. */
export function hashOf(save: TileMapSave): string {
  const words = absorb(save.key as Key, JSON.stringify(save)).slice(2)
  return words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('')
}
