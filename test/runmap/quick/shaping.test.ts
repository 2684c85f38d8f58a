import fc from 'fast-check'
import { anyRunMap } from 'rulesmith/arbitraries'
import { generateRunMap, mergeRunMapOptions, PRESETS, sampleRunMaps } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { runs, slowTest } from '../../support/mutation'
import {
  allRoutes,
  areAdjacent,
  BARE,
  innerRows,
  inRow,
  keepsRouteRule,
  mapsOf,
  mean,
  ofType,
  pathsOf,
  route,
  rowsHolding,
} from '../support'

describe("a designer's options", () => {
  const some = { count: [2, 4] }
  slowTest.each([
    [
      'a rest and a shop',
      {
        types: { tavern: some, shop: some },
        routes: [route('tavern', { min: 1 }), route('shop', { min: 1 })],
      },
    ],
    ['two rests', { types: { tavern: { count: [4, 6] } }, routes: [route('tavern', { min: 2 })] }],
    [
      'exactly one rest',
      { types: { tavern: some }, routes: [route('tavern', { min: 1, max: 1 })] },
    ],
    [
      'one of three elites at most',
      { types: { elite: { count: 3 } }, routes: [route('elite', { max: 1 })] },
    ],
    ['eight to ten fights', { routes: [route('combat elite', { min: 8, max: 10 })] }],
    ['three fights in a row', { routes: [route('combat elite', { maxStreak: 3 })] }],
    ['no two easy rooms in a row', { routes: [route('event tavern', { maxStreak: 1 })] }],
    [
      'a kinder spire',
      mergeRunMapOptions(PRESETS.spire, {
        routes: [route('combat elite', { maxStreak: 4 }), route('elite', { max: 2 })],
      }),
    ],
    [
      'fair, with several starts and wide rows',
      { ...PRESETS.fair, cols: 10, starts: [2, 4], perRow: [3, 6] },
    ],
  ])('keep their guarantees on every route: %s', (_, options) => {
    expect(sampleRunMaps(options, { seeds: 8 }).reserveSeeds).toEqual([])
    for (const map of mapsOf(options, 8)) {
      const routes = allRoutes(map)
      expect(routes.length).toBeGreaterThan(10)
      expect(
        routes.find((one) => !options.routes.every((rule) => keepsRouteRule(one, rule))),
      ).toBeUndefined()
    }
  })

  slowTest.each([
    ['as many elites as fit', { types: { elite: { count: 6 } } }],
    ['the same on a long map', { rows: 1000, types: { elite: { count: 480 } } }],
    [
      'two types that are due often',
      {
        rows: 1000,
        types: { shop: { share: 0.05, everyRows: 4, rowGap: 1 }, event: { everyRows: 2 } },
      },
    ],
    [
      'a maximum on a long map',
      { rows: 500, types: { elite: { count: 3 } }, routes: [route('elite', { max: 1 })] },
    ],
    ['a minimum on a long map', { rows: 500, routes: [route('event', { min: 75 })] }],
    ['the widest rows', { cols: 32, rows: 50, perRow: 32, routes: [route('elite', { max: 1 })] }],
  ])('find a map for each seed: %s', (_, options) => {
    expect(sampleRunMaps(options, { seeds: 3 })).toMatchObject({
      failures: [],
      reserveSeeds: [],
      neverFails: true,
    })
  })

  test('a count that does not fit is moved within its range', () => {
    for (const map of mapsOf(
      { rows: 5, types: { ...BARE, shop: { count: [2, 1e15], maxPerRow: 1 } } },
      10,
    )) {
      expect([2, 3]).toContain(ofType(map, 'shop').length)
    }
  })

  test('share and rowShare are met on average', () => {
    const maps = mapsOf(
      {
        types: {
          ...BARE,
          shop: { share: 0.4 },
          camp: { rowShare: 0.3, rows: [4, -2], priority: 1 },
        },
      },
      200,
    )
    expect(mean(maps.map((map) => ofType(map, 'shop').length / map.locations.length))).toBeCloseTo(
      0.4,
      2,
    )
    expect(mean(maps.map((map) => rowsHolding(map, 'camp').length / 10))).toBeCloseTo(0.3, 2)
  })

  test('a wide row with an event gets a second with the same chance', () => {
    const rows = mapsOf({ cols: 12, perRow: [6, 10], rows: 60 }, 40).flatMap((map) =>
      innerRows(map).map((row) => inRow(map, row)),
    )
    const events = (isWide) =>
      rows
        .filter((row) => row.length >= 8 === isWide)
        .map((row) => row.filter(({ type }) => type === 'event').length)
        .filter(Boolean)
    expect(mean(events(false))).toBe(1)
    expect(mean(events(true))).toBeCloseTo(1.75, 1)
  })

  test('a type spreads over the map', () => {
    for (const map of mapsOf({ rows: 102, types: { shop: { count: 10 } } }, 20)) {
      const rows = [0, ...rowsHolding(map, 'shop'), 101]
      expect(Math.max(...rows.slice(1).map((row, i) => row - rows[i]))).toBeLessThanOrEqual(20)
    }
  })

  slowTest.each([3, 60])('so does one of which a route may meet only %i', (max) => {
    const options = { rows: 400, types: { shop: { share: 0.3 } }, routes: [route('shop', { max })] }
    const shops = mapsOf(options, 10).flatMap((map) => ofType(map, 'shop'))
    expect(shops.filter(({ row }) => row >= 200).length / shops.length).toBeGreaterThan(0.4)
  })

  test.each([
    [15, [0.2, 0.4], [3, 4, 5]],
    [25, [0.2, 0.28], [5, 6]],
    [50, [0.58, 0.61], [29, 30]],
  ])('on %i rows the band %j is rows %j', (rows, band, expected) => {
    const maps = mapsOf({ rows, types: { ...BARE, shop: { count: 1, prefer: { band } } } }, 30)
    expect(new Set(maps.flatMap((map) => rowsHolding(map, 'shop')))).toEqual(new Set(expected))
  })

  test('each elite leaves room for its tavern, on a map too long to try again', () => {
    const map = generateRunMap(1, {
      rows: 600,
      perRow: [2, 3],
      types: { elite: { count: 40, rowGap: 3, prefer: false }, tavern: { count: 40 } },
    })
    expect(rowsHolding(map, 'tavern')).toEqual(rowsHolding(map, 'elite').map((row) => row + 1))
  })

  test('a reachable tavern can be walked to from its elite, even with no extra paths', () => {
    const tavern = { count: [2, 3], prefer: { after: { type: 'elite', rows: 2, reachable: true } } }
    const isRested = mapsOf({ extraPaths: 0, types: { tavern } }, 200).flatMap((map) => {
      const ahead = (from) => from.next.map((id) => map.locations[id])
      return ofType(map, 'elite').map((elite) =>
        ahead(elite)
          .flatMap(ahead)
          .some(({ type }) => type === 'tavern'),
      )
    })
    expect(mean(isRested)).toBeGreaterThan(0.98)
  })

  test('with extraPaths 0 every path is needed, and with 1 no more can be added', () => {
    fc.assert(
      fc.property(anyRunMap({ extraPaths: 0 }), anyRunMap({ extraPaths: 1 }), (sparse, dense) => {
        const entries = (to) => pathsOf(sparse).filter((path) => path[1] === to).length
        expect(
          pathsOf(sparse).filter(([from, to]) => from.next.length > 1 && entries(to) > 1),
        ).toEqual([])
        const paths = pathsOf(dense)
        const isBlocked = (a, b) =>
          paths.some(([c, d]) => c.row === a.row && (a.col - c.col) * (b.col - d.col) < 0)
        const missing = dense.locations.flatMap((from) =>
          inRow(dense, from.row + 1).filter(
            (to) => areAdjacent(from, to) && !from.next.includes(to.id) && !isBlocked(from, to),
          ),
        )
        expect(missing).toEqual([])
      }),
      runs(30),
    )
  })

  test('extraPaths sets how many paths there are in between', () => {
    const paths = [0, 0.1, 0.5, 0.9, 1].map((extraPaths) =>
      mean(mapsOf({ extraPaths }, 20).map((map) => pathsOf(map).length)),
    )
    expect(paths.filter((count, i) => count <= paths[i - 1])).toEqual([])
  })
})
