import fc from 'fast-check'
import * as tilemap from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { attempt, thrown } from '../../support/errors'
import { ART, anyBuiltMap, BUILT_ART, grown } from './maps'

const map = grown(1, 6)
const view = Object.freeze({ tileWidth: 64, tileHeight: 32, elevationHeight: 8 })
const area = Object.freeze({ minX: 0, minY: 0, maxX: 4, maxY: 4 })
const viewport = Object.freeze({ x: 0, y: 0, width: 99, height: 99, margin: 1 })

/** Sound arguments for each function, under the names that its errors use. */
const CALLS = {
  positionOnRoute: { map, pathId: 'main_path_0', distance: 1 },
  pathTilesInRange: { map, x: 1, y: 1, range: 3 },
  buildSpots: { map, kind: 'tower', area },
  poweredBy: { map, x: 1, y: 1, kind: 'tower' },
  blobIndex: { map, x: 1, y: 1 },
  cliffMask: { map, x: 1, y: 1 },
  trailMask: { map, x: 1, y: 1 },
  autotileMask: { map, x: 1, y: 1 },
  toIsometric: { place: Object.freeze({ x: 1, y: 1, elevation: 1 }), view },
  fromIsometric: { map, point: Object.freeze({ x: 1, y: 1 }), view },
  visibleTiles: { map, viewport, view },
  isometricBounds: { area, view },
  toTiledJson: { map, tileset: Object.freeze(ART) },
  tiledPatch: { map, change: Object.freeze({ kind: 'tower', x: 1, y: 1 }), tileset: ART },
}
const NOT_NUMBERS = [null, Number.NaN, true, {}, [], Symbol('x'), 1n, () => 1, Object.create(null)]
const EXTREMES = [0, -0, -1, 0.5, 5e-324, 1e308, -1e308, Infinity, -Infinity]

const EXPORTS = { ...tilemap }
const call = (name, changes = {}) => EXPORTS[name](...Object.values({ ...CALLS[name], ...changes }))

/** Each way of putting `value` in place of one argument, or of one field of an argument. */
function* substitutions(name, value) {
  for (const [argument, sound] of Object.entries(CALLS[name])) {
    yield [argument, { [argument]: value }]
    if (typeof sound !== 'object' || sound === map) continue
    for (const field of Object.keys(sound)) {
      yield [`${argument}.${field}`, { [argument]: { ...sound, [field]: value } }]
    }
  }
}

describe.each(Object.keys(CALLS))('%s', (name) => {
  test('changes nothing, and returns plain data', () => {
    const before = map.toJSON()
    const result = call(name)
    expect(structuredClone(result)).toStrictEqual(result)
    expect(map.toJSON()).toEqual(before)
  })

  test('names an argument or a field of the wrong kind', () => {
    for (const value of NOT_NUMBERS) {
      for (const [path, changes] of substitutions(name, value)) {
        const { code, message } = thrown(() => call(name, changes))
        expect(code).toBe('invalid-argument')
        expect(message).toContain(path)
      }
    }
  })

  test('answers or refuses clearly at the extremes', () => {
    for (const value of [...EXTREMES, undefined, '1', '__proto__', map.snapshot()]) {
      for (const [, changes] of substitutions(name, value)) {
        const { value: result, error } = attempt(() => call(name, changes))
        if (error) expect(error.code).toBe('invalid-argument')
        else expect(Object.values(result ?? {})).not.toContain(Number.NaN)
      }
    }
  })
})

test('every function that takes a map gives the same for its save, its snapshot or a view', () => {
  fc.assert(
    fc.property(anyBuiltMap(), fc.nat(), (built, n) => {
      const { id, end } = built.paths[n % built.paths.length]
      const { x, y } = built.tiles()[n % built.tiles().length]
      const changes = {
        x,
        y,
        pathId: id,
        distance: n % 9.5,
        tileset: BUILT_ART,
        change: { changed: [end] },
      }
      const kind = ['tower', 'keep', 'pit', 'power_siphon'][n % 4]
      const sent = (value) => JSON.parse(JSON.stringify(value))
      const forms = [sent(built), sent(built.snapshot()), tilemap.viewTileMap(built.toJSON())]
      for (const [name, sound] of Object.entries(CALLS).filter(([, sound]) => sound.map)) {
        const answerFor = (form) => {
          const given = Object.entries({ ...changes, kind, map: form, area: built.bounds })
          return JSON.stringify(
            call(name, Object.fromEntries(given.filter(([key]) => key in sound))),
          )
        }
        const expected = answerFor(built)
        for (const form of forms) expect(answerFor(form), name).toBe(expected)
      }
    }),
    { numRuns: 25 },
  )
})

test('a save that is changed in place is read again, and a damaged one is refused', () => {
  const changing = grown(1, 2)
  const save = changing.toJSON()
  expect(tilemap.buildSpots(save, 'tower')).toEqual(tilemap.buildSpots(changing, 'tower'))
  changing.expand('south')
  Object.assign(save, changing.toJSON())
  expect(tilemap.buildSpots(save, 'tower')).toEqual(tilemap.buildSpots(changing, 'tower'))
  save.paths[0].steps = 'x'
  expect(thrown(() => tilemap.buildSpots(save, 'tower')).code).toBe('invalid-save')
})

test.each([
  ['pathTilesInRange', { range: -1 }, 'range must be a number of at least 0, not -1'],
  ['poweredBy', { x: 0.5 }, 'x must be a whole number, not 0.5'],
  ['autotileMask', { y: 0.5 }, 'y must be a whole number, not 0.5'],
  [
    'toIsometric',
    { view: { ...view, tileHeight: 0 } },
    'view.tileHeight must be a finite number above 0',
  ],
  [
    'visibleTiles',
    { viewport: { ...viewport, width: -1 } },
    'viewport.width must be a finite number of at least 0',
  ],
  ['isometricBounds', { area: { minX: 1, minY: 0, maxX: 0, maxY: 0 } }, 'area.maxX - area.minX'],
])('%s refuses a number out of range', (name, changes, message) => {
  expect(thrown(() => call(name, changes)).message).toContain(message)
})
