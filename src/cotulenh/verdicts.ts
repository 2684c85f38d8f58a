import type { Verdict, Violation } from '../core/violation'
import type { Reason, ReasonParams } from './reasons'
import type { CotulenhRule } from './rules'
import type { Piece, Placement } from './types'

/**
 * Says how a rule was broken, as plain data that survives JSON. In TypeScript, a test of `reason`
 * narrows `params`. To translate a violation, pass it to {@link describeViolation}, or use `reason`
 * as the key and `params` as the values in your translation library.
 *
 * Both fields are set on every refusal, on every violation from a validator, and on the
 * `violations` of a thrown error. The exception is `invalid-argument`, which reports a mistake in
 * your program. The fields are optional in the type so that you can add your own violations to an
 * array.
 */
export type Cause =
  | {
      [R in Reason]: {
        /**
         * The way in which the rule was broken. Unlike `message`, it does not change between
         * versions.
         */
        reason: R
        /** The values that a message for this reason needs. */
        params: ReasonParams[R]
      }
    }[Reason]
  | {
      /** Missing on a violation that you create yourself. */
      reason?: undefined
      /** Missing when `reason` is missing. */
      params?: undefined
    }

/** A broken CoTuLenh rule, with its {@link Cause}. */
export type CotulenhViolation<Rule extends string = CotulenhRule> = Violation<Rule> & Cause

/** A {@link Verdict} that also has a {@link Cause} when `ok` is `false`. */
export type CotulenhVerdict<T> =
  | Extract<Verdict<T>, { ok: true }>
  | ({
      /** The rules refuse the call, and nothing has changed. */
      ok: false
    } & CotulenhViolation)

/**
 * The result of an edit: the piece that is now on the square, or the rule that refuses the edit.
 */
export type Placed = CotulenhVerdict<{
  /** The frozen piece or stack that is on the square after the edit. */
  piece: Piece
  /** The piece that was replaced. Missing if the square was empty or the pieces formed a stack. */
  displaced?: Piece
}>

/** An entry of a setup that {@link Board.fromSetup} could not place. */
export interface Rejected extends Placement {
  /** The rule that the entry breaks. */
  violation: CotulenhViolation
}
