import {
  generateRunMap,
  mergeRunMapOptions,
  PRESETS,
  resolveRunMapOptions,
  routeStats,
  sampleRunMaps,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { slowTest } from '../../support/mutation'
import { brokenRules } from '../oracle'
import { BARE, mapsOf, ofType, rowsHolding, upTo } from '../support'

const sum = (values) => values.reduce((total, value) => total + value, 0)

function summaryOf(values) {
  const sorted = [...values].sort((a, b) => a - b)
  return {
    min: sorted[0],
    median: sorted[(values.length - 1) >> 1],
    mean: sum(values) / values.length,
    max: sorted.at(-1),
  }
}

test('the report sums up the maps of seeds 0, 1, 2 and so on', () => {
  const options = {
    types: {
      shop: {
        count: [0, 4],
        maxPerRow: 1,
        prefer: { band: [0.1, 0.2], after: { type: 'tavern' } },
      },
    },
    fixedRows: { '-1': 'boss' },
  }
  const maps = upTo(40).map((seed) => generateRunMap(seed, options))
  const counts = maps.map((map) => ofType(map, 'shop').length)
  const pairs = maps.map((map, i) => Math.min(ofType(map, 'tavern').length, counts[i]))
  const followed = maps.map((map, i) =>
    Math.min(
      pairs[i],
      ofType(map, 'tavern').filter(({ row }) => rowsHolding(map, 'shop').includes(row + 1)).length,
    ),
  )
  const report = sampleRunMaps(options, { seeds: 40 })
  expect(report).toMatchObject({
    seeds: 40,
    maps: 40,
    failures: [],
    neverFails: true,
    reserveSeeds: [],
  })
  expect(report.locations).toEqual(summaryOf(maps.map((map) => map.locations.length)))
  expect(report.routes).toEqual(summaryOf(maps.map((map) => routeStats(map).count)))
  expect(Object.keys(report.types)).toEqual(['combat', 'elite', 'tavern', 'shop', 'event', 'boss'])
  expect(report.types.boss.preferences).toEqual({})
  expect(report.types.shop).toEqual({
    count: summaryOf(counts),
    counts: Object.fromEntries(
      upTo(5).map((count) => [count, counts.filter((other) => other === count).length]),
    ),
    share: sum(counts) / sum(maps.map((map) => map.locations.length)),
    rows: upTo(15).map(
      (row) => maps.filter((map) => rowsHolding(map, 'shop').includes(row)).length / 40,
    ),
    fewestOnRoute: summaryOf(maps.map((map) => routeStats(map).types.shop?.min ?? 0)),
    mostOnRoute: summaryOf(maps.map((map) => routeStats(map).types.shop?.max ?? 0)),
    preferences: {
      band:
        maps.flatMap((map) => ofType(map, 'shop')).filter(({ row }) => row <= 2).length /
        sum(counts),
      after: sum(followed) / sum(pairs),
    },
  })
})

test('it counts forks, how many are a choice, and the longest corridor', () => {
  const maps = mapsOf(PRESETS.spire, 20)
  const forksOf = (map) => map.locations.filter(({ next }) => next.length > 1)
  const offers = maps.flatMap((map) =>
    forksOf(map)
      .filter(({ row }) => ![8, 14].includes(row + 1))
      .map(({ next }) => next.map((id) => map.locations[id].type)),
  )
  const partThat = (test) => offers.filter(test).length / offers.length
  const corridorOf = (map) => {
    const options = resolveRunMapOptions(PRESETS.spire)
    return upTo(16).find(
      (maxCorridor) => brokenRules(map, { ...options, maxCorridor }, ['corridor']).length === 0,
    )
  }
  const { forks, longestCorridor } = sampleRunMaps(PRESETS.spire, { seeds: 20 })
  expect(forks).toEqual({
    count: summaryOf(maps.map((map) => forksOf(map).length)),
    mixed: partThat((types) => new Set(types).size > 1),
    distinct: partThat((types) => new Set(types).size === types.length),
  })
  expect(longestCorridor).toEqual(summaryOf(maps.map(corridorOf)))
})

test('an aim stands beside what it reached, fixed rows aside', () => {
  const options = mergeRunMapOptions(PRESETS.spire, { types: { tavern: { share: 0.2 } } })
  const maps = mapsOf(options, 20)
  const total = (count) => sum(maps.map(count))
  const locations = total((map) => map.locations.length)
  const { tavern, event, elite, combat } = sampleRunMaps(options, { seeds: 20 }).types
  expect(tavern.share).toBe(total((map) => ofType(map, 'tavern').length) / locations)
  expect(tavern.aim).toEqual({
    field: 'share',
    wanted: 0.2,
    reached:
      total((map) => ofType(map, 'tavern').filter(({ row }) => row !== 14).length) / locations,
  })
  expect(event.aim).toEqual({
    field: 'rowShare',
    wanted: 0.9,
    reached: total((map) => rowsHolding(map, 'event').length) / (20 * 12),
  })
  expect([elite, combat].filter((type) => 'aim' in type)).toEqual([])
})

test.each([
  { rows: 3, cols: 3, types: BARE },
  { rows: 4, cols: 2, types: { ...BARE, shop: { count: [0, 1] } } },
  {},
])('it tells maps apart by any location, type or path: %j', (options) => {
  const { size } = new Set(mapsOf(options, 300).map((map) => JSON.stringify(map)))
  expect(sampleRunMaps(options, { seeds: 300 }).differentMaps).toBe(size)
})

test('progress comes after each seed, with the report of the seeds so far', () => {
  const seen = []
  sampleRunMaps({}, { seeds: 3, onProgress: (done, soFar) => seen.push([done, soFar()]) })
  expect(seen).toEqual([1, 2, 3].map((seeds) => [seeds, sampleRunMaps({}, { seeds })]))
})

test('a reachable follower counts only if paths lead to it', () => {
  const after = (reachable) => {
    const shop = {
      count: 1,
      rows: 8,
      notAdjacentTo: ['camp'],
      prefer: { after: { type: 'camp', reachable } },
    }
    return sampleRunMaps({ types: { ...BARE, camp: { count: 1, rows: 7 }, shop } }, { seeds: 10 })
      .types.shop.preferences.after
  }
  expect([after(false), after(true)]).toEqual([1, 0])
})

slowTest('it says which seeds fail, and why', () => {
  const report = sampleRunMaps({ rows: 5, cols: 2 }, { seeds: 1 })
  const { violations } = thrown(() => generateRunMap(0, { rows: 5, cols: 2 }))
  expect(report).toMatchObject({
    maps: 0,
    neverFails: false,
    failures: [{ seed: 0, violations }],
    routes: { min: 0, median: 0, mean: 0, max: 0 },
  })
})

test.each([
  [undefined, 'invalid-argument'],
  [{ seeds: 0 }, 'invalid-argument'],
  [{ seeds: 1, onProgress: 5 }, 'invalid-argument'],
  [{ seeds: 1_000_001 }, 'limit-exceeded'],
])('the sample %j is refused', (sample, code) => {
  expect(thrown(() => sampleRunMaps({}, sample)).code).toBe(code)
})
