import { deflateSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { levelFromTiled, MapFeature } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { readLevel } from '../../../src/tilemap/level/read'
import { attempt, thrown } from '../../support/errors'
import { anyValidLevel, find, GROUNDS, gridOf } from './support'

const NAMES = { features: Object.values(MapFeature), grounds: GROUNDS }
const FLIPS = [0, 0x80000000, 0x40000000, 0x20000000, 0xf0000000]

const mapOf = (width, height, layers, more) => ({
  ...{ width, height, tilewidth: 32, tileheight: 16, orientation: 'orthogonal', layers },
  ...more,
})
const tiles = (name, data, more) => ({ type: 'tilelayer', name, data, ...more })
const objects = (name, list, more) => ({ type: 'objectgroup', name, objects: list, ...more })
const group = (name, layers, more) => ({ type: 'group', name, layers, ...more })
/** A polyline through points that are given in tiles. */
const line = (...points) => ({
  ...{ x: 64, y: 16 },
  polyline: points.map(([x, y]) => ({ x: x * 32 - 64, y: y * 16 - 16 })),
})
const bytesOf = (gids) => {
  const bytes = Buffer.alloc(4 * gids.length)
  for (const [i, gid] of gids.entries()) bytes.writeUInt32LE(gid, 4 * i)
  return bytes
}
const picture = ({ rows }) => rows.join('/')

const FORMATS = [
  { encode: (gids) => gids },
  { encoding: 'base64', compression: '', encode: (gids) => bytesOf(gids).toString('base64') },
  ...Object.entries({ zlib: deflateSync, gzip: gzipSync }).map(([compression, pack]) => ({
    ...{ encoding: 'base64', compression },
    encode: (gids) => pack(bytesOf(gids)).toString('base64'),
  })),
]

describe('tile layers', () => {
  test('give the level that was drawn, in every format, flipped, in chunks and in groups', () => {
    const anyShift = fc.option(
      fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 })),
    )
    fc.assert(
      fc.property(
        anyValidLevel(),
        fc.constantFrom(...FORMATS),
        anyShift,
        (level, { encode, ...format }, shift) => {
          const grid = gridOf(level).map((row) => row.map((sign) => sign.replace(/[chigs]/, '.')))
          const [width, height] = [grid[0].length, grid.length]
          const layer = (name, signs) => {
            const gidAt = (x, y) => FLIPS.at((x + y) % 5) + (signs.includes(grid[y]?.[x]) ? 3 : 0)
            const block = (left, top, w, h) =>
              encode(
                Array.from({ length: w * h }, (_, i) =>
                  gidAt(left + (i % w), top + Math.floor(i / w)),
                ),
              )
            if (!shift) return tiles(name, block(0, 0, width, height), { width, height, ...format })
            const chunks = [-4, 6].flatMap((x) =>
              [-3, 7].map((y) => ({ x, y, width: 10, height: 10, data: block(x, y, 10, 10) })),
            )
            return tiles(name, undefined, { chunks, offsetx: 32 * shift[0], ...format })
          }
          const [dx, dy] = shift ?? [0, 0]
          const layers = [
            layer('land', 'B#@X.~ab'),
            layer('rocks', '~'),
            layer('lake', 'a'),
            layer('pads', 'b'),
            layer('road', '#@X'),
          ]
          const [base] = find(grid, 'B')
          const read = levelFromTiled(
            JSON.stringify(
              mapOf(width, height, [group('all', layers, { offsety: 16 * dy })], {
                infinite: Boolean(shift),
              }),
            ),
            {
              ...{ road: 'all/road', base: { x: base.x + dx, y: base.y + dy }, land: 'land' },
              ...{ blocked: 'rocks', grounds: { lake: 'water', pads: 'pad' } },
            },
          )
          // Tiles do not say which of two junctions on one ring is the crossing.
          const plain = (text) => text.replaceAll('X', '#')
          const written = grid
            .map((row) => row.join(''))
            .join('/')
            .replaceAll('a', 'w')
            .replaceAll('b', 'p')
          expect(plain(picture(read))).toBe(plain(written))
          expect(readLevel(read, NAMES).roads).toHaveLength(find(grid, '@').length)
        },
      ),
      { numRuns: 100 },
    )
  })

  const drawn = (text) => {
    const rows = text.split('/')
    const data = [...rows.join('')].map((sign) => (sign === '.' ? 0 : 1))
    const [base] = find(
      rows.map((row) => [...row]),
      'B',
    )
    return levelFromTiled(mapOf(rows[0].length, rows.length, [tiles('road', data)]), {
      road: 'road',
      base,
    })
  }

  test.each(['.@./B#@/.@.', '..@./B#X@/#.#./###.', '.##/BX#/.@.'])(
    'tell a fork from a crossing in %s',
    (text) => expect(picture(drawn(text))).toBe(text),
  )

  test('leave a wide road to be named as that', () => {
    expect(thrown(() => readLevel(drawn('####/B###/####'), NAMES)).message).toContain(
      'two tiles wide',
    )
  })

  test('may hold everything in one layer, by tile numbers', () => {
    const main = tiles('main', [1, 2, 4, 5, 3, 3, 6, 3])
    const level = levelFromTiled(mapOf(4, 2, [main, tiles('hills', [0, 9, 8, 7, 0, 0, 0, 9])]), {
      road: { layer: 'main', tiles: [2, 5] },
      base: { x: 0, y: 1 },
      blocked: { layer: 'main', tiles: [1] },
      grounds: { main: { 3: 'water', 4: 'wall', 5: 'water' } },
      heights: { layer: 'hills', tiles: [6, 7, 8] },
    })
    expect(level).toEqual({
      rows: ['.~wa', 'B#=@'],
      heights: ['0210', '0002'],
      legend: {
        w: { ground: 'water' },
        a: { ground: 'wall' },
        '=': { ground: 'water', road: true },
      },
    })
  })

  test('cover each other as Tiled draws them, whatever the order of the options', () => {
    const layers = [
      tiles('sea', [1, 1, 0, 0]),
      tiles('isle', [0, 1, 0, 0]),
      tiles('road', [0, 0, 1, 1]),
    ]
    const options = {
      road: 'road',
      base: { x: 0, y: 1 },
      grounds: { isle: 'terrain', sea: 'water' },
    }
    expect(picture(levelFromTiled(mapOf(2, 2, layers), options))).toBe('w./B@')
  })
})

