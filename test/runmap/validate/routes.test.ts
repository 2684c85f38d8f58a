import { generateRunMap, validateRunMap } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { readSpec } from '../../../src/runmap/resolve'
import { faultsOf, GIVEN_MAP_RULES } from '../../../src/runmap/rules/apply'
import { thrown } from '../../support/errors'
import { slowTest } from '../../support/mutation'
import { ruleIsNamed } from '../../support/rules'
import { at, BARE, edited, messagesOf, route, shopOf, violationsOf } from '../support'

const TYPES = { ...shopOf(), boss: { share: 0.1 } }
const under = (map, ...routes) =>
  violationsOf(map, TYPES, { routes, defaultInRow: false }).map(({ message }) => message)

describe('a planted fault', () => {
  ruleIsNamed('fork', 'three fights to choose from', () =>
    violationsOf('.o. ooo .o.', shopOf(), { forks: 'mixed' }),
  )
  ruleIsNamed('not-after', 'a shop after a shop', () =>
    violationsOf('.o. Soo Soo .o.', shopOf({ notAfter: ['shop'] })),
  )
})

describe('forks', () => {
  test.each([
    ['.o. ooo .o.', 'any', undefined],
    ['.o. ooo .o.', 'mixed', 'all of its exits lead to combat, but forks is mixed'],
    ['.o. SoS .o.', 'mixed', undefined],
    ['.o. SoS .o.', 'distinct', 'two of its exits lead to shop, but forks is distinct'],
    ['.o. SoB .o.', 'distinct', undefined],
  ])('%s under %s', (picture, forks, message) => {
    expect(messagesOf(picture, TYPES, { forks })).toEqual(
      message ? [`fork: row 0, column 1: ${message}`] : [],
    )
  })

  test.each([
    ['is fixed', shopOf(), { fixedRows: { 1: 'combat' } }],
    ['has a choice of one', shopOf(), { rowPlan: { 1: { oneOf: ['combat', 'combat'] } } }],
    ['lies outside the rows of every type', shopOf({ rows: 2 }), {}],
    ['is open only to a type with a count of 0', { shop: { count: 0 } }, {}],
  ])('a row that %s is exempt', (_, types, options) => {
    expect(messagesOf('.o. ooo ooo .o.', types, { forks: 'distinct', ...options })).toEqual([])
  })

  test('a row with a choice of two is not', () => {
    const rowPlan = { 1: { oneOf: ['shop', 'boss'] } }
    expect(violationsOf('.o. S.S .o.', {}, { forks: 'mixed', rowPlan })).toMatchObject([
      { rule: 'fork' },
    ])
  })
})

describe('notAfter', () => {
  const shop = shopOf({ notAfter: ['boss', 'elite'] })
  const found = (picture, fixedRows) => messagesOf(picture, { ...TYPES, ...shop }, { fixedRows })

  test('binds one way, and along paths only', () => {
    expect(found('.o. Boo Soo .o.')).toEqual([
      'not-after: row 2, column 0: shop must not come directly after the boss in row 1, column 0',
    ])
    expect(found('.o. Soo Boo .o.')).toEqual([])
    expect(found('.o. Boo oSo .o.')).toEqual([])
  })

  test('binds unless both rows are fixed', () => {
    expect(found('.o. BBB Soo .o.', { 1: 'boss' })).toHaveLength(1)
    expect(found('.o. Boo SSS .o.', { 2: 'shop' })).toHaveLength(1)
    expect(found('.o. BBB SSS .o.', { 1: 'boss', 2: 'shop' })).toEqual([])
  })
})

