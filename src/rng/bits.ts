import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { absorb, type Key, mix32 } from './key'
import type { RandomSource } from './types'

/**
 * A generator with only `next()`. An engine that uses it keeps the rest of `Rng` out of its bundle.
 */
export class Bits implements RandomSource {
  protected readonly generator: ReturnType<typeof xoroshiro128plusFromState>

  /** Starts at the beginning of the stream for `key`, or at a saved state that is not all zeros. */
  constructor(key: Key, state: readonly number[] = startOf(key)) {
    this.generator = xoroshiro128plusFromState(state)
  }

  // The low bits of xoroshiro128+ are linear, so each output is hashed.
  next(): number {
    return mix32(this.generator.next())
  }
}

/**
 * Hashes the key again, because a caller's source may be poor. `| 1` prevents an all-zero state.
 */
function startOf(key: Key): Key {
  const state = absorb(key, '..')
  return [state[0], state[1], state[2], state[3] | 1]
}
