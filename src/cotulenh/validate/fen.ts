import { readFen } from '../fen/read'
import { allowsAirForceOnWater } from '../input/options'
import type { BoardOptions } from '../types'
import type { CotulenhViolation } from '../verdicts'

/**
 * Returns every problem that stops {@link Board.load} from loading a FEN, in the order of the text.
 * The array is empty if the FEN is valid, and has at most 1,000 violations.
 *
 * Each violation has an `offset` and a `length` in `text` as you gave it, and a `square` if that is
 * known. Its rule is `fen-syntax`, `illegal-stack`, `terrain` or `commander-limit`. A text of more
 * than 4,096 characters gives `limit-exceeded`.
 *
 * - If a side has several commanders, the first one that can be placed is accepted and the later
 *   ones are reported.
 * - In a rank of the wrong length, only syntax is reported, because the squares are not known.
 *
 * @throws `invalid-options` for an unknown option or a bad value. No `text` makes it throw.
 *
 * @example
 * ```ts
 * import { validateFen } from 'rulesmith/cotulenh'
 *
 * for (const { rule, offset, message } of validateFen('6n4/11/11/11/11/11/11/11/11/11/11/11 w')) {
 *   console.log(rule, offset, message)
 * }
 * ```
 */
export function validateFen(text: string, options?: BoardOptions): CotulenhViolation[] {
  return readFen(text, allowsAirForceOnWater(options)).faults
}
