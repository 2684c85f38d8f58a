// The building blocks of options and saves. Each is a valibot schema that gives one plain message
// for each fault and carries its own JSON Schema. Only the build needs that, so tsup drops the
// statements labelled SCHEMA from the package. Build shapes inside functions: a constant would stay
// in every bundle.
import * as v from 'valibot'
import { mustBe } from './arguments'
import { isRecord } from './data'
import type { IntRange } from './range'
import { show } from './show'
import { suggest } from './suggest'

export type JsonSchema = Record<string, unknown>
export type Shape<T> = v.GenericSchema<unknown, T> & {
  json?: JsonSchema | undefined
  /** The names of an object's fields. */
  keys?: string[]
}
/** The type of what a shape lets through. */
export type Read<S extends Shape<unknown>> = v.InferOutput<S>
type Entries = Record<string, Shape<unknown>>
type Fields<E extends Entries> = { [K in keyof E]: Read<E[K]> }

const MAX_NAME_LENGTH = 64
const MAX_UNKNOWN_KEYS = 1000

/** The ending by which `read` tells a size past a limit from any other fault. */
export const PAST_LIMIT = /past the limit of \d+$/

/** A shape that picks the schema for each input, so that no message speaks of another branch. */
function choose<T>(pick: (input: unknown) => v.GenericSchema): Shape<T> {
  return v.lazy(pick) as Shape<T>
}

function refuse(message: string): v.GenericSchema {
  return v.custom(() => false, message)
}

function pastLimit(amount: string, limit: number): v.GenericSchema {
  return refuse(`${amount} is past the limit of ${limit}`)
}

/** A single value that passes `test`. `expected` completes "must be ...". */
export function leaf<T>(expected: string, test: (input: unknown) => boolean): Shape<T> {
  return v.custom<T>(test, (issue) => mustBe(expected, issue.input))
}

/** The key of a record, of the form that `pattern` gives. */
export function keyLike(expected: string, pattern: RegExp): Shape<string> {
  const shape = leaf<string>(expected, (key) => pattern.test(key as string))
  SCHEMA: shape.json = { pattern: pattern.source }
  return shape
}

export function flag(): Shape<boolean> {
  return oneOf([true, false])
}

export function oneOf<const T>(values: readonly T[]): Shape<T> {
  const shape = leaf<T>(values.map(show).join(' or '), (input) => values.includes(input as T))
  SCHEMA: shape.json = { enum: values }
  return shape
}

function between(
  kind: string,
  isKind: (input: unknown) => boolean,
  min: number,
  max: number,
): Shape<number> {
  const shape = leaf<number>(
    `${kind} from ${min} ${max < Number.MAX_SAFE_INTEGER ? `to ${max}` : 'up'}`,
    (input) => isKind(input) && (input as number) >= min && (input as number) <= max,
  )
  SCHEMA: shape.json = { type: isKind(0.5) ? 'number' : 'integer', minimum: min, maximum: max }
  return shape
}

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): Shape<number> {
  return between('a whole number', Number.isInteger, min, max)
}

/** Any finite number in a range: a chance or a share unless told otherwise. */
export function real(min = 0, max = 1): Shape<number> {
  return between('a number', Number.isFinite, min, max)
}

/** A whole number with a stated limit, past which the error is `limit-exceeded`. */
export function size(min: number, limit: number): Shape<number> {
  const within = whole(min, limit)
  const shape = choose<number>((input) =>
    Number.isInteger(input) && (input as number) > limit ? pastLimit(show(input), limit) : within,
  )
  SCHEMA: shape.json = within.json
  return shape
}

/** A game's own name. None that every object inherits passes, so it is safe as a key. */
export function name(): Shape<string> {
  const shape = leaf<string>(
    `a name of 1 to ${MAX_NAME_LENGTH} characters that JavaScript does not reserve`,
    (input) =>
      typeof input === 'string' &&
      input !== '' &&
      input.length <= MAX_NAME_LENGTH &&
      !(input in Object.prototype),
  )
  SCHEMA: shape.json = {
    type: 'string',
    minLength: 1,
    maxLength: MAX_NAME_LENGTH,
    not: { enum: Object.getOwnPropertyNames(Object.prototype) },
  }
  return shape
}

/** A list, whose length is checked before any item is. */
export function listOf<T>(item: Shape<T>, limit: number, least = 0): Shape<T[]> {
  const list = v.array(item)
  const shape = choose<T[]>((input) => {
    if (!Array.isArray(input) || input.length < least) {
      return refuse(mustBe(least > 0 ? `a list of ${least} or more` : 'a list', input))
    }
    return input.length > limit ? pastLimit(show(input), limit) : list
  })
  SCHEMA: shape.json = { type: 'array', items: item.json, minItems: least, maxItems: limit }
  return shape
}

