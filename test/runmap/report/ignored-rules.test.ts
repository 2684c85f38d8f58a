import { diagnoseRunMapOptions, mergeRunMapOptions, PRESETS } from 'rulesmith/runmap'
import { expect, test } from 'vitest'

const ADVICE = 'name another type, or remove this option'
const VAULT = { types: { key: { count: 1 }, vault: { count: 1, needs: 'key' } } }

const ignoredIn = (...layers) =>
  diagnoseRunMapOptions(mergeRunMapOptions({ rows: 8 }, ...layers)).warnings.filter(
    ({ rule }) => rule === 'ignored-rule',
  )

test.each([
  [
    { types: { tavern: false }, routes: [{ types: ['tavern'], min: 1 }] },
    ['routes[0]', 'tavern', 'this route rule is ignored, because "tavern" was removed'],
  ],
  [
    {
      types: { elite: false, event: false },
      routes: { risk: { weights: { elite: 2, event: 1 }, max: 4 } },
    },
    [
      'routes.risk',
      'elite',
      'this route rule is ignored, because "elite" and "event" were removed',
    ],
  ],
  [
    { types: { elite: false }, routes: [{ types: ['tavern'], after: ['elite'] }] },
    [
      'routes[0].after',
      'elite',
      'this part of the route rule is ignored, because "elite" was removed',
    ],
  ],
  [
    { types: { elite: false, tavern: false }, routes: [{ types: ['tavern'], after: ['elite'] }] },
    ['routes[0]', 'tavern', 'this route rule is ignored, because "tavern" was removed'],
  ],
  [
    mergeRunMapOptions(VAULT, { types: { key: false } }),
    ['types.vault.needs', 'key', 'vault has no lock, because "key" was removed'],
  ],
])('a removed type turns off a rule of %j', (options, [path, type, cause]) => {
  expect(ignoredIn(options)).toEqual([
    { rule: 'ignored-rule', path, type, message: `${path}: ${cause}: ${ADVICE}` },
  ])
})

test("renaming a preset's type turns off its rule", () => {
  const renamed = { types: { tavern: false, campfire: { count: 2 } } }
  expect(ignoredIn(PRESETS.choices, renamed).map(({ path }) => path)).toContain('routes.rest')
})

test.each([
  { types: { tavern: false }, routes: [{ types: ['tavern', 'elite'], max: 2 }] },
  { types: { tavern: false }, fixedRows: { 3: 'tavern' }, routes: [{ types: ['tavern'], min: 1 }] },
  { types: { vault: { count: 1, needs: { item: 'candle' } } } },
  VAULT,
])('no rule of %j is turned off', (options) => {
  expect(ignoredIn(options)).toEqual([])
})
