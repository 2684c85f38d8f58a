import { byId, onChoice, onClick, setEnabled } from '../dom'
import { keepFocusOnScreen } from '../focus'
import { buildHeader } from '../header'
import { clearMessages, noteLinkFault, noteUndo, say } from '../messages'
import { ignoreSecondClicks } from '../pointer/clicks'
import { words } from '../words'
import { type Fields, makeQuery, parseState, type StateOf } from './fields'
import { History } from './history'
import { copyLink, readLink, writeLink } from './link'
import { keepInTab, takeFromTab } from './tab'

/** Why a state is being shown. */
export type Cause = 'open' | 'change' | 'undo' | 'redo'

export interface Page<State> {
  /** Draws the whole page from a state. */
  show(state: State, cause: Cause): void
  /** How a first visit without a link differs from the fields' fallbacks. */
  opening?: Partial<State>
  /** Lets Undo go back past the start of the history, as through the moves that a link lists. */
  earlier?(state: State): Partial<State> | undefined
}

function differs<State extends object>(state: State, patch: Partial<State>): boolean {
  return Object.entries(patch).some(([name, value]) => value !== state[name as keyof State])
}

/** A page's one state. Each change goes through here, to the history, the link and the screen. */
export class Store<F extends Fields> {
  readonly #fields: F
  readonly #page: Page<StateOf<F>>
  readonly #controls = new Map<keyof F, HTMLInputElement | HTMLSelectElement>()
  #history: History<StateOf<F>>

  constructor(fields: F, page: Page<StateOf<F>>) {
    this.#fields = fields
    this.#page = page
    this.#history = new History({ ...parseState(fields, '').state, ...page.opening })
    buildHeader()
  }

  get state(): StateOf<F> {
    return this.#history.present
  }

  /**
   * The most recent state of the history that passes a test. A page uses it to find the work that was
   * done on a seed, a preset or a level, when the player returns to it.
   */
  latest(test: (state: StateOf<F>) => boolean): StateOf<F> | undefined {
    return [...this.#history.past, this.state].reverse().find(test)
  }

  /** Shows the state that the link or the tab holds. Call it once, when the page is wired up. */
  open(): void {
    onClick('undo', () => this.#undo())
    onClick('redo', () => this.#redo())
    onClick('share', (button) => copyLink(button, this.#link(), this.#hasDraft()))
    addEventListener('keydown', (event) => this.#onKey(event))
    addEventListener('hashchange', () => this.#follow(this.#history))
    const keep = (): void => keepInTab(this.#fields, this.#history)
    addEventListener('pagehide', keep)
    // A phone may discard a hidden page without another event.
    document.addEventListener('visibilitychange', () => document.hidden && keep())
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) this.#follow(takeFromTab(this.#fields) ?? this.#history)
    })
    keepFocusOnScreen()
    ignoreSecondClicks()
    this.#follow(takeFromTab(this.#fields))
  }

  /**
   * Makes one step of the history, and shows it. Changes that follow each other with the same
   * `gesture`, such as the keys of a word, share a step. One that changes nothing is only shown.
   */
  change(patch: Partial<StateOf<F>>, gesture?: symbol): void {
    const before = this.state
    this.type(patch, gesture)
    this.#noteLostDraft(before)
  }

  /** As `change`, for an editor. A draft that ends here was corrected, so there is no note about it. */
  type(patch: Partial<StateOf<F>>, gesture?: symbol): void {
    if (differs(this.state, patch)) this.#history.push({ ...this.state, ...patch }, gesture)
    clearMessages()
    this.#show('change')
  }

  /**
   * As `change`, but each change of a gesture starts from the state before the first. So nothing is
   * lost on the way, and a gesture that ends where it began leaves no step.
   */
  revise(gesture: symbol, patchFor: (before: StateOf<F>) => Partial<StateOf<F>>): void {
    const before = this.#history.before(gesture)
    const patch = patchFor(before)
    if (!differs(before, patch)) this.#history.cancel(gesture)
    this.change({ ...before, ...patch }, gesture)
  }

  /** Corrects the present step without showing it, as when a draft has turned out good. */
  amend(patch: Partial<StateOf<F>>): void {
    this.#history.present = { ...this.state, ...patch }
    this.#publish()
  }

  /**
   * Ties a field to the menu or checkbox that has its name as an id. `also` gives what else changes
   * in the same step.
   */
  bind(name: keyof F & string, also?: (next: StateOf<F>) => Partial<StateOf<F>>): void {
    const element = byId(name, HTMLElement)
    const control = element instanceof HTMLSelectElement ? element : byId(name, HTMLInputElement)
    this.#controls.set(name, control)
    const patchFor = (before: StateOf<F>, value: string | boolean): Partial<StateOf<F>> => {
      const next = { ...before, [name]: value }
      return { ...next, ...also?.(next) }
    }
    if (control instanceof HTMLSelectElement) {
      onChoice(control, (value, gesture) => this.revise(gesture, (state) => patchFor(state, value)))
    } else {
      control.addEventListener('change', () => this.change(patchFor(this.state, control.checked)))
    }
  }

  /** Takes up the address. A link to another state is a step on top of the work so far. */
  #follow(soFar: History<StateOf<F>> | undefined): void {
    const query = readLink()
    const { state, faults } = parseState(this.#fields, query)
    this.#history = soFar ?? (query ? new History(state) : this.#history)
    const before = this.state
    if (query && makeQuery(this.#fields, state) !== this.#link()) this.#history.push(state)
    clearMessages()
    this.#noteLostDraft(before)
    this.#show('open')
    for (const fault of faults) noteLinkFault(fault())
  }

  #undo(): void {
    const { past } = this.#history
    const earlier = past.length === 0 && this.#page.earlier?.(this.state)
    if (earlier) past.push({ ...this.state, ...earlier })
    if (past.length === 0) return
    this.#history.undo()
    clearMessages()
    say(words.undone)
    this.#show('undo')
  }

  #redo(): void {
    if (this.#history.future.length === 0) return
    this.#history.redo()
    clearMessages()
    say(words.redone)
    this.#show('redo')
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase()
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return
    event.preventDefault()
    if (key === 'z' && !event.shiftKey) this.#undo()
    else this.#redo()
  }

  #show(cause: Cause): void {
    this.#publish()
    this.#page.show(this.state, cause)
  }

  #publish(): void {
    const { past, future, present } = this.#history
    writeLink(this.#link())
    setEnabled('undo', past.length > 0 || this.#page.earlier?.(present) !== undefined)
    setEnabled('redo', future.length > 0)
    for (const [name, control] of this.#controls) {
      if (control instanceof HTMLInputElement) control.checked = present[name] === true
      else control.value = String(present[name])
    }
  }

  #link(): string {
    return makeQuery(this.#fields, this.state)
  }

  #noteLostDraft(before: StateOf<F>): void {
    const isLost = Object.entries(this.#fields).some(
      ([name, { isDraft }]) => isDraft && before[name] && before[name] !== this.state[name],
    )
    if (isLost) noteUndo(words.draftReplaced)
  }

  #hasDraft(): boolean {
    return makeQuery(this.#fields, this.state, { withDrafts: true }) !== this.#link()
  }
}
