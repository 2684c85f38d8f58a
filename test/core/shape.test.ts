import { describe, expect, test } from 'vitest'
import { jsonSchemaOf } from '../../scripts/schema/convert'
import { readArgument } from '../../src/core/read'
import * as is from '../../src/core/shape'
import { thrown } from '../support/errors'

const DRAFT = 'http://json-schema.org/draft-07/schema#'
const digit = is.whole(0, 9)
const point = is.fields({ x: digit, y: is.optional(digit) })
const manyKeys = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [i, 1]))

// Each shape with values that pass, then values that do not and what they are told.
const CASES = {
  flag: [is.flag(), [true, false], [[1, 'it: must be true or false, not 1']]],
  oneOf: [is.oneOf(['a', 2]), ['a', 2], [['2', 'it: must be "a" or 2, not "2"']]],
  whole: [
    digit,
    [0, 9],
    [-1, 10, 0.5, NaN, null].map((n) => [n, `it: must be a whole number from 0 to 9, not ${n}`]),
  ],
  'whole without a top': [
    is.whole(1),
    [2 ** 53 - 1],
    [[0, 'it: must be a whole number of at least 1, not 0']],
  ],
  real: [is.real(), [0, 0.5, 1], [['1', 'it: must be a number from 0 to 1, not "1"']]],
  size: [
    is.size(2, 5),
    [2, 5],
    [1, 5.5].map((n) => [n, `it: must be a whole number from 2 to 5, not ${n}`]),
  ],
  name: [
    is.name(),
    ['shop', 'cửa hàng', 'prototype', 'x'.repeat(64)],
    [
      ...['', 'x'.repeat(65), 7, ['a']].map((text) => [
        text,
        expect.stringMatching(/^it: must be a name of 1 to 64 characters, not /),
      ]),
      ...['__proto__', 'constructor', 'toString'].map((text) => [
        text,
        `it: cannot be "${text}", which JavaScript reserves: use another name`,
      ]),
    ],
  ],
  listOf: [
    is.listOf(digit, 2),
    [[], [1, 2]],
    [
      ['12', 'it: must be an array, not "12"'],
      [[1, 'a'], 'it[1]: must be a whole number from 0 to 9, not "a"'],
    ],
  ],
  'listOf with a least length': [
    is.listOf(digit, 2, 1),
    [[1]],
    [[[], 'it: must be an array of length 1 or more, not an array of length 0']],
  ],
  numberOrRange: [
    is.numberOrRange(digit),
    [3, [3, 3], [0, 9]],
    [
      [[3, 2], 'it: min 3 is above max 2'],
      [[3, 2, 1], 'it: must be a [min, max] array, not an array of length 3'],
      [[3, '2'], 'it[1]: must be a whole number from 0 to 9, not "2"'],
    ],
  ],
  range: [is.range(digit), [[1, 2]], [['21', 'it: must be a [min, max] array, not "21"']]],
  orFalse: [
    is.orFalse(digit),
    [false, 0],
    [[true, 'it: must be a whole number from 0 to 9, not true']],
  ],
  fields: [
    point,
    [{ x: 1 }, { x: 1, y: undefined, z: undefined }],
    [
      [{}, 'it.x: is missing'],
      [{ z: 1 }, 'it.x: is missing\nit: unknown field "z"'],
      [[], 'it: must be an object, not an array of length 0'],
      [new Map(), 'it: must be an object, not a value of type Map'],
      [JSON.parse('{"x":1,"__proto__":{}}'), 'it: unknown field "__proto__"'],
    ],
  ],
  optionalFields: [
    is.optionalFields({ cols: digit }),
    [{}],
    [[{ Cols: 1 }, 'it: unknown option "Cols" (did you mean "cols"?)']],
  ],
  recordOf: [
    is.recordOf(digit, 2),
    [{}, { a: 1, b: 2, c: undefined }],
    [
      [{ 'a b': 'c' }, 'it["a b"]: must be a whole number from 0 to 9, not "c"'],
      [
        JSON.parse('{"__proto__":1}'),
        expect.stringMatching(/^it.__proto__: the key cannot be "__proto__"/),
      ],
    ],
  ],
}

describe.each(Object.entries(CASES))('%s', (_name, [shape, good, bad]) => {
  test('lets sound values through', () => {
    for (const value of good) expect(readArgument(shape, value, 'it')).toEqual(value)
  })

  test('says what is wrong with others', () => {
    for (const [value, message] of bad) {
      const error = thrown(() => readArgument(shape, value, 'it'))
      expect([error.code, error.message]).toEqual(['invalid-argument', message])
    }
  })
})

