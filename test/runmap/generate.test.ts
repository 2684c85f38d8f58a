import fc from 'fast-check'
import { anyRunMap, anyRunMapOptions, anySeed } from 'rulesmith/arbitraries'
import { generateRunMap, PRESETS, routeStats, sampleRunMaps } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { slowTest } from '../support/mutation'
import {
  allRoutes,
  inRow,
  keepsRouteRule,
  mapsOf,
  mean,
  ofType,
  pathsOf,
  route,
  rowsHolding,
} from './support'

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1]
const shape = (map) => map.locations.map(({ row, col, next }) => [row, col, next])

test('one seed gives one map, which is plain data of its own', () => {
  const map = generateRunMap(42)
  expect(structuredClone(map)).toStrictEqual(generateRunMap('42'))
  expect(map).not.toEqual(generateRunMap(43))
  map.locations[0].next.length = 0
  expect(generateRunMap(42).locations[0].next).not.toEqual([])
})

slowTest('adding a type leaves the layout and the paths as they were', () => {
  const types = { shop: { count: [2, 3], rowGap: 2 }, mystery: { share: 0.1 } }
  fc.assert(
    fc.property(anySeed(), (seed) => {
      expect(shape(generateRunMap(seed, { types, fixedRows: { '-1': 'boss' } }))).toEqual(
        shape(generateRunMap(seed)),
      )
    }),
  )
})

describe('the default maps', () => {
  slowTest(
    'have an event in most rows, elites in the middle third, and a tavern after each',
    () => {
      const maps = mapsOf({}, 500)
      const eventRows = maps.map((map) => rowsHolding(map, 'event').length)
      const eliteRows = maps.flatMap((map) => rowsHolding(map, 'elite'))
      const followed = maps.map(
        (map) =>
          rowsHolding(map, 'elite').filter((row) => rowsHolding(map, 'tavern').includes(row + 1))
            .length,
      )
      const pairs = maps.map((map) =>
        Math.min(ofType(map, 'elite').length, ofType(map, 'tavern').length),
      )
      expect(Math.min(...eventRows)).toBeGreaterThan(13 / 2)
      expect(mean(eventRows) / 13).toBeGreaterThan(0.7)
      expect(new Set(eliteRows)).toEqual(new Set([5, 6, 7, 8, 9]))
      expect(mean(followed) / mean(pairs)).toBeGreaterThanOrEqual(0.99)
    },
  )

  slowTest('vary in every count, and lean to neither side', () => {
    const maps = mapsOf({}, 1000)
    for (const [type, counts] of [
      ['elite', [1, 2]],
      ['tavern', [1, 2, 3]],
    ]) {
      for (const count of counts)
        expect(mean(maps.map((map) => ofType(map, type).length === count))).toBeGreaterThan(0.15)
    }
    for (const type of ['combat', 'event', 'elite', 'tavern']) {
      expect(
        Math.abs(mean(maps.flatMap((map) => ofType(map, type).map(({ col }) => col - 3)))),
      ).toBeLessThan(0.15)
    }
    expect(
      Math.abs(mean(maps.flatMap((map) => pathsOf(map).map(([from, to]) => to.col - from.col)))),
    ).toBeLessThan(0.01)
  })

  slowTest.each([
    ['default', 100],
    ['fair', 50],
    ['spire', 200],
  ])('%s maps have a median of %i routes or more', (name, least) => {
    expect(
      median(mapsOf(PRESETS[name], 100).map((map) => routeStats(map).count)),
    ).toBeGreaterThanOrEqual(least)
  })

  slowTest.each([
    [5, 3],
    [6, 2],
    [7, 2],
    [10, 2],
    [5, 32],
    [65, 2],
    [300, 2],
  ])('no seed fails at %i rows by %i columns', (rows, cols) => {
    expect(sampleRunMaps({ rows, cols }, { seeds: rows > 20 ? 10 : 100 })).toMatchObject({
      failures: [],
      reserveSeeds: [],
      neverFails: true,
    })
  })
})

describe('the presets', () => {
  test('are frozen', () => {
    expect(
      [PRESETS, PRESETS.spire.types.shop.count, PRESETS.fair.routes[0]].every(Object.isFrozen),
    ).toBe(true)
  })

  test('spire has starts, shops, treasure, a row of rests and a boss, and a gentle opening', () => {
    const maps = mapsOf(PRESETS.spire, 60)
    const seen = (figure) => [...new Set(maps.flatMap(figure))].sort((a, b) => a - b)
    expect(seen((map) => [map.cols, map.rows])).toEqual([7, 16])
    expect(seen((map) => inRow(map, 0).length)).toEqual([2, 3, 4])
    expect(seen((map) => inRow(map, 7).length)).toEqual([3, 4, 5])
    expect(seen((map) => ofType(map, 'elite').length)).toEqual([3, 4, 5])
    expect(seen((map) => ofType(map, 'tavern').length - 3)).toEqual([3, 4, 5])
    expect(seen((map) => [ofType(map, 'shop').length, rowsHolding(map, 'shop').length])).toEqual([
      2, 3,
    ])
    expect(seen((map) => rowsHolding(map, 'treasure'))).toEqual([8])
    expect(seen((map) => rowsHolding(map, 'boss'))).toEqual([15])
    expect(seen((map) => rowsHolding(map, 'elite'))).toEqual([5, 6, 7, 9, 10, 11, 12])
    expect(seen((map) => rowsHolding(map, 'tavern'))).toEqual([5, 6, 7, 9, 10, 11, 12, 14])
    expect(seen((map) => rowsHolding(map, 'shop'))).toEqual([2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13])
  })

  test('fair has a rest on every route, and never five fights in a row', () => {
    const maps = mapsOf(PRESETS.fair, 12)
    const isFair = (one) =>
      keepsRouteRule(one, route('tavern', { min: 1 })) &&
      keepsRouteRule(one, route('combat elite', { maxStreak: 4 }))
    expect(maps.flatMap((map) => allRoutes(map)).find((one) => !isFair(one))).toBeUndefined()
    expect(new Set(maps.map((map) => ofType(map, 'tavern').length))).toEqual(new Set([2, 3]))
  })

  slowTest.each([
    [15, 200],
    [16, 30],
    [65, 10],
    [10_000, 1],
  ])('no seed fails with fair at %i rows', (rows, seeds) => {
    const report = sampleRunMaps({ ...PRESETS.fair, rows }, { seeds })
    expect(report).toMatchObject({ failures: [], reserveSeeds: [], neverFails: true })
    expect(report.types.tavern.fewestOnRoute.min).toBeGreaterThan(0)
  })
})

test('the arbitraries shrink to small cases', () => {
  const smallest = (arbitrary) =>
    fc.check(
      fc.property(arbitrary, () => false),
      { endOnFailure: false },
    ).counterexample[0]
  expect(smallest(anyRunMap())).toMatchObject({ rows: 5, cols: 3 })
  expect(smallest(anyRunMapOptions())).toEqual({ rows: 8, cols: 3 })
})
