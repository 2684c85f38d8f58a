import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { failArgument } from '../core/arguments'
import { Bits } from './bits'
import { deriveKey, type Key, keyOf } from './key'
import type { Label, Rng, RngSave, Seed } from './types'

const TWO_TO_THE_26 = 0x4000000
const TWO_TO_THE_53 = 0x20000000000000

function checkItems(name: string, items: unknown, minLength: number): void {
  if (!Array.isArray(items) || items.length < minLength) {
    failArgument(name, minLength > 0 ? 'an array of length 1 or more' : 'an array', items)
  }
}

class Stream extends Bits implements Rng {
  private readonly key: Key

  constructor(key: Key, state?: readonly number[]) {
    super(key, state)
    this.key = key
  }

  int(min: number, max: number): number {
    if (!Number.isSafeInteger(min)) failArgument('min', 'a whole number', min)
    if (!Number.isSafeInteger(max) || max < min) {
      failArgument('max', `a whole number of at least ${min}`, max)
    }
    if (max - min > Number.MAX_SAFE_INTEGER) failArgument('max', 'less than min + 2^53', max)
    return uniformInt(this, min, max)
  }

  float(): number {
    return ((this.next() >>> 5) * TWO_TO_THE_26 + (this.next() >>> 6)) / TWO_TO_THE_53
  }

  chance(probability: number): boolean {
    if (typeof probability !== 'number' || !(probability >= 0 && probability <= 1)) {
      failArgument('probability', 'a number from 0 to 1', probability)
    }
    return this.float() < probability
  }

  pick<T>(items: readonly T[]): T {
    checkItems('items', items, 1)
    return items[this.int(0, items.length - 1)]
  }

  weighted<const T>(entries: readonly (readonly [item: T, weight: number])[]): T {
    checkItems('entries', entries, 1)
    let total = 0
    let last = 0
    for (let i = 0; i < entries.length; i++) {
      const weight = entries[i]?.[1]
      if (!(Number.isFinite(weight) && weight >= 0)) {
        if (!Array.isArray(entries[i])) failArgument(`entries[${i}]`, '[item, weight]', entries[i])
        failArgument(`entries[${i}][1]`, 'a finite weight of at least 0', weight)
      }
      if (weight > 0) last = i
      total += weight
    }
    if (!(total > 0 && total < Infinity))
      failArgument('the total weight', 'finite and above 0', total)
    // If rounding leaves a remainder, the last item with a weight above 0 is chosen.
    let rest = this.float() * total
    for (let i = 0; i < last; i++) {
      rest -= entries[i][1]
      if (rest < 0) return entries[i][0]
    }
    return entries[last][0]
  }

  shuffle<T>(items: readonly T[]): T[] {
    checkItems('items', items, 0)
    const shuffled = [...items]
    for (let i = shuffled.length - 1; i > 0; i--) {
      const other = this.int(0, i)
      const item = shuffled[i]
      shuffled[i] = shuffled[other]
      shuffled[other] = item
    }
    return shuffled
  }

  fork(label: Label): Rng {
    return rngFromKey(deriveKey(this.key, label))
  }

  clone(): Rng {
    return new Stream(this.key, this.generator.getState())
  }

  getState(): number[] {
    return [...this.generator.getState()]
  }

  toJSON(): RngSave {
    return { format: 'rulesmith.rng', version: 1, key: [...this.key], state: this.getState() }
  }
}

/** Creates the generator for `key`, at its start or at a saved state. */
export function rngFromKey(key: Key, state?: Key): Rng {
  return new Stream(key, state)
}

/**
 * Creates a seeded random number generator. The same {@link Seed} gives the same numbers on every
 * JavaScript engine.
 *
 * The algorithm is xoroshiro128+, from pure-rand. The seed is hashed to 128 bits and each output is
 * hashed again, so similar seeds give unrelated numbers. It is not cryptographically secure. If
 * players must not predict the numbers, keep the seed on your server.
 *
 * @throws `invalid-argument` if the seed is missing, `NaN`, an infinity or an empty array, or if it
 * is a source whose `next()` does not return a 32-bit whole number.
 *
 * @example
 * ```ts
 * import { createRng } from 'rulesmith/rng'
 *
 * const run = createRng(['2026-01-01', 'daily'])
 * const loot = run.fork('loot')
 * console.log(loot.int(1, 6), loot.weighted([['gold', 9], ['relic', 1]]))
 * ```
 */
export function createRng(seed: Seed): Rng {
  return rngFromKey(keyOf(seed))
}
