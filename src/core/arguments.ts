// Argument checks for calls that run many times per frame, and for engines that do not use
// valibot. Options and saves use the schemas of `shape.ts` instead.
import { fail } from './errors'
import { show } from './show'

/** A test for a value. `expected` completes the message "must be ...". */
export interface Requirement {
  expected: string
  accepts: (value: unknown) => boolean
}

export const BOOLEAN: Requirement = {
  expected: 'true or false',
  accepts: (value) => typeof value === 'boolean',
}
export const WHOLE: Requirement = {
  expected: 'a whole number',
  accepts: (value) => Number.isInteger(value),
}
export const FINITE: Requirement = {
  expected: 'a finite number',
  accepts: (value) => Number.isFinite(value),
}
export const NOT_NEGATIVE: Requirement = {
  expected: 'a finite number of at least 0',
  accepts: (value) => Number.isFinite(value) && (value as number) >= 0,
}
export const POSITIVE: Requirement = {
  expected: 'a finite number above 0',
  accepts: (value) => Number.isFinite(value) && (value as number) > 0,
}

export function wholeBetween(min: number, max: number): Requirement {
  return {
    expected: `a whole number from ${min} to ${max}`,
    accepts: (value) =>
      Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  }
}

/** The message for a bad value, such as `must be a whole number, not "7"`. */
export function mustBe(expected: string, value: unknown): string {
  return `must be ${expected}, not ${show(value)}`
}

/** Returns the error message for a value, or `undefined` if it meets the requirement. */
export function faultOf(
  name: string,
  { expected, accepts }: Requirement,
  value: unknown,
): string | undefined {
  return accepts(value) ? undefined : `${name} ${mustBe(expected, value)}`
}

/** Throws `invalid-argument`: `failArgument('min', 'a whole number', min)`. */
export function failArgument(name: string, expected: string, value: unknown): never {
  return fail('invalid-argument', `${name} ${mustBe(expected, value)}`, { path: name })
}

/** Returns the value if it meets the requirement. Otherwise throws `invalid-argument`. */
export function checked<T>(name: string, requirement: Requirement, value: T): T {
  return requirement.accepts(value) ? value : failArgument(name, requirement.expected, value)
}

/** Throws `limit-exceeded` if `value` is above `limit`. `noun` says what it counts. */
export function checkLimit(path: string, value: number, limit: number, noun?: string): void {
  if (value > limit) {
    const amount = noun ? `${value} ${noun}` : value
    fail('limit-exceeded', `${path}: ${amount} is past the limit of ${limit}`, { path })
  }
}
