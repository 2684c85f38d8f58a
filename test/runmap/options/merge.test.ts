import fc from 'fast-check'
import { anyRunMapOptions } from 'rulesmith/arbitraries'
import { mergeRunMapOptions, PRESETS, resolveRunMapOptions } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'

describe('merging', () => {
  test('types merge by field, fixed rows by key, and all else whole', () => {
    const merged = mergeRunMapOptions(
      {
        rows: 20,
        cols: 5,
        types: { shop: { count: 2, rowGap: 1, prefer: { band: [0, 0.5] } } },
        fixedRows: { 3: 'a', 4: 'b' },
        routes: [{ types: ['a'], min: 1 }],
      },
      undefined,
      {
        rows: 30,
        cols: undefined,
        types: { shop: { prefer: { after: { type: 'a' } } }, elite: false },
        fixedRows: { 4: false, 5: 'c' },
        routes: [],
      },
    )
    expect(merged).toEqual({
      rows: 30,
      cols: 5,
      types: { shop: { count: 2, rowGap: 1, prefer: { after: { type: 'a' } } }, elite: false },
      fixedRows: { 3: 'a', 4: false, 5: 'c' },
      routes: [],
    })
    expect(mergeRunMapOptions({ rows: 9 }, '{"cols": 4}')).toStrictEqual({ rows: 9, cols: 4 })
  })

  test.each([
    [{ count: 0 }, { count: 0 }],
    [{ share: 0.1 }, { share: 0.1 }],
    [
      { rowShare: 0.5, count: false },
      { rowShare: 0.5, count: false },
    ],
    [{ rowGap: false }, { count: 3, rowGap: false }],
    [{ share: false }, { count: 3, share: false }],
  ])('%j over a count', (layer, merged) => {
    expect(
      mergeRunMapOptions({ types: { shop: { count: 3 } } }, { types: { shop: layer } }).types.shop,
    ).toEqual(merged)
  })

  test('a type that is dropped and given again starts from its defaults', () => {
    const layers = [{ rowGap: 4 }, false, { count: 3 }].map((elite) => ({ types: { elite } }))
    expect(resolveRunMapOptions(mergeRunMapOptions(...layers)).types.elite).toMatchObject({
      count: 3,
      rowGap: 1,
    })
  })

  test('merging in steps is merging at once, and changes no layer', () => {
    fc.assert(
      fc.property(fc.array(anyRunMapOptions(), { minLength: 3, maxLength: 3 }), ([a, b, c]) => {
        const before = JSON.stringify([a, b, c])
        expect(mergeRunMapOptions(mergeRunMapOptions(a, b), c)).toEqual(
          mergeRunMapOptions(a, mergeRunMapOptions(b, c)),
        )
        expect(JSON.stringify([a, b, c])).toBe(before)
      }),
      runs(10),
    )
  })

  test('a layer of the wrong shape is refused', () => {
    expect(thrown(() => mergeRunMapOptions({}, { row: 3 })).code).toBe('invalid-options')
  })
})

test('a layer can be a JSON string with comments and trailing commas', () => {
  const text = '{ "rows": 12, /* Act 2 */ "routes": { "safeRoute": false }, }'
  expect(mergeRunMapOptions(PRESETS.choices, text)).toEqual(
    mergeRunMapOptions(PRESETS.choices, { rows: 12, routes: { safeRoute: false } }),
  )
})
