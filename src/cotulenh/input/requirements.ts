import { failArgument, faultOf, type Requirement, wholeBetween } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { fail } from '../../core/errors'
import { setOf } from '../model/packed'

export const TEXT: Requirement = {
  expected: 'a string',
  accepts: (value) => typeof value === 'string',
}

export const COLOR: Requirement = {
  expected: 'r or b',
  accepts: (value) => value === 'r' || value === 'b',
}

export const TYPE: Requirement = {
  expected: 'one of c i t m e a g s f n h',
  accepts: (value) => setOf(value) > 0,
}

export function oneOf(values: readonly unknown[]): Requirement {
  return { expected: `one of ${values.join(', ')}`, accepts: (value) => values.includes(value) }
}

export function listOf({ expected, accepts }: Requirement): Requirement {
  return {
    expected: `an array in which each entry is ${expected}`,
    // Unlike `every`, `findIndex` visits the holes in an array.
    accepts: (value) => Array.isArray(value) && value.findIndex((entry) => !accepts(entry)) < 0,
  }
}

/**
 * Throws `invalid-argument` for the first bad key or value of the object `name`. A value may be
 * `undefined`.
 */
export function checkRecord(
  name: string,
  record: object,
  keys: Requirement,
  values: Requirement,
): void {
  if (!isRecord(record)) failArgument(name, 'an object', record)
  for (const [key, value] of Object.entries(record)) {
    const fault =
      faultOf(`a key of ${name}`, keys, key) ??
      (value !== undefined && faultOf(`${name}.${key}`, values, value))
    if (fault) fail('invalid-argument', fault, { path: name })
  }
}

/** A larger number is not exact, and may print with an exponent. */
export const MAX_COUNTER = Number.MAX_SAFE_INTEGER

/**
 * The square that a stack leaves, a colon, and then pieces, squares and move symbols, as in
 * `c3:(NF):T>c5...`. Any order is accepted, because it differs between versions of
 * `@cotulenh/core`.
 */
const DEPLOYMENT = /^[a-k](?:1[0-2]|[1-9]):[a-kmnstxACEFGHIMNST\d()|+:,<>_@&^#.-]*$/

/** What each field of a `Status` must be. */
export const STATUS_FIELDS = {
  turn: COLOR,
  halfMoves: wholeBetween(0, MAX_COUNTER),
  moveNumber: wholeBetween(1, MAX_COUNTER),
  deploy: {
    expected: 'a deployment such as c3:N:T>c5',
    accepts: (value) => typeof value === 'string' && DEPLOYMENT.test(value),
  },
} satisfies Record<string, Requirement>
