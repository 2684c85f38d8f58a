/** Anything that gives random bits. Every pure-rand generator is one. */
export interface RandomSource {
  /** 32 random bits as a whole number, signed or not. */
  next(): number
}

/**
 * A name for a stream, such as `42` or `['2026-01-01', 'act', 2]`. A number is read as its text,
 * text is read in Unicode NFC, and a list of one part is that part.
 */
export type Label = number | string | readonly (number | string)[]

/** What every engine starts from: a label, or a source from which it takes exactly four draws. */
export type Seed = Label | RandomSource

/** A generator as JSON. {@link restoreRng} reads it. */
export interface RngSave {
  /** Names the kind of save. */
  format: 'rulesmith.rng'
  /** The version of the format. */
  version: 1
  /** Four signed 32-bit words, from which forks are made. */
  key: number[]
  /** Four signed 32-bit words: how far the stream has come. */
  state: number[]
}

/** A seeded stream of random numbers. A bad argument throws `invalid-argument` and draws nothing. */
export interface Rng extends RandomSource {
  /** 32 random bits as a signed whole number, as pure-rand's distributions expect. */
  next(): number
  /** A whole number from `min` to `max`, both included, without bias. */
  int(min: number, max: number): number
  /** A number from 0 up to but not including 1, with 53 random bits. */
  float(): number
  /** True with this probability, from 0 to 1. It draws as much whatever the probability. */
  chance(probability: number): boolean
  /** One of the items, each as likely as the others. */
  pick<T>(items: readonly T[]): T
  /** One of the items, in proportion to its weight. Weights are 0 or more, and not all 0. */
  weighted<const T>(entries: readonly (readonly [item: T, weight: number])[]): T
  /** The items in a random order, as a new array. */
  shuffle<T>(items: readonly T[]): T[]
  /** An independent stream. It depends on this one's seed and the label, never on what was drawn. */
  fork(label: Label): Rng
  /** A copy that gives the same numbers from here on. */
  clone(): Rng
  /** The `state` of a save. With it, pure-rand's distributions take this as a generator. */
  getState(): number[]
  /** The save for {@link restoreRng}. `JSON.stringify` calls it. */
  toJSON(): RngSave
}
