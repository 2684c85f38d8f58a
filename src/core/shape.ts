// The building blocks of options and saves: valibot schemas with one plain message for each error.
// valibot's converter makes the JSON Schemas from them. They are marked as free of side effects, so
// that a bundler drops the shapes that a game never uses.
import * as v from 'valibot'
import { mustBe } from './arguments'
import { isRecord } from './data'
import { collection, failing, run } from './issues'
import type { IntRange } from './range'
import { show } from './show'
import { suggest } from './suggest'

export type Shape<T> = v.GenericSchema<unknown, T> & {
  /** The names of an object's fields. */
  keys?: string[]
}
/** The type of the values that a shape accepts. */
export type Read<S extends Shape<unknown>> = v.InferOutput<S>
type Entries = Record<string, Shape<unknown>>
type Fields<E extends Entries> = { [K in keyof E]: Read<E[K]> }

const MAX_NAME_LENGTH = 64
const MAX_UNKNOWN_KEYS = 1000

/** The message of a schema whose input must be `expected`. */
function mustBeA(expected: string): (issue: v.GenericIssue) => string {
  return (issue) => mustBe(expected, issue.input)
}

/**
 * Uses `schema`, unless `instead` returns another schema for the input. For example, that refuses a
 * long array before its items are read. The JSON Schema converter passes `undefined`, so it
 * describes `schema`.
 */
function unless<T>(
  schema: v.GenericSchema<unknown, unknown>,
  instead: (input: unknown) => v.GenericSchema | false,
): Shape<T> {
  return v.lazy((input) => (input !== undefined && instead(input)) || schema) as Shape<T>
}

function pastLimit(amount: string, limit: number): v.GenericSchema {
  return failing(`${amount} is past the limit of ${limit}`, 'past_limit')
}

/** A single value that passes `test`. `expected` completes "must be ...". It has no JSON Schema. */
// @__NO_SIDE_EFFECTS__
export function leaf<T>(expected: string, test: (input: unknown) => boolean): Shape<T> {
  return v.custom<T>(test, mustBeA(expected))
}

/** A record key that matches `pattern`. */
// @__NO_SIDE_EFFECTS__
export function keyLike(expected: string, pattern: RegExp): Shape<string> {
  const message = mustBeA(expected)
  return v.pipe(v.string(message), v.regex(pattern, message))
}

// @__NO_SIDE_EFFECTS__
export function flag(): Shape<boolean> {
  return v.boolean(mustBeA('true or false'))
}

// @__NO_SIDE_EFFECTS__
export function oneOf<const T extends string | number>(values: readonly T[]): Shape<T> {
  return v.picklist(values, mustBeA(values.map(show).join(' or ')))
}

function describeRange(min: number, max: number): string {
  return max < Number.MAX_SAFE_INTEGER ? `from ${min} to ${max}` : `of at least ${min}`
}

// @__NO_SIDE_EFFECTS__
export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): Shape<number> {
  const message = mustBeA(`a whole number ${describeRange(min, max)}`)
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  )
}

/** A finite number in a range. The default range is 0 to 1, for a probability or a share. */
// @__NO_SIDE_EFFECTS__
export function real(min = 0, max = 1): Shape<number> {
  const message = mustBeA(`a number ${describeRange(min, max)}`)
  return v.pipe(
    v.number(message),
    v.minValue(Math.max(min, -Number.MAX_VALUE), message),
    v.maxValue(Math.min(max, Number.MAX_VALUE), message),
  )
}

/** A whole number with a documented limit. Above the limit, the error is `limit-exceeded`. */
// @__NO_SIDE_EFFECTS__
export function size(min: number, limit: number): Shape<number> {
  return unless(
    whole(min, limit),
    (input) =>
      Number.isInteger(input) && (input as number) > limit && pastLimit(show(input), limit),
  )
}

/**
 * A name that a game chooses. Inherited names such as `constructor` fail, so it is safe as a key.
 */
// @__NO_SIDE_EFFECTS__
export function name(): Shape<string> {
  const message = mustBeA(`a name of 1 to ${MAX_NAME_LENGTH} characters`)
  return v.pipe(
    v.string(message),
    v.minLength(1, message),
    v.maxLength(MAX_NAME_LENGTH, message),
    v.check(
      (text) => !(text in Object.prototype),
      ({ input }) => `cannot be ${show(input)}, which JavaScript reserves: use another name`,
    ),
  )
}

/** An array with a minimum and maximum length. The length is checked before the items. */
function boundedList<T>(
  item: Shape<unknown>,
  [minLength, maxLength]: IntRange,
  expected: string,
  tooLong: (list: unknown[]) => v.GenericSchema,
): Shape<T> {
  const described = v.pipe(
    v.array(item, mustBeA(expected)),
    v.minLength(minLength),
    v.maxLength(maxLength),
  )
  // Spreading fills the holes that `map` would skip.
  const list = collection<unknown[]>((input, member) =>
    [...input].map((value, index) => member(item, index, value)),
  )
  return unless(described, (input) => {
    if (!Array.isArray(input) || input.length < minLength) return failing(mustBe(expected, input))
    return input.length > maxLength ? tooLong(input) : list
  })
}

