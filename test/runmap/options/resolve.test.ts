import fc from 'fast-check'
import { anyRunMapOptions } from 'rulesmith/arbitraries'
import { generateRunMap, PRESETS, resolveRunMapOptions, sampleRunMaps } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { attempt, thrown } from '../../support/errors'
import { asEditorsWrite } from '../../support/fuzz'
import { runs } from '../../support/mutation'
import { BARE, ofType, rowsHolding, upTo } from '../support'

const refusal = (options) => thrown(() => resolveRunMapOptions(options))
const shop = (rule) => ({ types: { shop: { count: 1, ...rule } } })

describe('resolving', () => {
  test('the defaults', () => {
    expect(resolveRunMapOptions({})).toEqual({
      cols: 7,
      rows: 15,
      perRow: [2, 5],
      starts: [1, 1],
      extraPaths: 0.5,
      walks: false,
      rowPlan: {},
      exits: false,
      crossings: false,
      defaultInRow: true,
      maxCorridor: false,
      forks: 'any',
      defaultType: 'combat',
      types: {
        elite: {
          priority: 10,
          count: [1, 2],
          rows: [2, -3],
          maxPerRow: 1,
          rowGap: 1,
          rowGapFrom: 10,
          notAdjacentTo: ['elite'],
          prefer: { band: [1 / 3, 2 / 3] },
        },
        tavern: {
          priority: 20,
          count: [1, 3],
          rowGap: 1,
          notAdjacentTo: ['elite'],
          prefer: { after: { type: 'elite' } },
        },
        event: {
          priority: 40,
          rowShare: 0.75,
          maxPerRow: 1,
          wideRow: 8,
          everyRows: 3,
          notAdjacentTo: ['event'],
        },
      },
      fixedRows: {},
      routes: [],
    })
  })

  test('the result is frozen through, is given back as it is, and shares nothing with the input', () => {
    const input = { perRow: [3, 4], routes: [{ types: ['elite'], max: 1 }] }
    const options = resolveRunMapOptions(input)
    expect(resolveRunMapOptions(options)).toBe(options)
    expect(
      [options, options.types.elite.prefer.band, options.routes[0].types].every(Object.isFrozen),
    ).toBe(true)
    expect([input, input.perRow, input.routes[0].types].some(Object.isFrozen)).toBe(false)
  })

  test('options that change between calls are read again', () => {
    const options = { rows: 8 }
    generateRunMap(1, options)
    options.rows = 9
    expect([generateRunMap(1, options).rows, generateRunMap(1).rows]).toEqual([9, 15])
  })

  test('resolved options mean the same after a trip through JSON', () => {
    const dropping = fc.constant({ types: { elite: false, event: { everyRows: false } } })
    fc.assert(
      fc.property(fc.oneof(dropping, anyRunMapOptions()), (input) => {
        const options = resolveRunMapOptions(input)
        expect(resolveRunMapOptions(JSON.stringify(options))).toEqual(options)
        expect(generateRunMap(1, options)).toEqual(generateRunMap(1, input))
      }),
      runs(20),
    )
  })

  test('undefined is the default, and $schema is ignored', () => {
    const input = {
      $schema: 'x',
      rows: undefined,
      types: { elite: { count: undefined }, shop: undefined },
      fixedRows: { 3: undefined },
    }
    expect(resolveRunMapOptions(input)).toEqual(resolveRunMapOptions())
  })

  test('a file gives the same map however an editor wrote it', () => {
    for (const text of Object.values(asEditorsWrite(PRESETS.spire))) {
      expect(generateRunMap(3, resolveRunMapOptions(text))).toEqual(
        generateRunMap(3, PRESETS.spire),
      )
    }
  })

  test('a range may hold one number, or run from the first row to the last', () => {
    const options = {
      ...shop({ count: [0, 1], rows: [0, -1] }),
      fixedRows: { 0: 'gate', 8: 'shop' },
      routes: [{ types: ['shop'], min: 1, max: 1 }],
    }
    expect(resolveRunMapOptions(options)).toMatchObject(options)
  })

  test('a reference to a dropped type is ignored', () => {
    const routes = [
      { types: ['elite'], min: 3 },
      { types: ['shop', 'event'], max: 9 },
    ]
    const map = generateRunMap(1, { types: { elite: false, shop: false }, routes })
    expect(new Set(map.locations.map(({ type }) => type))).toEqual(
      new Set(['combat', 'event', 'tavern']),
    )
  })

  test('false in place of a count or a fixed row leaves no trace', () => {
    const options = { types: { elite: { count: false, rowShare: 0.4 } }, fixedRows: { 3: false } }
    expect(ofType(generateRunMap(1, options), 'elite').length).toBeGreaterThan(2)
    expect(Object.keys(sampleRunMaps(options, { seeds: 1 }).types)).toEqual([
      'combat',
      'elite',
      'tavern',
      'event',
    ])
  })

  test('a dropped type can still fill a fixed row, or be the default', () => {
    expect(
      rowsHolding(
        generateRunMap(1, { types: { tavern: false }, fixedRows: { '-2': 'tavern' } }),
        'tavern',
      ),
    ).toEqual([13])
    expect(
      rowsHolding(generateRunMap(1, { types: { event: false }, defaultType: 'event' }), 'event'),
    ).toEqual(upTo(15))
  })

  test.each([
    [{ a: { priority: 31 }, b: {} }, 'b'],
    [{ a: {}, b: { priority: 29 } }, 'b'],
    [{ a: { priority: 0 }, b: { priority: -0.5 } }, 'b'],
    [{ b: {}, a: { priority: false } }, 'a'],
    [{ tavern: { priority: 30 }, b: {} }, 'b'],
    [{ elite: { priority: 30 }, z: {} }, 'elite'],
  ])('of %j, %s is placed first', (rules, first) => {
    // The one inner row has room for one of them.
    const types = Object.entries(rules).map(([name, rule]) => [
      name,
      { rowShare: 1, rows: false, ...rule },
    ])
    const map = generateRunMap(1, {
      rows: 3,
      perRow: 2,
      types: { ...BARE, ...Object.fromEntries(types) },
    })
    expect(ofType(map, first)).toHaveLength(1)
  })
})

