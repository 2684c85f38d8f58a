import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import { generateRunMap, resolveRunMapOptions, validateRunMap } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { explain } from '../../../src/runmap/quick/explain'
import { talliesOf } from '../../../src/runmap/quick/state/tally'
import { readSpec } from '../../../src/runmap/resolve'
import { attempt, thrown } from '../../support/errors'
import { slowTest } from '../../support/mutation'
import { BARE } from '../support'

const shop = (rule, rest = {}) => ({ types: { ...BARE, shop: rule }, ...rest })
const route = (types, rule, rest = {}) => ({
  routes: [{ types: types.split(' '), ...rule }],
  ...rest,
})
const DROP = ', or set types.shop to false'

describe('a plain clash is found from the options alone', () => {
  test.each([
    [
      { rows: 4 },
      'rows',
      'elite needs one of rows 2 to -3, but a map of 4 rows has none available: use at least 5 rows, or set types.elite to false',
    ],
    [
      shop({ count: 1, rows: [0, -15] }),
      'rows',
      `shop needs one of rows 0 to -15, but a map of 15 rows has none available: use at least 16 rows${DROP}`,
    ],
    [
      shop({ count: 1, rows: [14, -1] }),
      'rows',
      `shop needs one of rows 14 to -1, but a map of 15 rows has none available: use at least 16 rows${DROP}`,
    ],
    [
      shop({ count: 1, rows: -1 }),
      'rows',
      `shop needs a place in row -1, but a map of 15 rows has none available: use inner rows that are not fixed (for the first or last row, use fixedRows instead)${DROP}`,
    ],
    [
      shop({ count: 1, rows: 0 }),
      'rows',
      `shop needs a place in row 0, but a map of 15 rows has none available: use inner rows that are not fixed (for the first or last row, use fixedRows instead)${DROP}`,
    ],
    [
      shop({ count: 1, rows: [13, -2] }, { fixedRows: { 13: 'boss' } }),
      'rows',
      `shop needs one of rows 13 to -2, but a map of 15 rows has none available: use inner rows that are not fixed (for the first or last row, use fixedRows instead)${DROP}`,
    ],
    [
      shop({ count: 8, maxPerRow: 1, rowGap: 1 }),
      'count',
      `shop needs a count of 8, but its rows, maxPerRow and rowGap leave room for 7: relax one of them${DROP}`,
    ],
    [
      shop({ count: 5, rows: 7 }),
      'count',
      `shop needs a count of 5, but its rows, maxPerRow and rowGap leave room for 4: relax one of them${DROP}`,
    ],
    [
      shop({ count: 3, rows: 7 }, { cols: 3 }),
      'count',
      `shop needs a count of 3, but its rows, maxPerRow and rowGap leave room for 2: relax one of them${DROP}`,
    ],
    [
      shop({ count: 3, rows: 7, maxPerRow: 1, wideRow: 5 }),
      'count',
      `shop needs a count of 3, but its rows, maxPerRow and rowGap leave room for 2: relax one of them${DROP}`,
    ],
    [
      shop({ count: [1, 2], everyRows: 4 }),
      'every-rows',
      `shop needs a count of 3 because everyRows is 4, but count allows 2: raise one of them${DROP}`,
    ],
    [
      shop({ share: 0.1, everyRows: 6, rowGap: 6 }),
      'row-gap',
      `shop needs a location every 6 rows, but rowGap is 6: raise everyRows above rowGap${DROP}`,
    ],
    [
      { fixedRows: { 15: 'boss' } },
      'fixed-row',
      'fixedRows.15: on a map of 15 rows, this row does not exist (the rows are 0 to 14, and -1 is the last): change rows, or set fixedRows.15 to false',
    ],
    [
      { fixedRows: { 14: 'shop', '-1': 'boss' } },
      'fixed-row',
      'fixedRows.14: on a map of 15 rows, this row is already set to boss by another key: change rows, or set fixedRows.14 to false',
    ],
    [
      { starts: 8 },
      'endpoints',
      'starts: paths can connect at most 7 starts: lower starts, or raise cols, rows or perRow',
    ],
    [
      { starts: 7, perRow: 2 },
      'endpoints',
      'starts: paths can connect at most 6 starts: lower starts, or raise cols, rows or perRow',
    ],
    [
      { starts: 6, rows: 3, types: BARE },
      'endpoints',
      'starts: paths can connect at most 5 starts: lower starts, or raise cols, rows or perRow',
    ],
    [
      route('tavern', { min: 1 }, { types: { tavern: { count: 1 } } }),
      'route',
      'routes[0].min (1 for tavern) needs 2 tavern locations on the map (a route can avoid any single one), but count allows 1: raise count',
    ],
    [
      route('elite tavern', { min: 3 }),
      'route',
      'routes[0].min (3 for elite, tavern) needs 6 elite or tavern locations on the map (a route can avoid any single one), but count allows 5: raise count',
    ],
    [
      route('combat elite event', { maxStreak: 5 }),
      'route',
      'routes[0].maxStreak (5 for combat, elite, event) needs 4 tavern locations on the map (a route can avoid any single one), but count allows 3: raise count',
    ],
    [
      route('event', { min: 13 }),
      'route',
      'routes[0].min (13 for event) cannot be met on every route with these rows, types and fixedRows: relax it',
    ],
    [
      route('combat', { min: 14 }),
      'route',
      'routes[0].min (14 for combat) cannot be met on every route with these rows, types and fixedRows: relax it',
    ],
    [
      route('shop', { max: 1 }, { fixedRows: { 3: 'shop', 6: 'shop' } }),
      'route',
      'routes[0].max (1 for shop) cannot be met on every route with these rows, types and fixedRows: relax it',
    ],
    [
      route('shop', { maxStreak: 1 }, { fixedRows: { 3: 'shop', 4: 'shop' } }),
      'route',
      'routes[0].maxStreak (1 for shop) cannot be met on every route with these rows, types and fixedRows: relax it',
    ],
    [
      route('elite', { max: 0 }),
      'route',
      'routes[0].max (0 for elite) leaves no room for the count of elite: relax one of them',
    ],
    [
      route('event', { max: 0 }, { rows: 5 }),
      'route',
      'routes[0].max (0 for event) leaves no room for the everyRows of event: relax one of them',
    ],
  ])('%j', (options, rule, message) => {
    const { code, status, violations } = thrown(() => resolveRunMapOptions(options))
    expect([code, status]).toEqual(['unsatisfiable', 'impossible'])
    expect(violations[0]).toMatchObject({
      rule,
      message,
      path: expect.stringMatching(/^(types\.\w+\.\w+|fixedRows\.\d+|starts|routes\[0]\.\w+)$/),
    })
    for (const { message } of violations.slice(1)) expect(message).toMatch(/is part of that clash/)
  })

  test('all of them at once', () => {
    const { violations } = thrown(() =>
      generateRunMap(1, { rows: 4, starts: 9, fixedRows: { 9: 'boss' } }),
    )
    expect(violations.map(({ rule, type }) => [rule, type])).toEqual([
      ['endpoints', undefined],
      ['fixed-row', undefined],
      ['rows', 'elite'],
      ['count', 'elite'],
    ])
  })
})

