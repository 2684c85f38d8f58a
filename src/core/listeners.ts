import { failArgument } from './arguments'

/** Who wants to hear of an object's changes, by Svelte's store contract. */
export class Listeners<T> {
  /** Replaced and never changed, so that a listener may subscribe or leave while it is called. */
  #calls: readonly (() => void)[] = []

  /** Calls `listener` with `subject` now and at each `notify`, until the result is called. */
  subscribe(subject: T, listener: (subject: T) => void): () => void {
    if (typeof listener !== 'function') failArgument('listener', 'a function', listener)
    let isEnded = false
    const call = (): void => {
      if (!isEnded) listener(subject)
    }
    const end = (): void => {
      isEnded = true
      this.#calls = this.#calls.filter((other) => other !== call)
    }
    this.#calls = [...this.#calls, call]
    try {
      call()
    } catch (error) {
      end()
      throw error
    }
    return end
  }

  /** Call this once a change is whole. If listeners throw, all still hear, and the first error is thrown. */
  notify(): void {
    const errors: unknown[] = []
    for (const call of this.#calls) {
      try {
        call()
      } catch (error) {
        errors.push(error)
      }
    }
    if (errors.length > 0) throw errors[0]
  }
}
