// No single map can break a rule of chance, so these look at the maps of many seeds. Each bound is
// wide enough for the size of its sample. The benchmark measures the same on 1,000 seeds.
import { readFileSync } from 'node:fs'
import {
  diagnoseRunMapOptions,
  generateRunMap,
  mergeRunMapOptions,
  PRESETS,
  retypeRunMap,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { mapsOf, mean, ofType, route, upTo } from '../support'

const rowsOf = (maps, type) => maps.flatMap((map) => ofType(map, type).map(({ row }) => row))
const partIn = (values, first, last) => mean(values.map((n) => Number(n >= first && n <= last)))
const countsOf = (maps, type) => maps.map((map) => ofType(map, type).length)
const shareOf = (maps, type) =>
  mean(maps.map((map) => ofType(map, type).length / map.locations.length))

function expectWithin(value, least, most) {
  expect(value).toBeGreaterThanOrEqual(least)
  expect(value).toBeLessThanOrEqual(most)
}

describe('a counted type spreads over its rows', () => {
  const shop = { count: 2 }
  const expectEvenShops = (maps) => {
    expectWithin(partIn(rowsOf(maps, 'shop'), 1, 4), 0.24, 0.38)
    expectWithin(partIn(rowsOf(maps, 'shop'), 10, 13), 0.24, 0.38)
  }

  test.each(['mixed', 'distinct'])('with %s forks', (forks) => {
    expectEvenShops(mapsOf({ forks, types: { shop } }, 100))
  })

  test('and so does a type with a small share', () => {
    expectEvenShops(mapsOf({ forks: 'mixed', types: { shop: { share: 0.04 } } }, 100))
  })

  test('though a rule makes some rows far easier than others', () => {
    // Without the solver, a shop could only follow the row of treasure.
    const options = mergeRunMapOptions(PRESETS.spire, { types: { shop: { notAfter: ['combat'] } } })
    expectWithin(partIn(rowsOf(mapsOf(options, 30), 'shop'), 2, 5), 0.24, 0.48)
  })

  test('and does not gather beside the rows that are closed to it', () => {
    const types = { shop: { count: 1, rowGap: 3 } }
    const maps = mapsOf({ search: 'exact', types, fixedRows: { 6: 'shop' } }, 200)
    const rows = rowsOf(maps, 'shop').filter((row) => row !== 6)
    for (const row of [1, 2, 10, 11, 12, 13]) expectWithin(partIn(rows, row, row), 0.09, 0.25)
  })

  test('on a map that is given new types', () => {
    const options = { types: { shop }, routes: [route('combat', { maxStreak: 8 })] }
    const maps = mapsOf({ routes: options.routes }, 150)
    expectEvenShops(maps.map((map, seed) => retypeRunMap(map, seed, options)))
  })

  test('beside a budget for danger', () => {
    const maps = mapsOf(readFileSync('examples/gallery/danger-budget.json', 'utf8'), 50)
    const rows = rowsOf(maps, 'elite')
    for (const first of [2, 6, 10]) expectWithin(partIn(rows, first, first + 2), 0.19, 0.36)
  })

  test('on a long map', () => {
    const options = { rows: 92, forks: 'distinct', types: { shop: { count: 18 } } }
    const rows = rowsOf(mapsOf(options, 3), 'shop')
    for (const first of [1, 31, 61]) expectWithin(partIn(rows, first, first + 29), 0.28, 0.39)
  })

  test('and over both sides', () => {
    const maps = mapsOf({ forks: 'distinct', types: { shop: { count: 5 } } }, 50)
    const cols = maps.flatMap((map) => ofType(map, 'shop').map(({ col }) => col))
    expectWithin(partIn(cols, 0, 2) - partIn(cols, 4, 6), -0.15, 0.15)
  })
})

describe('the counts of a range are equally likely', () => {
  test('though few taverns are far harder to place than many', () => {
    const counts = countsOf(mapsOf(PRESETS.choices, 90), 'tavern')
    for (const count of [3, 4, 5]) expect(partIn(counts, count, count)).toBeGreaterThanOrEqual(0.2)
  })

  test('and those that the rules allow share the draws of those that they do not', () => {
    // Four rows of one shop each have no room for 5 to 8.
    const shop = { count: [1, 8], rows: [3, 6], maxPerRow: 1 }
    const options = { rows: 9, search: 'exact', types: { elite: false, shop } }
    const counts = countsOf(mapsOf(options, 80), 'shop')
    for (const count of [1, 2, 3, 4]) expectWithin(partIn(counts, count, count), 0.12, 0.38)
  })
})

describe('a share is met within 15%', () => {
  const danger = { weights: { combat: 1, elite: 3, tavern: -1 }, min: 7, max: 9 }

  test.each([
    ['forks that could use more', 0.04, 40, { forks: 'distinct' }],
    [
      'a route rule that wants fewer',
      0.14,
      20,
      { search: 'exact', routes: [route('shop', { gap: 2 })] },
    ],
    ['a budget for danger', 0.05, 5, mergeRunMapOptions(PRESETS.spireStrict, { routes: [danger] })],
  ])('beside %s', (_, share, seeds, options) => {
    const maps = mapsOf(mergeRunMapOptions(options, { types: { shop: { share } } }), seeds)
    expectWithin(shareOf(maps, 'shop') / share, 0.85, 1.15)
  })
})

describe('a missed share is blamed on the rules', () => {
  const warningOf = (options) => diagnoseRunMapOptions(options).warnings[0].message

  test('if it is proved that they leave no room', () => {
    const options = mergeRunMapOptions(PRESETS.spire, { types: { elite: { share: 0.2 } } })
    expect(warningOf(options)).toMatch(/the rules do not leave room for \d+ on a map$/)
  })

  test('if it is proved that they need more', () => {
    const options = { types: { event: { rowShare: 0.1 } } }
    expect(warningOf(options)).toMatch(/the rules need more than 1 on a map$/)
  })

  test('and not if another search can meet it', () => {
    const options = { types: { shop: { share: 0.2 } }, routes: [route('shop', { max: 1 })] }
    expect(warningOf(options)).toContain('the search could not get closer: set search to "exact"')
    expectWithin(shareOf(mapsOf({ ...options, search: 'exact' }, 3), 'shop'), 0.17, 0.23)
  })
})

test('a type follows one that is placed after it', () => {
  const shop = { count: 2, prefer: { after: { type: 'chest' } } }
  const options = {
    search: 'exact',
    types: { shop, chest: { count: 2, priority: 90, rows: [1, 9] } },
  }
  const isFollowed = upTo(20).flatMap((seed) => {
    const map = generateRunMap(seed, options)
    return ofType(map, 'shop').map(({ row }) => Number(rowsOf([map], 'chest').includes(row - 1)))
  })
  expect(mean(isFollowed)).toBeGreaterThan(0.85)
})
