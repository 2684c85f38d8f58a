// The properties of the rules that only the exact search keeps. Each draws options that turn its
// rule on, and asks the oracle, which spells out every route.
import fc from 'fast-check'
import { anyRunMapOptions, anySeed } from 'rulesmith/arbitraries'
import { generateRunMap, resolveRunMapOptions } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { exactOnlyOptions } from '../../src/runmap/rules/apply'
import { thrown } from '../support/errors'
import { runs } from '../support/mutation'
import { ruleHolds } from '../support/rules'
import { brokenRules } from './oracle'
import { route } from './support'

const RUNS = runs(12)
const whole = (min, max) => fc.integer({ min, max })
const ROOMY = { types: { tavern: { count: [2, 4] }, shop: { count: [2, 4] } } }

/** Maps of 9 to 12 rows, under options that all have one, break no rule at all. */
function keepsAll(anyOptions) {
  return fc.property(anySeed(), whole(9, 12), anyOptions, (seed, rows, more) => {
    const options = resolveRunMapOptions({ ...ROOMY, rows, ...more })
    expect(brokenRules(generateRunMap(seed, options), options)).toEqual([])
  })
}

ruleHolds(
  'walks',
  'so many walks cover every path',
  keepsAll(fc.record({ walks: whole(2, 7) })),
  RUNS,
)

ruleHolds(
  'row-plan',
  'a planned row and its repeats have their size and types',
  keepsAll(
    fc.tuple(whole(1, 3), whole(1, 7), whole(3, 5)).map(([row, size, every]) => ({
      rowPlan: { [row]: { size, oneOf: ['altar', 'forge'], every }, '-1': { size: [1, 2] } },
    })),
  ),
  RUNS,
)

ruleHolds(
  'exits',
  'a location has so many, or one to each of the next row',
  keepsAll(fc.record({ exits: fc.constantFrom(2, [1, 2], [2, 3]), crossings: fc.constant(true) })),
  RUNS,
)

ruleHolds(
  'corridor',
  'no route goes long without a fork',
  keepsAll(fc.record({ maxCorridor: whole(1, 4) })),
  RUNS,
)

ruleHolds(
  'fork',
  'the exits of a location differ',
  keepsAll(fc.record({ forks: fc.constantFrom('mixed', 'distinct') })),
  RUNS,
)

ruleHolds(
  'not-after',
  'no path leads from a listed type',
  keepsAll(
    fc
      .subarray(['combat', 'elite', 'shop'], { minLength: 1 })
      .map((notAfter) => ({ types: { shop: { count: 3, notAfter } } })),
  ),
  RUNS,
)

test.each([
  route('shop', { min: 1, rows: [1, 6] }),
  route('event tavern', { gap: 1 }),
  route('tavern', { after: ['elite'], within: 3 }),
  { weights: { combat: 1, elite: 3, tavern: -1 }, min: 4, max: 8 },
  route('elite', { max: 0, some: true }),
  route('event shop', { min: 3, maxStreak: 1, some: true }),
])('the routes, spelt out, keep %j', (rule) => {
  fc.assert(keepsAll(fc.constant({ routes: [rule] })), runs(6))
})

test('any options for the exact search give maps that keep every rule', () => {
  fc.assert(
    fc.property(anySeed(), anyRunMapOptions({ search: 'exact' }), (seed, options) => {
      expect(brokenRules(generateRunMap(seed, options), resolveRunMapOptions(options))).toEqual([])
    }),
    runs(20),
  )
})

test('options for the exact search draw on every option that needs it, and the others on none', () => {
  const fieldsOf = (which) =>
    new Set(
      fc
        .sample(anyRunMapOptions(which), { numRuns: 40, seed: 1 })
        .flatMap((options) =>
          exactOnlyOptions(resolveRunMapOptions(options)).map((path) => path.at(-1)),
        ),
    )
  expect([...fieldsOf({ search: 'exact' })].sort().join(' ')).toBe(
    'after crossings defaultInRow exits forks gap maxCorridor needs notAfter perRow rowPlan rows some walks weights',
  )
  expect(fieldsOf()).toEqual(new Set())
})

test.each([null, { search: 'slow' }])('options cannot be drawn for %j', (which) => {
  expect(thrown(() => anyRunMapOptions(which)).code).toBe('invalid-argument')
})
