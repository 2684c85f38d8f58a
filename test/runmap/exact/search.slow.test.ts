import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import {
  assignLocationTypes,
  generateRunMap,
  mergeRunMapOptions,
  PRESETS,
  resolveRunMapOptions,
  restoreRunMap,
  routeStats,
  sampleRunMaps,
  validateRunMap,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { keyOf } from '../../../src/rng/key'
import { searchExactly } from '../../../src/runmap/exact/search'
import { plausibleOptions } from '../../bench/runmap-options.js'
import { thrown } from '../../support/errors'
import { brokenRules } from '../oracle'
import { anyWitnessedCase } from '../rough'
import { BARE, inRow, ofType, upTo } from '../support'
import { mean, median, searchOnce, specFor, TIGHT } from './support'

const mapsOf = (count, input) => upTo(count).map((seed) => searchOnce(seed, input))

test('options that have a map get one, which keeps every rule and opens again', () => {
  fc.assert(
    fc.property(anyWitnessedCase(), anySeed(), ({ options }, seed) => {
      const map = searchOnce(seed, options)
      expect(map).toBeTypeOf('object')
      expect(brokenRules(map, options)).toEqual([])
      expect(restoreRunMap(JSON.stringify(map))).toEqual(map)
    }),
    { numRuns: 120 },
  )
})

test('the validator rejects no map of options as a designer might write them', () => {
  for (const seed of upTo(25)) expect(searchOnce(seed, plausibleOptions(seed))).toBeTypeOf('object')
})

test('a seed gives one map, whatever was generated before', () => {
  const options = resolveRunMapOptions(PRESETS.choices)
  const forwards = upTo(6).map((seed) => generateRunMap(seed, options))
  const backwards = upTo(6).map((seed) => generateRunMap(5 - seed, PRESETS.choices))
  expect(backwards.reverse()).toEqual(forwards)
})

test('a search stops when its steps run out', () => {
  const budget = { steps: 300_000 }
  expect(searchExactly({ spec: specFor(TIGHT[2]) }, keyOf(1), budget)).toBe('undecided')
  expect(budget.steps).toBeGreaterThan(-100_000)
})

describe('where the quick search fails', () => {
  test.each(TIGHT)('%j has a map', (options) => {
    expect(validateRunMap(generateRunMap(1, options), options)).toEqual([])
  })

  test('each seed gets a map of its own', () => {
    expect(sampleRunMaps(TIGHT[0], { seeds: 5 })).toMatchObject({
      differentMaps: 5,
      neverFails: true,
      reserveSeeds: [],
    })
  })

  test.each([
    ['the options ask for the quick search alone', { ...TIGHT[0], search: 'quick' }],
    ['the map is too long for the exact search', { ...TIGHT[0], rows: 257, cols: 2 }],
  ])('the refusal is undecided if %s', (_, options) => {
    expect(thrown(() => generateRunMap(1, options))).toMatchObject({
      code: 'unsatisfiable',
      message: expect.stringMatching(/^undecided: /),
    })
  })

  test('a layout of the game’s own is typed to the last cell that fits', () => {
    const cells = upTo(70).flatMap((row) => upTo(3).map((col) => ({ row: 69 - row, col })))
    const apart = { count: 68, notAdjacentTo: ['shop'] }
    const options = { types: { ...BARE, chest: { count: 68, priority: 1 }, shop: apart } }
    const typed = assignLocationTypes(cells, 1, options)
    expect(typed.map(({ row, col }) => ({ row, col }))).toEqual(cells)
    expect(['chest', 'shop'].map((type) => ofType({ locations: typed }, type).length)).toEqual([
      68, 68,
    ])
  })
})

describe('a layout of the game’s own', () => {
  const cells = upTo(4).flatMap((row) => [0, 1].map((col) => ({ row, col })))

  test('takes oneOf and defaultInRow', () => {
    const options = {
      types: { ...BARE, shop: { count: 2 } },
      defaultInRow: false,
      rowPlan: { 1: { oneOf: ['a', 'b'] } },
    }
    const types = assignLocationTypes(cells, 1, options).map(({ type }) => type)
    expect(types.slice(2, 6).sort()).toEqual(['a', 'b', 'shop', 'shop'])
  })

  test('refuses the rules that need paths', () => {
    const options = { forks: 'mixed', types: { elite: { notAfter: ['elite'] } } }
    const { code, violations } = thrown(() => assignLocationTypes(cells, 1, options))
    expect([code, ...violations.map(({ path }) => path)]).toEqual([
      'invalid-options',
      'types.elite.notAfter',
      'forks',
    ])
  })

  test('names default-in-row when two counts need the one cell that it leaves', () => {
    const options = { types: { ...BARE, a: { count: 1 }, b: { count: 1 } } }
    const { violations } = thrown(() => assignLocationTypes(cells.slice(0, 6), 1, options))
    expect(violations.map(({ rule }) => rule)).toEqual(['count', 'count', 'default-in-row'])
  })
})

describe('what gives way to the rules is still had where it can be', () => {
  // No draft keeps this, so each map has been through the solver.
  const routes = [{ types: ['combat'], maxStreak: 3 }]
  const solved = (count, options) => mapsOf(count, { search: 'exact', routes, ...options })

  test('hard rules leave a map its paths, and its elites their band', () => {
    const maps = mapsOf(30, PRESETS.choices)
    expect(median(maps.map((map) => routeStats(map).count))).toBeGreaterThanOrEqual(40)
    const elites = maps.flatMap((map) => ofType(map, 'elite'))
    expect(mean(elites.map(({ row }) => Number(row >= 5 && row <= 9)))).toBeGreaterThan(0.8)
  })

  test('every count in a range is drawn', () => {
    const counts = solved(30, { types: { shop: { count: [1, 4] } } }).map(
      (map) => ofType(map, 'shop').length,
    )
    expect(new Set(counts)).toEqual(new Set([1, 2, 3, 4]))
  })

  test('a share is met within a fifth', () => {
    const maps = solved(20, { types: { shop: { share: 0.15, notAfter: ['shop'] } } })
    const share = mean(maps.map((map) => ofType(map, 'shop').length / map.locations.length))
    expect(Math.abs(share - 0.15)).toBeLessThan(0.03)
  })

  test('a follower can be reached from most of its leaders', () => {
    const tavern = { count: 3, prefer: { after: { type: 'elite', rows: 2, reachable: true } } }
    const report = sampleRunMaps({ search: 'exact', routes, types: { tavern } }, { seeds: 20 })
    expect(report.types.tavern.preferences.after).toBeGreaterThan(0.8)
  })

  test('a hub stands in the middle, and a oneOf row is a real choice', () => {
    const rowPlan = { 6: { size: 1, oneOf: ['gate'] }, 7: { size: 2, oneOf: ['a', 'b'] } }
    for (const map of solved(15, { rowPlan })) {
      expect(inRow(map, 6).map(({ col }) => col)).toEqual([3])
      expect(new Set(inRow(map, 7).map(({ type }) => type)).size).toBe(2)
    }
  })
})

describe('long maps', () => {
  const shares = { elite: { share: 0.06 }, tavern: { share: 0.08 } }
  const danger = { weights: { combat: 1, elite: 3, tavern: -1 }, min: 40, max: 66 }

  test.each([
    ['a few taverns that every route meets', mergeRunMapOptions(PRESETS.choices, { rows: 48 })],
    ['a budget for the whole route', { rows: 64, types: shares, routes: [danger] }],
    [
      'a count too large to be summed whole',
      { rows: 100, types: { shop: { count: [150, 160] } }, forks: 'mixed', maxCorridor: 6 },
    ],
    [
      'walks with short corridors',
      mergeRunMapOptions(PRESETS.spireStrict, { rows: 60, maxCorridor: 5 }),
    ],
    [
      'the most rows',
      mergeRunMapOptions(PRESETS.spireStrict, {
        rows: 256,
        routes: [{ types: ['elite'], gap: 3 }],
      }),
    ],
  ])('%s', (_, options) => {
    const map = searchOnce(1, options)
    expect(map).toBeTypeOf('object')
    expect(map.locations.filter(({ next }) => next.length > 1).length).toBeGreaterThan(map.rows / 2)
  })

  test('one row more is past the limit', () => {
    expect(thrown(() => generateRunMap(1, { ...PRESETS.spireStrict, rows: 257 })).code).toBe(
      'limit-exceeded',
    )
  })
})
