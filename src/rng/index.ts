/**
 * The seeded random numbers that all engines share.
 *
 * @module rulesmith/rng
 */
export { type ErrorCode, RulesmithError } from '../core/errors'
export type { IntRange } from '../core/range'
export type { Verdict, Violation } from '../core/violation'
export { restoreRng } from './save'
export { createRng } from './stream'
export type { Label, RandomSource, Rng, RngSave, Seed } from './types'