/** A list of exactly `length` items. */
export function tupleOf<T extends readonly unknown[]>(
  item: Shape<T[number]>,
  length: T['length'],
): Shape<T> {
  const list = v.array(item)
  const shape = choose<T>((input) =>
    Array.isArray(input) && input.length === length
      ? list
      : refuse(mustBe(`a list of ${length}`, input)),
  )
  SCHEMA: shape.json = listOf(item, length, length).json
  return shape
}

/** `[min, max]`, in that order. */
export function range(item: Shape<number>): Shape<IntRange> {
  const pair = tupleOf<IntRange>(item, 2)
  const shape = choose<IntRange>((input) =>
    Array.isArray(input) &&
    input.length === 2 &&
    input.every(Number.isFinite) &&
    input[0] > input[1]
      ? refuse(`min ${input[0]} is above max ${input[1]}`)
      : pair,
  )
  SCHEMA: shape.json = pair.json
  return shape
}

/** `first` for the inputs that `isFirst` picks, else `second`. */
export function either<A, B>(
  isFirst: (input: unknown) => boolean,
  first: Shape<A>,
  second: Shape<B>,
): Shape<A | B> {
  const shape = choose<A | B>((input) => (isFirst(input) ? first : second))
  SCHEMA: shape.json = { anyOf: [second.json, first.json] }
  return shape
}

export function numberOrRange(item: Shape<number>): Shape<number | IntRange> {
  return either(Array.isArray, range(item), item)
}

export function orFalse<T>(shape: Shape<T>): Shape<T | false> {
  return either((input) => input === false, oneOf([false]), shape)
}

/** A shape that is built only for an input that has it: building costs more than checking. */
export function onDemand<T>(build: () => Shape<T>): Shape<T> {
  const shape = choose<T>(build)
  SCHEMA: shape.json = build().json
  return shape
}

/** A field that may be left out or `undefined`. */
export function optional<T>(given: Shape<T>): Shape<T | undefined> {
  const shape: Shape<T | undefined> = v.optional(given)
  SCHEMA: shape.json = given.json
  return shape
}

/** An object whose keys, beyond those of `known`, each get the schema that `other` gives. */
function objectOf<T>(
  known: Entries,
  limit: number,
  other: (key: string) => v.GenericSchema,
): Shape<T> {
  const plain = v.object(known, 'is missing')
  return choose((input) => {
    if (!isRecord(input)) return refuse(mustBe('an object', input))
    const keys = Object.keys(input).filter(
      (key) => !Object.hasOwn(known, key) && input[key] !== undefined,
    )
    if (keys.length === 0) return plain
    if (keys.length > limit) return pastLimit(`an object of ${keys.length} keys`, limit)
    const others = Object.fromEntries(keys.sort().map((key) => [key, other(key)]))
    return v.object({ ...known, ...others }, 'is missing')
  })
}

/** An object with these fields and no others. They come out in the order of `entries`. */
export function fields<E extends Entries>(entries: E, noun = 'field'): Shape<Fields<E>> {
  const keys = Object.keys(entries)
  const shape = objectOf<Fields<E>>(entries, MAX_UNKNOWN_KEYS, (key) =>
    refuse(`unknown ${noun} ${show(key)}${suggest(key, keys)}`),
  )
  SCHEMA: shape.json = {
    type: 'object',
    properties: Object.fromEntries(keys.map((key) => [key, entries[key].json])),
    required: keys.filter((key) => entries[key].type !== 'optional'),
    additionalProperties: false,
  }
  shape.keys = keys
  return shape
}

/** An object of options: {@link fields} that may each be left out. */
export function optionalFields<E extends Entries>(
  entries: E,
): Shape<{ [K in keyof E]?: Read<E[K]> | undefined }> {
  const optionals = Object.entries(entries).map(([key, shape]) => [key, optional(shape)])
  return fields(Object.fromEntries(optionals), 'option') as Shape<Fields<E>>
}

/** An object of up to `limit` values under keys of the caller's choice. They come out sorted. */
export function recordOf<T>(
  value: Shape<T>,
  limit: number,
  key: Shape<string> = name(),
): Shape<Record<string, T>> {
  const shape = objectOf<Record<string, T>>({}, limit, (text) => {
    const { issues } = v.safeParse(key, text)
    return issues ? refuse(`the key ${issues[0].message}`) : value
  })
  SCHEMA: shape.json = {
    type: 'object',
    propertyNames: key.json,
    additionalProperties: value.json,
    maxProperties: limit,
  }
  return shape
}
