/**
 * An object that returns random bits. An {@link Rng} is one, and so is every pure-rand generator.
 */
export interface RandomSource {
  /** Returns 32 random bits as a signed or unsigned whole number. `Math.random` does not fit. */
  next(): number
}

/**
 * The name of a random stream: a number, a string, or a flat array of numbers and strings, such as
 * `['2026-01-01', 'act', 2]`.
 *
 * - A number is read as text, so `42` and `'42'` are the same. `NaN` and infinities are not
 *   allowed.
 * - A string is normalised to Unicode NFC, so it does not matter how an accent was typed. Case and
 *   spaces do matter.
 * - An array with one item is the same as that item. An empty array is not allowed.
 */
export type Label = number | string | readonly (number | string)[]

/**
 * The seed of a generator, a map or a board: a {@link Label} or a {@link RandomSource}. A source's
 * `next()` is called exactly four times, whatever the options are.
 *
 * The same seed gives the same result on every JavaScript engine, within one minor version of the
 * library, such as all of 0.3.x. A later minor version may give another result, so save the result
 * and not only its seed.
 *
 * The library never picks a seed for you. For a new game, call `crypto.randomUUID()` and keep the
 * result.
 */
export type Seed = Label | RandomSource

/**
 * The state of an {@link Rng} as plain JSON. {@link restoreRng} reads it, also in every later
 * version of the library. Anyone who has the save can predict the numbers that follow.
 */
export interface RngSave {
  /** Identifies the kind of save. */
  format: 'rulesmith.rng'
  /** The version of the save format. */
  version: 1
  /** The hashed seed, as four signed 32-bit numbers. Forks are derived from it. */
  key: number[]
  /** The current position in the stream, as four signed 32-bit numbers. */
  state: number[]
}

/**
 * A seeded random number generator. Create one with {@link createRng}.
 *
 * A method with a bad argument throws `invalid-argument` and does not advance the generator.
 *
 * Each draw changes the generator in place. In a store with undo, or in a message to a worker, keep
 * its save ({@link Rng.toJSON}) and not the generator. Otherwise all past states share one
 * generator, and undo does not take a roll back.
 */
export interface Rng extends RandomSource {
  /** Returns 32 random bits as a signed whole number, as pure-rand's distributions expect. */
  next(): number
  /**
   * Returns a whole number from `min` to `max`, both included. All are equally likely. Both must be
   * safe integers, and `max - min` must be from 0 to 2^53 - 1.
   */
  int(min: number, max: number): number
  /** Returns a number from 0 up to, but not including, 1. It has 53 random bits. */
  float(): number
  /**
   * Returns `true` with the given probability, from 0 to 1. It advances the generator by the same
   * amount for every probability, including 0 and 1.
   */
  chance(probability: number): boolean
  /** Returns one of the items. All are equally likely. The array must not be empty. */
  pick<T>(items: readonly T[]): T
  /**
   * Returns the item of one `[item, weight]` pair, with a chance in proportion to its weight. Each
   * weight must be finite and at least 0. Their sum must be finite and above 0.
   */
  weighted<const T>(entries: readonly (readonly [item: T, weight: number])[]): T
  /** Returns a new array with the items in a random order. The given array does not change. */
  shuffle<T>(items: readonly T[]): T[]
  /**
   * Returns an independent generator, and does not advance this one. The result depends only on
   * this generator's seed and on `label`, so the same label always gives the same numbers.
   *
   * Give each part of your game its own fork. Then an extra roll in combat cannot change the loot.
   */
  fork(label: Label): Rng
  /** Returns an independent copy that continues with the same numbers. */
  clone(): Rng
  /** Returns a copy of {@link RngSave.state}. pure-rand's distributions require this method. */
  getState(): number[]
  /** Returns the save that {@link restoreRng} reads. `JSON.stringify` calls this method. */
  toJSON(): RngSave
}
