import fc from 'fast-check'
import { DIRECTIONS, PRESETS, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { ruleHolds, ruleIsNamed } from '../../support/rules'
import {
  ALL,
  anyPlayedMap,
  at,
  drawnSave,
  drawnState,
  FEW,
  meadow,
  NO_FEATURES,
  playTo,
  stepsIn,
  withTower,
} from '../support'

const MAIN = 'main_path_0'
const LANES = { reserveLanes: true }
const drawn = (paths, options = LANES) => TileMap.fromJSON(drawnSave(paths, options))
const lay = (letters, pathId = MAIN) => ({ type: 'lay', pathId, steps: stepsIn(letters) })
const branch = (x, y, letters) => ({ type: 'branch', x, y, steps: stepsIn(letters) })
/** The main path ends at (2, -3) with a lane north, and a branch at (5, -1) with a lane east. */
const TWO = [
  { steps: 'nnnnn', lane: 'north' },
  { x: 2, y: -1, steps: 'eee', lane: 'east' },
]
/** Straight fronts on 9 by 9 tiles. */
const fronts = () =>
  playTo(new TileMap(1, { ...PRESETS.fronts, depth: [2], features: NO_FEATURES }), 4)

ruleHolds(
  'unknown-path',
  'just the ids that the map lacks are refused as unknown',
  fc.property(
    anyPlayedMap(),
    fc.oneof(
      fc.string(),
      fc.nat(5).map((n) => `path_${n}`),
    ),
    (map, id) => {
      const isKnown = map.portals.some(({ pathId }) => pathId === id)
      expect(map.layPath(id, ['north']).rule === 'unknown-path').toBe(!isKnown)
    },
  ),
  FEW,
)
ruleIsNamed('unknown-path', 'a branch that is yet to come', () =>
  meadow().layPath('path_1', ['east']),
)

test('steps are taken just when some lane would make the drawing of them a sound map', () => {
  const leg = fc.tuple(fc.constantFrom(...'nesw'), fc.integer({ min: 1, max: 4 }))
  const letters = fc
    .array(leg, { minLength: 1, maxLength: 5 })
    .map((legs) => legs.map(([letter, n]) => letter.repeat(n)).join(''))
  const place = fc.constantFrom(0, 1, [2, 2], [2, 0], [2, -3], [4, -1], [5, -1])
  let taken = 0
  fc.assert(
    fc.property(
      letters,
      place,
      fc.boolean(),
      fc.boolean(),
      (steps, from, reserveLanes, crossings) => {
        const options = { reserveLanes, crossings }
        const paths = TWO.map((path) => ({ ...path, lane: reserveLanes ? path.lane : undefined }))
        const [x, y] = Array.isArray(from) ? from : []
        const withSteps = (lane) =>
          x === undefined
            ? paths.with(from, { ...paths[from], steps: paths[from].steps + steps, lane })
            : [...paths, { x, y, steps, lane, parent: x > 2 ? 1 : 0 }]
        const isSound = (reserveLanes ? DIRECTIONS : [undefined]).some(
          (lane) => validateTileMap(drawnState(withSteps(lane), options)).length === 0,
        )
        const map = drawn(paths, options)
        const verdict = map.apply(
          x === undefined ? lay(steps, map.paths[from].id) : branch(x, y, steps),
          ALL,
        )
        expect(verdict.ok).toBe(isSound)
        expect(validateTileMap(map)).toEqual([])
        if (isSound) taken++
      },
    ),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 250) },
  )
  expect(taken).toBeGreaterThan(15)
})

test('a path gains the steps, and takes its portal and its lane along', () => {
  const map = meadow()
  const { changed, paths } = map.layPath(MAIN, stepsIn('wwww'))
  expect(paths).toEqual(map.paths)
  expect(paths[0]).toMatchObject({ routeLength: 7, portal: { x: -2, y: -1, lane: 'west' } })
  const placesOf = (test) => changed.filter(test).map(at).sort()
  expect(placesOf((tile) => tile.type === 'path')).toEqual(['-1,-1', '-2,-1', '0,-1', '1,-1'])
  expect(placesOf((tile) => tile.reserved)).toEqual(['-3,-1', '-4,-1', '-5,-1', '-6,-1'])
  expect(changed).toHaveLength(4 + 4 + 5)
  expect([map.wave, map.revision]).toEqual([20, 1])
})

test('a path may cross itself, and finishes at its length', () => {
  expect(drawn([TWO[0]]).apply(lay('wwsseeee'), ALL).paths[0].end).toEqual({ x: 4, y: -1 })
  const map = meadow({ pathLength: 6 })
  expect(map.apply(lay('n'), ALL).paths[0].isComplete).toBe(false)
  expect(map.apply(lay('n'), ALL).paths[0].isComplete).toBe(true)
  expect([map.portals[0].lane, map.apply(lay('n'), ALL).rule]).toEqual([undefined, 'path-chain'])
})

