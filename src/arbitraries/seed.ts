import * as fc from 'fast-check'
import type { Label } from '../rng/types'

/** Any seed that can be written down: a number, a string or a list of them. Shrinks towards 0. */
export function anySeed(): fc.Arbitrary<Label> {
  const part = fc.oneof(fc.nat(), fc.string())
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.nat(), weight: 4 },
    fc.string(),
    fc.array(part, { minLength: 1, maxLength: 3 }),
  )
}