// @__NO_SIDE_EFFECTS__
export function listOf<T>(item: Shape<T>, limit: number, minLength = 0): Shape<T[]> {
  const expected = minLength > 0 ? `an array of length ${minLength} or more` : 'an array'
  return boundedList(item, [minLength, limit], expected, (list) => pastLimit(show(list), limit))
}

/** An array of exactly `length` items. */
// @__NO_SIDE_EFFECTS__
export function tupleOf<T extends readonly unknown[]>(
  item: Shape<T[number]>,
  length: T['length'],
  expected: string = `an array of length ${length}`,
): Shape<T> {
  return boundedList(item, [length, length], expected, (list) => failing(mustBe(expected, list)))
}

/** `[min, max]`, in that order. */
// @__NO_SIDE_EFFECTS__
export function range(item: Shape<number>): Shape<IntRange> {
  return unless(
    tupleOf<IntRange>(item, 2, 'a [min, max] array'),
    (input) =>
      Array.isArray(input) &&
      input.length === 2 &&
      input.every(Number.isFinite) &&
      input[0] > input[1] &&
      failing(`min ${input[0]} is above max ${input[1]}`),
  )
}

/**
 * Uses `first` if `isFirst` accepts the input, else `second`. A message only describes the one
 * used.
 */
// @__NO_SIDE_EFFECTS__
export function either<A, B>(
  isFirst: (input: unknown) => boolean,
  first: Shape<A>,
  second: Shape<B>,
): Shape<A | B> {
  const both = v.union([second, first], (issue) => issue.issues?.[0].message ?? issue.message)
  return unless(both, (input) => (isFirst(input) ? first : second))
}

// @__NO_SIDE_EFFECTS__
export function numberOrRange(item: Shape<number>): Shape<number | IntRange> {
  return either(Array.isArray, range(item), item)
}

// @__NO_SIDE_EFFECTS__
export function orFalse<T>(shape: Shape<T>): Shape<T | false> {
  return either((input) => input === false, v.literal(false), shape)
}

/** A field that may be left out or `undefined`. */
// @__NO_SIDE_EFFECTS__
export function optional<T>(given: Shape<T>): Shape<T | undefined> {
  return v.optional(given)
}

/**
 * An object with up to `limit` keys besides those of `known`. `withOthers` returns the schema for
 * an object with those keys. `described` is only for the JSON Schema: it would accept an array,
 * skip a key such as `constructor`, and report only the first unknown key.
 */
function objectOf<T>(
  described: v.GenericSchema,
  known: Entries,
  limit: number,
  withOthers: (keys: string[]) => v.GenericSchema,
): Shape<T> {
  const plain = v.object(known, 'is missing')
  return unless(described, (input) => {
    if (!isRecord(input)) return failing(mustBe('an object', input))
    const keys = Object.keys(input).filter(
      (key) => !Object.hasOwn(known, key) && input[key] !== undefined,
    )
    if (keys.length === 0) return plain
    if (keys.length > limit) return pastLimit(`an object with ${keys.length} keys`, limit)
    return withOthers(keys.sort())
  })
}

/** An object with these fields and no others. The result has them in the order of `entries`. */
// @__NO_SIDE_EFFECTS__
export function fields<E extends Entries>(entries: E, noun = 'field'): Shape<Fields<E>> {
  const keys = Object.keys(entries)
  const described = v.strictObject(entries, mustBeA('an object'))
  const shape = objectOf<Fields<E>>(described, entries, MAX_UNKNOWN_KEYS, (others) => {
    const unknown = others.map((key) => [
      key,
      failing(`unknown ${noun} ${show(key)}${suggest(key, keys)}`, 'unknown_key'),
    ])
    return v.object({ ...entries, ...Object.fromEntries(unknown) }, 'is missing')
  })
  return { ...shape, keys }
}

/** An object of options: {@link fields} that may each be left out. */
// @__NO_SIDE_EFFECTS__
export function optionalFields<E extends Entries>(
  entries: E,
): Shape<{ [K in keyof E]?: Read<E[K]> | undefined }> {
  const optionals = Object.entries(entries).map(([key, shape]) => [key, optional(shape)])
  return fields(Object.fromEntries(optionals), 'option') as Shape<Fields<E>>
}

/** An object with up to `limit` keys that the caller chooses. The result has them sorted. */
// @__NO_SIDE_EFFECTS__
export function recordOf<T>(
  value: Shape<T>,
  limit: number,
  key: Shape<string> = name(),
): Shape<Record<string, T>> {
  const record = v.record(key as v.GenericSchema<string>, value, mustBeA('an object'))
  const schemaAt = (text: string): v.GenericSchema => {
    const [issue] = run(key, text).issues
    return issue ? failing(`the key ${issue.message}`) : value
  }
  return objectOf(v.pipe(record, v.maxEntries(limit)), {}, limit, (keys) =>
    collection<Record<string, unknown>>((input, member) =>
      Object.fromEntries(keys.map((text) => [text, member(schemaAt(text), text, input[text])])),
    ),
  )
}
