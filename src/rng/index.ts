/**
 * The seeded random number generator that all engines use. Your game can use it too.
 *
 * @module rulesmith/rng
 */
export { type ErrorCode, RulesmithError } from '../core/errors'
export type { IntRange } from '../core/range'
export type { Verdict, Violation } from '../core/violation'
export { restoreRng } from './save'
export { createRng } from './stream'
export type { Label, RandomSource, Rng, RngSave, Seed } from './types'
