import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { absorb, type Key, mix32 } from './key'
import type { RandomSource } from './types'

/** A stream's bits alone. An engine that needs no more keeps the rest of `Rng` out of its bundle. */
export class Bits implements RandomSource {
  protected readonly generator: ReturnType<typeof xoroshiro128plusFromState>

  /** The stream of `key`, from its start or from a saved state that is not all zeros. */
  constructor(key: Key, state: readonly number[] = startOf(key)) {
    this.generator = xoroshiro128plusFromState(state)
  }

  // The generator's low bits are linear, which the finaliser hides.
  next(): number {
    return mix32(this.generator.next())
  }
}

/** A caller's source may give a poor key. The odd word keeps the state from being all zeros. */
function startOf(key: Key): Key {
  const state = absorb(key, '..')
  return [state[0], state[1], state[2], state[3] | 1]
}
