import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import {
  generateRunMap,
  mergeRunMapOptions,
  PRESETS,
  retypeRunMap,
  validateRunMap,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { readRunMapOptions } from '../../src/runmap/resolve'
import { attempt, thrown } from '../support/errors'
import { TYPE_RULES } from './exact/support'
import { brokenRules } from './oracle'
import { drawn, mapsOf, mean, ofType, upTo } from './support'

const LEAST = { change: 'least' }
const changed = (before, after) =>
  after.locations.filter(({ id, type }) => type !== before.locations[id].type)
const withMoreElites = (map, base, more) =>
  mergeRunMapOptions(base, { types: { elite: { count: ofType(map, 'elite').length + more } } })

test('a map that keeps the rules stays as it is', () => {
  for (const map of mapsOf(PRESETS.fair, 5))
    expect(retypeRunMap(map, 'any', PRESETS.fair, LEAST)).toEqual(map)
})

test('no typing that keeps the rules has fewer changes', () => {
  const NAMES = ['combat', 'elite', 'tavern']
  const map = drawn('.o. o.o ooo o.o .o.')
  const inner = map.locations.slice(1, -1)
  const typed = (types) => ({
    ...map,
    locations: map.locations.map((location) => ({
      ...location,
      type: types[location.id - 1] ?? 'combat',
    })),
  })
  const all = inner
    .reduce((lists) => lists.flatMap((list) => NAMES.map((name) => [...list, name])), [[]])
    .map(typed)
  const anyOptions = fc.record({
    types: fc.record({
      event: fc.constant(false),
      elite: fc.record({
        count: fc.nat(2),
        rows: fc.constant([1, -2]),
        prefer: fc.constant(false),
      }),
      tavern: fc.record({
        count: fc.constantFrom(1, [2, 3]),
        rowGap: fc.nat(1),
        notAdjacentTo: fc.constantFrom([], ['elite']),
      }),
    }),
    routes: fc.subarray([
      { types: ['tavern'], max: 1 },
      { types: ['combat'], maxStreak: 2 },
    ]),
  })
  const fewests = new Set()
  fc.assert(
    fc.property(fc.constantFrom(...all), anyOptions, anySeed(), (old, options, seed) => {
      const { value } = attempt(() => retypeRunMap(old, seed, options, LEAST))
      fc.pre(value !== undefined)
      const fewest = changed(old, value).length
      const keepsRules = (one) =>
        validateRunMap(one, options).every(({ rule }) => !TYPE_RULES.includes(rule))
      expect(brokenRules(value, readRunMapOptions(options), TYPE_RULES)).toEqual([])
      expect(all.filter((one) => changed(old, one).length < fewest && keepsRules(one))).toEqual([])
      fewests.add(fewest)
    }),
    { numRuns: 25 },
  )
  expect(fewests.size).toBeGreaterThan(3)
})

test('two more elites take two changes, and the kept rows stay', () => {
  const changes = mapsOf({}, 40).map((map, seed) => {
    const keep = map.locations.filter(({ row }) => row <= 3).map(({ id }) => id)
    const options = withMoreElites(map, {}, 2)
    const cursed = retypeRunMap(map, seed, options, { ...LEAST, keep })
    expect(validateRunMap(cursed, options)).toEqual([])
    expect(changed(map, cursed).filter(({ row }) => row <= 3)).toEqual([])
    return changed(map, cursed).length
  })
  expect(mean(changes)).toBeLessThan(2.5)
})

test('the seed decides where the change falls, evenly', () => {
  const map = drawn('.o. o.o o.o o.o .o.')
  const options = { types: { elite: false, tavern: false, event: false, shop: { count: 1 } } }
  const shops = upTo(600).map(
    (seed) => ofType(retypeRunMap(map, seed, options, LEAST), 'shop')[0].id,
  )
  for (const id of [1, 2, 3, 4, 5, 6])
    expect(mean(shops.map((one) => one === id))).toBeCloseTo(1 / 6, 1)
})

test('rules that no change can meet, and an unknown kind of change, are refused', () => {
  const map = generateRunMap(1)
  const keep = map.locations.map(({ id }) => id)
  expect(
    thrown(() => retypeRunMap(map, 1, withMoreElites(map, {}, 1), { ...LEAST, keep })).code,
  ).toBe('unsatisfiable')
  expect(thrown(() => retypeRunMap(map, 1, {}, { change: 'few' })).violations).toMatchObject([
    { path: 'settings.change' },
  ])
})
