import fc from 'fast-check'
import { anyLevel, anySeed } from 'rulesmith/arbitraries'
import {
  buildSpots,
  PRESETS,
  resolveTileMapOptions,
  TileMap,
  tileMapToText,
  validateTileMap,
  viewTileMap,
} from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ruleHolds, ruleIsNamed } from '../../support/rules'
import { faultsOf, text } from '../save/saves'
import { at, FEW, playTo, stepsIn, tileOf } from '../support'
import { anyGroundMap, anyLevelMap, fixed, LAKES, mapOf } from './maps'

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 30) }
const signsOf = ({ rows }) => rows.map((row) => [...row.replaceAll(' ', '')])

test('any level is a sound map, which prints as the same text, also from a save or a snapshot', () => {
  fc.assert(
    fc.property(anySeed(), anyLevel(LAKES), (seed, start) => {
      const map = new TileMap(seed, { ...LAKES, growth: 'none', start })
      for (const form of [map, map.toJSON(), map.snapshot()]) {
        expect([tileMapToText(form), validateTileMap(form)]).toEqual([start.rows.join('\n'), []])
      }
      const heights = start.heights && signsOf({ rows: start.heights })
      expect(map.tiles().filter((t) => heights && t.elevation !== +heights[t.y][t.x])).toEqual([])
    }),
    RUNS,
  )
})

test('after any play on a level or on grounds, the map is sound, and resumes from its save', () => {
  fc.assert(
    fc.property(anyGroundMap(), (map) => {
      const resumed = TileMap.fromJSON(text(map))
      expect(validateTileMap(map.snapshot())).toEqual([])
      expect(text([resumed, resumed.snapshot()])).toBe(text([map, map.snapshot()]))
      for (const move of map.expansions())
        expect(text(resumed.check(move))).toBe(text(map.check(move)))
    }),
    RUNS,
  )
}, 3_600_000)

test("a growing map leaves a level's heights, grounds, features and blocked land as written", () => {
  fc.assert(
    fc.property(anySeed(), anyLevel(LAKES), (seed, start) => {
      const map = new TileMap(seed, { ...LAKES, start })
      const before = map.tiles()
      playTo(map, 16)
      for (const old of before) {
        const { type, elevation, ground, feature } = map.tileAt(old.x, old.y)
        const isPlain = old.type === 'terrain' && !old.ground && !old.feature
        expect([isPlain || type, elevation, ground, feature]).toEqual([
          isPlain || old.type,
          old.elevation,
          old.ground,
          old.feature,
        ])
      }
    }),
    FEW,
  )
})

ruleHolds(
  'land',
  "the tiles fill the bounds but for the level's holes, within maxSize",
  fc.property(anyLevelMap(), (map) => {
    const { start, maxSize } = map.options
    const signs = signsOf(start)
    const { minX, minY, width, height } = map.bounds
    const places = Array.from({ length: width * height }, (_, i) => ({
      x: minX + (i % width),
      y: minY + Math.floor(i / width),
    }))
    expect(map.tiles().map(at)).toEqual(places.filter(({ x, y }) => signs[y]?.[x] !== '_').map(at))
    const [mostWidth, mostHeight] = maxSize ?? [signs[0].length, signs.length]
    expect(width <= mostWidth && height <= mostHeight).toBe(true)
  }),
  FEW,
)

function changed(map, change) {
  const snapshot = map.snapshot()
  change(snapshot)
  return validateTileMap(snapshot)
}

ruleIsNamed('land', 'a tile is missing from a strip', () =>
  changed(playTo(new TileMap(1), 3), ({ tiles }) => tiles.pop()),
)
ruleIsNamed('land', 'a hole is filled', () =>
  changed(fixed(['B#@', '._.'], {}, ['111', '111']), ({ tiles }) =>
    tiles.push({ x: 1, y: 1, type: 'terrain', elevation: 1 }),
  ),
)
ruleIsNamed('land', 'the map is past maxSize', () =>
  changed(playTo(new TileMap(1), 3), ({ options }) => Object.assign(options, { maxSize: [5, 99] })),
)
ruleIsNamed('land', 'a fixed level has grown', () => {
  const save = fixed(['B#@']).toJSON()
  return validateTileMap({ ...save, bounds: { ...save.bounds, maxY: 1 } })
})
ruleIsNamed('base', "a level's road is cut short", () => {
  const save = fixed(['B##@']).toJSON()
  return validateTileMap({ ...save, paths: [{ ...save.paths[0], steps: 'ee' }] })
})
ruleIsNamed('portal', "a level's portal opens early", () =>
  changed(fixed(['B#5']), ({ paths }) =>
    Object.assign(paths[0].portal, { spawnWave: 1, spawnRate: 1.02 }),
  ),
)
ruleIsNamed('elevation-step', 'a cliff that the level does not have', () =>
  changed(fixed(['B#@.'], {}, ['0600']), (snapshot) =>
    Object.assign(tileOf(snapshot, 3, 0), { elevation: 3 }),
  ),
)