test.each([
  shop({ count: [0, 2], rows: [13, 30] }),
  shop({ count: 7, maxPerRow: 1, rowGap: 1 }),
  shop({ count: 4, rows: 7 }),
  shop({ count: 2, rows: 7, maxPerRow: 1, wideRow: 5 }),
  shop({ count: 3, everyRows: 4 }),
  shop({ share: 0.1, everyRows: 6, rowGap: 5 }),
  shop({ share: 0.1, everyRows: 7, rowGap: 99 }),
  shop({ share: 0.1, everyRows: 2, rowGap: 2 }, { rows: 7, fixedRows: { 3: 'boss' } }),
  { fixedRows: { 14: 'boss', '-1': 'boss', 99: false } },
  { starts: [7, 99] },
  { starts: 6, perRow: 2 },
  { starts: 5, rows: 3, types: BARE },
  { starts: 30, cols: 32, rows: 30, perRow: [2, 10] },
  route('tavern', { min: 1 }, { types: { tavern: { count: 2 } } }),
  route('tavern', { min: 1 }, { types: { tavern: { count: 3, prefer: { band: [0.5, 0.5] } } } }),
  route('tavern', { min: 1 }, { types: { tavern: { count: 0 } }, fixedRows: { 7: 'tavern' } }),
  route('combat', { min: 13 }, { types: { ...BARE, shop: { count: [0, 3] } } }),
  route('combat', { maxStreak: 13 }, { types: BARE }),
  route('combat', { maxStreak: 6 }, { types: BARE, fixedRows: { 7: 'shop' } }),
  route(
    'shop',
    { maxStreak: 1, max: 2 },
    { fixedRows: { 0: 'shop', 1: 'shop', 13: 'shop', 14: 'shop' } },
  ),
  route('elite', { max: 0 }, { types: { elite: { count: [0, 2] } } }),
])('options just short of a clash give a map: %j', (options) => {
  for (const seed of [1, 2, 3])
    expect(validateRunMap(generateRunMap(seed, options), options)).toEqual([])
})

