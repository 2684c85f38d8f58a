import { PRESETS, type TileMapOptions } from 'rulesmith/tilemap'
import { choice, draft, optionalText, type StateOf, text } from '../common/state/fields'
import type { Store } from '../common/state/store'
import { levelOptions, rowsOf, SAMPLE_LEVEL } from './level/level'

export const PRESET_TITLES = {
  fronts: 'Fronts: a road to each side',
  default: 'Default: paths that wander',
  classic: 'Classic: short paths',
  chunks: 'Chunks: steer each road',
  level: 'Your level, with a fixed size',
  'growing-level': 'Your level, which expands',
}

export const PRESET_NAMES = Object.keys(PRESET_TITLES) as (keyof typeof PRESET_TITLES)[]

/** Where a run began, and each move since. */
export const FIELDS = {
  seed: text('green-vale'),
  preset: choice(['default', ...PRESET_NAMES.filter((name) => name !== 'default')]),
  /** The last good level that was typed or loaded. The two level presets start on it. */
  level: optionalText(),
  /** The level's text while it has an error, or has not been checked yet. */
  draft: draft(),
  /** The text of a loaded save, which takes the place of the seed and the preset. */
  save: optionalText(),
  moves: text(''),
}

export type State = StateOf<typeof FIELDS>

export function levelOf({ level }: State): string {
  return level ?? SAMPLE_LEVEL
}

export function isOnLevel({ preset, save }: State): boolean {
  return save === undefined && (preset === 'level' || preset === 'growing-level')
}

/** Whether two states begin on the same map, so that the moves of one are legal in the other. */
export function isSameStart(a: State, b: State): boolean {
  if (a.save !== undefined || b.save !== undefined) return a.save === b.save
  if (a.seed !== b.seed || a.preset !== b.preset) return false
  return !isOnLevel(a) || a.level === b.level || rowsOf(levelOf(a)) === rowsOf(levelOf(b))
}

/** The moves that the player last had on the start of a state. */
export function lastMovesOn(store: Store<typeof FIELDS>, start: State): string {
  return store.latest((state) => isSameStart(state, start))?.moves ?? ''
}

export function optionsOf(state: State): TileMapOptions<string, string, string> {
  switch (state.preset) {
    case 'default':
      return {}
    case 'level':
      return levelOptions(levelOf(state), 'none')
    case 'growing-level':
      return levelOptions(levelOf(state), 'wander')
    default:
      return PRESETS[state.preset]
  }
}
