import fc from 'fast-check'
import {
  autotileMask,
  levelFromTiled,
  TileMap,
  tiledPatch,
  tileMapToText,
  toTiledJson,
} from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ART, from, layerOf } from '../client/maps'
import { anyValidLevel, GROUNDS } from './support'

const LEVEL_ART = {
  ...ART,
  ground: { ...ART.ground, water: from(16, 16), pad: 4 },
  bridges: { water: 5 },
  elevation: from(32, 7),
}
const LAYERS = {
  road: 'routes',
  places: 'places',
  land: 'ground',
  blocked: { layer: 'ground', tiles: [1] },
  grounds: {
    ground: { 4: 'pad', 5: 'water', ...Object.fromEntries(from(16, 16).map((n) => [n, 'water'])) },
  },
  heights: { layer: 'elevation', tiles: LEVEL_ART.elevation },
}
const LAKE = {
  rows: ['_ w w p', 'B = # 5', '@ w ~ _'],
  legend: {
    w: { ground: 'water' },
    p: { ground: 'pad' },
    '=': { road: true, ground: 'water' },
    5: { spawnWave: 5 },
  },
}

const WET_AND_DRY = {
  rows: ['..@.@.', 'B#X#%@', '#.#.#.', '#####.'],
  legend: { '%': { crossing: true, ground: 'water' } },
}

const mapOf = (start, seed = 1) => new TileMap(seed, { growth: 'none', grounds: GROUNDS, start })
const groundOf = (map, art) => layerOf(toTiledJson(map, art), 'ground').data

test('a level survives a trip through the export and the import', () => {
  const anyLayout = fc.constantFrom({}, { orientation: 'isometric' }, { source: 'tiles.tsj' })
  fc.assert(
    fc.property(anyValidLevel(), anyLayout, (level, layout) => {
      const map = mapOf(level)
      const text = JSON.stringify(toTiledJson(map, { ...LEVEL_ART, ...layout }))
      const back = mapOf(levelFromTiled(text, LAYERS), 'another seed')
      expect([back.tiles(), back.paths]).toEqual([map.tiles(), map.paths])
    }),
    {
      examples: [
        [LAKE, {}],
        [WET_AND_DRY, {}],
      ],
    },
  )
})

test('a grown map comes back as a level with the same routes', () => {
  const map = new TileMap(3, { splits: [{ fromWave: 1, chance: 0.5, maxPaths: 4 }] })
  for (let wave = 0; wave < 30; wave++) map.expand(['north', 'west', 'south', 'east'][wave % 4])
  const back = mapOf(levelFromTiled(toTiledJson(map, ART), { road: 'routes' }))
  const routesOf = (of) =>
    of.paths.map(({ id }) =>
      of
        .route(id)
        .map(({ x, y }) => `${x - of.bounds.minX},${y - of.bounds.minY}`)
        .join(' '),
    )
  expect(routesOf(back).sort()).toEqual(routesOf(map).sort())
  expect(tileMapToText(back)).toContain('X')
})

test('grounds and bridges have their own tiles or those of their type, and no land has none', () => {
  const map = mapOf(LAKE)
  const water = (x, y) => 17 + autotileMask(map, x, y)
  expect(groundOf(map, LEVEL_ART)).toEqual([
    0,
    water(1, 0),
    water(2, 0),
    5,
    3,
    6,
    4,
    4,
    4,
    water(1, 2),
    2,
    0,
  ])
  expect(groundOf(map, ART)).toEqual([0, 2, 2, 1, 3, 4, 4, 4, 4, 2, 2, 0])
  expect(thrown(() => groundOf(map, { ...ART, bridges: { watr: 1 } })).message).toContain(
    'did you mean "water"?',
  )
})

test('a patch follows each change of ground, also beside a hole', () => {
  const anyEdit = fc.tuple(fc.nat(), fc.constantFrom('water', 'pad', 'terrain', 'blocked'))
  fc.assert(
    fc.property(anyValidLevel(), fc.array(anyEdit), (level, edits) => {
      const map = mapOf(level)
      const cells = groundOf(map, LEVEL_ART)
      for (const [n, ground] of edits) {
        const { x, y } = map.tiles()[n % map.tiles().length]
        for (const cell of tiledPatch(map, map.setTile(x, y, { ground }), LEVEL_ART)) {
          if (cell.layer === 'ground') cells[cell.y * map.bounds.width + cell.x] = cell.gid
        }
      }
      expect(cells).toEqual(groundOf(map, LEVEL_ART))
    }),
    { numRuns: 40 },
  )
})

test.each([
  [5 + 0x80000000, 0x80000006],
  [5 | 0x80000000, 0x80000006],
  [0x40000000, 0x40000001],
  [63 | 0xe0000000, 0xe0000040],
])('the flipped tile %i has the gid %i, in an export and in a patch', (tile, gid) => {
  const map = new TileMap(1)
  const art = { ...ART, buildings: { tower: tile } }
  const [spot] = map.tiles().filter(({ x, y }) => map.checkBuild('tower', x, y).ok)
  const patch = tiledPatch(map, map.build('tower', spot.x, spot.y), art)
  expect(patch).toContainEqual({ layer: 'props', x: spot.x, y: spot.y, gid })
  expect(layerOf(toTiledJson(map, art), 'props').data.filter(Boolean)).toEqual([gid])
})

test.each([64 + 0x80000000, 0x10000000, -1, 0x1_8000_0000, 0.5 + 0x80000000])(
  '%d is no tile of an image of 64',
  (portal) => {
    expect(thrown(() => toTiledJson(new TileMap(1), { ...ART, portal })).message).toContain(
      'tileset.portal: must be a whole number',
    )
  },
)

test('an external tileset is linked, and needs no image', () => {
  const { tileWidth, tileHeight, ground } = ART
  const art = { source: '../tiles.tsx', tileWidth, tileHeight, ground, portal: 900 }
  const map = new TileMap(1)
  const tiled = toTiledJson(map, art)
  expect(tiled.tilesets).toStrictEqual([{ firstgid: 1, source: '../tiles.tsx' }])
  expect(layerOf(tiled, 'props').data).toContain(901)
  expect(thrown(() => toTiledJson(map, { ...ART, ...art })).message).toContain(
    'from 0 to 63, not 900',
  )
  expect(thrown(() => toTiledJson(map, { ...art, imageWidth: 64 })).message).toContain(
    'both imageWidth and imageHeight',
  )
  expect(thrown(() => toTiledJson(map, { ...art, source: undefined })).message).toContain(
    'tileset.image',
  )
})

test('a patch clears every tile of a large building that was replaced by a small one', () => {
  const start = { rows: ['B#@', '...', '...'], heights: ['000', '000', '000'] }
  const map = new TileMap(1, {
    growth: 'none',
    start,
    buildings: { keep: { slot: 'tower', size: [2, 2] } },
  })
  const art = { ...ART, buildings: { keep: 7, tower: 8 } }
  map.build('keep', 0, 1)
  const cells = tiledPatch(map, map.replace('tower', 0, 1), art).filter(
    ({ layer }) => layer === 'props',
  )
  expect(cells.map(({ x, y, gid }) => `${x},${y}=${gid}`)).toEqual([
    '0,1=9',
    '1,1=0',
    '0,2=0',
    '1,2=0',
  ])
})