test('land that came beside a base on the rim resumes as it was', () => {
  for (let seed = 0; seed < 60; seed++) {
    const map = playTo(
      new TileMap(seed, { start: { rows: ['B#@'] }, blockedShare: 0.7, reserveLanes: false }),
      4,
    )
    expect(text(TileMap.fromJSON(text(map)).tiles())).toBe(text(map.tiles()))
  }
})

test('the default start is a level like any other', () => {
  const start = { rows: ['..@..', '..#..', '..B..', '.....', '.....'] }
  const features = { house: { initial: [2, 4] }, mana_crystal: { initial: [1, 2] } }
  for (let seed = 0; seed < 4; seed++) {
    const [drawn, plain] = [{ start, features }, {}].map((options) =>
      playTo(new TileMap(seed, options), 20),
    )
    expect(text([drawn.tiles(), drawn.paths])).toBe(text([plain.tiles(), plain.paths]))
  }
})

test('however a level is typed, it gives one save', () => {
  const typed = ['\r\n', '   B # @\r\n', '\t. w .\r', '  ']
  expect(text(fixed(typed))).toBe(text(fixed(['B#@', '.w.'])))
})

test('routes lead from each portal to a base that stands anywhere', () => {
  const map = fixed(['@###5', '..#..', '..=..', '_.B#@'])
  expect(map.base).toEqual({ x: 2, y: 3 })
  expect(
    map.paths.map(({ id, parentId, portal, routeLength }) => [
      id,
      parentId,
      portal.spawnWave,
      routeLength,
    ]),
  ).toEqual([
    ['main_path_0', undefined, 5, 5],
    ['path_1', undefined, 1, 2],
    ['path_2', 'main_path_0', 1, 5],
  ])
  for (const form of [map, map.snapshot()]) {
    expect(viewTileMap(form).route('path_2').map(at).join(' ')).toBe('0,0 1,0 2,0 2,1 2,2 2,3')
    expect([
      viewTileMap(form).tileAt(0, 3),
      viewTileMap(form).checkBuild('tower', 0, 3).rule,
    ]).toEqual([undefined, 'off-map'])
  }
  expect(tileMapToText(map).replaceAll(' ', '')).toBe('@###5\n..#..\n..=..\n_.B#@')
})

test('under wander a road goes on if it can reach an edge, and is finished if not', () => {
  const map = mapOf(['~~~....', '~@#B#@.', '~~~....'])
  expect(map.paths.map(({ isComplete, portal }) => [isComplete, portal.lane])).toEqual([
    [false, 'north'],
    [true, undefined],
  ])
  const [open, shut] = playTo(map, 8).paths
  expect([open.length > 8, shut.length]).toEqual([true, 3])
})

test.each([{}, { reserveLanes: false }])('with %j a road winds out of a canyon', (options) => {
  const map = mapOf(['~~~~~~~~.~', '~~~~.....~', '~B#@.~~~~~', '~~~~~~~~~~'], options)
  expect(map.paths[0].isComplete).toBe(false)
  for (let wave = 0; wave < 6; wave++) {
    map.expand('north')
    expect(validateTileMap(map.toJSON())).toEqual([])
  }
  expect([map.paths[0].end.y < 0, map.paths[0].isComplete]).toEqual([true, false])
})

test('a road whose way out is built over is finished', () => {
  const map = mapOf(['~~~~.~', '~B#@.~', '~~~~~~'])
  map.build('tower', 4, 1)
  expect([map.expand('north').paths, validateTileMap(map)]).toMatchObject([
    [{ isComplete: true, length: 3 }],
    [],
  ])
})

test('a split forks within a short branch, and from no road that has yet to open', () => {
  const splits = [{ fromWave: 1, chance: 1, maxPaths: 3 }]
  for (let seed = 0; seed < 20; seed++) {
    const [short, late] = [
      ['B###@', '~~~@~'],
      ['.......', '@#B###5', '.......'],
    ].map((rows) =>
      playTo(new TileMap(seed, { splits, start: { rows, legend: { 5: { spawnWave: 5 } } } }), 3),
    )
    expect([validateTileMap(short.toJSON()), late.paths[2]?.parentId === 'main_path_0']).toEqual([
      [],
      false,
    ])
  }
})