describe('polylines', () => {
  const read = (lines, options, more) =>
    levelFromTiled(mapOf(5, 4, [objects('road', lines)], more), { road: 'road', ...options })

  test.each([
    [
      'on grid lines, to the far edge',
      [line([0, 1], [2, 1], [2, 4], [5, 4])],
      '...../@##../..#../..##B',
    ],
    ['from off the map', [line([-3, 0.5], [1.5, 0.5], [1.5, 9])], '@#.../.#.../.#.../.B...'],
    ['with a diagonal', [line([0.5, 0.5], [3.5, 3.5])], '@#.../.##../..##./...B.'],
    [
      'with an unsteady hand',
      [line([0.5, 0.9], [4.5, 1.1], [4.6, 3.5])],
      '...../@####/....#/....B',
    ],
    [
      'with a rounding error',
      [line([0.5, 0.99999999999], [2.5, 0.99999999999])],
      '...../@#B../...../.....',
    ],
    [
      'that share a stretch',
      [line([0, 0], [2, 0], [2, 3]), line([4, 0], [2, 0], [2, 3])],
      '@###@/..#../..#../..B..',
    ],
    [
      'of which one ends on another',
      [line([0, 2], [2, 2]), line([2, 0], [2, 3])],
      '..@../..#../@##../..B..',
    ],
    [
      'that cross',
      [line([0, 1], [4, 1], [4, 3]), line([2, 0], [2, 3], [4, 3])],
      '..@../@#X##/..#.#/..##B',
    ],
    [
      'beside other objects',
      [{ x: 0, y: 48, point: true }, line([0, 0], [1, 0])],
      '@B.../...../...../.....',
    ],
  ])('%s', (_, lines, text) => expect(picture(read(lines))).toBe(text))

  test('enter the map where they are drawn to, and one that stays off it covers nothing', () => {
    const layers = [
      objects('road', [line([-4, 0.5], [2.5, 3.5])]),
      objects('wall', [line([-3, 0], [-3, 4])]),
    ]
    expect(picture(levelFromTiled(mapOf(3, 4, layers), { road: 'road', blocked: 'wall' }))).toBe(
      '.../.../@#./.#B',
    )
  })

  test('that merge on diagonals make a valid road with a portal each', () => {
    const end = [15.5, 10.5]
    const anyStart = (rows) =>
      fc.tuple(fc.nat(6), fc.integer(rows)).map((start) => start.map((n) => n + 0.5))
    fc.assert(
      fc.property(
        anyStart({ min: 0, max: 8 }),
        anyStart({ min: 12, max: 20 }),
        fc.boolean(),
        (a, b, goOn) => {
          const onward = goOn ? [[19.5, 14.5]] : []
          const lines = [line(a, end, ...onward), line(b, end, ...onward)]
          const level = levelFromTiled(mapOf(21, 21, [objects('road', lines)]), { road: 'road' })
          expect(readLevel(level, NAMES).roads).toHaveLength(2)
        },
      ),
      { numRuns: 200 },
    )
  })

  test('keep every point on an infinite map, as do other objects', () => {
    const infinite = { infinite: true }
    expect(picture(read([line([0, 0], [1, 0], [2, 0], [3, 0], [3, 1])], {}, infinite))).toBe(
      '@###/...B',
    )
    const layers = [
      objects('road', [line([0, 0], [2, 0])]),
      objects('pads', [{ x: 32, y: 16, width: 32, height: 16 }]),
    ]
    expect(
      picture(
        levelFromTiled(mapOf(1, 1, layers, infinite), { road: 'road', grounds: { pads: 'pad' } }),
      ),
    ).toBe('@#B/.p.')
  })

  test('may be drawn the other way, if the base is given', () => {
    expect(read([line([0, 0], [3, 0])], { base: { x: 0, y: 0 } }).rows[0]).toBe('B##@.')
  })

  test('of any slope, with any one corner up to a right angle, make a valid road', () => {
    const point = fc.tuple(fc.nat(29), fc.nat(29))
    fc.assert(
      fc.property(point, point, point, (a, b, c) => {
        const dot = (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1])
        fc.pre(dot >= 0 && `${a}` !== `${c}`)
        const level = levelFromTiled(mapOf(30, 30, [objects('road', [line(a, b, c)])]), {
          road: 'road',
        })
        const ends = ['@', 'B'].flatMap((sign) => find(gridOf(level), sign)).map(Object.values)
        expect([ends, readLevel(level, NAMES).roads.length]).toEqual([[a, c], 1])
      }),
      { numRuns: 300 },
    )
  })

  test('are measured in tile heights on an isometric map, and offsets on the screen', () => {
    const polyline = [
      { x: 0, y: 0 },
      { x: 32, y: 0 },
    ]
    // Half a tile to the right and down on the screen is one step along x.
    const road = objects('road', [{ x: 8, y: 24, polyline }], { offsetx: 16, offsety: 8 })
    const pads = objects('pads', [
      { gid: 1, x: 48, y: 48, width: 32, height: 64 },
      { x: 0, y: 0, width: 32, height: 16 },
    ])
    const map = mapOf(5, 3, [road, pads], { orientation: 'isometric' })
    expect(picture(levelFromTiled(map, { road: 'road', grounds: { pads: 'pad' } }))).toBe(
      'pp.../.@#B./..p..',
    )
  })

  test('give an infinite map with no tiles its size', () => {
    expect(
      picture(read([line([-2.5, -1.5], [0.5, -1.5], [0.5, -0.5])], {}, { infinite: true })),
    ).toBe('@###/...B')
  })
})

