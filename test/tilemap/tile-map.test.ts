import fc from 'fast-check'
import { TileMap, tileMapToText } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../support/errors'
import { anyPlayedMap, at, FEW, GOLD_RUSH, isFree, playTo } from './support'

/** Overwrites all that can be overwritten in a value. */
function vandalise(value) {
  if (typeof value !== 'object' || value === null) return
  for (const key of Object.keys(value)) {
    vandalise(value[key])
    Reflect.set(value, key, 99)
  }
}

function buildSomewhere(map) {
  const { x, y } = map.tiles().find(isFree)
  return map.build('tower', x, y, { runes: ['fire'] })
}

test('no value that a map hands out or takes in can change it', () => {
  const options = structuredClone(GOLD_RUSH)
  const [map, twin] = [options, GOLD_RUSH].map((given) => playTo(new TileMap(4, given), 25))
  for (const each of [map, twin])
    vandalise([buildSomewhere(each), each.expand('east')].slice(each === twin ? 2 : 0))
  vandalise([options, map.options, map.bounds, map.base, map.paths, map.portals, map.buildings])
  vandalise([
    map.tiles(),
    map.route('main_path_0'),
    map.stats(),
    map.snapshot(),
    map.toJSON(),
    map.preview('west'),
  ])
  expect(playTo(map, 30).snapshot()).toEqual(playTo(twin, 30).snapshot())
  expect(JSON.stringify(map)).toBe(JSON.stringify(twin))
})

test('a snapshot is plain copies that may be edited', () => {
  const map = playTo(new TileMap(4), 5)
  const { building } = buildSomewhere(map)
  const state = map.snapshot()
  expect(structuredClone(state)).toStrictEqual(state)
  const { occupied } = state.tiles.find((tile) => tile.occupied)
  expect(occupied).toEqual(building)
  expect(
    [occupied.data, state.paths[0].tiles[0], state.bounds, state.options.slots].some(
      Object.isFrozen,
    ),
  ).toBe(false)
})

test('lists are the same objects until the map changes', () => {
  const map = new TileMap(1)
  const lists = () => [
    map.paths,
    map.portals,
    map.bounds,
    map.route('main_path_0'),
    map.path('main_path_0').tiles,
    map.buildings,
  ]
  const before = lists()
  map.preview('north')
  expect(lists().map((list, i) => list === before[i])).not.toContain(false)
  map.expand('north')
  buildSomewhere(map)
  expect(lists().map((list, i) => list === before[i])).not.toContain(true)
})

test('a clone goes its own way, and so does the map that it came from', () => {
  const map = playTo(new TileMap(2), 10)
  buildSomewhere(map)
  const before = map.snapshot()
  const [first, second] = [map.clone(), map.clone()]
  buildSomewhere(first)
  playTo(first, 14)
  expect(map.snapshot()).toEqual(before)
  buildSomewhere(map)
  map.demolish(map.buildings[0].x, map.buildings[0].y)
  expect([second.snapshot(), second.stats().slots.tower.used]).toEqual([before, 1])
})

test('stats count what the tiles hold', () => {
  fc.assert(
    fc.property(anyPlayedMap(), (map) => {
      const tiles = map.tiles()
      const count = (names, field) =>
        Object.fromEntries(
          names.map((name) => [name, tiles.filter((tile) => tile[field] === name).length]),
        )
      expect(map.stats()).toMatchObject({
        wave: map.wave,
        width: map.bounds.width,
        height: tiles.length / map.bounds.width,
        tiles: count(['path', 'terrain', 'blocked', 'base'], 'type'),
        features: count(Object.keys(map.options.features), 'feature'),
        paths: map.paths.length,
      })
    }),
    FEW,
  )
})

test('an area is inclusive, cut to the map, and listed row by row', () => {
  const map = new TileMap(1)
  const placesIn = (minX, minY, maxX, maxY) => map.tiles({ minX, minY, maxX, maxY }).map(at)
  expect(placesIn(3, -9, 9, 1)).toEqual(['3,0', '4,0', '3,1', '4,1'])
  expect(placesIn(-0.5, 2.5, 0.5, 3.9)).toEqual(['0,3'])
  expect(placesIn(-Infinity, -Infinity, Infinity, Infinity)).toHaveLength(25)
  expect([placesIn(3, 3, 2, 2), placesIn(Infinity, 0, Infinity, 4)]).toEqual([[], []])
  expect(thrown(() => placesIn(0, 0, Number.NaN, 1)).message).toBe(
    'area.maxX must be a number, not NaN',
  )
  expect(thrown(() => map.tiles(null)).code).toBe('invalid-argument')
})

test('a map that spans many chunks holds each tile in its place', () => {
  const map = new TileMap(3, { depth: [70] })
  const held = new Map(map.tiles().map((tile) => [at(tile), JSON.stringify(tile)]))
  playTo(map, 4, ({ added, changed }) => {
    for (const tile of [...added, ...changed]) held.set(at(tile), JSON.stringify(tile))
  })
  expect(held.size).toBe(145 * 145)
  expect(map.tiles().filter((tile) => held.get(at(tile)) !== JSON.stringify(tile))).toEqual([])
})

test('what a map does not have is undefined, or a coded error where a value is due', () => {
  const map = new TileMap(1)
  expect([map.tileAt(5, 0), map.tileAt(0, -1), map.path('path_1')]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
  expect(thrown(() => map.route('path_1'))).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringContaining('"path_1"'),
  })
  expect(thrown(() => map.damageBonus(5, 0)).message).toBe('(5, 0): there is no tile here')
  expect(thrown(() => tileMapToText({})).code).toBe('invalid-argument')
})

test('the text has a sign for each tile', () => {
  const map = playTo(new TileMap(6, GOLD_RUSH), 14)
  buildSomewhere(map)
  map.tiles().some(({ x, y }) => map.build('mine', x, y).ok)
  const rows = tileMapToText(map)
    .split('\n')
    .map((row) => row.split(' '))
  const signsOf = (test) =>
    [
      ...new Set(
        map
          .tiles()
          .filter(test)
          .map(({ x, y }) => rows[y - map.bounds.minY][x - map.bounds.minX]),
      ),
    ]
      .sort()
      .join('')
  expect([rows.length, rows[0].length]).toEqual([map.bounds.height, map.bounds.width])
  expect(signsOf((tile) => tile.type === 'path' || tile.type === 'base')).toBe('#@B')
  expect(signsOf((tile) => tile.occupied)).toBe('ST')
  expect(signsOf((tile) => tile.feature)).toBe('*ch')
  expect(signsOf((tile) => tile.type === 'blocked' && !tile.reserved)).toBe('~')
  expect(signsOf(isFree)).toBe('.')
  expect(tileMapToText(playTo(new TileMap(6), 45))).toMatch(/^(?=.*i)(?=.*g)(?=.*s)(?=.*:)/s)
})
