import {
  generateRunMap,
  mergeRunMapOptions,
  PRESETS,
  resolveRunMapOptions,
  validateRunMap,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { readSpec } from '../../../src/runmap/resolve'
import { attempt, thrown } from '../../support/errors'
import { BARE, route, upTo } from '../support'

const refusal = (options) => thrown(() => resolveRunMapOptions(options))
const elites = (rule) => ({ routes: [route('elite', rule)] })
const weighted = (rule) => ({ routes: [{ weights: { elite: 2 }, ...rule }] })

describe('which search', () => {
  test.each([
    [{ walks: 4 }, 'walks'],
    [{ rowPlan: { 3: { size: 2 } } }, 'rowPlan'],
    [{ exits: [1, 3] }, 'exits'],
    [{ crossings: true }, 'crossings'],
    [{ defaultInRow: false }, 'defaultInRow'],
    [{ maxCorridor: 0 }, 'maxCorridor'],
    [{ forks: 'mixed' }, 'forks'],
    [{ types: { elite: { notAfter: ['event'] } } }, 'types.elite.notAfter'],
    [elites({ max: 1, rows: 1 }), 'routes[0].rows'],
    [elites({ gap: 1 }), 'routes[0].gap'],
    [elites({ after: ['tavern'] }), 'routes[0].after'],
    [elites({ max: 1, some: true }), 'routes[0].some'],
    [weighted({ max: 2 }), 'routes[0].weights'],
  ])('%j needs the exact one', (options, path) => {
    expect(readSpec(options).search).toBe('exact')
    expect(refusal({ ...options, search: 'quick' })).toMatchObject({
      code: 'invalid-options',
      message: `search: the quick search does not support ${path}: remove search, or set it to "exact"`,
      violations: [{ path: 'search' }],
    })
    expect(refusal({ ...options, rows: 10_000 })).toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringContaining(`for the exact search (needed by ${path})`),
      violations: [{ path: 'rows' }],
    })
  })

  test('an option that is off changes no map', () => {
    const off = {
      walks: false,
      rowPlan: { 3: false },
      exits: false,
      crossings: false,
      defaultInRow: true,
      maxCorridor: false,
      forks: 'any',
      search: 'quick',
      types: { elite: { notAfter: [] }, tavern: { notAfter: false } },
      ...elites({ max: 1, some: false, gap: 0 }),
    }
    for (const seed of upTo(5))
      expect(generateRunMap(seed, off)).toEqual(generateRunMap(seed, elites({ max: 1 })))
  })

  test('the limit on rows is for making a map, not for checking one', () => {
    expect(
      attempt(() => resolveRunMapOptions({ search: 'exact', rows: 256 })).error,
    ).toBeUndefined()
    expect(
      validateRunMap(generateRunMap(1, { rows: 2000 }), { rows: 2000, crossings: true }),
    ).toEqual([])
  })
})

describe('merging', () => {
  test('rowPlan merges by key, each entry whole, and false lifts a number', () => {
    const merged = mergeRunMapOptions(
      {
        rowPlan: { 1: { size: 2, every: 3 }, 2: { size: 1 }, 3: { size: 3 } },
        walks: 4,
        maxCorridor: 2,
      },
      { rowPlan: { 1: { oneOf: ['shop'] }, 2: false }, walks: false },
    )
    expect(merged).toEqual({
      rowPlan: { 1: { oneOf: ['shop'] }, 2: false, 3: { size: 3 } },
      walks: false,
      maxCorridor: 2,
    })
  })

  test.each(Object.keys(PRESETS))(
    'PRESETS.%s means the same once resolved and saved as JSON',
    (name) => {
      const resolved = resolveRunMapOptions(PRESETS[name])
      expect(resolveRunMapOptions(JSON.stringify(resolved))).toEqual(resolved)
    },
  )

  test('a name in oneOf is known to the other rules, and a dropped one is ignored', () => {
    const spec = readSpec({
      types: { event: false, elite: { notAfter: ['event', 'altar'] } },
      rowPlan: { 4: { oneOf: ['altar', 'tavern'] } },
      routes: [{ weights: { event: 3 }, min: 5 }, route('altar', { after: ['event'] })],
    })
    expect(spec.placedTypes[0].notAfter).toEqual([spec.names.indexOf('altar')])
    expect(spec.guarantees).toMatchObject([{ path: ['routes', 1], after: [] }])
  })
})

