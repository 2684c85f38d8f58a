import { PRESETS, type TileMapOptions } from 'rulesmith/tilemap'
import { choice, draft, optionalText, type StateOf, text } from '../common/state/fields'
import { levelOptions, SAMPLE_LEVEL } from './level/level'

/** Where a run began, and each move since. */
export const FIELDS = {
  seed: text('green-vale'),
  preset: choice(['default', 'fronts', 'classic', 'chunks', 'level', 'growing-level']),
  /** The last good level that was typed or loaded. The two level presets start on it. */
  level: optionalText(),
  /** The level's text while it has a fault. */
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
