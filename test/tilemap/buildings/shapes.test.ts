import { TileMap, tileMapToText, validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ruleIsNamed } from '../../support/rules'
import { cases, edited, FEATURES } from '../faults'
import { at, meadow, playTo, SIEGE } from '../support'

const firstSpot = (map, kind, rule) =>
  map.tiles().find(({ x, y }) => map.checkBuild(kind, x, y).rule === rule)
/** The edits that put a building at (6, 4) on each of these tiles. */
const standing = (kind, ...places) =>
  places.map(([x, y, fields]) => [x, y, { occupied: { kind, x: 6, y: 4 }, ...fields }])
const KEEP = [
  [6, 4],
  [7, 4],
  [6, 5],
  [7, 5],
]
const tilted = () => edited(standing('keep', ...KEEP.slice(0, 3), [7, 5, { elevation: 2 }]), SIEGE)

ruleIsNamed('uneven', 'a keep on a slope', () => validateTileMap(tilted()))

test('a large building is on each of its tiles and takes one slot, and any tile stands for it', () => {
  const map = meadow(SIEGE)
  const { x, y } = firstSpot(map, 'keep', undefined)
  const before = map.hash()
  const { building } = map.build('keep', x, y)
  const covered = () =>
    map
      .tiles()
      .filter((tile) => tile.occupied === map.buildings[0])
      .map(at)
  const square = map.tiles({ minX: x, minY: y, maxX: x + 1, maxY: y + 1 }).map(at)
  expect([covered(), map.buildings, map.stats().slots.tower.used]).toEqual([square, [building], 1])
  expect(map.build('tower', x + 1, y + 1)).toMatchObject({ rule: 'occupied', x: x + 1, y: y + 1 })
  map.setBuildingData(x + 1, y, 'stone')
  expect([covered(), map.buildings]).toEqual([square, [{ kind: 'keep', x, y, data: 'stone' }]])
  expect(map.demolish(x, y + 1)).toMatchObject({ x, y })
  expect([map.hash(), map.tiles().some((tile) => tile.occupied)]).toEqual([before, false])
})

test('a refusal names the tile at fault', () => {
  const map = meadow(SIEGE)
  expect(map.build('keep', 9, 0)).toMatchObject({ rule: 'off-map', x: 10, y: 0 })
  expect(map.build('keep', 1, -2)).toMatchObject({ rule: 'not-terrain', x: 2, y: -1 })
  expect(map.build('keep', 1, -4)).toMatchObject({ rule: 'reserved', x: 2, y: -4 })
  const slope = firstSpot(map, 'keep', 'uneven')
  const { x, y } = map.build('keep', slope.x, slope.y)
  expect(map.tileAt(x, y).elevation).not.toBe(slope.elevation)
})

test('traps stand on path, and change no route and no expansion', () => {
  const [trapped, plain] = [0, 1].map(() => new TileMap(5, { ...SIEGE, slots: { trap: 999 } }))
  while (plain.wave <= 30) {
    for (const { x, y } of trapped.paths.flatMap((path) => path.tiles))
      trapped.build('spikes', x, y)
    expect(playTo(trapped, plain.wave).paths).toEqual(playTo(plain, plain.wave).paths)
  }
  expect(trapped.buildings.length).toBeGreaterThan(80)
  expect([validateTileMap(trapped), tileMapToText(trapped).includes('x')]).toEqual([[], true])
})

test.each([
  [{ size: [0, 2] }, 'invalid-options', 'buildings.tower.size[0]'],
  [{ size: 2 }, 'invalid-options', 'buildings.tower.size: must be an array of length 2'],
  [{ size: [1, 17] }, 'limit-exceeded', 'past the limit of 16'],
  [{ on: 'lava' }, 'invalid-options', 'buildings.tower.on: unknown ground "lava"'],
])('the kind %j is refused', (tower, code, message) => {
  expect(thrown(() => new TileMap(1, { buildings: { tower } }))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  })
})

cases('the validator, on a map where', [
  [
    'a keep is whole',
    () => edited(standing('keep', ...KEEP), { ...SIEGE, slots: { tower: 1, trap: 0 } }),
  ],
  [
    'a keep lacks a tile',
    () => edited(standing('keep', ...KEEP.slice(0, 3)), SIEGE),
    'building (7, 5): keep must cover this tile',
  ],
  [
    'a keep has a tile too many',
    () => edited(standing('keep', ...KEEP, [8, 4]), SIEGE),
    'building (8, 4): the x and y of keep do not match this tile',
  ],
  [
    'a keep lacks its first tile',
    () => edited(standing('keep', [7, 5]), SIEGE),
    'building (7, 5): the x and y of keep do not match this tile',
  ],
  ['a keep is tilted', tilted, 'uneven (7, 5): all the tiles of keep must have the same elevation'],
  [
    'a trap is off the path',
    () => edited(standing('spikes', [6, 4]), SIEGE),
    'building (6, 4): spikes must be on path',
  ],
  [
    'a lab has its crystal at its far end',
    () =>
      edited(
        [
          ...standing('lab', [6, 4], [6, 5], [6, 6]),
          [6, 7, { feature: 'mana_crystal', elevation: 2 }],
          [7, 7, { plot: true }],
        ],
        { ...SIEGE, ...FEATURES },
      ),
  ],
])
