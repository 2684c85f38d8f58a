import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import {
  generateRunMap,
  PRESETS,
  restoreRunMap,
  retypeRunMap,
  validateRunMap,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { brokenRules } from '../oracle'
import { anyWitnessedCase } from '../rough'
import { BARE, ofType, upTo } from '../support'
import { TYPE_RULES } from './support'

const withoutTypes = (map) => ({
  ...map,
  locations: map.locations.map((location) => ({ ...location, type: '', needs: undefined })),
})
const typesOf = (map) => map.locations.map(({ type }) => type)

/** One location in each row, with these paths. */
const line = (...nexts) => ({
  format: 'rulesmith.runmap',
  version: 3,
  cols: 2,
  rows: nexts.length,
  locations: nexts.map((next, id) => ({ id, row: id, col: 0, type: 'combat', next })),
})

test('the shape and the kept types stay, and the rules about types hold', () => {
  fc.assert(
    fc.property(
      anyWitnessedCase(),
      anySeed(),
      fc.array(fc.nat()),
      ({ map, options }, seed, picks) => {
        const keep = picks.map((pick) => pick % map.locations.length)
        const before = JSON.stringify(map)
        const retyped = retypeRunMap(map, seed, options, { keep })
        expect(JSON.stringify(map)).toBe(before)
        expect(withoutTypes(retyped).locations).toEqual(withoutTypes(map).locations)
        expect(keep.map((id) => retyped.locations[id].type)).toEqual(
          keep.map((id) => map.locations[id].type),
        )
        expect(brokenRules(retyped, options, TYPE_RULES)).toEqual([])
        expect(restoreRunMap(retyped)).toEqual(retyped)
      },
    ),
    { numRuns: 80 },
  )
})

test('each seed gives its own types, and one seed always the same', () => {
  const map = generateRunMap(1, PRESETS.fair)
  const retyped = upTo(8).map((seed) => retypeRunMap(map, seed, PRESETS.fair))
  expect(retyped.flatMap((other) => validateRunMap(other, PRESETS.fair))).toEqual([])
  expect(new Set(retyped.map((other) => `${typesOf(other)}`)).size).toBe(8)
  expect(retypeRunMap(map, 3, PRESETS.fair)).toEqual(retyped[3])
})

test('the rules about shape do not bind, and the size is the map’s', () => {
  const retyped = retypeRunMap(generateRunMap(1), 1, {
    rows: 4,
    walks: 2,
    exits: 1,
    maxCorridor: 0,
  })
  expect(validateRunMap(retyped)).toEqual([])
})

test('the result shares nothing with the map, and keeps the game’s fields', () => {
  const map = generateRunMap(1)
  Object.assign(map.locations[2], { data: { loot: [1] }, seen: true })
  const { version, locations } = retypeRunMap(map, 1)
  expect([version, locations[2]]).toMatchObject([3, { data: { loot: [1] }, seen: true }])
  expect(locations[2].data).not.toBe(map.locations[2].data)
  expect(locations[2].next).not.toBe(map.locations[2].next)
})

test('route rules hold along a path that skips rows', () => {
  const options = {
    types: { ...BARE, shop: { count: 1 } },
    defaultInRow: false,
    routes: [{ types: ['shop'], min: 1 }],
  }
  for (const seed of upTo(10)) {
    const retyped = retypeRunMap(line([1, 3], [2], [3], [4], []), seed, options)
    expect(ofType(retyped, 'shop').map(({ id }) => id)).toEqual([3])
  }
})

test('types that cannot be had are refused with the clash, and advice that helps', () => {
  const map = line([1], [2], [3], [])
  const options = { types: { ...BARE, shop: { count: 2 } }, defaultInRow: false }
  const { code, message, violations } = thrown(() => retypeRunMap(map, 1, options, { keep: [1] }))
  expect([code, violations]).toMatchObject([
    'unsatisfiable',
    [{ rule: 'count', path: 'types.shop.count' }],
  ])
  expect(message).toMatch(/^impossible: .*with the kept types.*set types.shop.count to \[1,2\]$/s)
})

test.each([
  ['unknown-type', 'dragon', {}],
  ['rows', 'elite', {}],
  ['fixed-row', 'combat', { fixedRows: { 1: 'gate' } }],
  ['row-plan', 'combat', { rowPlan: { 1: { oneOf: ['a', 'b'] } } }],
])('a kept type that breaks %s is named with its place', (rule, type, options) => {
  const map = generateRunMap(1)
  map.locations[1].type = type
  expect(thrown(() => retypeRunMap(map, 1, options, { keep: [1] }))).toMatchObject({
    code: 'unsatisfiable',
    violations: [{ rule, type, row: 1, col: map.locations[1].col }],
  })
})

test.each([
  [
    'invalid-argument',
    /settings.keep\[1\] must be an id from 0 to 3/,
    line([1], [2], [3], []),
    { keep: [0, 4] },
  ],
  ['invalid-argument', /settings.keep/, line([1], [2], [3], []), { keep: 1 }],
  ['invalid-argument', /did you mean "keep"/, line([1], [2], [3], []), { kept: [] }],
  ['invalid-argument', /not on any route/, line([1], [], [3], []), {}],
  ['limit-exceeded', /map.rows: 257 .* 256/, line(...upTo(256).map((id) => [id + 1]), []), {}],
])('bad input is %s: %s', (code, message, map, settings) => {
  expect(thrown(() => retypeRunMap(map, 1, { types: BARE }, settings))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  })
})
