import { standardKeymap } from '@codemirror/commands'
import { type Diagnostic, setDiagnostics } from '@codemirror/lint'
import { type Extension, Transaction } from '@codemirror/state'
import { EditorView, keymap, tooltips, type ViewUpdate } from '@codemirror/view'
import { byId, html } from '../dom'
import { words } from '../words'

/** A sentence about the text, and the stretch that it is about. A `Violation` is one. */
export interface Problem {
  message: string
  offset?: number
  length?: number
}

/** Runs at each key or paste. Give `gesture` to `Store.change`: a run of keys shares one. */
export type OnEdit = (text: string, gesture: symbol) => void

/** Slow work on a text waits for a pause this long in the typing. */
export const TYPING_PAUSE_MS = 200

const MOST_LISTED = 12

/**
 * A CodeMirror editor with its problems marked in place and listed under the text, in a frame whose
 * size does not change. It has no history of its own: Undo is the page's.
 */
export class Editor {
  readonly #frame: HTMLElement
  readonly #view: EditorView
  readonly #list: HTMLElement
  #gesture = Symbol()
  #isTyping = false

  /** Fills the element with this id. The one with the id `<id>-label` names the editor. */
  constructor(id: string, onEdit: OnEdit, extensions: Extension = []) {
    this.#frame = byId(id, HTMLElement)
    this.#list = html('ul', { class: 'problems', id: `${id}-problems`, 'aria-live': 'polite' })
    this.#view = new EditorView({
      parent: this.#frame,
      extensions: [
        extensions,
        keymap.of(standardKeymap),
        EditorView.lineWrapping,
        EditorView.theme({}, { dark: true }),
        tooltips({ parent: document.body }),
        EditorView.contentAttributes.of({
          'aria-labelledby': `${id}-label`,
          'aria-describedby': this.#list.id,
        }),
        EditorView.updateListener.of((update) => this.#onUpdate(update, onEdit)),
      ],
    })
    this.#frame.append(this.#list)
  }

  /** True while `onEdit` runs for anything but a paste. Such text must be left as it is. */
  get isTyping(): boolean {
    return this.#isTyping
  }

  get text(): string {
    return this.#view.state.doc.toString()
  }

  /** Replaces only the stretch that differs, so that the caret and the scroll stay near it. */
  set text(text: string) {
    const [was, now] = [this.text, this.#view.state.toText(text).toString()]
    if (was === now) return
    const shortest = Math.min(was.length, now.length)
    let [head, tail] = [0, 0]
    while (head < shortest && was[head] === now[head]) head++
    while (head + tail < shortest && was.at(-1 - tail) === now.at(-1 - tail)) tail++
    this.#view.dispatch({
      changes: { from: head, to: was.length - tail, insert: now.slice(head, now.length - tail) },
      annotations: Transaction.remote.of(true),
    })
    this.show([])
  }

  /** Marks and lists what is wrong with the present text, in place of what was. */
  show(errors: readonly Problem[], warnings: readonly Problem[] = []): void {
    const all = [
      ...errors.map((problem) => ({ ...problem, severity: 'error' as const })),
      ...warnings.map((problem) => ({ ...problem, severity: 'warning' as const })),
    ]
    const end = this.#view.state.doc.length
    const marks = all.flatMap(({ message, severity, offset, length }): Diagnostic[] => {
      if (offset === undefined) return []
      // A fault at the very end has no character of its own, and borrows the last one.
      const from = Math.max(0, Math.min(offset, end - 1))
      return [{ message, severity, from, to: Math.min(from + (length || 1), end) }]
    })
    this.#view.dispatch(setDiagnostics(this.#view.state, marks))
    this.#view.contentDOM.ariaInvalid = String(errors.length > 0)

    const distinct = [...new Map(all.map((problem) => [problem.message, problem])).values()]
    const items = distinct.slice(0, MOST_LISTED).map(({ message, severity, offset }) => {
      if (offset === undefined) return html('li', { class: severity }, message)
      const button = html('button', { type: 'button' }, message)
      button.addEventListener('click', () => this.#goTo(offset))
      return html('li', { class: severity }, button)
    })
    const unlisted = distinct.length - items.length
    if (unlisted > 0) items.push(html('li', {}, words.andMore(unlisted)))
    this.#list.replaceChildren(...items)
  }

  #goTo(offset: number): void {
    const anchor = Math.min(offset, this.#view.state.doc.length)
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true })
    this.#view.focus()
  }

  #onUpdate(update: ViewUpdate, onEdit: OnEdit): void {
    if (!update.docChanged && !update.selectionSet && !update.focusChanged) return
    const isFromPage = update.transactions.some((step) => step.annotation(Transaction.remote))
    const isKey = update.docChanged && !isFromPage && isOneKey(update)
    const gesture = isKey ? this.#gesture : Symbol()
    if (!isKey) this.#gesture = Symbol()
    if (!update.docChanged || isFromPage) return
    this.#isTyping = !update.transactions.some((step) => step.isUserEvent('input.paste'))
    onEdit(this.text, gesture)
    this.#isTyping = false
  }
}

/** A letter typed or rubbed out, or a pair of brackets: not a paste, a cut or a new line. */
function isOneKey({ changes, state, startState }: ViewUpdate): boolean {
  let size = 0
  changes.iterChangedRanges((fromA, toA, fromB, toB) => {
    size += toA - fromA + (toB - fromB)
  })
  return size <= 2 && state.doc.lines === startState.doc.lines
}