test.each([
  [is.size(2, 5), 6, 'it: 6 is past the limit of 5'],
  [
    is.listOf(digit, 2),
    Array(2 ** 32 - 1),
    'it: an array of length 4294967295 is past the limit of 2',
  ],
  [is.recordOf(digit, 12), manyKeys(13), 'it: an object with 13 keys is past the limit of 12'],
  [point, manyKeys(1001), 'it: an object with 1001 keys is past the limit of 1000'],
])('a size past its limit is limit-exceeded (%#)', (shape, value, message) => {
  expect(thrown(() => readArgument(shape, value, 'it'))).toMatchObject({
    code: 'limit-exceeded',
    message,
  })
})

test("a caller's text cannot pass for a limit", () => {
  expect(thrown(() => readArgument(digit, 'past the limit of 1', 'it')).code).toBe(
    'invalid-argument',
  )
})

test('the order of keys is gone from what is read', () => {
  const read = readArgument(is.recordOf(point, 2), { b: { y: 1, x: 2 }, a: { x: 3 } }, 'it')
  expect(JSON.stringify(read)).toBe('{"a":{"x":3},"b":{"x":2,"y":1}}')
})

test('shapes convert to JSON Schema', () => {
  const integer = { type: 'integer', minimum: 0, maximum: 9 }
  const shape = is.fields({ a: is.orFalse(is.flag()), b: is.optional(is.range(is.size(0, 9))) })
  expect(jsonSchemaOf(shape)).toEqual({
    $schema: DRAFT,
    type: 'object',
    properties: {
      a: { anyOf: [{ type: 'boolean' }, { const: false }] },
      b: { type: 'array', items: integer, minItems: 2, maxItems: 2 },
    },
    required: ['a'],
    additionalProperties: false,
  })
  expect(jsonSchemaOf(is.recordOf(is.real(), 3))).toEqual({
    $schema: DRAFT,
    type: 'object',
    propertyNames: {
      type: 'string',
      minLength: 1,
      maxLength: 64,
      not: { enum: expect.arrayContaining(['__proto__', 'constructor']) },
    },
    additionalProperties: { type: 'number', minimum: 0, maximum: 1 },
    maxProperties: 3,
  })
})

test('a record with keys of a pattern checks and describes them', () => {
  const shape = is.recordOf(digit, 2, is.keyLike('a row', /^\d$/))
  expect(readArgument(shape, { 7: 1 }, 'it')).toEqual({ 7: 1 })
  expect(thrown(() => readArgument(shape, { a: 1 }, 'it')).message).toBe(
    'it.a: the key must be a row, not "a"',
  )
  expect(jsonSchemaOf(shape).propertyNames).toEqual({ type: 'string', pattern: '^\\d$' })
})

test.each(Object.entries(CASES))(
  '%s words a missing value as it does any other',
  (_name, [shape]) => {
    const { message } = thrown(() => readArgument(is.listOf(shape, 1), [undefined], 'it'))
    expect(message).toMatch(/^it\[0\]: must be .*, not undefined$/)
  },
)

describe('reading stops at 1,000 faults', () => {
  const wrong = (count) => Array(count).fill('a')
  const faultsOf = (shape, input) => thrown(() => readArgument(shape, input, 'it')).violations

  test('exactly that many are all listed', () => {
    const faults = faultsOf(is.listOf(digit, 2000), wrong(1000))
    expect([faults.length, faults.filter(({ more }) => more)]).toEqual([1000, []])
  })

  test.each([
    ['a list', is.listOf(digit, 2000), wrong(1001), 'it[999]'],
    ['missing fields', is.listOf(point, 2000), Array(2000).fill({}), 'it[999].x'],
    [
      'lists in a list',
      is.listOf(is.listOf(digit, 9), 999),
      Array(999).fill(wrong(4)),
      'it[249][3]',
    ],
    ['a record', is.recordOf(point, 2000), manyKeys(2000), expect.any(String)],
    ['keys', is.recordOf(digit, 2000, is.keyLike('a', /a/)), manyKeys(2000), expect.any(String)],
  ])('the last of %s says that there are more', (_what, shape, input, path) => {
    const faults = faultsOf(shape, input)
    expect(faults).toHaveLength(1000)
    expect(faults.filter(({ more }) => more)).toEqual([faults[999]])
    expect(faults[999]).toMatchObject({
      path,
      message: expect.stringMatching(/only the first 1000 violations are listed/),
    })
  })

  test('no later member is looked at', () => {
    let looks = 0
    const item = is.leaf('seen', () => ++looks < 0)
    faultsOf(is.listOf(item, 10_000), wrong(10_000))
    expect(looks).toBe(1001)
    looks = 0
    faultsOf(is.listOf(is.listOf(item, 100), 100), Array(100).fill(wrong(100)))
    expect(looks).toBe(11 * 100)
  })
})

test('a hole in a list is a missing value', () => {
  expect(thrown(() => readArgument(is.listOf(digit, 2), Array(1), 'it')).message).toMatch(
    /^it\[0\]: .*not undefined$/,
  )
})