describe('objects', () => {
  const size = (columns, rows) => ({ width: 32 * columns, height: 32 * rows })
  const square = objects('road', [
    {
      x: 0,
      y: 128,
      polyline: [
        { x: 0, y: 0 },
        { x: 32, y: 0 },
      ],
    },
  ])
  const corners = [
    [0, 0],
    [100, 0],
    [0, 100],
  ].map(([x, y]) => ({ x, y }))

  test.each([
    ['a rectangle', { x: 32, y: 32, ...size(2, 1) }, '..../.~~./..../....'],
    ['a rectangle off the grid', { x: 48, y: 16, ...size(1, 1) }, '.~../..../..../....'],
    ['a small rectangle', { x: 66, y: 2, width: 4, height: 4 }, '..~./..../..../....'],
    ['a turned rectangle', { x: 64, y: 32, rotation: 90, ...size(3, 1) }, '..../.~../.~../.~..'],
    ['a slanted rectangle', { x: 8, y: -8, rotation: 45, ...size(4, 0.7) }, '~.../.~../..~./....'],
    [
      'a tile, by its bottom left',
      { gid: 0x80000005, x: 32, y: 64, ...size(1, 2) },
      '.~../.~../..../....',
    ],
    [
      "a tile, by its tileset's alignment",
      { gid: 12, x: 32, y: 64, ...size(1, 1) },
      '..../..../.~../....',
    ],
    [
      "a tile, by its tileset's offset",
      { gid: 20, x: 32, y: 64, ...size(1, 1) },
      '..~./..../..../....',
    ],
    ['a point on the far edge', { x: 128, y: 40, point: true }, '..../...~/..../....'],
    ['a point off the map', { x: 140, y: 40, point: true }, '..../..../..../....'],
    ['an ellipse', { x: 0, y: 0, ellipse: true, ...size(4, 4) }, '.~~./~~~~/~~~~/.~~.'],
    ['a polygon', { x: 0, y: 0, polygon: corners }, '~~~./~~../~.../....'],
    ['a polyline', { x: 0, y: 0, polyline: corners.slice(0, 2) }, '~~~~/..../..../....'],
    ['a text', { x: 0, y: 0, text: { text: 'to do' }, ...size(2, 2) }, '..../..../..../....'],
  ])('%s covers its tiles', (_, object, text) => {
    const tilesets = [
      { firstgid: 1, source: 'a.tsj' },
      { firstgid: 10, objectalignment: 'topleft' },
      { firstgid: 20, tileoffset: { x: 32, y: -32 } },
    ]
    const map = mapOf(4, 5, [square, objects('rocks', [object])], { tileheight: 32, tilesets })
    expect(picture(levelFromTiled(map, { road: 'road', blocked: 'rocks' }))).toBe(`${text}/@B..`)
  })

  const marked = (...places) =>
    levelFromTiled(
      mapOf(4, 2, [tiles('road', [1, 1, 1, 1, 0, 0, 0, 0]), objects('places', places)]),
      { road: 'road', places: 'places' },
    )
  const BASE = { type: 'base', x: 32, y: 0, width: 32, height: 16 }
  const portal = (x, value) => ({
    class: 'Portal',
    x,
    y: 8,
    properties: [{ name: 'spawnWave', value }],
  })

  test('take their class from their tile, and a layer with no class at all is refused', () => {
    const layers = [
      objects('road', [line([0, 0], [1, 0])]),
      objects('places', [{ gid: 6, name: 'house', type: '', x: 0, y: 32 }]),
    ]
    const read = (tileset) =>
      levelFromTiled(mapOf(2, 2, layers, { tilesets: [{ firstgid: 4, ...tileset }] }), {
        road: 'road',
        places: 'places',
      })
    expect(picture(read({ tiles: [{ id: 2, type: 'feature' }] }))).toBe('@B/h.')
    expect(thrown(() => read({ source: 'things.tsj' })).message).toContain('Resolve object types')
  })

  test('mark the base, features and late portals', () => {
    const feature = (name, x) => ({ type: 'feature', name, x, y: 24 })
    expect(
      marked(BASE, portal(110, 5), feature('house', 8), feature('oil', 40), { type: 'camera' }),
    ).toEqual({
      rows: ['@B#5', 'ho..'],
      legend: { 5: { spawnWave: 5 }, o: { feature: 'oil' } },
    })
  })

  test('have a spawnWave in any case, and the exact name wins', () => {
    const legendWith = (...properties) => marked(BASE, { ...portal(110), properties }).legend
    expect(legendWith({ name: 'spawnwave', value: 5 })).toEqual({ 5: { spawnWave: 5 } })
    expect(legendWith({ name: 'SpawnWave', value: 5 }, { name: 'spawnWave', value: 3 })).toEqual({
      3: { spawnWave: 3 },
    })
  })

  test.each([
    [BASE, 'there is already a base at (1, 0)'],
    [portal(70, 2), 'the portal at (2, 0) is not at the end of a road'],
    [portal(110, '2'), 'spawnWave must be a whole number'],
    [portal(500, 2), 'this object is off the map'],
    [{ type: 'feature', name: 'house', x: 8, y: 8 }, 'the "house" at (0, 0) is not on terrain'],
    [{ type: 'feature', x: 8, y: 24 }, 'this feature has no name: give the object a name such as'],
  ])('a place %j is refused', (place, message) => {
    expect(thrown(() => marked(BASE, place)).message).toContain(message)
  })
})

