import { fail } from './errors'
import { show } from './show'

/** The sentence for a value of the wrong kind: `must be a whole number, not "7"`. */
export function mustBe(expected: string, value: unknown): string {
  return `must be ${expected}, not ${show(value)}`
}

/** Throws `invalid-argument`: `failArgument('min', 'a whole number', min)`. */
export function failArgument(name: string, expected: string, value: unknown): never {
  return fail('invalid-argument', `${name} ${mustBe(expected, value)}`, { path: name })
}
