// The schemas of values that several options take.

import type { IntRange } from '../../core/range'
import {
  either,
  keyLike,
  listOf,
  name,
  numberOrRange,
  type Shape,
  tupleOf,
  whole,
} from '../../core/shape'
import { MAX_ROWS, MAX_TYPES, MAX_WITHIN } from '../limits'

/** A schema for each field of `T`. A field that only one of the two has does not compile. */
export type SchemasOf<T> = { [Field in keyof T]-?: Shape<Exclude<T[Field], undefined>> }

/** Each primitive value as it is, and any list or object as its kind alone. */
type FormsOf<T> = T extends readonly unknown[] ? ['list'] : T extends object ? ['object'] : T

/** The fields of `T` that allow a form of value which the schemas' `Output` lacks. */
export type Uncovered<T, Output> = {
  [Field in keyof T & keyof Output]-?: [FormsOf<NonNullable<T[Field]>>] extends [
    FormsOf<Output[Field]>,
  ]
    ? never
    : Field
}[keyof T & keyof Output]

export type NoFields<Fields extends never> = Fields

/** A list may name a type twice, so it may be longer than there are names. */
const MAX_NAMES_IN_LIST = 2 * MAX_TYPES

export const NAMES = listOf(name(), MAX_NAMES_IN_LIST)
export const SOME_NAMES = listOf(name(), MAX_NAMES_IN_LIST, 1)
const ROW = whole(-MAX_ROWS, MAX_ROWS)
export const ROW_KEY = keyLike('a row, such as 8 or -1', /^(0|-?[1-9][0-9]{0,4})$/)
export const WITHIN = whole(1, MAX_WITHIN)

function countsFromBothEnds(input: unknown): boolean {
  if (!Array.isArray(input)) return false
  const [first, last] = input
  return Number.isFinite(first) && Number.isFinite(last) && first < 0 !== last < 0
}

/** One row or two. Rows that count from opposite ends have no order until the map has a size. */
export const ROWS = either(countsFromBothEnds, tupleOf<IntRange>(ROW, 2), numberOrRange(ROW))
