import fc from 'fast-check'
import {
  bestRoute,
  checkRoute,
  generateRunMap,
  layoutRunMap,
  maskRunMap,
  nextLocations,
  reachableFrom,
  restoreRunMap,
  routeStats,
  runMapToSvg,
  runMapToText,
  viewRunMap,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'
import { anyRun, ids } from './support'

const anyFog = fc.record(
  {
    sight: fc.nat(4),
    hidden: fc.subarray(['event', 'elite', 'shop']),
    as: fc.constantFrom('fog', 'combat'),
  },
  { requiredKeys: [] },
)

function isHidden(map, walked, { sight = Infinity, hidden = [] }, { id, row, type }) {
  const rowsAhead = row - (walked.length > 0 ? map.locations[walked.at(-1)].row : -1)
  return rowsAhead > sight || (hidden.includes(type) && !walked.includes(id))
}

test('a hidden location keeps its id, place and paths, and any other is whole', () => {
  fc.assert(
    fc.property(anyRun(), anyFog, ({ map: bare, walked }, fog) => {
      const locations = bare.locations.map((one) => ({ ...one, data: [one.type], loot: one.id }))
      const map = { ...bare, locations, seed: 'secret' }
      const masked = maskRunMap(map, walked, fog)
      expect(Object.keys(masked)).toEqual(['format', 'version', 'cols', 'rows', 'locations'])
      for (const location of locations) {
        const { id, row, col, next } = location
        const blank = { id, row, col, type: fog.as ?? 'unknown', next }
        expect(masked.locations[id]).toStrictEqual(
          isHidden(map, walked, fog, location) ? blank : location,
        )
        expect(masked.locations[id].next).not.toBe(next)
        expect(masked.locations[id].data).not.toBe(location.data)
      }
    }),
    runs(60),
  )
})

test('two maps that differ only in what is hidden have the same text when masked', () => {
  fc.assert(
    fc.property(anyRun(), anyFog, ({ map, walked }, fog) => {
      const locations = map.locations.map((location) =>
        isHidden(map, walked, fog, location)
          ? { secret: 1, data: 'mimic', ...location, type: fog.hidden?.at(-1) ?? 'lair' }
          : location,
      )
      expect(JSON.stringify(maskRunMap({ ...map, locations, notes: 'x' }, walked, fog))).toBe(
        JSON.stringify(maskRunMap({ ...map, version: 1 }, walked, fog)),
      )
    }),
    runs(60),
  )
})

test('a masked map is walked, drawn and restored as the map is', () => {
  fc.assert(
    fc.property(anyRun(), anyFog, ({ map, walked, jumps }, fog) => {
      const masked = maskRunMap(map, walked, fog)
      const answers = (one) => [
        ids(nextLocations(one, walked, { jumps })),
        checkRoute(one, walked, { jumps }).ok,
        ids(reachableFrom(one, 0)),
        viewRunMap(one, walked, { jumps }).locations.map(({ state }) => state),
        layoutRunMap(one, 1),
        routeStats(one).count,
        bestRoute(one, {}),
      ]
      expect(answers(masked)).toEqual(answers(map))
      expect(restoreRunMap(JSON.stringify(masked))).toEqual(masked)
    }),
    runs(40),
  )
})

test('a hidden location keeps its lock, and nothing else', () => {
  const map = generateRunMap(1, { types: { key: { count: 1 }, vault: { count: 2, needs: 'key' } } })
  const masked = maskRunMap(map, [], { sight: 0 })
  expect(masked.locations.filter(({ needs }) => needs)).toHaveLength(2)
  expect(masked.locations).toEqual(
    map.locations.map((location) => ({ ...location, type: 'unknown' })),
  )
})

test('after a teleport, what was visited stays in sight', () => {
  const map = generateRunMap(1)
  const events = map.locations.filter(({ type }) => type === 'event')
  const visited = ids([events[0], events.at(-1)])
  const masked = maskRunMap(map, visited, { hidden: ['event'] })
  expect(ids(masked.locations.filter(({ type }) => type === 'event'))).toEqual(visited)
})

test('the pictures of a masked map name no hidden type', () => {
  const masked = maskRunMap(generateRunMap(1), 0, { hidden: ['elite', 'tavern'] })
  for (const picture of [runMapToText(masked), runMapToSvg(masked, { walked: 0 })]) {
    expect(picture).toContain('unknown')
    expect(picture).not.toMatch(/elite|tavern/)
  }
})

test.each([
  ['options.hidden[0]', [0], { hidden: ['Elite'] }],
  ['options.sight', [0], { sight: -1 }],
  ['options.as', [0], { as: '' }],
  ['options.as', [0], { as: 'Combat' }],
  ['walked[1]', [0, 999], {}],
])('a bad %s is refused', (path, walked, options) => {
  expect(thrown(() => maskRunMap(generateRunMap(1), walked, options))).toMatchObject({
    code: 'invalid-argument',
    violations: [{ path }],
  })
})
