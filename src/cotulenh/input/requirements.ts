import { type Requirement, wholeBetween } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { setOf } from '../model/packed'

export const TEXT: Requirement = { expected: 'text', accepts: (value) => typeof value === 'string' }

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
    expected: `an array where each item is ${expected}`,
    // Unlike `every`, `findIndex` sees the holes in a list.
    accepts: (value) => Array.isArray(value) && value.findIndex((entry) => !accepts(entry)) < 0,
  }
}

/** An object whose fields may each be left out, or be `undefined`. */
export function recordOf(key: Requirement, entry: Requirement): Requirement {
  const isSound = ([name, value]: [string, unknown]): boolean =>
    key.accepts(name) && (value === undefined || entry.accepts(value))
  return {
    expected: `an object where each key is ${key.expected} and each value is ${entry.expected}`,
    accepts: (value) => isRecord(value) && Object.entries(value).every(isSound),
  }
}

/** Past this, a number is not exact, and may print with an exponent. */
export const MAX_COUNTER = Number.MAX_SAFE_INTEGER

/**
 * The square that a stack leaves, a colon, then pieces, squares and the signs of moves, as in
 * `c3:(NF):T>c5...`. Their order has changed between versions of `@cotulenh/core`, so it is free.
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
