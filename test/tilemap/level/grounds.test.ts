import fc from 'fast-check'
import { autotileMask, buildSpots, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ruleHolds, ruleIsNamed } from '../../support/rules'
import { at, beside, FEW, isRoad, playTo, tileOf } from '../support'
import { anyGroundMap, fixed, mapOf, WILD_LAKES } from './maps'

const LAKE = ['B#=@', '.pww', '.p~w']

ruleHolds(
  'ground',
  'each is known, and on land of its type or under a road',
  fc.property(anyGroundMap(), (map) => {
    const types = { pad: 'terrain', water: 'blocked' }
    const isRight = ({ ground, type, trail }) =>
      types[ground] && (type === types[ground] || type === 'path' || trail)
    expect(map.tiles().filter((tile) => tile.ground && !isRight(tile))).toEqual([])
  }),
  FEW,
)

ruleHolds(
  'wrong-ground',
  'a building with on has its spots on just those grounds',
  fc.property(anyGroundMap(), (map) => {
    map.setSlots({ tower: 999 })
    const empty = map.tiles().filter((t) => !isRoad(t) && !t.feature && !t.occupied && !t.reserved)
    const where = (isFit) => empty.filter(isFit).map(at)
    expect(['cannon', 'boat', 'tower'].map((kind) => buildSpots(map, kind).map(at))).toEqual([
      where(({ ground }) => ground === 'pad'),
      where(({ ground }) => ground),
      where(({ type }) => type === 'terrain'),
    ])
  }),
  FEW,
)

function withTile(x, y, fields) {
  const snapshot = fixed(LAKE).snapshot()
  Object.assign(tileOf(snapshot, x, y), fields)
  return validateTileMap(snapshot)
}

ruleIsNamed('ground', 'water on terrain', () => withTile(0, 1, { ground: 'water' }))
ruleIsNamed('ground', 'an unknown one', () => withTile(0, 1, { ground: 'lava' }))
ruleIsNamed('ground', 'an unknown one in a save', () =>
  validateTileMap({ ...fixed(LAKE).toJSON(), edits: [{ x: 0, y: 1, ground: 'lava' }] }),
)
ruleIsNamed('wrong-ground', 'a cannon off its pad', () => fixed(LAKE).build('cannon', 0, 1))
ruleIsNamed('wrong-ground', 'a boat on a bridge', () => fixed(LAKE).build('boat', 2, 0))
ruleIsNamed('building', 'a cannon off its pad', () =>
  withTile(0, 1, { occupied: { kind: 'cannon', x: 0, y: 1 } }),
)

test('each ground takes its share of the land of its type, in patches', () => {
  const grounds = {
    ash: { type: 'terrain', share: 0.1 },
    mud: { type: 'terrain', share: 0.6 },
    water: { type: 'blocked', share: 0.35 },
  }
  const map = playTo(new TileMap(1, { grounds, depth: [70] }), 4)
  const tiles = map.tiles()
  for (const [name, { type, share }] of Object.entries(grounds)) {
    const own = tiles.filter(({ ground }) => ground === name)
    expect(
      Math.abs(own.length / tiles.filter((tile) => tile.type === type).length - share),
    ).toBeLessThan(0.04)
    const alone = own.filter((tile) => !beside(map, tile).some(({ ground }) => ground === name))
    expect(alone.length / own.length).toBeLessThan(0.03)
  }
})

test('a plot has the ground that its building needs', () => {
  const map = playTo(
    new TileMap(1, {
      ...WILD_LAKES,
      features: { iron_vein: false, grave: false, occult_shrine: false },
    }),
    45,
  )
  const plots = map.tiles().filter(({ plot }) => plot)
  expect(plots).toHaveLength(map.stats().features.mana_crystal)
  expect(plots.filter(({ x, y }) => !map.checkBuild('power_siphon', x, y).ok)).toEqual([])
})

test('a road leaves the lakes beside it, and crosses them on bridges', () => {
  const map = playTo(new TileMap(2, { grounds: { water: { type: 'blocked', share: 1 } } }), 45)
  const roads = map.tiles().filter(isRoad)
  const shore = roads.flatMap((tile) => beside(map, tile)).filter(({ type }) => type === 'blocked')
  expect(new Set(shore.map(({ ground }) => ground))).toEqual(new Set(['water']))
  expect(new Set(roads.map(({ ground }) => ground))).toEqual(new Set([undefined, 'water']))
})

test('setTile takes the name of a ground, and keeps what stands there on its ground', () => {
  const map = fixed(LAKE)
  expect(map.setTile(0, 1, { ground: 'water' }).changed).toMatchObject([
    { type: 'blocked', ground: 'water' },
  ])
  expect([map.build('boat', 0, 1).ok, map.setTile(0, 1, { ground: 'terrain' }).rule]).toEqual([
    true,
    'occupied',
  ])
  expect(map.setTile(0, 1, { ground: 'pad' }).ok).toBe(true)
  expect(map.setTile(0, 2, { ground: 'watr' }).message).toContain('did you mean "water"')
  expect(TileMap.fromJSON(map.toJSON()).tiles()).toEqual(map.tiles())
})

ruleIsNamed('lane', 'a ground on a lane in the level', () =>
  mapOf(['~~~~', 'B#@.', '~~~~']).setTile(3, 1, { ground: 'pad' }),
)

test('autotiles join a ground to itself, and a bridge to its road', () => {
  const map = fixed(LAKE)
  expect(
    [
      [2, 0],
      [2, 1],
      [3, 1],
      [1, 1],
      [2, 2],
    ].map(([x, y]) => autotileMask(map, x, y)),
  ).toEqual([10, 2, 12, 4, 0])
})

test.each([
  [{ grounds: { path: { type: 'terrain' } } }, 'grounds.path'],
  [{ grounds: { Mud: { type: 'terrain' }, mud: { type: 'terrain' } } }, 'grounds.mud'],
  [
    { grounds: { a: { type: 'terrain', share: 0.6 }, b: { type: 'terrain', share: 0.5 } } },
    'grounds.b.share',
  ],
  [{ ...WILD_LAKES, blockedShare: 0 }, 'grounds.water.share'],
  [{ buildings: { tower: { on: 'blocked' } } }, 'buildings.tower.on'],
  [{ buildings: { tower: { on: ['path'], size: [2, 2] } } }, 'buildings.tower.size'],
  [{ buildings: { tower: { on: ['terrain', 'pad'] } } }, 'buildings.tower.on'],
])('%j is refused as %s', (options, path) => {
  expect(thrown(() => new TileMap(1, options))).toMatchObject({
    code: 'invalid-options',
    violations: [{ path }],
  })
})