test('no sign of the text has two meanings', () => {
  const grounds = { grass: { type: 'terrain' }, hill: { type: 'terrain' } }
  const legend = { '.': { ground: 'grass' }, h: { ground: 'hill' } }
  const map = new TileMap(1, { growth: 'none', grounds, start: { rows: ['B#@', 'h..'], legend } })
  map.setTile(1, 1, { ground: 'terrain' })
  map.setTile(2, 1, { ground: 'terrain', feature: 'house' })
  expect(tileMapToText(map)).toBe('B # @\nh + *')
})

test("the player's roads keep off a level's grounds, blocked land and holes", () => {
  const map = fixed(['..w..', 'B#@~.', '.....', '.._..'])
  const lay = (letters) => map.layPath('main_path_0', stepsIn(letters))
  expect(['n', 'e', 'ss'].map((letters) => lay(letters).rule)).toEqual([
    'occupied',
    'occupied',
    'off-map',
  ])
  expect([lay('see').ok, map.tileAt(3, 1).type, validateTileMap(map)]).toEqual([
    true,
    'blocked',
    [],
  ])
})

test('a level has only the features that it draws, unless initial asks for more', () => {
  const count = (features) => fixed(['B#@c', '....', '....'], { features }).stats().features
  expect(count({})).toMatchObject({ mana_crystal: 1, house: 0 })
  expect(count({ mana_crystal: { initial: [2, 2] } })).toMatchObject({ mana_crystal: 3, house: 0 })
})

describe('options that do not fit the start', () => {
  const plain = { rows: ['B#@', '...'] }
  const none = { growth: 'none' }
  test.each([
    [{ start: { rows: ['B#@', '..?'] } }, 'start.rows: row 1, column 2'],
    [{ start: { rows: ['.##', '@X#', '.#.', '.B.'] }, crossings: false }, 'row 1, column 1'],
    [{ start: plain, growth: 'fronts' }, 'start: has no effect with growth "fronts"'],
    [
      { start: plain, maxSize: [9, 1] },
      'maxSize: must be at least the size of the start, which is 3 by 2',
    ],
    [{ start: plain, features: { grave: { initial: [4, 4] } } }, 'only 3 initial features fit'],
    [
      { start: { rows: ['.~.~', 'B##@'] }, features: { grave: { initial: [1, 1] } } },
      'only 0 fit on the level with their plots, not 1',
    ],
    [{ ...none, maxSize: [9, 9] }, 'maxSize: has no effect'],
    [{ ...none, depth: [2] }, 'depth: has no effect'],
    [
      { ...none, splits: [{ fromWave: 1, chance: 1, maxPaths: 2 }] },
      'splits: a chance above 0 has no effect',
    ],
    [
      { ...none, features: { gold: { spawn: { spawnChance: 1, maxTotal: 2 } } } },
      'features.gold: setting spawn',
    ],
    [
      { ...none, phases: [{ fromWave: 1, spawns: { grave: { spawnChance: 1, maxTotal: 2 } } }] },
      'features.grave: setting spawn',
    ],
    [{ ...none, grounds: { mud: { type: 'terrain', share: 0.2 } } }, 'grounds.mud.share'],
  ])('%j are refused', (options, cause) => {
    expect(thrown(() => new TileMap(1, options))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(cause),
    })
  })

  test('those that do fit mean the same once resolved', () => {
    const options = resolveTileMapOptions({
      ...LAKES,
      ...none,
      start: plain,
      features: { grave: false },
    })
    expect(text(resolveTileMapOptions(text(options)))).toBe(text(options))
  })

  test('in a save they are invalid-save, and as newer options they are refused by name', () => {
    const save = fixed(plain.rows).toJSON()
    const damaged = { ...save, options: { ...save.options, start: { rows: ['##@', '...'] } } }
    expect(faultsOf(damaged)).toEqual([expect.stringContaining('invalid-save options.start.rows')])
    const resume = (options) => TileMap.fromJSON(save, { options })
    expect(thrown(() => resume({ start: { rows: ['B#@', '..~'] } })).message).toContain(
      'start: must stay',
    )
    expect(thrown(() => resume({ grounds: { pad: { type: 'blocked' } } })).message).toContain(
      'must stay',
    )
    expect(
      resume({ grounds: { ash: { type: 'terrain' } } }).setTile(0, 1, { ground: 'ash' }).ok,
    ).toBe(true)
  })
})

test('a start of fronts has room for a large building, if the game has one', () => {
  const options = { ...PRESETS.fronts, buildings: { keep: { slot: 'tower', size: [2, 2] } } }
  for (let seed = 0; seed < 120; seed++) {
    const map = new TileMap(seed, options)
    expect([buildSpots(map, 'keep').length > 0, validateTileMap(map.toJSON())]).toEqual([true, []])
  }
})
