import { EditorView, lineNumbers } from '@codemirror/view'
import { byId } from '../../common/dom'
import { Editor, type Problem, TYPING_PAUSE_MS } from '../../common/editor/editor'
import { noteLinkFault, say } from '../../common/messages'
import type { Store } from '../../common/state/store'
import { type FIELDS, isOnLevel, isSameStart, lastMovesOn, levelOf, type State } from '../state'
import { UNDO_HINT } from '../words'
import { problemsOf } from './level'

/** A level's rows must stay under each other, so a long one scrolls. */
const NO_WRAP = EditorView.theme({ '.cm-content.cm-lineWrapping': { whiteSpace: 'pre' } })

/** As errors count them: from 0, starting at the first line that is not blank. */
const ROW_NUMBERS = lineNumbers({
  formatNumber(line, { doc }) {
    let first = 1
    while (first < doc.lines && doc.line(first).text.trim() === '') first++
    return line < first ? '' : String(line - first)
  },
})

/** The panel in which a level is typed. Each edit is a draft, and becomes the level if it has no error. */
export class LevelEditor {
  readonly #store: Store<typeof FIELDS>
  readonly #showRun: () => void
  readonly #editor = new Editor('level', (draft, gesture) => this.#store.type({ draft }, gesture), [
    NO_WRAP,
    ROW_NUMBERS,
  ])
  /** The last text that was checked, because a large level is slow to check. */
  #checked: { text: string; problems: Problem[] } | undefined
  #pause: number | undefined

  constructor(store: Store<typeof FIELDS>, showRun: () => void) {
    this.#store = store
    this.#showRun = showRun
  }

  get isTyping(): boolean {
    return this.#editor.isTyping
  }

  /** Only a link can bring a bad level. Its text goes to the editor, where it can be corrected. */
  checkLink(): void {
    const { level } = this.#store.state
    if (level === undefined || this.#problemsOf(level).length === 0) return
    this.#store.amend({ level: undefined, draft: level, moves: '' })
    noteLinkFault("The link's level has an error. Its text is in the Level box.")
  }

  show(state: State): void {
    const { draft } = state
    byId('level-panel', HTMLElement).hidden = !isOnLevel(state) && draft === undefined
    this.#editor.text = draft ?? levelOf(state)
    clearTimeout(this.#pause)
    if (draft === undefined) this.#editor.show([])
    else this.#pause = setTimeout(() => this.#checkDraft(), this.isTyping ? TYPING_PAUSE_MS : 0)
    if (this.isTyping) this.#checked = undefined
  }

  /** The change that makes a text the level, or the draft if it has errors. */
  changeFor(text: string): Partial<State> {
    if (this.#problemsOf(text).length > 0) return { draft: text }
    const { state } = this.#store
    const preset = isOnLevel(state) ? state.preset : 'level'
    const start = { preset, level: text, draft: undefined, save: undefined }
    return { ...start, moves: lastMovesOn(this.#store, { ...state, ...start }) }
  }

  #checkDraft(): void {
    const [before, { text }] = [this.#store.state, this.#editor]
    const isNew = this.#checked?.text !== text
    const problems = this.#problemsOf(text)
    this.#editor.show(problems)
    if (problems.length > 0) {
      if (isNew) say('The level has an error. The map shows the last valid level.', 'bad')
      return
    }
    this.#store.amend(this.changeFor(text))
    const { state } = this.#store
    if (isSameStart(before, state)) return
    this.#showRun()
    if (before.moves && !state.moves) say(`A new level starts a new run. ${UNDO_HINT}`)
  }

  #problemsOf(text: string): Problem[] {
    if (this.#checked?.text !== text) this.#checked = { text, problems: problemsOf(text) }
    return this.#checked.problems
  }
}
