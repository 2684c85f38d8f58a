import { choice, draft, optionalText, type StateOf, text } from '../common/state/fields'
import { MENU, presetText } from './presets'

export const FIELDS = {
  seed: text('first-light'),
  // A link that names no preset means the default one.
  preset: choice(['default', ...[...MENU.keys()].filter((name) => name !== 'default')]),
  /** The last options that gave a map, if they are not the preset's. */
  options: optionalText(),
  draft: draft(),
  /** The ids walked, joined by dots. */
  route: optionalText(),
  /** The items that the player has, one on a line. They open locks whose key is not on the map. */
  items: optionalText(),
  fog: choice(['none', 'events', '5', '3', '1']),
  seeds: choice(['200', '2000', '20000', '200000']),
}

export type State = StateOf<typeof FIELDS>

export function goodOptions({ options, preset }: State): string {
  return options ?? presetText(preset)
}
