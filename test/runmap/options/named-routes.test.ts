import {
  generateRunMap,
  mergeRunMapOptions as merge,
  PRESETS,
  resolveRunMapOptions,
  validateRunMap,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { allRoutes, mapsOf, route } from '../support'

const [REST, AFTER_ELITE, STREAK, SAFE_ROUTE] = PRESETS.choices.routes
const over = (...routes) => merge(PRESETS.choices, ...routes.map((routes) => ({ routes }))).routes
const duel = route('elite', { max: 1 })

test('the rules of the presets have names', () => {
  const names = ({ routes }) => routes.map(({ name }) => name)
  expect(names(PRESETS.choices)).toEqual(['rest', 'restAfterElite', 'streak', 'safeRoute'])
  expect(names(PRESETS.fair)).toEqual(['rest', 'streak'])
})

test('an entry changes, adds or removes one rule, and the others stay', () => {
  expect(over({ streak: { maxStreak: 5 }, duel, safeRoute: false, rest: undefined })).toEqual([
    REST,
    AFTER_ELITE,
    { ...STREAK, maxStreak: 5 },
    { name: 'duel', ...duel },
  ])
})

test('a list replaces all the rules below it', () => {
  expect(over({ rest: { min: 2 } }, [duel])).toEqual([duel])
})

test('weights take the place of types', () => {
  expect(over({ rest: { name: 'rest', weights: { tavern: 2 } } })[0]).toEqual({
    name: 'rest',
    weights: { tavern: 2 },
    min: 1,
  })
})

test('layers of named rules may be merged before they meet the preset', () => {
  const layers = [{ streak: { maxStreak: 5 }, rest: false }, { streak: { rows: [1, 9] } }]
  const difficulty = merge(...layers.map((routes) => ({ routes })))
  const expected = [AFTER_ELITE, { ...STREAK, maxStreak: 5, rows: [1, 9] }, SAFE_ROUTE]
  expect(merge(PRESETS.choices, JSON.stringify(difficulty)).routes).toEqual(expected)
  expect(over(...layers)).toEqual(expected)
})

test('named rules resolve to a list, whatever the order of their keys', () => {
  const rest = route('tavern', { min: 1 })
  const expected = [
    { name: 'duel', ...duel },
    { name: 'rest', ...rest },
  ]
  expect(resolveRunMapOptions({ routes: { rest, duel } }).routes).toEqual(expected)
  expect(resolveRunMapOptions({ routes: { duel, rest } }).routes).toEqual(expected)
})

test("a difficulty layer keeps the preset's guarantees", () => {
  for (const map of mapsOf(merge(PRESETS.choices, { routes: { duel } }), 5)) {
    for (const one of allRoutes(map)) {
      const count = (name) => one.filter(({ type }) => type === name).length
      expect([count('tavern') > 0, count('elite') <= 1]).toEqual([true, true])
    }
  }
})

test('a violation and a clash give the name of the rule', () => {
  const noTaverns = generateRunMap(1, { types: { tavern: false } })
  expect(validateRunMap(noTaverns, PRESETS.fair).map(({ path }) => path)).toContain(
    'routes.rest.min',
  )
  const tight = { rows: 6, routes: { many: route('event', { min: 3 }) } }
  const { message } = thrown(() => generateRunMap(1, tight)).violations[0]
  expect(message).toMatch(/^routes.many.min \(3\) .* set routes.many.min to [12]$/)
})

test('two layers may remove the same rule', () => {
  expect(over({ safeRoute: false }, { safeRoute: false })).toEqual([REST, AFTER_ELITE, STREAK])
})

const many = Object.fromEntries(Array.from({ length: 13 }, (_, i) => [`r${i}`, duel]))

test.each([
  ['routes.rset', /no earlier layer .*did you mean "rest"/, { rset: false }],
  ['routes.rset', /did you mean "rest".* needs types or weights/, { rset: { min: 2 } }],
  ['routes[0].min', /of at least 0/, { rest: { min: -1 } }],
  ['routes.rest', /min 1 is above max 0/, { rest: { max: 0 } }],
  ['routes.rest.min', /whole number/, { rest: { min: '2' } }],
  ['routes.rest', /an object/, { rest: true }],
  ['routes.Rest', /only by case/, { Rest: route('tavern', { min: 2 }) }],
  ['routes.rest.name', /the key is the name/, { rest: { name: 'other' } }],
  ['routes.rest', /two rules/, [REST, REST]],
  ['routes', /17 is past the limit of 16/, many],
])('%s is refused with %s', (path, cause, routes) => {
  const { violations } = thrown(() => resolveRunMapOptions(merge(PRESETS.choices, { routes })))
  expect(violations[0]).toMatchObject({ path, message: expect.stringMatching(cause) })
})

test.each([
  ['routes.rest', /negative only with weights/, { rest: route('tavern', { min: -1 }) }],
  ['routes', /17 rules is past the limit/, { ...many, a: duel, b: duel, c: duel, d: duel }],
])('without a lower layer, %s is refused with %s', (path, cause, routes) => {
  const { violations } = thrown(() => resolveRunMapOptions({ routes }))
  expect(violations[0]).toMatchObject({ path, message: expect.stringMatching(cause) })
})
