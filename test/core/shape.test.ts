import { describe, expect, test } from 'vitest'
import { readArgument } from '../../src/core/read'
import * as is from '../../src/core/shape'
import { thrown } from '../support/errors'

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
    [[0, 'it: must be a whole number from 1 up, not 0']],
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
    ['', 'x'.repeat(65), '__proto__', 'constructor', 'toString', 7, ['a']].map((text) => [
      text,
      expect.stringMatching(/^it: must be a name of 1 to 64 characters that JavaScript does not/),
    ]),
  ],
  listOf: [
    is.listOf(digit, 2),
    [[], [1, 2]],
    [
      ['12', 'it: must be a list, not "12"'],
      [[1, 'a'], 'it[1]: must be a whole number from 0 to 9, not "a"'],
    ],
  ],
  'listOf with a least length': [
    is.listOf(digit, 2, 1),
    [[1]],
    [[[], 'it: must be a list of 1 or more, not a list of 0']],
  ],
  numberOrRange: [
    is.numberOrRange(digit),
    [3, [3, 3], [0, 9]],
    [
      [[3, 2], 'it: min 3 is above max 2'],
      [[3, 2, 1], 'it: must be a list of 2, not a list of 3'],
      [[3, '2'], 'it[1]: must be a whole number from 0 to 9, not "2"'],
    ],
  ],
  range: [is.range(digit), [[1, 2]], [['21', 'it: must be a list of 2, not "21"']]],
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
      [[], 'it: must be an object, not a list of 0'],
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
        expect.stringMatching(/^it.__proto__: the key must be a name/),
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
  [is.listOf(digit, 2), Array(2 ** 32 - 1), 'it: a list of 4294967295 is past the limit of 2'],
  [is.recordOf(digit, 12), manyKeys(13), 'it: an object of 13 keys is past the limit of 12'],
  [point, manyKeys(1001), 'it: an object of 1001 keys is past the limit of 1000'],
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

test('shapes carry their JSON Schema', () => {
  const integer = { type: 'integer', minimum: 0, maximum: 9 }
  const shape = is.fields({ a: is.orFalse(is.flag()), b: is.optional(is.range(is.size(0, 9))) })
  expect(shape.json).toEqual({
    type: 'object',
    properties: {
      a: { anyOf: [{ enum: [true, false] }, { enum: [false] }] },
      b: { type: 'array', items: integer, minItems: 2, maxItems: 2 },
    },
    required: ['a'],
    additionalProperties: false,
  })
  expect(is.recordOf(is.real(), 3).json).toEqual({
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

test('a shape that is built on demand, with keys of a pattern, checks and describes as any other', () => {
  const shape = is.onDemand(() => is.recordOf(digit, 2, is.keyLike('a row', /^\d$/)))
  expect(readArgument(shape, { 7: 1 }, 'it')).toEqual({ 7: 1 })
  expect(thrown(() => readArgument(shape, { a: 1 }, 'it')).message).toBe(
    'it.a: the key must be a row, not "a"',
  )
  expect(shape.json.propertyNames).toEqual({ pattern: '^\\d$' })
})