describe('refusing', () => {
  test.each([
    [{ colums: 7 }, 'unknown option "colums" (did you mean "cols"?)'],
    [{ cols: 1 }, 'cols: must be a whole number from 2 to 32, not 1'],
    [{ rows: 2 }, 'rows: must be a whole number from 3 to 10000, not 2'],
    [{ rows: 7.5 }, 'rows: must be a whole number from 3 to 10000, not 7.5'],
    [{ perRow: 0 }, 'perRow: must be a whole number of at least 1, not 0'],
    [{ starts: [0, 2] }, 'starts[0]: must be a whole number of at least 1, not 0'],
    [{ extraPaths: Number.NaN }, 'extraPaths: must be a number from 0 to 1, not NaN'],
    [{ types: { elite: { count: [3, 2] } } }, 'types.elite.count: min 3 is above max 2'],
    [shop({ rows: [5, 2] }), 'types.shop.rows: min 5 is above max 2'],
    [shop({ rows: [3, 0] }), 'types.shop.rows: min 3 is above max 0'],
    [
      shop({ rows: [0, 0, -1] }),
      'types.shop.rows: must be a [min, max] array, not an array of length 3',
    ],
    [shop({ rows: [-2, -5] }), 'types.shop.rows: min -2 is above max -5'],
    [
      shop({ rows: [1, Symbol()] }),
      'types.shop.rows[1]: must be a whole number from -10000 to 10000, not a value of type Symbol',
    ],
    [
      shop({ priority: 2e6 }),
      'types.shop.priority: must be a number from -1000000 to 1000000, not 2000000',
    ],
    [shop({ maxPerRow: 0 }), 'types.shop.maxPerRow: must be a whole number of at least 1, not 0'],
    [shop({ gap: 1 }), 'types.shop: unknown option "gap" (did you mean "rowGap"?)'],
    [
      shop({ share: 0.1 }),
      'types.shop: needs exactly one of count, share and rowShare, but has count and share',
    ],
    [
      { types: { elite: { count: false } } },
      'types.elite: needs exactly one of count, share and rowShare, but has none',
    ],
    [
      { types: { elites: { rowGap: 2 } } },
      'types.elites: needs exactly one of count, share and rowShare, but has none (did you mean "elite"?)',
    ],
    [
      { types: { combat: { count: 3 } } },
      'types.combat: the default type cannot have a rule: remove types.combat, or change defaultType',
    ],
    [
      shop({ notAdjacentTo: ['combat'] }),
      'types.shop.notAdjacentTo: cannot include the default type: remove it',
    ],
    [
      shop({ notAdjacentTo: ['tavrn'] }),
      'types.shop.notAdjacentTo: unknown type "tavrn" (did you mean "tavern"?)',
    ],
    [
      shop({ prefer: { after: { type: 'boss' } } }),
      'types.shop.prefer.after.type: unknown type "boss"',
    ],
    [
      shop({ prefer: { after: { type: 'shop' } } }),
      'types.shop.prefer.after.type: must be another type, not the type itself',
    ],
    [
      shop({ prefer: { after: { type: 'elite', row: 2 } } }),
      'types.shop.prefer.after: unknown option "row" (did you mean "rows"?)',
    ],
    [shop({ prefer: { band: [0.6, 0.4] } }), 'types.shop.prefer.band: min 0.6 is above max 0.4'],
    [{ routes: [{ types: ['rest'], min: 1 }] }, 'routes[0].types: unknown type "rest"'],
    [
      { routes: [{ types: [], min: 1 }] },
      'routes[0].types: must be an array of length 1 or more, not an array of length 0',
    ],
    [{ routes: [{ types: ['elite'] }] }, 'routes[0]: needs min, max, maxStreak, gap or after'],
    [{ routes: [{ types: ['elite'], min: 2, max: 1 }] }, 'routes[0]: min 2 is above max 1'],
    [
      { routes: [{ types: ['elite'], streak: 2 }] },
      'routes[0]: unknown option "streak" (did you mean "maxStreak"?)',
    ],
    [
      { defaultType: 'fight', routes: [{ types: ['combat'], min: 1 }] },
      'routes[0].types: unknown type "combat"',
    ],
  ])('%j', (options, message) => {
    expect(refusal(options)).toMatchObject({
      code: 'invalid-options',
      message,
      violations: [{ rule: 'invalid-options', message, path: expect.any(String) }],
    })
  })

  test.each(['last', '1.5', '01', '-0', 'x1', '1x', '123456', ''])('the fixed row %j', (key) => {
    expect(refusal({ fixedRows: { [key]: 'boss' } }).message).toContain(
      'must be a row, such as 8 or -1',
    )
  })

  test.each(['__proto__', 'constructor', 'toString'])('%s as a name', (name) => {
    const texts = [
      `{"types":{"${name}":{"count":1}}}`,
      `{"defaultType":"${name}"}`,
      `{"fixedRows":{"3":"${name}"}}`,
    ]
    for (const text of texts) expect(refusal(text).message).toContain('which JavaScript reserves')
  })

  test('one error lists every fault', () => {
    expect(
      refusal({ cols: 0, rows: '15', starts: [2, 1] }).violations.map(({ path }) => path),
    ).toEqual(['cols', 'rows', 'starts'])
    const { violations } = refusal({
      ...shop({ notAdjacentTo: ['x'] }),
      routes: [{ types: ['y'] }],
    })
    expect(violations.map(({ path }) => path)).toEqual([
      'types.shop.notAdjacentTo',
      'routes[0].types',
      'routes[0]',
    ])
  })

  test('a refused call leaves a random source alone, and any other takes four draws', () => {
    let draws = 0
    const source = { next: () => ++draws }
    for (const options of [{ rows: 'x' }, { rows: 4 }])
      thrown(() => generateRunMap(source, options))
    expect(draws).toBe(0)
    generateRunMap(source, PRESETS.fair)
    expect(draws).toBe(4)
  })

  test('sizes at a limit pass, and past it are limit-exceeded', () => {
    const fixedTypes = (count) => ({
      rows: 100,
      fixedRows: Object.fromEntries(upTo(count).map((i) => [i + 20, `type${i}`])),
    })
    const routes = (count) => ({ routes: upTo(count).map(() => ({ types: ['elite'], max: 2 })) })
    const shunning = (count) => shop({ notAdjacentTo: upTo(count).map(() => 'elite') })
    for (const options of [{ cols: 32, rows: 10_000 }, fixedTypes(60), routes(16), shunning(128)]) {
      expect(attempt(() => resolveRunMapOptions(options)).error).toBeUndefined()
    }
    for (const options of [
      { cols: 33 },
      { rows: 10_001 },
      { rows: 1e15 },
      routes(17),
      shunning(129),
    ]) {
      expect(refusal(options).code).toBe('limit-exceeded')
    }
    expect(refusal(fixedTypes(61))).toMatchObject({
      code: 'limit-exceeded',
      violations: [{ message: 'types: 65 names is past the limit of 64', path: 'types' }],
    })
  })
})

test('options that the caller changes between two calls are read anew', () => {
  const options = { types: { shop: { count: 1 } } }
  const first = resolveRunMapOptions(options)
  options.types.shop.count = 2
  expect([first, resolveRunMapOptions(options)].map(({ types }) => types.shop.count)).toEqual([
    1, 2,
  ])
})