describe('a route rule', () => {
  test('with rows counts only there', () => {
    const map = '.o. S.o o.S S.S S.S .o.'
    expect(under(map, route('shop', { min: 1, max: 1, maxStreak: 1, rows: [0, 2] }))).toEqual([])
    expect(
      under(
        map,
        route('shop', { min: 1, rows: 1 }),
        route('shop', { maxStreak: 1, rows: [-3, -1] }),
      ),
    ).toEqual([
      'routes[0].min: a route has 0 shop locations in rows 1 to 1, but min is 1',
      'routes[1].maxStreak: a route has 2 consecutive shop locations in rows 3 to 4, but maxStreak is 1',
    ])
  })

  test('with weights bounds a total, which may be below 0', () => {
    const weights = { combat: 1, boss: 3, shop: -2 }
    const map = '.o. B.S o.S .o.'
    expect(under(map, { weights, min: -4, max: 4 })).toEqual([])
    expect(under(map, { weights, min: 0, max: 3 })).toEqual([
      'routes[0].min: a route has a total weight of -4, but min is 0',
      'routes[0].max: a route has a total weight of 4, but max is 3',
    ])
  })

  test('with a gap keeps those on one route apart', () => {
    const map = '.o. S.o o.S S.o .o.'
    expect(under(map, route('shop', { gap: 1 }), route('shop', { gap: 9, rows: [2, 3] }))).toEqual(
      [],
    )
    expect(violationsOf(map, TYPES, { routes: [route('shop', { gap: 2 })] })).toEqual([
      {
        rule: 'route',
        message:
          'row 1, column 0: a route from here has 1 location before the next shop, but routes[0].gap is 2',
        row: 1,
        col: 0,
        type: 'shop',
        path: 'routes[0].gap',
      },
    ])
  })

  describe('with after', () => {
    const rest = (rule) => route('shop', { after: ['boss'], ...rule })

    test('wants a follower within so many steps, one unless given', () => {
      const map = '.o. B.o o.o S.o .o.'
      expect(under(map, rest({ within: 2 }))).toEqual([])
      expect(under(map, rest())).toEqual([
        'row 1, column 0: a route from this boss has no shop within 1 step, but routes[0].after requires one',
      ])
    })

    test('wants it whichever way the player goes', () => {
      const map = edited((map) => at(map, 1, 0).next.push(at(map, 2, 1).id), '.o. Bo. So. .o.')
      expect(under(map, rest({ within: 3 }))).toEqual([expect.stringContaining('within 3 steps')])
    })

    test('lets one follower serve two, and stand past the rows, but not in the last row', () => {
      expect(under('.o. B.o B.o S.o .o.', rest({ within: 2, rows: [1, 2] }))).toEqual([])
      expect(under('.o. o.o B.o o.o .o.', rest({ rows: 1 }))).toEqual([])
      const options = { routes: [rest()], fixedRows: { '-1': 'shop' } }
      expect(violationsOf('.o. B.o .S.', TYPES, options)).toMatchObject([
        { path: 'routes[0].after' },
      ])
    })
  })

  describe('with some', () => {
    const LANES = '.o. SoS SoS Soo .o.'

    test.each([
      [{ max: 0 }, true],
      [{ min: 3 }, true],
      [{ min: 2, max: 2 }, true],
      [{ min: 1, max: 1 }, false],
      [{ min: 1, maxStreak: 2 }, true],
      [{ min: 3, maxStreak: 2 }, false],
      [{ min: 1, gap: 1 }, false],
      [{ max: 2, after: ['combat'] }, false],
      [{ max: 2, after: ['combat'], rows: [1, 2] }, true],
    ])('needs one route to keep all of %j', (rule, holds) => {
      expect(under(LANES, route('shop', { ...rule, some: true }))).toEqual(
        holds ? [] : ['routes[0].some: no route meets this rule for shop'],
      )
    })

    slowTest('is refused, and does not hang, where the totals to try are past counting', () => {
      const map = generateRunMap(1, {
        rows: 2000,
        cols: 32,
        perRow: 32,
        types: { ...BARE, shop: { share: 0.4 } },
      })
      const routes = [{ weights: { shop: 2, combat: -2 }, min: 1, max: 1, some: true }]
      expect(thrown(() => violationsOf(map, shopOf(), { routes, perRow: 32 }))).toMatchObject({
        code: 'limit-exceeded',
        violations: [{ path: 'routes[0].some' }],
      })
    })
  })
})

describe('the rules about types alone', () => {
  const check = (map, options) =>
    faultsOf(
      GIVEN_MAP_RULES,
      readSpec({ rows: map.rows, types: { ...BARE, ...TYPES }, ...options }),
      map,
    ).map(({ rule }) => rule)

  test('leave out every rule about shape', () => {
    const options = { walks: 2, exits: 1, maxCorridor: 0, rowPlan: { 1: { size: 1 } } }
    expect(
      check(
        edited(() => {}, 'o.. oo. ooo o..'),
        options,
      ),
    ).toEqual([])
  })

  test('follow a path that skips rows', () => {
    const map = edited((map) => at(map, 1, 0).next.push(at(map, 3, 0).id), '.o. S.o B.B S.o .o.')
    const routes = [route('boss', { min: 1 }), route('shop', { gap: 1 })]
    expect(check(map, { routes, fixedRows: { 2: 'boss' } })).toEqual(['route', 'route'])
  })
})

describe('a list of violations', () => {
  test('stops at 1,000, and says that there are more', () => {
    const map = generateRunMap(1, { rows: 600 })
    for (const location of map.locations) location.id++
    const violations = validateRunMap(map)
    expect(violations).toHaveLength(1000)
    expect(violations.filter(({ more }) => more)).toEqual([violations[999]])
  })

  test("takes no field of the game's for its own", () => {
    const map = edited((map) => Object.assign(map.locations[2], { type: 'ghost', path: 'north' }))
    expect(violationsOf(map)).toEqual([expect.not.objectContaining({ path: 'north' })])
  })

  test('says how a name differs that looks the same', () => {
    const map = edited((map) => (map.locations[2].type = 'qua\u0301n'))
    const [{ message }] = violationsOf(map, { 'qu\u00e1n': { share: 0.1 } })
    expect(message).toMatch(/Unicode/)
  })
})
