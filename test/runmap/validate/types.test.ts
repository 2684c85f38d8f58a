import { generateRunMap, validateRunMap } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { at, edited, messagesOf, shopOf, violationsOf } from '../support'

describe('types', () => {
  test.each([
    [
      '.o. oSo ooo .o.',
      { share: false, count: 2 },
      ['count: the map has 1 shop location, but count is 2'],
    ],
    [
      '.o. SSo Soo .o.',
      { share: false, count: [1, 2] },
      ['count: the map has 3 shop locations, but count is 1 to 2'],
    ],
    ['.o. SSo ooo .o.', { share: false, count: [1, 2] }, []],
    [
      '.o. oSo ooo .o.',
      { share: false, count: 0 },
      ['count: the map has 1 shop location, but count is 0'],
    ],
    [
      '.o. oSo oSo oSo .o.',
      { rows: [2, -3] },
      [1, 3].map((row) => `rows: row ${row}: shop is only allowed in rows 2 to 2`),
    ],
    [
      '.S. oSo oSo .S.',
      { rows: [0, -1] },
      [0, 3].map((row) => `rows: row ${row}: shop is only allowed in rows 1 to 2`),
    ],
    ['.o. oSo oSo .o.', { rows: -2 }, ['rows: row 1: shop is only allowed in rows 2 to 2']],
    ['.o. oSo oSo .o.', { rows: false }, []],
    [
      '.o. SoS oSo .o.',
      { maxPerRow: 1 },
      ['max-per-row: row 1: has 2 shop locations, but maxPerRow is 1'],
    ],
    ['.o. SoS oSo .o.', { maxPerRow: 1, wideRow: 3 }, []],
    [
      '.o. SoS oSo .o.',
      { maxPerRow: 1, wideRow: 4 },
      ['max-per-row: row 1: has 2 shop locations, but maxPerRow is 1'],
    ],
    ['.o. Soo ooo ooS .o.', { rowGap: 1 }, []],
    [
      '.o. Soo ooo ooS .o.',
      { rowGap: 2 },
      ['row-gap: row 3: shop is also in row 1, but rowGap is 2'],
    ],
    ['.o. Soo ooo ooS .o.', { rowGap: 2, rowGapFrom: 6 }, []],
    [
      '.o. Soo ooo ooS .o.',
      { rowGap: 2, rowGapFrom: 5 },
      ['row-gap: row 3: shop is also in row 1, but rowGap is 2'],
    ],
    ['.o. ooo Soo ooo .o.', { everyRows: 2 }, []],
    [
      '.o. Soo ooo ooo ooo .o.',
      { everyRows: 2 },
      ['every-rows: row 3: shop is missing for 2 consecutive rows, but everyRows is 2'],
    ],
    ['.o. ooo ooo Soo ooo ooo .o.', { everyRows: 2, rows: [2, -3] }, []],
    ['.o. ooo ooo .o.', { everyRows: 3 }, []],
    ['.o. SoS ooo SoS .o.', { notAdjacentTo: ['shop'] }, []],
    ['.o. Soo ooS .o.', { notAdjacentTo: ['shop'] }, []],
    [
      '.o. SSo ooo .o.',
      { notAdjacentTo: ['shop'] },
      [0, 1].map((col) => `adjacent: row 1, column ${col}: shop must not be adjacent to shop`),
    ],
    [
      '.o. Soo oSo .o.',
      { notAdjacentTo: ['shop'] },
      [1, 2].map(
        (row) => `adjacent: row ${row}, column ${row - 1}: shop must not be adjacent to shop`,
      ),
    ],
    [
      '.o. SSS ooo SSS .o.',
      {},
      [1, 3].map((row) => `default-in-row: row ${row}: must have at least one combat location`),
    ],
    [
      '.o. oEo .o.',
      {},
      ['unknown-type: row 1, column 1: the type "elite" is not one of combat, shop'],
    ],
  ])('%s with a shop of %j', (picture, rule, messages) => {
    expect(messagesOf(picture, shopOf(rule))).toEqual(messages)
  })

  test("a message gives the numbers of its own type's rule", () => {
    expect(messagesOf('.o. Boo .o.', { boss: { count: 1 }, shop: { count: 2 } })).toEqual([
      'count: the map has 0 shop locations, but count is 2',
    ])
  })

  test('notAdjacentTo binds both types', () => {
    const types = { ...shopOf({ notAdjacentTo: ['boss'] }), boss: { count: 1 } }
    expect(violationsOf('.o. Soo Boo .o.', types).map(({ type, row }) => [type, row])).toEqual([
      ['boss', 2],
      ['shop', 1],
    ])
  })

  test.each([
    [
      'is exempt, and adds nothing to a count',
      '.o. SSS SSS .S.',
      { share: false, count: 0, maxPerRow: 1, rowGap: 3, notAdjacentTo: ['shop'] },
      { 1: 'shop', 2: 'shop', 3: 'shop' },
      [],
    ],
    [
      'keeps others at the gap',
      '.o. Soo SSS Soo .o.',
      { rowGap: 1 },
      { 2: 'shop' },
      [
        ['row-gap', 2],
        ['row-gap', 3],
      ],
    ],
    [
      'keeps others at the gap from row 0',
      '.S. Soo ooo .o.',
      { rowGap: 1 },
      { 0: 'shop' },
      [['row-gap', 1]],
    ],
    [
      'keeps others from touching it',
      '.o. ooo Soo .B.',
      { notAdjacentTo: ['boss'] },
      { '-1': 'boss' },
      [['adjacent', 2]],
    ],
    [
      'is not there for everyRows',
      '.o. ooo SSS ooo .o.',
      { everyRows: 2 },
      { 2: 'shop' },
      [['every-rows', 3]],
    ],
    ['is no dry row either', '.o. ooo BBB Soo .o.', { everyRows: 2 }, { 2: 'boss' }, []],
    [
      'may be of the default type',
      '.o. ooo oSo .o.',
      {},
      { 1: 'combat', 2: 'combat' },
      [['fixed-row', 2]],
    ],
    ['is freed by false', '.o. oSo .o.', {}, { 1: false }, []],
    ['that the map lacks binds nothing', '.o. oSo .o.', {}, { 3: 'boss', '-4': 'boss' }, []],
  ])('a fixed row %s', (_, picture, rule, fixedRows, found) => {
    expect(
      violationsOf(picture, shopOf(rule), { fixedRows }).map(({ rule, row }) => [rule, row]),
    ).toEqual(found)
  })

  test('a type that only fixed rows name belongs only in them', () => {
    expect(messagesOf('.o. oBo .o.', {}, { fixedRows: { '-1': 'boss' } })).toEqual([
      'fixed-row: row 2, column 1: the type is "combat", but fixedRows sets this row to boss',
      'rows: row 1, column 1: boss is only allowed in its fixed rows',
    ])
  })
})

