import type { Violation } from './violation'

/**
 * The kind of a {@link RulesmithError}. Branch on this code and not on the message, whose wording
 * may change.
 *
 * - `invalid-argument`: an argument is not valid, such as a `NaN` seed. Also an edit through a
 *   store's read-only proxy.
 * - `invalid-options`: the options have an unknown key, a bad value, a name that refers to nothing,
 *   an invalid level, or an option that would have no effect.
 * - `unsatisfiable`: no result can meet all the run-map rules or pools, or the search ran out of
 *   steps. The error's `status` says which.
 * - `invalid-save`: a save is damaged, breaks a rule, or has a version that is too new.
 * - `invalid-fen`: a FEN has a syntax error or an illegal position.
 * - `illegal-stack`: `Board.put` was told to combine pieces that cannot form a stack.
 * - `limit-exceeded`: the input is too large. It is refused before anything large is created. The
 *   text of options or of a save can have at most 67,108,864 characters (64 MB). Parsed JSON can
 *   take twenty times the memory of its text, so set a lower limit on uploads to your server.
 */
export type ErrorCode =
  | 'invalid-argument'
  | 'invalid-options'
  | 'unsatisfiable'
  | 'invalid-save'
  | 'invalid-fen'
  | 'illegal-stack'
  | 'limit-exceeded'

const FAULTS_IN_MESSAGE = 20

/**
 * The only type of error that the library throws. It reports a mistake in your program, or data
 * that cannot be read. The call that throws it has changed nothing.
 *
 * A move that breaks a game rule does not throw. It returns a {@link Verdict} with `ok: false`.
 *
 * `message` has one line for each of the first 20 violations. `instanceof` works even if your
 * program loads both the ESM and the CJS build. Every entry point except `rulesmith/arbitraries`
 * exports this class.
 *
 * @example
 * ```ts
 * import { createRng, RulesmithError } from 'rulesmith/rng'
 *
 * try {
 *   createRng(Number.NaN)
 * } catch (error) {
 *   if (error instanceof RulesmithError) console.log(error.code, error.message)
 * }
 * ```
 */
export class RulesmithError extends Error {
  /** Always `RulesmithError`. */
  override readonly name = 'RulesmithError'
  /** The kind of error. */
  declare readonly code: ErrorCode
  /**
   * The problems that were found, at most 1,000. Each has its rule and its position.
   *
   * A conflict between fields, such as a name that refers to nothing, is only reported when every
   * field has the right type.
   */
  declare readonly violations: readonly Violation[]
  /**
   * Only set when `code` is `unsatisfiable`.
   *
   * - `impossible`: the search proved that no result can meet all the rules.
   * - `undecided`: the search ran out of steps. A result may still exist. Searches count steps and
   *   not time, so a slow machine gives the same answer as a fast one.
   */
  declare readonly status?: 'impossible' | 'undecided'

  /** Creates an error. `status` is only kept if `code` is `unsatisfiable`. */
  constructor(
    code: ErrorCode,
    message: string,
    violations: readonly Violation[] = [],
    status: 'impossible' | 'undecided' = 'impossible',
  ) {
    super(message)
    this.code = code
    this.violations = violations
    if (code === 'unsatisfiable') this.status = status
  }

  /** Lets `instanceof` work in a program that loads both the ESM and the CJS build. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'RulesmithError'
  }
}

/** Throws an error with one violation. Its rule is `code`, unless `where` sets another. */
export function fail(code: ErrorCode, message: string, where?: Partial<Violation>): never {
  throw new RulesmithError(code, message, [{ rule: code, message, ...where }])
}

/** Throws if there are violations. The message has a line for each of the first few. */
export function failOn(code: ErrorCode, violations: readonly Violation[]): void {
  if (violations.length === 0) return
  const lines = violations.slice(0, FAULTS_IN_MESSAGE).map((violation) => violation.message)
  const more = violations.length - lines.length
  if (more > 0)
    lines.push(`and ${violations[violations.length - 1].more ? 'over ' : ''}${more} more`)
  throw new RulesmithError(code, lines.join('\n'), violations)
}
