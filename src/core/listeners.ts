import { failArgument } from './arguments'

/** The listeners to an object's changes. It follows Svelte's store contract. */
export class Listeners<T> {
  /**
   * Replaced and never mutated, so that a listener may subscribe or unsubscribe during its call.
   */
  #calls: readonly (() => void)[] = []

  /**
   * Calls `listener` with `subject` now and at each `notify`. Returns a function that unsubscribes.
   */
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

  /**
   * Call this when a change is complete. It calls every listener, then throws the first error, if
   * any.
   */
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
