import Ajv from 'ajv'
import fc from 'fast-check'
import { mergeRunMapOptions, PRESETS, resolveRunMapOptions } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { runMapLayerSchema, runMapSchema } from '../../../scripts/schema/runmap'
import { attempt } from '../../support/errors'

const ajv = new Ajv({ strict: false })
const fitsSchema = ajv.compile(runMapSchema())
const fitsLayerSchema = ajv.compile(runMapLayerSchema())

/** The faults that show only when two values are compared, which JSON Schema cannot do. */
const BEYOND_A_SCHEMA = /is above max|unknown type|no rule to remove|its rows|not allowed in rows/

const one = fc.constantFrom
/** An object with up to `most` of these fields. */
const few = (model, most = 3) =>
  fc
    .subarray(Object.keys(model), { maxLength: Math.min(most, Object.keys(model).length) })
    .chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, model[key]]))))

const anyName = one('combat', 'elite', 'tavern', 'Tavern', 'COMBAT')
const anyTypeRule = fc.oneof(
  one(false),
  few({
    count: one(false, 1, [0, 2]),
    share: one(false, 0.1),
    rowShare: one(false, 0.5),
    maxPerRow: one(false, 1),
    wideRow: one(false, 4, 8),
    rowGap: one(false, 0, 1),
    rowGapFrom: one(false, 0, 5, 10),
    notAdjacentTo: one(false, ['elite']),
    notAfter: one([], ['elite']),
    needs: one(false, 'combat', { item: 'key' }),
  }),
)
const anyRouteRule = fc
  .tuple(
    one({ types: ['elite'] }, { weights: { elite: 2 } }, { weights: {} }, {}),
    few({
      types: one(['tavern']),
      min: one(-1, 0, 1),
      max: one(2),
      maxStreak: one(2),
      gap: one(0, 1),
      after: one(['event']),
      within: one(2),
      some: fc.boolean(),
      rows: one([1, 5]),
    }),
  )
  .map(([counted, rest]) => ({ ...counted, ...rest }))
const anyPlan = fc.oneof(
  one(false),
  few({
    size: one(2, [1, 8], 5),
    oneOf: anyName.chain((name) => one([name], { [name]: 2 }, { [name]: 0 })),
    every: one(3),
  }),
)
const anyOptions = few({
  cols: one(4, 7, 9),
  rows: one(20, 300),
  perRow: one([2, 5], [3, 5], 3, 1, [1, 3]),
  starts: one(1, [1, 1], 2),
  extraPaths: one(0.5, 1),
  walks: one(false, 3),
  exits: one(false, 2, [1, 2]),
  crossings: fc.boolean(),
  defaultInRow: fc.boolean(),
  maxCorridor: one(false, 0),
  forks: one('any', 'mixed'),
  search: one('quick', 'exact'),
  defaultType: one('combat', 'tavern', 'Tavern', 'room'),
  types: few(
    Object.fromEntries(
      ['combat', 'elite', 'tavern', 'event', 'Event', 'shop'].map((name) => [name, anyTypeRule]),
    ),
    2,
  ),
  fixedRows: few({ 4: anyName, '-1': one('boss', false) }),
  rowPlan: few({ 0: anyPlan, 5: anyPlan, '-2': anyPlan }, 2),
  routes: fc.oneof(
    fc.array(anyRouteRule, { maxLength: 1 }),
    few({ rest: fc.oneof(anyRouteRule, one(false)) }),
  ),
})

function faultsOf(options) {
  const { error } = attempt(() => resolveRunMapOptions(options))
  return !error || error.code === 'unsatisfiable' ? [] : error.violations
}

test('the schema and the library agree on every fault that a schema can state', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const faults = faultsOf(options).map(({ message }) => message)
      fc.pre(faults.length === 0 || faults.some((message) => !BEYOND_A_SCHEMA.test(message)))
      expect(fitsSchema(options), faults.join('\n')).toBe(faults.length === 0)
      if (faults.length === 0) expect(fitsLayerSchema(options)).toBe(true)
    }),
    { numRuns: 3000 },
  )
})

test.each([
  [{ types: { elite: { count: false } } }, true],
  [{ types: { elite: { prefer: { after: { type: 'elite' } } } } }, true],
  [{ types: { elite: { notAdjacentTo: ['combat'] } } }, true],
  [{ routes: [{ weights: {}, min: 0 }] }, false],
  [{ routes: [{ types: ['tavern'], min: 1, within: 2 }] }, false],
])('%j is refused, and as a layer only if no other layer could mend it', (options, isLayer) => {
  expect(faultsOf(options)).not.toEqual([])
  expect([fitsSchema(options), fitsLayerSchema(options)]).toEqual([false, isLayer])
})

test.each(Object.keys(PRESETS))('%s fits the schema, also when merged and resolved', (name) => {
  const merged = mergeRunMapOptions(PRESETS[name], { walks: 4 })
  for (const options of [PRESETS[name], merged, resolveRunMapOptions(merged)]) {
    expect(fitsSchema(options)).toBe(true)
  }
})
