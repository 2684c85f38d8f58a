import fc from 'fast-check'
import { DIRECTIONS, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { BRANCH, LANES, MAIN } from '../faults'
import { drawnSave, drawnState, playTo } from '../support'
import { faultsOf, text } from './saves'

test('the reader takes just the paths that the validator takes', () => {
  const leg = fc
    .tuple(fc.constantFrom(...'nesw'), fc.integer({ min: 1, max: 4 }))
    .map(([letter, n]) => letter.repeat(n))
  const steps = fc.array(leg, { minLength: 1, maxLength: 4 }).map((legs) => legs.join(''))
  const lane = fc.constantFrom(...DIRECTIONS)
  const branch = fc.record({ x: fc.constant(2), y: fc.integer({ min: -2, max: 2 }), steps, lane })
  const drawings = fc.tuple(
    fc.oneof(fc.constant('n'), steps),
    lane,
    fc.array(branch, { maxLength: 2 }),
    fc.boolean(),
    fc.boolean(),
  )
  let taken = 0
  fc.assert(
    fc.property(drawings, ([onward, edge, branches, reserveLanes, crossings]) => {
      const paths = [{ steps: `nnn${onward}`, lane: edge }, ...branches].map((path) => ({
        ...path,
        lane: reserveLanes ? path.lane : undefined,
      }))
      const isSound = validateTileMap(drawnState(paths, { reserveLanes, crossings })).length === 0
      expect(faultsOf(drawnSave(paths, { reserveLanes, crossings })).length === 0).toBe(isSound)
      if (isSound) taken++
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  )
  expect(taken).toBeGreaterThan(10)
})

describe('a save in which', () => {
  const LOOP = 'nnnnnnwwss'
  const LENGTH = { ...LANES, pathLength: [5, 6] }
  const drawn = (paths, options) => () => drawnSave(paths, options)
  const finished = (steps, options) => drawn([{ steps, isComplete: true }], options)
  const changed =
    (change, options = {}) =>
    () => {
      const save = drawnSave([{ ...MAIN, lane: 'north' }], { ...LANES, features: {}, ...options })
      change(save)
      return save
    }
  const holding = (features, options, wave = 20) =>
    changed((save) => {
      Object.assign(save, { features, wave }).stats.wave = wave
      for (const { kind } of features) save.stats.features[kind]++
    }, options)
  const house = (x, y = 7) => ({ kind: 'house', x, y })
  const crystal = (x, y, plot) => ({ kind: 'mana_crystal', x, y, plot })
  const houses = (count) => Array.from({ length: count }, (_, x) => house(x))
  const housesFrom = (fromWave, maxTotal) => ({
    fromWave,
    spawns: { house: { spawnChance: 1, maxTotal } },
  })
  const towers = (...buildings) =>
    changed((save) =>
      Object.assign(save, {
        buildings: buildings.map((b) => ({ kind: 'tower', x: 0, y: 0, ...b })),
      }),
    )

  test.each([
    [
      'the format is another',
      changed((s) => Object.assign(s, { format: 'rulesmith.runmap' })),
      'format: must be "rulesmith.tilemap"',
    ],
    [
      'the version is newer',
      changed((s) => Object.assign(s, { version: 4 })),
      'version 4, but the newest known is 3',
    ],
    ['the key is short', changed((s) => s.key.pop()), 'key: must be an array of length 4'],
    [
      'the key is another',
      changed((s) =>
        Object.assign(s, playTo(new TileMap(1), 9).toJSON(), { key: [1, 2, 3, 4], features: [] }),
      ),
      'stats.tiles: must be {"base":1,',
      'stats.features',
    ],
    [
      'the wave is 0',
      changed((s) => Object.assign(s, { wave: 0 })),
      'wave: must be a whole number of at least 1',
    ],
    [
      'the wave is not that of the figures',
      changed((s) => s.wave++),
      'invalid-save stats.wave: must be 21 to match the rest of the save',
    ],
    ['a figure is missing', changed((s) => delete s.stats.slots), 'stats.slots'],
    ['a figure is not JSON', changed((s) => Object.assign(s.stats, { paths: 1n })), 'stats.paths'],
    [
      'the figures are no object',
      changed((s) => Object.assign(s, { stats: null })),
      'stats: must be an object',
    ],
    [
      'an option has the wrong shape',
      changed((s) => Object.assign(s.options, { depth: 2 })),
      'options.depth: must be an array',
    ],
    [
      'an option names nothing',
      changed((s) => Object.assign(s.options.buildings.tower, { needs: 'graves' })),
      'invalid-save options.buildings.tower.needs: unknown feature "graves"',
    ],
    [
      'the bounds lack the start',
      changed((s) => Object.assign(s.bounds, { minX: 1, maxY: 3 })),
      'invalid-save bounds.minX: must be a whole number from -4096 to 0, not 1',
    ],
    [
      'the bounds are too small',
      changed((s) => Object.assign(s.bounds, { maxY: 3 })),
      'base bounds: must contain the start',
    ],
    [
      'a feature is on a path or a lane',
      holding([house(2, 1), house(2, -6)]),
      'lane paths: (2, -6)',
      'feature-tile features: (2, 1)',
    ],
    [
      'there is no path',
      changed((s) => s.paths.pop()),
      'paths: must be an array of length 1 or more',
    ],
    [
      'steps are no string',
      changed((s) => Object.assign(s.paths[0], { steps: ['n'] })),
      'paths[0].steps: must be a string',
    ],
    [
      'a step is no direction',
      changed((s) => Object.assign(s.paths[0], { steps: 'nnx' })),
      'path-chain paths[0]: step 2 must be n, e, s or w',
    ],
    ['a path leaves the map', drawn([{ steps: 'nnnnnnnnn' }]), 'paths[0]: step 8'],
    [
      'the first path sets out east',
      drawn([{ steps: 'nenn' }]),
      'base paths: (2, 2): main_path_0 must run north from the base to (2, 0)',
    ],
    [
      'the first path starts elsewhere',
      drawn([{ ...MAIN, x: 3 }]),
      'path-chain paths[0]: must start at the base, or on its parent',
    ],
    [
      'the first path has a parent',
      drawn([{ ...MAIN, parent: 0 }]),
      'path-chain paths[0]: must start at the base, or on its parent',
    ],
    [
      'a branch has none',
      drawn([MAIN, { steps: 'sss', parent: undefined }]),
      'path-chain paths: (2, 2): path_1 must start on its parent, which must be an older path',
    ],
    [
      'a branch of a branch has none',
      drawn([MAIN, BRANCH, { x: 4, y: -1, steps: 'nnn', parent: undefined }]),
      'path-chain paths[2]: must start at the base, or on its parent',
    ],
    [
      'a branch is its own',
      drawn([MAIN, { ...BRANCH, parent: 1 }]),
      'path-chain paths[1]: must start at the base, or on its parent',
    ],
    [
      'a branch is short',
      drawn([MAIN, { ...BRANCH, steps: 'ee' }]),
      'path-chain paths: (2, -1): path_1 needs at least 3 steps',
    ],
    [
      'a branch starts off its parent',
      drawn([MAIN, { ...BRANCH, y: -5 }]),
      'path-chain paths[1]: must start at the base, or on its parent',
    ],
    ['a path crosses itself', drawn([{ steps: `${LOOP}eee` }])],
    [
      'a path crosses another southwards',
      drawn([{ steps: 'nneeeee' }, { x: 2, y: 0, steps: 'nneeesss' }]),
    ],
    [
      'paths cross against the options',
      drawn([{ steps: `${LOOP}eee` }], { crossings: false }),
      'path-touch paths: (2, -2): paths cross here, but the option crossings is false',
    ],
    [
      'a path ends on a crossing',
      drawn([{ steps: `${LOOP}ee` }]),
      'path-touch paths: (2, -2): paths may cross only at a right angle',
    ],
    [
      'a path crosses the base',
      drawn([{ steps: 'nnnn' }, { steps: 'sss' }, { x: 2, y: 0, steps: 'eesswww' }]),
      'base paths: (2, 2): this tile is path, but the only base must be at (2, 2)',
      'path-touch paths: (2, 2): paths may cross only at a right angle',
    ],
    [
      'a path crosses a portal',
      drawn([{ steps: 'nnnn' }, { x: 2, y: -2, steps: 'nnn' }, { x: 2, y: 0, steps: 'wwnneee' }]),
      'path-touch paths: (2, -2): paths may cross only at a right angle',
    ],
    [
      'a path runs alongside itself',
      drawn([{ steps: 'nnnes' }]),
      'path-touch paths: (2, 0): this tile runs alongside a path',
      'path-touch paths: (3, 0): this tile runs alongside a path',
    ],
    [
      'a path is finished for no reason',
      finished('nnnn', LANES),
      'path-chain paths: (2, -2): main_path_0 cannot be finished at 5 tiles',
    ],
    [
      'a path is finished too soon',
      finished('nnn', LENGTH),
      'path-chain paths: (2, -1): main_path_0 cannot be finished at 4 tiles',
    ],
    ['a path is finished at its least length', finished('nnnn', LENGTH)],
    ['a path is finished at its greatest length', finished('nnnnn', LENGTH)],
    [
      'a path is finished too late',
      finished('nnnnnn', LENGTH),
      'path-chain paths: (2, -4): main_path_0 cannot be finished at 7 tiles',
    ],
    ['a path without lanes is finished', finished('nnn')],
    [
      'a path goes on at its greatest length',
      drawn([{ ...MAIN, lane: 'north' }], LENGTH),
      'path-chain paths: (2, -3): main_path_0 cannot be unfinished at 6 tiles',
    ],
    [
      'the first path began late',
      drawn([{ ...MAIN, spawnWave: 2 }]),
      'portal paths: (2, -3): main_path_0 cannot have the spawnWave 2',
    ],
    [
      'a branch began in wave 1',
      drawn([MAIN, { ...BRANCH, spawnWave: 1 }]),
      'portal paths: (5, -1): path_1 cannot have the spawnWave 1',
    ],
    ['a branch begins now', drawn([MAIN, { ...BRANCH, spawnWave: 20 }])],
    [
      'a branch is yet to begin',
      drawn([MAIN, { ...BRANCH, spawnWave: 21 }]),
      'portal paths: (5, -1): path_1 cannot have the spawnWave 21',
    ],
    [
      'a lane is missing',
      drawn([MAIN], LANES),
      'lane paths: (2, -3): main_path_0 must have a lane',
    ],
    [
      'a lane runs back',
      drawn([{ ...MAIN, lane: 'south' }], LANES),
      'lane paths: (2, -2): the lane of main_path_0 touches a path',
      'lane',
      'lane',
      'lane',
      'lane',
    ],
    [
      'a lane is kept against the options',
      drawn([{ ...MAIN, lane: 'north' }]),
      'lane paths: (2, -3): main_path_0 must have no lane',
    ],
    [
      'there are too many paths',
      drawn([MAIN, BRANCH], { splits: [{ fromWave: 20, chance: 1, maxPaths: 2 }] }),
      'max-paths paths: the map has 2 paths, but the maximum by wave 20 is 1 (see the option splits)',
    ],
    [
      'the most paths has fallen',
      drawn([MAIN, BRANCH], {
        splits: [2, 1].map((maxPaths, i) => ({ fromWave: 18 + i, chance: 0, maxPaths })),
      }),
    ],
    [
      'a feature is of no kind',
      changed((s) => s.features.push({ kind: 'gold', x: 0, y: 0 })),
      'feature-tile features[0]: gold must be a known feature',
    ],
    [
      'a feature is on another, or off the map',
      holding([house(2, 1), house(2, -6), house(0), house(0), house(10)]),
      'feature-tile features[3]: house must be a known feature, on a free tile',
      'feature-tile features[4]: house must be a known feature, on a free tile',
    ],
    ['a feature has its plot', holding([crystal(0, 7, 'east'), crystal(2, 7, 'north')])],
    [
      'a feature has no plot',
      holding([crystal(0, 7)]),
      'feature-plot features: (0, 7): mana_crystal has no plot of its own beside it',
    ],
    [
      'two features share a plot',
      holding([crystal(0, 7, 'east'), crystal(2, 7, 'west')]),
      'features[1]',
    ],
    [
      'there are as many of a feature as at the start',
      holding(houses(4), { phases: [{ fromWave: 1, spawns: {} }] }),
    ],
    [
      'there are too many',
      holding(houses(5), { phases: [housesFrom(20, 9)] }),
      'feature-cap features: the house count is 5, but its cap by wave 20 is 4',
    ],
    ['the cap has fallen', holding(houses(6), { phases: [housesFrom(3, 6), housesFrom(9, 1)] })],
    [
      "the first wave's cap counts from the start",
      holding(houses(6), { phases: [housesFrom(1, 6)] }, 1),
    ],
    [
      'a building is on a lane',
      towers({ x: 2, y: -6 }),
      'lane paths: (2, -6): the lane of main_path_0 must be reserved and empty',
      'building buildings: (2, -6): tower must be on terrain with no feature or lane',
    ],
    [
      'two buildings share a tile',
      towers({}, {}),
      'building buildings[1]: (0, 0): this tile is off the map, or has another building',
    ],
    [
      'a building has data that is not JSON',
      towers({ data: Number.NaN }),
      'data must be plain JSON',
    ],
  ])('%s', (_, make, ...expected) => {
    expect(faultsOf(make())).toEqual(expected.map((piece) => expect.stringContaining(piece)))
  })

  test('the map is past the limit', () => {
    const save = changed((s) => Object.assign(s.bounds, { minY: -4000, maxY: 96 }))()
    expect(thrown(() => TileMap.fromJSON(save)).code).toBe('limit-exceeded')
  })

  test('a zero is negative', () => {
    const save = JSON.stringify(holding([house(0, 0)])()).replaceAll('"x":0,"y":0', '"x":-0,"y":-0')
    expect(TileMap.fromJSON(save).tileAt(0, 0)).toMatchObject({ x: 0, y: 0, feature: 'house' })
    const start = text(new TileMap(1)).replace('"minX":0,"minY":0', '"minX":-0,"minY":-0')
    expect(TileMap.fromJSON(start).bounds).toStrictEqual(new TileMap(1).bounds)
  })
})
