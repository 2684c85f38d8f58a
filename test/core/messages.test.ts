import { expect, test } from 'vitest'
import { failOn, RulesmithError } from '../../src/core/errors'
import { show } from '../../src/core/show'
import { suggest } from '../../src/core/suggest'
import { thrown } from '../support/errors'

const faults = (count) => Array.from({ length: count }, (_, i) => ({ rule: 'a', message: `${i}` }))

test('an error has its name and code, and only such an error is an instance', () => {
  const error = new RulesmithError('invalid-fen', 'why')
  expect([`${error}`, error.code, error.violations]).toEqual([
    'RulesmithError: why',
    'invalid-fen',
    [],
  ])
  expect(
    [error, new Error(), null, 'text'].map((value) => value instanceof RulesmithError),
  ).toEqual([true, false, false, false])
})

test('a message holds twenty faults, and the error holds all', () => {
  expect(thrown(() => failOn('invalid-save', faults(20))).message).toMatch(/^0\n.*\n19$/s)
  const error = thrown(() => failOn('invalid-save', faults(25)))
  expect(error.message).toMatch(/\n19\nand 5 more$/)
  expect(error.violations).toHaveLength(25)
})

test.each([
  ['a\nb', '"a\\nb"'],
  ['x'.repeat(40), `"${'x'.repeat(40)}"`],
  ['x'.repeat(41), `"${'x'.repeat(40)}..."`],
  [undefined, 'undefined'],
  [Object.create(null), 'an object'],
  [Symbol('a'), 'a value of type Symbol'],
  [10n, 'a value of type BigInt'],
])('a value is shown in a few words (%#)', (value, shown) => {
  expect(show(value)).toBe(shown)
})

test.each([
  ['colums', 'cols'],
  ['columns', 'cols'],
  ['rwos', 'rows'],
  ['per_row', 'perRow'],
  ['ROWGAP', 'rowGap'],
  ['rowGapFrm', 'rowGapFrom'],
  ['seed', undefined],
  ['', undefined],
  ['cols'.repeat(1e6), undefined],
])('the nearest name is offered for a slip alone (%#)', (word, name) => {
  const hint = suggest(word, ['cols', 'rows', 'perRow', 'rowGapFrom', 'rowGap'])
  expect(hint).toBe(name ? ` (did you mean "${name}"?)` : '')
})