describe('refusing', () => {
  test.each([
    [{ walks: 1 }, 'walks: must be a whole number from 2 to 32, not 1'],
    [{ exits: [0, 2] }, 'exits[0]: must be a whole number from 1 to 32, not 0'],
    [{ maxCorridor: -1 }, 'maxCorridor: must be a whole number of at least 0, not -1'],
    [{ forks: true }, 'forks: must be "any" or "mixed" or "distinct", not true'],
    [{ crossings: 1 }, 'crossings: must be true or false, not 1'],
    [{ rowPlan: { 3: { size: 0 } } }, 'rowPlan.3.size: must be a whole number from 1 to 32, not 0'],
    [
      { rowPlan: { 3: { size: [2, 8] } } },
      'rowPlan.3.size: 8 locations do not fit in 7 columns: lower size, or raise cols',
    ],
    [
      { rowPlan: { 3: { every: 2 } } },
      'rowPlan.3: needs size or oneOf: add one, or set it to false',
    ],
    [
      { rowPlan: { 3: { size: 1, every: 0 } } },
      'rowPlan.3.every: must be a whole number of at least 1, not 0',
    ],
    [
      { rowPlan: { 3: { oneOf: [] } } },
      'rowPlan.3.oneOf: must be an array of length 1 or more, not an array of length 0',
    ],
    [
      { types: { elite: { notAfter: ['tavrn'] } } },
      'types.elite.notAfter: unknown type "tavrn" (did you mean "tavern"?)',
    ],
    [{ routes: [{ min: 1 }] }, 'routes[0].types: is missing'],
    [weighted({ types: ['elite'], min: 1 }), 'routes[0]: needs exactly one of types and weights'],
    [weighted({}), 'routes[0]: needs min or max'],
    [weighted({ min: -1, max: -2 }), 'routes[0]: min -1 is above max -2'],
    [weighted({ weights: {}, min: 1 }), 'routes[0].weights: needs at least one type'],
    [weighted({ weights: { boss: 1 }, min: 1 }), 'routes[0].weights: unknown type "boss"'],
    [
      weighted({ weights: { elite: 17 }, min: 1 }),
      'routes[0].weights.elite: must be a whole number from -16 to 16, not 17',
    ],
    [
      weighted({ weights: { elite: 0.5 }, min: 1 }),
      'routes[0].weights.elite: must be a whole number from -16 to 16, not 0.5',
    ],
    ...Object.entries({ maxStreak: 2, gap: 1, after: ['event'] }).map(([field, value]) => [
      weighted({ [field]: value }),
      `routes[0].${field}: cannot be used with weights: move it to a rule with types`,
    ]),
    [elites({ min: -1 }), 'routes[0].min: must be a whole number of at least 0, not -1'],
    [elites({ some: true, rows: [1, 5] }), 'routes[0]: needs min, max, maxStreak, gap or after'],
    [elites({ max: 1, rows: [5, 1] }), 'routes[0].rows: min 5 is above max 1'],
    [elites({ max: 1, within: 2 }), 'routes[0].within: has no effect without after'],
    [elites({ after: ['boss'] }), 'routes[0].after: unknown type "boss"'],
    [
      elites({ after: ['event'], within: 33 }),
      'routes[0].within: must be a whole number from 1 to 32, not 33',
    ],
  ])('%j', (options, message) => {
    expect(refusal(options)).toMatchObject({
      code: 'invalid-options',
      message,
      violations: [{ path: message.split(': ')[0] }],
    })
  })

  test('a name in two Unicode forms is told from a slip', () => {
    const options = {
      types: { 'qu\u00e1n': { count: 1 } },
      routes: [route('qua\u0301n', { max: 1 })],
    }
    expect(refusal(options).message).toMatch(/Unicode/)
  })

  test('the names in oneOf count towards the limit on names, and walks have a limit', () => {
    const rowPlan = { 3: { oneOf: upTo(61).map((i) => `type${i}`) } }
    expect([refusal({ rowPlan }).code, refusal({ walks: 33 }).code]).toEqual([
      'limit-exceeded',
      'limit-exceeded',
    ])
  })

  test.each([
    ['faults', { rowPlan: Object.fromEntries(upTo(5000).map((row) => [row, {}])) }],
    [
      'clashes',
      { fixedRows: Object.fromEntries(upTo(5000).map((row) => [row, 'boss'])), starts: 9 },
    ],
  ])('a list of %s stops at 1,000', (_, options) => {
    const { violations } = refusal(options)
    expect(violations.flatMap(({ more }, i) => (more ? [i, violations.length] : []))).toEqual([
      999, 1000,
    ])
  })
})

