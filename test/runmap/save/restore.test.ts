import fc from 'fast-check'
import { anyRunMap } from 'rulesmith/arbitraries'
import { BUILT_IN_TYPES, generateRunMap, PRESETS, restoreRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { asEditorsWrite } from '../../support/fuzz'
import { runs } from '../../support/mutation'
import { drawn } from '../support'

test('a map comes back as it was, as a copy, with the keys that a game added', () => {
  fc.assert(
    fc.property(fc.oneof(anyRunMap(), anyRunMap(PRESETS.spire)), (map) => {
      expect(JSON.stringify(restoreRunMap(JSON.stringify({ gold: 9, ...map })))).toBe(
        JSON.stringify({ ...map, gold: 9 }),
      )
      expect(restoreRunMap(map).locations[0].next).not.toBe(map.locations[0].next)
    }),
    runs(20),
  )
})

test('a save reads the same however an editor wrote it', () => {
  const map = generateRunMap(1)
  for (const text of Object.values(asEditorsWrite(map)))
    expect(restoreRunMap(text)).toStrictEqual(map)
})

test.each([
  [
    (map) => (map.format = 'rulesmith.tilemap'),
    'format: must be "rulesmith.runmap", not "rulesmith.tilemap"',
  ],
  [
    (map) => (map.version = 4),
    'version: the save has version 4, but the newest known is 3: update rulesmith to read it',
  ],
  [(map) => delete map.rows, 'rows: is missing'],
  [
    (map) => (map.locations = []),
    'locations: must be an array of length 3 or more, not an array of length 0',
  ],
  [(map) => (map.locations[1].type = 7), 'locations[1].type: must be a name'],
  [(map) => (map.locations[1].seen = true), 'locations[1]: unknown field "seen"'],
  [
    (map) => (map.locations[1].next = ['4']),
    'locations[1].next[0]: must be a whole number of at least 0, not "4"',
  ],
  [
    (map) => (map.locations[1].id = 2),
    'row 1, column 0: the id is 2, but must be 1, its index in the array',
  ],
  [
    (map) => map.locations[1].next.push(0),
    'row 1, column 0: the path to id 0 must go to the next row',
  ],
  [(map) => (map.rows = 4), 'row 2, column 1: the location is not on any route'],
])('damage is named: %s', (damage, message) => {
  const map = { ...drawn('.o. ooo .o.'), version: 1 }
  damage(map)
  const error = thrown(() => restoreRunMap(map))
  expect([error.code, error.message]).toEqual(['invalid-save', expect.stringContaining(message)])
})

test('with a list of types, any other is refused', () => {
  const map = drawn('.o. SoS .o.')
  expect(restoreRunMap(map, { types: [...BUILT_IN_TYPES, 'shop'] })).toEqual(map)
  expect(thrown(() => restoreRunMap(map, { types: ['combat', 'shops'] })).violations).toEqual([
    {
      rule: 'unknown-type',
      message: 'row 1, column 0: unknown type "shop" (did you mean "shops"?)',
      row: 1,
      col: 0,
      type: 'shop',
    },
    {
      rule: 'unknown-type',
      message: 'row 1, column 2: unknown type "shop"',
      row: 1,
      col: 2,
      type: 'shop',
    },
  ])
  expect(thrown(() => restoreRunMap(map, { types: 'shop' }))).toMatchObject({
    code: 'invalid-argument',
    message: 'options.types: must be an array, not "shop"',
  })
})

test('a save past a limit is refused before it is read', () => {
  for (const change of [{ rows: 1e9 }, { cols: 33 }, { locations: new Array(320_001) }]) {
    expect(thrown(() => restoreRunMap({ ...drawn('.o. ooo .o.'), ...change })).code).toBe(
      'limit-exceeded',
    )
  }
})
