import type { TileMapState } from '../model/types'
import { settingsOf } from '../moves/fields'
import { withNewerOptions } from './newer-options'
import { loadState } from './read'

/** The run in a caller's save, with the newer options in `settings` if there are any. */
export function resume(save: unknown, settings: unknown): TileMapState {
  const { options } = settingsOf('settings', settings, ['options'])
  const state = loadState(save)
  return options === undefined ? state : withNewerOptions(state, options)
}