describe('what only a search can tell', () => {
  slowTest.each([
    [{ rows: 5, cols: 2 }, 'count', 'types.tavern.count'],
    [
      shop({ share: 0.1, everyRows: 1, notAdjacentTo: ['shop'] }, { cols: 2 }),
      'every-rows',
      'types.shop.everyRows',
    ],
    [route('combat', { maxStreak: 1 }, { rows: 10_000 }), 'route', 'routes[0].maxStreak'],
  ])('%j', (options, rule, path) => {
    const { code, violations } = thrown(() => generateRunMap(1, options))
    expect([code, violations[0]]).toMatchObject(['unsatisfiable', { rule, path }])
  })

  test('is told with ways out', () => {
    const spec = readSpec({
      routes: [
        { types: ['combat'], maxStreak: 1 },
        { types: ['event'], max: 1 },
      ],
    })
    const [streak, most] = talliesOf(spec)
    const obstacles = [
      ['count', spec.placedTypes[1]],
      ['every-rows', spec.placedTypes[2]],
      ['route', streak],
      ['route', most],
    ]
    const noRoom = 'but no such map of 7 columns by 15 rows was found'
    const others = 'relax its rules or the route rules, use a larger map'
    expect(obstacles.map((obstacle) => explain(spec, obstacle).message)).toEqual([
      `tavern needs a count of 1, ${noRoom}: ${others}, or set types.tavern to false`,
      `event needs a location every 3 rows, ${noRoom}: ${others}, or set types.event to false`,
      `routes[0].maxStreak (1 for combat) must be met on every route, ${noRoom}: relax it, allow more elite or tavern or event, or lower perRow`,
      `routes[1].max (1 for event) must be met on every route, ${noRoom}: relax it, or lower perRow`,
    ])
  })
})

slowTest('any options give a valid map or say that they cannot be met', () => {
  const some = (model) => fc.record(model, { requiredKeys: [] })
  const whole = (min, max) => fc.integer({ min, max })
  const range = (min, max) =>
    fc.tuple(whole(min, max), whole(0, 3)).map(([low, more]) => [low, low + more])
  const name = fc.constantFrom('elite', 'tavern', 'event')
  const amount = fc.oneof(
    fc.record({ count: range(0, 3) }),
    fc.record({ share: whole(0, 10).map((n) => n / 10) }),
  )
  const limits = some({
    rows: fc.tuple(whole(0, 3), whole(-3, -1)),
    maxPerRow: whole(1, 3),
    rowGap: whole(0, 2),
    notAdjacentTo: fc.array(name, { maxLength: 2 }),
  })
  const rule = fc.tuple(amount, limits).map((parts) => Object.assign({}, ...parts))
  const bound = fc.oneof(
    fc.record({ min: whole(1, 3) }),
    fc.record({ max: whole(0, 9) }),
    fc.record({ maxStreak: whole(1, 6) }),
  )
  const routeRule = fc.tuple(
    fc.uniqueArray(fc.oneof(name, fc.constant('combat')), { minLength: 1, maxLength: 2 }),
    bound,
  )
  const anyOptions = some({
    rows: whole(3, 80),
    cols: whole(2, 32),
    perRow: range(2, 12),
    starts: range(1, 6),
    types: some({
      elite: fc.oneof(rule, fc.constant(false)),
      tavern: rule,
      shop: rule,
      event: some({ everyRows: whole(1, 5) }),
    }),
    fixedRows: fc.dictionary(
      whole(-4, 6).map(String),
      fc.constantFrom('boss', 'tavern', 'combat'),
      { maxKeys: 2 },
    ),
    routes: fc.array(
      routeRule.map(([types, limit]) => ({ types, ...limit })),
      { maxLength: 2 },
    ),
  })
  fc.assert(
    fc.property(anySeed(), anyOptions, (seed, options) => {
      const { value, error } = attempt(() => generateRunMap(seed, options))
      if (error) expect(error.code).toBe('unsatisfiable')
      else expect(validateRunMap(value, options)).toEqual([])
    }),
    { numRuns: Number(process.env.OPTION_RUNS ?? 30) },
  )
})
