import { describe, expect, test } from 'vitest'
import { openSave, readOptions } from '../../src/core/read'
import { fields, optionalFields, range, recordOf, size, whole } from '../../src/core/shape'
import { thrown } from '../support/errors'
import { asEditorsWrite } from '../support/fuzz'

describe('options', () => {
  const rule = optionalFields({ count: range(whole(0)) })
  const shape = optionalFields({ cols: size(2, 32), rows: whole(3), types: recordOf(rule, 9) })
  const options = { cols: 7, types: { elite: { count: [1, 2] }, shop: {} } }
  const refusal = (input) => thrown(() => readOptions(shape, input))

  test.each(Object.entries(asEditorsWrite(options)))('a file with %s is read', (_how, text) => {
    expect(JSON.stringify(readOptions(shape, text))).toBe(JSON.stringify(options))
  })

  test('undefined is no options, and $schema is no option', () => {
    expect(readOptions(shape, undefined)).toEqual({})
    expect(readOptions(shape, { $schema: 'a.json', cols: 7 })).toStrictEqual({ cols: 7 })
  })

  test('what is read is a copy', () => {
    expect(readOptions(shape, options).types.elite.count).not.toBe(options.types.elite.count)
  })

  test('one error lists every fault with its place', () => {
    const error = refusal({ colums: 7, row: 3, types: { elite: { count: [3, 2], cuont: 1 } } })
    expect(error.code).toBe('invalid-options')
    expect(error.violations.map(({ rule, path }) => `${rule} ${path}`)).toEqual([
      'invalid-options types.elite.count',
      'invalid-options types.elite.cuont',
      'invalid-options colums',
      'invalid-options row',
    ])
    expect(error.message.split('\n')).toEqual([
      'types.elite.count: min 3 is above max 2',
      'types.elite: unknown option "cuont" (did you mean "count"?)',
      'unknown option "colums" (did you mean "cols"?)',
      'unknown option "row" (did you mean "rows"?)',
    ])
  })

  test('a limit among other faults makes the error limit-exceeded', () => {
    expect(refusal({ cols: 33, rows: 1 })).toMatchObject({
      code: 'limit-exceeded',
      violations: [{ rule: 'limit-exceeded' }, { rule: 'invalid-options' }],
    })
  })

  test('a fault of the whole input names it', () => {
    const keys = Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [i, 0]))
    expect(refusal(keys).message).toMatch(/^options: an object with 1001 keys/)
  })

  test.each([7, 'spire'])('the error for %j does not guess that it is a seed', (input) => {
    expect(refusal(input).message).toMatch(/^options: /)
    expect(refusal(input).message).not.toContain('seed')
  })

  test.each([null, 7, [[]], '[]', '"{}"', new Map()])('%o is not options', (input) => {
    expect(refusal(input).message).toMatch(/^options: must be an object or a JSON string, not /)
  })

  test.each([
    '{\n  // wide\n  "cols": 7\n}',
    '// "wide\r\n{ "cols": 7 } // the end',
    '\uFEFF/** wide */ { "$schema": "https://a/*b", "cols": /* 9 */ 7 }',
    '{ "cols": 7, }',
    '{ "cols": 7, // wide,\n /* "rows": 9, */ }',
  ])('%j is read as the clean file is', (text) => {
    expect(readOptions(shape, text)).toStrictEqual({ cols: 7 })
  })

  test('a list may end in a comma, and a name may look like a comment', () => {
    expect(readOptions(shape, '{ "types": { "a // b,}": { "count": [1, 2,], }, } }')).toEqual({
      types: { 'a // b,}': { count: [1, 2] } },
    })
  })

  test('a fault after a comment is told at its place in the file', () => {
    const text = '{ /* wide */ "cols": 7 "rows": 9 }'
    expect(refusal(text).message).toContain(`position ${text.indexOf('"rows"')}`)
  })

  test.each([
    '{ "cols": 7 "rows": 9 }',
    '{ "cols": 7,, "rows": 9 }',
    '{ "$schema: "https://example.org/a.json" }',
    '{ "$schema": "a,]//b" "cols": 7 }',
    "{ 'cols': 7 }",
    '{ "cols": .5 }',
    '{ "cols": 7',
    '{ "cols": 7 /* wide }',
    '',
  ])('%j is not JSON', (text) => {
    expect(refusal(text).message).toMatch(/^options: the text is not valid JSON: \w/)
  })
})

describe('saves', () => {
  const versions = [fields({ coins: whole(0) }), fields({ gold: whole(0) })]
  const read = (save) => openSave(save, 'game', versions)
  const save = { format: 'game', version: 2, gold: 5 }

  test("a game's own top-level keys are left out", () => {
    expect(read({ ...save, hero: 'any' })).toStrictEqual({ version: 2, save: { gold: 5 } })
  })

  test('each version is read by its own shape', () => {
    expect(read({ ...save, version: 1, coins: 3 })).toStrictEqual({
      version: 1,
      save: { coins: 3 },
    })
  })

  test.each([
    [{ ...save, format: 'other' }, 'format', 'must be "game", not "other"'],
    [
      { ...save, version: 3 },
      'version',
      'the save has version 3, but the newest known is 2: update rulesmith to read it',
    ],
    [
      { map: save },
      'format',
      'is missing, so this is not a "game" save. Pass the save itself, not the object around it or a snapshot',
    ],
    [{ ...save, version: 0 }, 'version', 'must be 1 or 2, not 0'],
    [{ ...save, version: '3' }, 'version', 'must be 1 or 2, not "3"'],
    [{ format: 'game', version: 2 }, 'gold', 'is missing'],
  ])('%j is refused', (damaged, path, cause) => {
    expect(thrown(() => read(damaged))).toMatchObject({
      code: 'invalid-save',
      message: `${path}: ${cause}`,
      violations: [{ rule: 'invalid-save', path }],
    })
  })

  test.each(['{', '[', ',', '"a":', '// ', '/*'])('a save with millions of %j opens', (mark) => {
    const text = JSON.stringify({ ...save, diary: mark.repeat(3_000_001) })
    expect(read(text).save).toEqual({ gold: 5 })
  })

  test('a save that was cut short is refused', () => {
    const error = thrown(() => read('{"format":'))
    expect([error.code, error.message]).toEqual([
      'invalid-save',
      expect.stringMatching(/^save: the text is not valid JSON/),
    ])
  })
})
