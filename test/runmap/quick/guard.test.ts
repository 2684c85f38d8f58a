import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import { expect, test } from 'vitest'
import { keyOf } from '../../../src/rng/key'
import { randomFor } from '../../../src/runmap/model/draws'
import { placeLocations } from '../../../src/runmap/place'
import { assignTypes } from '../../../src/runmap/quick/assign/assign'
import { toRunMap } from '../../../src/runmap/quick/search'
import { cellsWith, toggle } from '../../../src/runmap/quick/state/assignment'
import { readSpec } from '../../../src/runmap/resolve'
import { DEFAULT } from '../../../src/runmap/spec/type-numbers'
import { runs, slowTest } from '../../support/mutation'
import { allRoutes, BARE, keepsRouteRule, route, upTo } from '../support'

function searchOf(options, seed, steps) {
  const spec = readSpec(options)
  const search = { spec, random: randomFor(keyOf(seed), 'test'), steps }
  const assignment = assignTypes(search, placeLocations(spec, search.random), true)
  return { search, assignment }
}

test('the guard allows a type exactly where every route still keeps its rules', () => {
  const anyRule = fc.oneof(
    fc.integer({ min: 1, max: 3 }).map((max) => route('shop', { max })),
    fc.integer({ min: 1, max: 2 }).map((maxStreak) => route('shop', { maxStreak })),
    fc.integer({ min: 4, max: 7 }).map((min) => route('combat', { min })),
  )
  const anyRules = fc.array(anyRule, { minLength: 1, maxLength: 3 })
  // Rows come in any order, so that what the guard knows goes stale on both sides.
  const anyRows = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 6, maxLength: 12 })
  const verdicts = new Set()
  fc.assert(
    fc.property(anySeed(), anyRules, anyRows, (seed, routes, rows) => {
      const types = { ...BARE, shop: { count: [0, 1] } }
      const { assignment } = searchOf({ rows: 10, types, routes }, seed, 1e5)
      const [shop] = assignment.spec.placedTypes
      const isKept = () =>
        allRoutes(toRunMap(assignment, assignment.paths)).every((one) =>
          routes.every((rule) => keepsRouteRule(one, rule)),
        )
      for (const row of rows) {
        const free = cellsWith(assignment, DEFAULT, row)
        const safe = assignment.guard.safeForType(row, free, shop)
        for (const cell of upTo(7).map((col) => 1 << col)) {
          if (!(free & cell)) continue
          toggle(assignment, shop, row, cell)
          expect(isKept()).toBe((safe & cell) !== 0)
          verdicts.add((safe & cell) !== 0)
          toggle(assignment, shop, row, cell)
        }
        toggle(assignment, shop, row, safe & -safe)
      }
    }),
    runs(60),
  )
  expect(verdicts).toEqual(new Set([true, false]))
})

slowTest('a dead end costs a bounded number of steps, however wide its rows are', () => {
  const routes = [route('combat', { maxStreak: 8 })]
  const { search, assignment } = searchOf({ rows: 300, cols: 32, perRow: 32, routes }, 1, 0)
  expect(assignment).toBeUndefined()
  expect(search.obstacle[0]).toBe('route')
  expect(-search.steps).toBeLessThan(1_000_000)
})
