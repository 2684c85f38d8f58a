const MOST_STEPS = 1000

/** The states that Undo and Redo walk between. */
export class History<State> {
  /** Oldest first. */
  past: State[] = []
  /** Nearest last. */
  future: State[] = []
  present: State
  #gesture: symbol | undefined

  constructor(present: State) {
    this.present = present
  }

  /** Adds a step. Changes that follow each other with the same `gesture` make one step. */
  push(state: State, gesture?: symbol): void {
    if (!gesture || gesture !== this.#gesture) this.past.push(this.present)
    if (this.past.length > MOST_STEPS) this.past.shift()
    this.future = []
    this.present = state
    this.#gesture = gesture
  }

  /** The state from which a gesture set out, or sets out now. */
  before(gesture: symbol): State {
    return (gesture === this.#gesture && this.past.at(-1)) || this.present
  }

  /** Takes the step of a gesture away, as if it had never been made. */
  cancel(gesture: symbol): void {
    if (gesture !== this.#gesture) return
    this.present = this.past.pop() ?? this.present
    this.#gesture = undefined
  }

  undo(): void {
    this.#step(this.past, this.future)
  }

  redo(): void {
    this.#step(this.future, this.past)
  }

  #step(from: State[], to: State[]): void {
    const state = from.pop()
    if (state === undefined) return
    to.push(this.present)
    this.present = state
    this.#gesture = undefined
  }
}
