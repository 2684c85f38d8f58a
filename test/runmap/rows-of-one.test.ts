import { diagnoseRunMapOptions, generateRunMap, resolveRunMapOptions } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../support/errors'
import { brokenRules } from './oracle'
import { innerRows, inRow, mapsOf, messagesOf, route, shopOf } from './support'

test.each([
  { perRow: [1, 3] },
  { perRow: [1, 2], starts: [1, 3], forks: 'mixed' },
  { perRow: [1, 4], rowPlan: { 7: { size: 4 } } },
])('%j gives rows of one, which hold any type', (options) => {
  const maps = mapsOf(options, 12)
  for (const map of maps) expect(brokenRules(map, resolveRunMapOptions(options))).toEqual([])
  const alone = maps.flatMap((map) =>
    innerRows(map)
      .map((row) => inRow(map, row))
      .filter(({ length }) => length === 1)
      .flat(),
  )
  expect(new Set(alone.map(({ type }) => type)).size).toBeGreaterThanOrEqual(3)
})

test('perRow of 1 is a single line with the usual types', () => {
  const { locations } = generateRunMap(1, { perRow: 1 })
  expect(locations).toHaveLength(15)
  expect(new Set(locations.map(({ type }) => type)).size).toBe(4)
})

test('one tavern in a row of one covers every route', () => {
  const options = {
    perRow: [1, 3],
    types: { tavern: { count: 1 } },
    routes: [route('tavern', { min: 1 })],
  }
  expect(brokenRules(generateRunMap(1, options), resolveRunMapOptions(options))).toEqual([])
})

test('only a row of one is exempt from defaultInRow', () => {
  expect(messagesOf('.o. .S. SS. .o.', shopOf(), { perRow: [1, 2] })).toEqual([
    'default-in-row: row 2: must have at least one combat location',
  ])
})

test('beside planned rows, a row of one may join any column', () => {
  const rowPlan = { 1: { size: 5 }, 3: { size: 5 } }
  const options = { rows: 5, perRow: 1, rowPlan, types: { elite: false, tavern: false } }
  expect(diagnoseRunMapOptions(options).status).toBe('possible')
})

test('the quick search is refused', () => {
  expect(thrown(() => generateRunMap(1, { perRow: [1, 3], search: 'quick' })).message).toContain(
    'does not support perRow',
  )
})
