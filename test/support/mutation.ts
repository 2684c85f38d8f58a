import { test } from 'vitest'

/** Stryker runs the tests once for each mutant, so it gets fewer cases, and none that are slow. */
export const IS_MUTATING = process.env.MUTATED_PART !== undefined
export const slowTest = test.skipIf(IS_MUTATING)
export const runs = (count = 100) => ({ numRuns: IS_MUTATING ? Math.ceil(count / 10) : count })