test('a branch forks from the oldest path on its tile, and is active at once', () => {
  const map = drawn(TWO)
  expect(map.branch(2, -1, stepsIn('www')).paths).toMatchObject([
    { id: 'path_2', parentId: MAIN, direction: 'west', routeLength: 6, portal: { spawnWave: 20 } },
  ])
  expect(map.branch(4, -1, stepsIn('sss')).paths[0].parentId).toBe('path_1')
  expect(map.branch(2, 2, stepsIn('sss')).paths[0]).toMatchObject({
    parentId: MAIN,
    routeLength: 3,
  })
})

test('a branch in wave 1 is active from wave 2', () => {
  const map = new TileMap(1, {
    features: NO_FEATURES,
    splits: [{ fromWave: 1, chance: 0, maxPaths: 2 }],
  })
  expect(map.branch(2, 2, stepsIn('sse')).paths[0].portal.spawnWave).toBe(2)
  expect([validateTileMap(map), TileMap.fromJSON(map.toJSON())]).toEqual([[], map])
})

test('under fronts a road may wind anywhere if it ends on its rim, and goes on from there', () => {
  const map = fronts()
  expect(map.apply(lay('eesseenn'), ALL).paths[0].end).toEqual({ x: 6, y: -2 })
  playTo(map, 16)
  expect([map.paths[0].length > 13, validateTileMap(map)]).toEqual([true, []])
})

describe('a refusal names its rule and its tile, and changes nothing:', () => {
  test.each([
    ['past the rim', meadow, lay('nnnnnn'), 'off-map', 2, -7],
    ['onto a tower', withTower, lay('wws'), 'occupied', 0, 0],
    ['onto a feature', meadow, lay('eeeeessssssss'), 'occupied', 7, 7],
    ['onto a plot', meadow, lay('eeeessssssss'), 'feature-plot', 6, 7],
    ['backwards', meadow, lay('ss'), 'path-touch', 2, 0],
    ['back over its own fork', meadow, branch(2, 0, 'ewwww'), 'path-touch', 2, 0],
    ['round a tight turn', meadow, lay('es'), 'path-touch', 3, 0],
    ['up to a path', meadow, lay('wwsse'), 'path-touch', 1, 1],
    ['onto a crossing', meadow, lay('wwssee'), 'path-touch', 2, 1],
    ['over the base', meadow, lay('wwssseeee'), 'path-touch', 2, 2],
    ['over a fork', () => drawn(TWO), lay('wwsseeee'), 'path-touch', 2, -1],
    [
      'across, against the options',
      () => meadow({ crossings: false }),
      lay('wwsseeee'),
      'path-touch',
      2,
      1,
    ],
    ['beside a lane', () => drawn(TWO), lay('eeeees'), 'lane', 7, -2],
    ['along the lane of its parent', meadow, branch(2, -1, 'nnn'), 'lane', 2, -2],
    ['into a spiral', meadow, lay('nnnwwwwsssseenn'), 'lane', 0, -2],
    ['past pathLength', () => meadow({ pathLength: 6 }), lay('nnn'), 'path-chain', 2, -4],
    ['a short branch', meadow, branch(2, 0, 'ee'), 'path-chain', 2, 0],
    ['a branch from bare land', meadow, branch(5, 5, 'eee'), 'path-chain', 5, 5],
    ['a branch from off the map', meadow, branch(50, 5, 'eee'), 'off-map', 50, 5],
    ['a branch too many', () => meadow({ splits: [] }), branch(2, 0, 'eee'), 'max-paths', 2, 0],
    ['off the rim of a front', fronts, lay('ees'), 'front', 4, -1],
    ['beside a trail', fronts, lay('eeesss'), 'trail', 5, 1],
    ['a branch of a front', fronts, branch(2, -1, 'eee'), 'front', 2, -1],
  ])('%s', (_, make, move, rule, x, y) => {
    const map = make()
    const before = [map.revision, map.snapshot()]
    expect(map.apply(move, ALL)).toEqual({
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
  ['nn', 'steps must be an array of 1 to 4096 directions, not "nn"'],
  [[], 'steps must be an array of 1 to 4096 directions, not an array of length 0'],
  [new Array(4097), 'steps must be an array of 1 to 4096 directions, not an array of length 4097'],
  [['north', 'up'], 'steps[1] must be "north" or "east" or "south" or "west", not "up"'],
])('steps that are no directions are an invalid move: case %#', (steps, message) => {
  const refusal = { ok: false, rule: 'invalid-move', message }
  expect([meadow().layPath(MAIN, steps), meadow().branch(2, 0, steps)]).toEqual([refusal, refusal])
})