describe('a faulty file', () => {
  const OPTIONS = { road: 'road', base: { x: 0, y: 0 } }
  const withRoad = (data, more) => mapOf(2, 1, [tiles('road', data, more)])
  const packed = (bytes, compression = 'zlib') =>
    withRoad(bytes.toString('base64'), { compression })
  const good = withRoad([1, 1])

  test.each([
    [
      '\ufeff<?xml version="1.0"?><map/>',
      'this is TMX, which is XML: in Tiled, choose File > Export As',
    ],
    ['(function(name,data){', 'JavaScript export'],
    ['level1.tmj', '"level1.tmj" is the name of a file: read the file, and pass its text'],
    ['maps/Level 1.JSON', 'is the name of a file'],
    ['{"source": "a.json', 'map: the text is not valid JSON'],
    [null, "map must be a map in Tiled's JSON format"],
    [{ type: 'tileset' }, 'this is a tileset'],
    [{ ...good, orientation: 'hexagonal' }, 'must be "orthogonal" or "isometric", not "hexagonal"'],
    [
      withRoad('KLUv', { compression: 'zstd' }),
      '"zstd" is not supported: in Tiled, set Map Properties',
    ],
    [withRoad([1]), 'the number of cells must be 2, not 1'],
    [withRoad([1, -1]), 'data[1] must be a whole number'],
    [withRoad([0, 0]), 'the layer has no road'],
    [withRoad([1, 1], { width: 1, height: 2 }), 'the layer is 1 by 2 tiles, but the map is 2 by 1'],
    [withRoad('AQ*A'), 'not base64: it has "*"'],
    [packed(deflateSync(bytesOf([1]))), 'the number of cells must be 2, not 1'],
    [packed(deflateSync(Buffer.alloc(20_000_000))), 'has more cells than the expected 2'],
    [packed(gzipSync(Buffer.alloc(20_000_000)), 'gzip'), 'has more cells than the expected 2'],
    [packed(bytesOf([1, 1])), 'the zlib data is damaged'],
    [
      mapOf(2, 1, [tiles('Road', [1, 1])]),
      'no layer "road" (did you mean "Road"?). Use one of these: "Road"',
    ],
    [mapOf(2, 1, [group('road', [tiles('top', [])])]), 'is a group or an image'],
    [
      mapOf(
        2,
        1,
        ['a', 'b'].map((name) => group(name, good.layers)),
      ),
      'They are "a/road", "b/road"',
    ],
    [mapOf(2, 1, [objects('road', [{ template: 'way.tx' }])]), 'Detach templates'],
    [{ ...withRoad(undefined, { chunks: [] }), infinite: true }, 'the map is empty'],
  ])('%#: is refused with its cause', (json, message) => {
    expect(thrown(() => levelFromTiled(json, OPTIONS))).toMatchObject({
      code: 'invalid-argument',
      message: expect.stringContaining(message),
    })
  })

  test.each([
    [good, { road: 'road' }, 'pass the tile of the base'],
    [good, { road: 'road', base: { x: 48, y: 8 } }, 'count in tiles, not pixels'],
    [good, { ...OPTIONS, grounds: { road: { 1: 'pad' } } }, 'none of these tiles. It has 0'],
    [good, { ...OPTIONS, road: { layer: 'road', tiles: [9] } }, 'none of these tiles. It has 0'],
    [good, { ...OPTIONS, blocked: ['a', 'b'] }, 'must be the name of one layer'],
    [good, { ...OPTIONS, ground: {} }, 'did you mean "grounds"?'],
    [good, { ...OPTIONS, places: 'road' }, 'must name a layer of objects'],
    [
      mapOf(3, 3, [objects('road', [line([0, 0], [2, 0]), line([0, 2], [2, 2])])]),
      { road: 'road' },
      'its lines end at (2, 0) and at (2, 2), but a level has only one base',
    ],
  ])('%#: is refused for its options', (json, options, message) => {
    expect(thrown(() => levelFromTiled(json, options)).message).toContain(message)
  })

  test('past a limit is refused before the work is done', () => {
    const far = [0, 1e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }))
    const ring = group('ring', [])
    ring.layers.push(ring)
    const sheet = { x: 0, y: 0, width: 1e6, height: 1e6, ellipse: true }
    for (const json of [
      { ...good, width: 4097 },
      { ...withRoad(undefined, { chunks: far }), infinite: true },
      mapOf(2, 1, [ring]),
      mapOf(4096, 4096, [objects('road', [sheet])]),
    ]) {
      expect(thrown(() => levelFromTiled(json, OPTIONS)).code).toBe('limit-exceeded')
    }
  })

  test('with any one value replaced gives a level or a coded error', () => {
    const layers = [
      group(
        'all',
        [
          tiles('rocks', deflateSync(bytesOf([0, 0, 1, 0])).toString('base64'), {
            compression: 'zlib',
          }),
        ],
        { offsetx: 0 },
      ),
      objects('road', [line([0, 0], [1, 0])]),
      objects('places', [
        {
          type: 'portal',
          gid: 1,
          x: 0,
          y: 16,
          rotation: 0,
          properties: [{ name: 'spawnWave', value: 2 }],
        },
      ]),
    ]
    const map = mapOf(2, 2, layers, {
      infinite: false,
      tilesets: [{ firstgid: 1, objectalignment: 'bottomleft' }],
    })
    const read = () =>
      attempt(() => levelFromTiled(map, { road: 'road', blocked: 'rocks', places: 'places' }))
    expect(picture(read().value)).toBe('2B/~.')
    const damage = (parent) => {
      for (const [key, good] of Object.entries(parent)) {
        for (const bad of [null, undefined, true, -1, 0.5, 1e308, NaN, '', 'x', [], [null], {}]) {
          parent[key] = bad
          const { value, error } = read()
          expect(value?.rows ?? error.code).toBeTruthy()
        }
        parent[key] = good
        if (typeof good === 'object') damage(good)
      }
    }
    damage(map)
  })
})