describe('a plain clash', () => {
  const shop = (rule, rest) => ({ types: { ...BARE, shop: rule }, ...rest })

  test.each([
    [
      { rowPlan: { 15: { size: 1 } } },
      'rowPlan.15',
      'on a map of 15 rows, this row does not exist (the rows are 0 to 14, and -1 is the last)',
    ],
    [
      { rowPlan: { 14: { size: 1 }, '-1': { size: 2 } } },
      'rowPlan.14',
      'is already set by rowPlan.-1',
    ],
    [
      { rowPlan: { 3: { oneOf: ['shop'] } }, fixedRows: { 3: 'boss' } },
      'rowPlan.3',
      'is already set to boss by fixedRows',
    ],
    [{ rowPlan: { 3: { size: 1 } }, starts: 8 }, 'starts', 'paths can connect at most 7 starts'],
    [shop({ count: 6, rows: 7 }, { defaultInRow: false }), 'types.shop.count', 'leave room for 5'],
    [
      shop({ count: 1 }, { rowPlan: { 1: { size: 1, every: 1 } } }),
      'types.shop.count',
      'set defaultInRow to false',
    ],
    [shop({ count: 3, rows: 7 }, { walks: 3 }), 'types.shop.count', 'leave room for 2'],
    [
      shop({ count: 1, rows: 7 }, { rowPlan: { 7: { oneOf: ['shop'] } } }),
      'types.shop.rows',
      'has none',
    ],
    [elites({ min: 1, rows: [20, 30] }), 'routes[0].min', 'cannot be met on every route'],
    [elites({ min: 2, rows: [1, 2], some: true }), 'routes[0].min', 'cannot be met on any route'],
    [
      elites({ min: 3, some: true }),
      'routes[0].min',
      'needs 3 elite locations on the map, but count allows 2',
    ],
    [weighted({ max: -1 }), 'routes[0].max', '(a total weight of -1 for elite) cannot be met'],
  ])('%j', (options, path, words) => {
    const { code, violations } = refusal(options)
    expect(code).toBe('unsatisfiable')
    expect(violations[0]).toMatchObject({ path, message: expect.stringContaining(words) })
  })

  test.each([
    { rowPlan: { 14: { size: 1, oneOf: ['a', 'b'] }, '-1': { size: [1, 1], oneOf: ['b', 'a'] } } },
    { rowPlan: { 3: { oneOf: ['shop', 'boss'] } }, fixedRows: { 3: 'boss' } },
    { rowPlan: { 1: { oneOf: ['shop'], every: 4 } }, fixedRows: { 5: 'boss' } },
    { rowPlan: { 1: { size: 1 } }, starts: 7, perRow: 2 },
    mergeRunMapOptions({ starts: 30 }, { walks: 3 }),
    shop({ count: 5, rows: 7 }, { defaultInRow: false }),
    shop({ count: 6, rows: 7 }, { rowPlan: { 7: { size: 7 } } }),
    shop(
      { count: 1 },
      { defaultInRow: false, rowPlan: { 7: { size: 1 } }, routes: [route('shop', { min: 1 })] },
    ),
    { types: BARE, rowPlan: { 7: { oneOf: ['a', 'b'] } }, routes: [route('a', { min: 1 })] },
    elites({ max: 0, some: true }),
    elites({ max: 0, rows: [1, 6] }),
  ])('is not seen in %j', (options) => {
    expect(attempt(() => resolveRunMapOptions(options)).error).toBeUndefined()
  })
})
