import type { Violation } from './violation'

/** The kinds of failure that a {@link RulesmithError} reports. */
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
 * What every call throws for a programmer's mistake or for data that it cannot read. Nothing has
 * changed when it is thrown.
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
  /** The kind of failure. */
  declare readonly code: ErrorCode
  /** The faults that were found, up to 1,000, each with its rule and place. */
  declare readonly violations: readonly Violation[]
  /**
   * Only on an `unsatisfiable` error. `impossible`: it is proved that the rules cannot all hold.
   * `undecided`: the search ran out of steps, and they may hold all the same.
   */
  declare readonly status?: 'impossible' | 'undecided'

  /** Makes an error of one kind, with the faults behind it. */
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

/** Throws for a single fault. Its violation has the code as its rule, unless `where` gives one. */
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
