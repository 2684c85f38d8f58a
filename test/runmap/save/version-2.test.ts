import fc from 'fast-check'
import { generateRunMap, restoreRunMap, retypeRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { attempt, thrown } from '../../support/errors'
import { filesIn } from '../../support/files'
import { asEditorsWrite } from '../../support/fuzz'
import { runs } from '../../support/mutation'
import { anyFreeMap } from '../client/support'
import { drawn, pathsOf } from '../support'

/** Version 2 of a small map, with data on its second location. */
function withData(data = { foes: ['rat', 'bat'], gold: 7.5, boss: null }) {
  const map = { ...drawn('.o. ooo ooo .o.'), version: 3 }
  map.locations[1].data = data
  return map
}

test('a map of any shape comes back as it was', () => {
  fc.assert(
    fc.property(anyFreeMap(), (map) => {
      expect(restoreRunMap(JSON.stringify(map))).toStrictEqual(map)
    }),
    runs(50),
  )
})

test.for(filesIn('examples/gallery', /\.json$/))(
  'a map of $path, and its retyping, have the latest version and are reopened whole',
  ({ text }) => {
    const map = generateRunMap(1, text)
    for (const one of [map, retypeRunMap(map, 2, text)]) {
      expect(restoreRunMap(JSON.stringify(one))).toStrictEqual(one)
      expect(one.version).toBe(3)
    }
  },
)

test('a save of version 1 opens exactly when each path is one step and crosses none', () => {
  const anyMap = fc.oneof(
    anyFreeMap(),
    fc
      .array(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 4, max: 6 })), {
        maxLength: 4,
      })
      .map((paths) => {
        const map = drawn('.o. ooo ooo .o.')
        for (const [from, to] of paths)
          map.locations[from].next = [...new Set([to, ...map.locations[from].next])]
        return map
      }),
  )
  fc.assert(
    fc.property(anyMap, (map) => {
      const paths = pathsOf(map)
      const isPlain = paths.every(
        ([a, b]) =>
          b.row === a.row + 1 &&
          Math.abs(a.col - b.col) <= 1 &&
          !paths.some(([c, d]) => c.row === a.row && c.col > a.col && d.col < b.col),
      )
      expect(attempt(() => restoreRunMap({ ...map, version: 1 })).error === undefined).toBe(isPlain)
    }),
    runs(200),
  )
})

test('data reads the same however an editor wrote it, and comes back as a copy', () => {
  const map = withData()
  for (const text of Object.values(asEditorsWrite(map)))
    expect(restoreRunMap(text)).toStrictEqual(map)
  expect(restoreRunMap(map).locations[1].data.foes).not.toBe(map.locations[1].data.foes)
})

test('data that a game set by hand is kept, also in a save of version 1', () => {
  const map = { ...generateRunMap(1), version: 1 }
  map.locations[3].data = 'cultist'
  expect(restoreRunMap(JSON.stringify(map))).toStrictEqual({ ...map, version: 3 })
})

test('a key called __proto__ in data stays a key', () => {
  const text = JSON.stringify(withData(JSON.parse('{ "__proto__": { "isAdmin": true } }')))
  const restored = restoreRunMap(text)
  expect(restored.locations[1].data.isAdmin).toBeUndefined()
  expect(JSON.stringify(restored)).toBe(text)
})

test.each([
  [(map) => (map.locations[2] = []), 'locations[2]: must be an object, not an array of length 0'],
  [(map) => (map.locations[2].prototype = 1), 'locations[2]: cannot have a field called __proto__'],
  [(map) => delete map.locations[2].next, 'locations[2].next: is missing'],
  [(map) => (map.locations[1].data = { at: 1n }), 'locations[1].data.at: must be plain JSON'],
  [(map) => (map.locations[2].col = 0), 'row 1, column 0: locations must be in different cells'],
  [(map) => map.locations[1].next.push(2), 'the path to id 2 must go to a later row'],
  [
    (map) => map.locations[1].next.push(4),
    'the path to id 4 must go to a later row, and must not be a duplicate',
  ],
  [(map) => map.locations[1].next.push(8), 'the path to id 8 must go to a later row'],
  [
    (map) => (map.locations[1].next = [7]),
    'row 2, column 0: the location is not on any route: it needs a path from an earlier row',
  ],
  [
    (map) => (map.locations[4].next = []),
    'row 2, column 0: the location is not on any route: it needs a path to a later row',
  ],
])('damage is named: %s', (damage, message) => {
  const map = withData()
  damage(map)
  const error = thrown(() => restoreRunMap(map))
  expect([error.code, error.message]).toEqual(['invalid-save', expect.stringContaining(message)])
})
