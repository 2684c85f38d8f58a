import fc from 'fast-check'
import { PRESETS, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import {
  anyEditedMap,
  around,
  at,
  isFree,
  meadow,
  playTo,
  SIEGE,
  tileOf,
  withTower,
} from '../support'

const EVEN = { x: -3, y: 4 }
const heightOf = (map, { x, y }) => map.tileAt(x, y).elevation

function withBuilding(kind, { x, y }) {
  const map = meadow(SIEGE)
  expect(map.build(kind, x, y).ok).toBe(true)
  return map
}

/** The north-western tile of four by four that are free and level. */
function flatIn(map) {
  return map.tiles().find(({ x, y, elevation }) => {
    const tiles = map.tiles({ minX: x, minY: y, maxX: x + 3, maxY: y + 3 })
    return tiles.filter((tile) => isFree(tile) && tile.elevation === elevation).length === 16
  })
}

test('off the rim, ground and elevation are taken just when the validator takes the result', () => {
  const edit = fc.oneof(
    fc.record({ ground: fc.constantFrom('terrain', 'blocked') }),
    fc.record({ elevation: fc.integer({ min: -1, max: 4 }) }),
  )
  fc.assert(
    fc.property(
      anyEditedMap(),
      fc.array(fc.tuple(fc.noBias(fc.nat()), edit), { minLength: 6, maxLength: 6 }),
      (map, edits) => {
        const { minX, minY, maxX, maxY } = map.bounds
        const inner = map.tiles({ minX: minX + 1, minY: minY + 1, maxX: maxX - 1, maxY: maxY - 1 })
        const notable = inner.filter(
          (tile, i) => i % 40 === 0 || tile.occupied || tile.plot || tile.feature || tile.reserved,
        )
        for (const [pick, fields] of edits) {
          const { x, y } = notable[pick % notable.length]
          const state = map.snapshot()
          const tile = Object.assign(
            tileOf(state, x, y),
            fields.ground ? { type: fields.ground } : fields,
          )
          const isSound = validateTileMap(state).length === 0
          expect(map.setTile(x, y, fields).ok).toBe(isSound)
          if (isSound) expect(map.tileAt(x, y)).toEqual(tile)
        }
      },
    ),
    { numRuns: 25 },
  )
})

test('a tile on the rim keeps within a level of the land to come', () => {
  let refused = 0
  for (let seed = 0; seed < 12; seed++) {
    const map = playTo(new TileMap(seed), 8)
    const { minY, maxX } = map.bounds
    for (let pass = 0; pass < 3; pass++) {
      for (const { x, y, elevation } of map.tiles()) {
        const { message } = map.setTile(x, y, { elevation: elevation + 1 })
        if ((y === minY || x === maxX) && message?.includes('future land')) refused++
      }
    }
    expect(validateTileMap(playTo(map, 12))).toEqual([])
  }
  expect(refused).toBeGreaterThan(50)
})

test('a new feature takes its band and a plot, and gives both up when it goes', () => {
  const map = meadow()
  const before = map.hash()
  const height = heightOf(map, EVEN)
  expect(map.setTile(-3, 4, { feature: 'iron_vein' })).toMatchObject({
    changed: [
      { x: -3, y: 3, plot: true },
      { ...EVEN, feature: 'iron_vein', elevation: Math.max(height, 3) },
    ],
    paths: [],
  })
  expect([map.stats().features.iron_vein, map.toJSON().edits]).toEqual([1, []])
  expect(map.setTile(-3, 4, { feature: 'house' }).changed.map(at).sort()).toEqual(['-3,3', '-3,4'])
  expect(map.setTile(-3, 4, { feature: false, elevation: height }).ok).toBe(true)
  expect(map.hash()).toBe(before)
})

test('a tile that loses its feature comes to the nearest height that its neighbours allow', () => {
  const map = meadow({ features: { peak: { elevation: [6, 6], initial: [0, 1] } } })
  const { x, y, elevation } = flatIn(map)
  map.setTile(x + 1, y + 1, { feature: 'peak' })
  expect(map.setTile(x + 1, y + 1, { feature: false }).changed).toEqual([
    { x: x + 1, y: y + 1, type: 'terrain', elevation: elevation + 1 },
  ])
})

test('ground and feature are set together, and what is so already is no change', () => {
  const map = meadow()
  map.setTile(-3, 4, { ground: 'blocked' })
  expect(map.setTile(-3, 4, { ground: 'blocked', feature: false })).toEqual({
    ok: true,
    changed: [],
    paths: [],
  })
  expect(map.setTile(-3, 4, { ground: 'terrain', feature: 'house', elevation: 4 }).changed).toEqual(
    [{ ...EVEN, type: 'terrain', feature: 'house', elevation: 4 }],
  )
  expect(map.setTile(-3, 4, { ground: 'blocked', feature: false }).changed[0].type).toBe('blocked')
})

test('a changed tile comes with its building', () => {
  const { x, y, elevation } = flatIn(meadow())
  const map = withBuilding('tower', { x: x + 1, y: y + 1 })
  expect(map.setTile(x + 1, y + 1, { elevation: elevation + 1 }).changed[0].occupied).toBe(
    map.buildings[0],
  )
  expect(map.damageBonus(x + 1, y + 1)).toBe(elevation + 1)
})

describe('a refusal names its rule and its tile, and changes nothing:', () => {
  const flat = flatIn(meadow())
  const BLOCK = { ground: 'blocked' }
  const HOUSE = { feature: 'house' }
  const fronts = () => playTo(new TileMap(1, PRESETS.fronts), 4)
  const walledIn = () => {
    const map = meadow()
    for (const { x, y } of around(EVEN)) map.setTile(x, y, BLOCK)
    return map
  }
  test.each([
    ['off the map', meadow, 10, 0, BLOCK, 'off-map'],
    ['clearing the base', meadow, 2, 2, { ground: 'terrain' }, 'base'],
    ['blocking the start', meadow, 0, 4, BLOCK, 'base'],
    ['clearing a path', meadow, 2, -1, { ground: 'terrain' }, 'path-chain'],
    ['blocking a feature', meadow, 7, 7, BLOCK, 'feature-tile'],
    ['blocking a plot', meadow, 6, 7, BLOCK, 'feature-plot'],
    ['blocking a tower', () => withBuilding('tower', EVEN), -3, 4, BLOCK, 'occupied'],
    ['blocking a trail', fronts, 5, 2, BLOCK, 'trail'],
    ['a feature of no kind', meadow, 0, 0, { feature: 'hous' }, 'feature-tile'],
    ['a feature without a name', meadow, 0, 0, { feature: '' }, 'feature-tile'],
    ['a feature on a path', meadow, 2, 0, HOUSE, 'feature-tile'],
    ['a feature on a tower', withTower, 0, 0, HOUSE, 'occupied'],
    ['a feature on a lane', meadow, 2, -4, HOUSE, 'lane'],
    ['a feature on a trail', fronts, 5, 2, HOUSE, 'trail'],
    ['a feature on a plot', meadow, 6, 7, HOUSE, 'feature-plot'],
    ['a feature before its time', meadow, 0, 0, { feature: 'occult_shrine' }, 'feature-cap'],
    ['a feature with no room for its plot', walledIn, -3, 4, { feature: 'grave' }, 'feature-plot'],
    ['a feature out of its band', meadow, 7, 7, { elevation: 4 }, 'elevation'],
    [
      'taking away what powers a building',
      () => withBuilding('power_siphon', { x: 6, y: 7 }),
      7,
      7,
      { feature: false },
      'needs-feature',
    ],
    ['a hill at the start', meadow, 0, 0, { elevation: 3 }, 'elevation'],
    ['half a level', meadow, -3, 4, { elevation: 1.5 }, 'elevation'],
    [
      'a cliff',
      meadow,
      flat.x + 1,
      flat.y + 1,
      { elevation: flat.elevation + 2 },
      'elevation-step',
    ],
    [
      'tilting a keep',
      () => withBuilding('keep', flat),
      flat.x + 1,
      flat.y + 1,
      { elevation: flat.elevation + 1 },
      'uneven',
    ],
  ])('%s', (_, make, x, y, edit, rule) => {
    const map = make()
    const before = [map.revision, map.snapshot()]
    expect(map.setTile(x, y, edit)).toEqual({
      ok: false,
      rule,
      x,
      y,
      message: expect.stringContaining(`(${x}, ${y}): `),
    })
    expect([map.revision, map.snapshot()]).toEqual(before)
  })
})

test.each([
  [undefined, 'setTile needs a ground, an elevation or a feature'],
  ['blocked', 'edit must be an object with ground or elevation or feature, not "blocked"'],
  [{ type: 'blocked' }, 'edit: unknown field "type" (valid fields: ground, elevation, feature)'],
  [{ ground: 1 }, 'ground must be "terrain", "blocked" or the name of a ground, not 1'],
  [{ elevation: '2' }, 'elevation must be a number, not "2"'],
  [{ feature: null }, 'feature must be the name of a feature, or false, not null'],
])('the edit %j is an invalid move', (edit, message) => {
  expect(meadow().setTile(0, 0, edit)).toEqual({ ok: false, rule: 'invalid-move', message })
})
