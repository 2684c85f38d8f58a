// Whether options give a map never depends on the seed, and seeds do not share a map.
// It imports the source, because one test replaces the quick search.

import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { keyOf } from '../../src/rng/key'
import {
  diagnoseRunMapOptions,
  generateRunMap,
  PRESETS,
  resolveRunMapOptions,
  sampleRunMaps,
  validateRunMap,
} from '../../src/runmap'
import { searchExactly } from '../../src/runmap/exact/search'
import { findQuickly } from '../../src/runmap/find'
import { FALLBACK_KEY } from '../../src/runmap/model/draws'
import * as quickSearch from '../../src/runmap/quick/search'
import { readSpec } from '../../src/runmap/resolve'
import { brokenRules } from './oracle'
import { route, upTo } from './support'

const { runSearch } = quickSearch
const FAULT = { rule: 'route', message: 'no map was found' }
/** A quick search that finds a map only for the keys that pass a test. */
const succeedingIf = (test) => (search) => (test(search.key) ? runSearch(search) : FAULT)
const textOf = ({ row, col, type }) => `${row} ${col} ${type}`

/** The part of a map's locations that another has too, in the same place and of the same type. */
function likeness(map, other) {
  const known = new Set(other.locations.map(textOf))
  return (
    map.locations.filter((location) => known.has(textOf(location))).length / map.locations.length
  )
}

test.each([
  [20, 7],
  [18, 6],
])('%i rows with at most %i combats on a route give each seed its own map', (rows, max) => {
  const options = resolveRunMapOptions({ rows, routes: [route('combat', { max })] })
  const maps = upTo(2).map((seed) => generateRunMap(seed, options))
  expect(maps.flatMap((map) => validateRunMap(map, options))).toEqual([])
  expect(maps[0]).not.toEqual(maps[1])
})

describe('where only the quick search is allowed', () => {
  test('a seed that would find a map is refused like all others', () => {
    // The failed trial is remembered, so no other test may have these options.
    const spec = readSpec({ search: 'quick', defaultType: 'refused' })
    const quick = succeedingIf((key) => key !== FALLBACK_KEY)
    for (const seed of upTo(3))
      expect(findQuickly({ spec }, keyOf(seed), quick)).toEqual({
        status: 'undecided',
        fault: FAULT,
      })
  })

  test('seeds that find no map each get another, made from the fallback map', () => {
    const options = { ...PRESETS.fair, search: 'quick' }
    const quick = succeedingIf((key) => key === FALLBACK_KEY)
    const found = upTo(3).map((seed) =>
      findQuickly({ spec: readSpec(options) }, keyOf(seed), quick),
    )
    expect(found.map(({ isFallback }) => isFallback)).toEqual([true, true, true])
    expect(new Set(found.map(({ map }) => JSON.stringify(map))).size).toBe(3)
    for (const { map } of found) expect(brokenRules(map, resolveRunMapOptions(options))).toEqual([])
  })
})

test('a sample and a diagnosis tell of the seeds whose maps come from the fallback map', () => {
  // Real options that defeat all of a seed's searches take seconds to do so.
  const failing = succeedingIf((key) => key === FALLBACK_KEY)
  const spy = vi.spyOn(quickSearch, 'runSearch').mockImplementation(failing)
  onTestFinished(() => spy.mockRestore())
  const options = { search: 'quick', rows: 1100, cols: 2, types: { event: false } }
  expect(sampleRunMaps(options, { seeds: 2 })).toMatchObject({
    neverFails: true,
    failures: [],
    reserveSeeds: [0, 1],
    differentMaps: 2,
  })
  expect(diagnoseRunMapOptions(options).warnings).toMatchObject([
    { rule: 'reserve-map', message: expect.stringContaining('4 of the first 4 seeds') },
  ])
})

test('a seed whose quick search fails gets its own map from the exact search', () => {
  const quick = succeedingIf((key) => key === FALLBACK_KEY)
  const found = findQuickly({ spec: readSpec({ rows: 12 }) }, keyOf(1), quick)
  expect(found).toMatchObject({
    isFallback: false,
    map: generateRunMap(1, { rows: 12, search: 'exact' }),
  })
})

test('an exact search with no steps of its own goes from the fallback map to a new one', () => {
  const spec = readSpec(PRESETS.choices)
  const fallback = searchExactly({ spec }, FALLBACK_KEY, { steps: Infinity })
  for (const seed of upTo(4)) {
    const { map, isFallback } = searchExactly({ spec }, keyOf(seed), { steps: 0 }, fallback)
    expect([isFallback, validateRunMap(map, PRESETS.choices)]).toEqual([true, []])
    expect(likeness(map, fallback.map)).toBeLessThan(0.7)
  }
})

test('a map that a game changes leaves the maps of other calls as they were', () => {
  const options = resolveRunMapOptions(PRESETS.choices)
  const saved = JSON.stringify(generateRunMap(1, options))
  generateRunMap(1, options).locations[0].next.pop()
  expect(JSON.stringify(generateRunMap(1, options))).toBe(saved)
})