describe('routes', () => {
  // Its three lanes hold 3, 0 and 2 shops, and at most 2 in a row.
  const LANES = '.S. SoS Soo ooS Soo .S.'
  const check = (rule, map = LANES) =>
    violationsOf(map, shopOf(), {
      fixedRows: { 0: 'shop', '-1': 'shop' },
      routes: [{ types: ['combat'], min: 0 }, rule],
    })

  test('the extremes themselves are allowed, and the ends do not count', () => {
    expect(check({ types: ['shop'], min: 0, max: 3, maxStreak: 2 })).toEqual([])
    expect(check({ types: ['combat'], min: 1, max: 4, maxStreak: 4 })).toEqual([])
    expect(check({ types: ['combat', 'shop'], min: 4, max: 4 })).toEqual([])
  })

  test('each field is named with the worst route', () => {
    expect(check({ types: ['shop', 'elite'], min: 1, max: 2, maxStreak: 1 })).toEqual([
      {
        rule: 'route',
        path: 'routes[1].min',
        message: 'routes[1].min: a route has 0 shop or elite locations, but min is 1',
      },
      {
        rule: 'route',
        path: 'routes[1].max',
        message: 'routes[1].max: a route has 3 shop or elite locations, but max is 2',
      },
      {
        rule: 'route',
        path: 'routes[1].maxStreak',
        message:
          'routes[1].maxStreak: a route has 2 consecutive shop or elite locations, but maxStreak is 1',
      },
    ])
  })

  test('one more path can make a route that no lane is', () => {
    const map = edited((map) => at(map, 1, 1).next.unshift(at(map, 2, 0).id), '.S. oSo Soo ooo .S.')
    expect(check({ types: ['shop'], max: 1, maxStreak: 1 }, map).map(({ path }) => path)).toEqual([
      'routes[1].max',
      'routes[1].maxStreak',
    ])
  })

  test('every start counts', () => {
    const found = violationsOf('o.o S.o .o.', shopOf(), {
      starts: 2,
      routes: [{ types: ['shop'], min: 1 }],
    })
    expect(found.map(({ rule }) => rule)).toEqual(['route'])
  })

  test('a dead end or a path that is no step makes no route', () => {
    const map = edited((map) => {
      at(map, 4, 0).next = []
      at(map, 1, 2).next.push(99)
      map.locations[0].next.push(map.locations.length - 1)
    }, LANES)
    const rules = [
      { types: ['shop'], max: 2 },
      { types: ['combat'], min: 2 },
    ]
    for (const rule of rules)
      expect(check(rule, map).map((fault) => fault.rule)).toEqual([
        'path-step',
        'path-step',
        'orphan',
      ])
  })

  test('a path that skips rows is no way round a minimum', () => {
    const map = edited((map) => map.locations[0].next.push(map.locations.length - 1), LANES)
    expect(check({ types: ['combat'], min: 1 }, map).map(({ rule }) => rule)).toEqual(['path-step'])
  })
})

test('without wideRow, even a row of 32 holds no more than maxPerRow', () => {
  const options = {
    cols: 32,
    rows: 40,
    perRow: 32,
    types: { shop: { count: [0, 2], maxPerRow: 1 } },
  }
  const map = generateRunMap(1, { ...options, types: { shop: { count: 0 } } })
  const row = map.locations.filter((location) => location.row === 20)
  expect(row).toHaveLength(32)
  for (const location of row.filter(({ type }) => type === 'combat').slice(0, 2))
    location.type = 'shop'
  expect(validateRunMap(map, options)).toMatchObject([{ rule: 'max-per-row', row: 20 }])
})
