import {
  editRunMap,
  generateRunMap,
  maskRunMap,
  nextLocations,
  restoreRunMap,
  retypeRunMap,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'

function withNeeds(version, needs) {
  const map = { ...generateRunMap(1), version }
  map.locations[1].needs = needs
  return map
}

test('a lock is saved and restored', () => {
  const map = withNeeds(3, 'key')
  expect(restoreRunMap(JSON.stringify(map))).toStrictEqual(map)
})

test('a save in which a player could be stuck is refused', () => {
  const map = generateRunMap(1)
  for (const id of map.locations[0].next) map.locations[id].needs = 'key'
  expect(thrown(() => restoreRunMap(map)).violations).toContainEqual(
    expect.objectContaining({ rule: 'lock', row: 0 }),
  )
})

test.each([7, '', null, { item: 'key' }])('a lock of %j is refused with its path', (needs) => {
  expect(thrown(() => restoreRunMap(withNeeds(3, needs)))).toMatchObject({
    code: 'invalid-save',
    violations: [{ path: 'locations[1].needs' }],
  })
  expect(thrown(() => nextLocations(withNeeds(3, needs), [])).violations).toMatchObject([
    { path: 'map.locations[1].needs' },
  ])
})

test.each(['gold', { level: 3 }])(
  "a game's own needs of %j stays whole, in a map that stays at version 2",
  (needs) => {
    const old = withNeeds(2, needs)
    expect(restoreRunMap(JSON.stringify(old))).toStrictEqual(old)
    for (const map of [
      editRunMap(old, { type: 'setData', id: 0, data: 1 }).map,
      retypeRunMap(old, 1),
    ]) {
      expect([map.version, map.locations[1].needs]).toEqual([2, needs])
    }
  },
)

test('any other map of version 2 comes back as version 3', () => {
  expect(restoreRunMap(withNeeds(2, undefined))).toStrictEqual(generateRunMap(1))
})

test('locks, rows of one, data and own keys all come back, also from a masked map', () => {
  const options = {
    perRow: [1, 4],
    rowPlan: { 7: { size: 1 } },
    types: {
      key: { count: 1 },
      vault: { count: 2, needs: 'key' },
      shrine: { count: 1, needs: { item: 'candle' } },
    },
  }
  for (let seed = 0; seed < 10; seed++) {
    const own = { ...generateRunMap(seed, options), walked: [0], bag: { gold: 3 } }
    const { map } = editRunMap(own, { type: 'setData', id: 1, data: { foes: ['rat'] } })
    const masked = maskRunMap(map, [0], { sight: 2, hidden: ['vault'] })
    for (const one of [map, retypeRunMap(map, seed, options, { keep: [0] }), masked]) {
      expect(one.locations.flatMap(({ needs }) => needs ?? []).sort()).toEqual([
        'candle',
        'key',
        'key',
      ])
      expect(restoreRunMap(JSON.stringify(one))).toStrictEqual(one)
    }
    expect(restoreRunMap(JSON.stringify(map))).toMatchObject({ walked: [0], bag: { gold: 3 } })
  }
})

test.each([
  ['values', new Array(149_999).fill(0)],
  ['characters', 'x'.repeat(4_000_000)],
])("locks do not count towards the limit on the %s of a game's data", (_, data) => {
  const { map: full } = editRunMap(generateRunMap(1), { type: 'setData', id: 0, data })
  const types = { shrine: { count: 1, needs: { item: 'candle' } } }
  for (const map of [
    editRunMap(full, { type: 'setLock', id: 2, needs: 'candle' }).map,
    retypeRunMap(full, 1, { types }),
  ]) {
    const restored = restoreRunMap(JSON.stringify(map))
    expect(restored.locations.flatMap(({ needs }) => needs ?? [])).toEqual(['candle'])
  }
})

test('a save that was turned into JSON twice is refused', () => {
  const twice = JSON.stringify(JSON.stringify(generateRunMap(1)))
  expect(thrown(() => restoreRunMap(twice))).toMatchObject({
    code: 'invalid-save',
    message: expect.stringMatching(/^save: must be an object .*, not "/),
  })
})
