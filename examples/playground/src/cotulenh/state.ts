import { type Color, type Combine, randomSetup, START_FEN } from 'rulesmith/cotulenh'
import { choice, draft, flag, type StateOf, text } from '../common/state/fields'

export const FIELDS = {
  /** The last text that could be read. Its pieces may break rules. */
  fen: text(START_FEN),
  /** The editor's text while it cannot be read. */
  draft: draft(),
  combine: choice(['stack', 'auto', 'replace']),
  defence: choice(['none', 'red', 'blue', 'both']),
  attacks: choice(['none', 'red', 'blue', 'both']),
  water: flag(true),
  seed: text('red-river'),
  mirrored: flag(false),
  stacks: flag(false),
  bottom: choice(['r', 'b']),
  language: choice(['en', 'vi']),
}

export type State = StateOf<typeof FIELDS>

export const COMBINES: Record<State['combine'], Combine> = {
  stack: true,
  auto: 'auto',
  replace: false,
}

export const SIDES: Record<State['defence' | 'attacks'], Color[]> = {
  none: [],
  red: ['r'],
  blue: ['b'],
  both: ['r', 'b'],
}

/** The random set-up of a state's seed and switches. */
export function dealtFen({ seed, mirrored, stacks }: State): string {
  return randomSetup(seed, { mirrored, stacks }).fen()
}
