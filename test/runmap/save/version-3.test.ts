import {
  editRunMap,
  generateRunMap,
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
