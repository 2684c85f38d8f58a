import { RulesmithError, TileMap } from 'rulesmith/tilemap'
import { ANY_MOVE, type AnyMap, decode, splitCodes } from './moves'
import { isSameStart, optionsOf, type State } from './state'
import { inWords } from './words'

const SLICE_MS = 25

/** Plays the moves of a state in short slices, so that the page answers while a long run is played. */
export class Replay {
  readonly map: AnyMap
  /** Whether it starts from the same land as the replay before it. */
  readonly hasSameStart: boolean
  /** Why some of the state could not be played. */
  fault: string | undefined
  readonly #codes: string[]
  #start: State
  #played = 0

  /** It goes on from the map of `last`, if that is on the way. */
  constructor(state: State, last?: Replay) {
    const { seed, save } = state
    const before = last ? last.#start : undefined
    const codes = splitCodes(state.moves)
    this.#start = state
    this.#codes = codes
    this.hasSameStart = before !== undefined && isSameStart(before, state)
    if (last && this.hasSameStart && last.#playedCodes.every((code, i) => code === codes[i])) {
      this.map = last.map
      this.#played = last.#played
    } else {
      this.map = new TileMap(seed, optionsOf(state))
      if (save !== undefined) this.#load(save)
    }
  }

  get isDone(): boolean {
    return this.fault !== undefined || this.#played === this.#codes.length
  }

  /** The part that is done, from 0 to 1. */
  get progress(): number {
    return this.#played / this.#codes.length
  }

  /** The save and the moves that `map` has come from. */
  get reached(): Pick<State, 'save' | 'moves'> {
    return { save: this.#start.save, moves: this.#playedCodes.join('') }
  }

  get #playedCodes(): string[] {
    return this.#codes.slice(0, this.#played)
  }

  playSlice(): void {
    const pauseAt = performance.now() + SLICE_MS
    while (!this.isDone) {
      this.#playNext()
      if (performance.now() > pauseAt) return
    }
  }

  #playNext(): void {
    const code = this.#codes[this.#played] ?? ''
    const move = decode(this.map, code)
    const verdict = move && this.map.apply(move, ANY_MOVE)
    if (verdict?.ok) this.#played++
    else {
      const cause = verdict ? inWords(verdict.message) : `"${code}" is not a move`
      this.fault = `The run stops before move ${this.#played + 1}: ${cause}.`
    }
  }

  #load(save: string): void {
    try {
      this.map.load(save)
    } catch (error) {
      if (!(error instanceof RulesmithError)) throw error
      this.#start = { ...this.#start, save: undefined }
      this.fault = `The link's save cannot be read: ${error.message}`
    }
  }
}
