import * as fc from 'fast-check'
import type { Label } from '../rng/types'

/**
 * Generates a seed: a whole number of at least 0, a string, or an array of 1 to 3 of those. It
 * never generates a `RandomSource`. Shrinks towards 0.
 */
export function anySeed(): fc.Arbitrary<Label> {
  const part = fc.oneof(fc.nat(), fc.string())
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.nat(), weight: 4 },
    fc.string(),
    fc.array(part, { minLength: 1, maxLength: 3 }),
  )
}
