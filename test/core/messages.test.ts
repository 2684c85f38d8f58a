import { expect, test } from 'vitest'
import { failOn, RulesmithError } from '../../src/core/errors'
import { collectFaults } from '../../src/core/faults'
import { show } from '../../src/core/show'
import { suggest } from '../../src/core/suggest'
import { escapeXml } from '../../src/core/xml'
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
  ['el\u200bite\u00a0', '"el\\u200bite\\u00a0"'],
  ['quán', '"quán"'],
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

test('a name in another Unicode form is told how the two differ', () => {
  expect(suggest('qua\u0301n', ['quan', 'qu\u00e1n'])).toBe(
    ' (did you mean "quán" in another Unicode form? Write "qu\\u00e1n", not "qua\\u0301n")',
  )
})

test('a check that never ends is stopped, and the error says that there are more', () => {
  const violations = collectFaults((report) => {
    for (let i = 0; ; i++) report({ rule: 'a', message: `${i}` })
  })
  expect(violations.slice(0, 999)).toEqual(faults(999))
  expect(violations.slice(999)).toMatchObject([{ rule: 'a', more: true }])
  expect(thrown(() => failOn('invalid-save', violations)).message).toMatch(/and over 980 more$/)
})

test("a check's own error is not taken for its end", () => {
  expect(() => collectFaults(() => JSON.parse('{'))).toThrow(SyntaxError)
})

test('text for an SVG holds no markup, and nothing that XML forbids', () => {
  expect(escapeXml(`<a b="c">&'\0\ud800 Cờ 🎲`)).toBe(
    '&#60;a b=&#34;c&#34;&#62;&#38;&#39;\ufffd\ufffd Cờ 🎲',
  )
})
