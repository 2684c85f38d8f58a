import { EditorView } from '@codemirror/view'
import { byId } from '../../common/dom'
import { Editor } from '../../common/editor/editor'
import { noteLinkFault, say } from '../../common/messages'
import type { Store } from '../../common/state/store'
import { type FIELDS, isOnLevel, levelOf, type State } from '../state'
import { problemsOf, rowsOf } from './level'

/** A level's rows must stay under each other, so a long one scrolls. */
const NO_WRAP = EditorView.theme({ '.cm-content.cm-lineWrapping': { whiteSpace: 'pre' } })

/** The panel in which a level is typed. The map follows each edit that leaves a good level. */
export class LevelEditor {
  readonly #store: Store<typeof FIELDS>
  readonly #editor = new Editor('level', (text, gesture) => this.#onEdit(text, gesture), NO_WRAP)
  /** The last moves that were made on a level. They come back if that level is typed again. */
  #played: { rows: string; preset: string; seed: string; moves: string } | undefined

  constructor(store: Store<typeof FIELDS>) {
    this.#store = store
  }

  /** Only a link can bring a bad level. Its text goes to the editor, where it can be corrected. */
  checkLink(): void {
    const { level } = this.#store.state
    if (level === undefined || problemsOf(level).length === 0) return
    this.#store.amend({ level: undefined, draft: level, moves: '' })
    noteLinkFault("The link's level has a fault. Its text is in the Level box.")
  }

  show(state: State): void {
    const { preset, seed, moves, draft } = state
    const rows = rowsOf(levelOf(state))
    byId('level-panel', HTMLElement).hidden = !isOnLevel(state) && draft === undefined
    this.#editor.text = draft ?? levelOf(state)
    this.#editor.show(draft === undefined ? [] : problemsOf(this.#editor.text))
    if (isOnLevel(state) && (moves || this.#played?.rows === rows)) {
      this.#played = { rows, preset, seed, moves }
    }
  }

  /** Takes a text up as the level of a new run, or as a draft if it has faults. True if it has none. */
  use(text: string, gesture?: symbol): boolean {
    const { state } = this.#store
    const isGood = problemsOf(text).length === 0
    const preset = isOnLevel(state) ? state.preset : 'level'
    const played = this.#played
    const isPlayed =
      played?.rows === rowsOf(text) && played.preset === preset && played.seed === state.seed
    const run = { preset, save: undefined, moves: isPlayed ? played.moves : '' }
    this.#store.type(isGood ? { ...run, level: text, draft: undefined } : { draft: text }, gesture)
    return isGood
  }

  #onEdit(text: string, gesture: symbol): void {
    const hadMoves = this.#store.state.moves !== ''
    if (!this.use(text, gesture))
      say('The level has a fault, so the map shows the last good one.', 'bad')
    else if (hadMoves && this.#store.state.moves === '')
      say('A new level starts a new run. Undo brings the last run back.')
  }
}
