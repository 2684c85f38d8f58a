import fc from 'fast-check'
import {
  DIRECTIONS,
  PRESETS,
  resolveTileMapOptions,
  TileMap,
  tileMapToText,
  validateTileMap,
} from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ruleHolds, ruleIsNamed } from '../../support/rules'
import { cases } from '../faults'
import {
  anyEditedMap,
  anyRun,
  around,
  at,
  beside,
  eachExpansion,
  FEW,
  FRONTS,
  isRoad,
  MANY_PATHS,
  moved,
  playTo,
  tileOf,
  toEdge,
} from '../support'

const RUNS = anyRun(FRONTS, 24)
const SOME = { numRuns: 15 }

/** Each side's road or trail, without the base. */
const waysOf = (map) =>
  Object.fromEntries([
    ...map.paths.map(({ direction, tiles }) => [direction, tiles.slice(1)]),
    ...map.trails.map(({ direction, tiles }) => [direction, tiles]),
  ])

ruleHolds(
  'front',
  'each side has one road or trail from the base to its rim, and none shares a tile',
  fc.property(anyEditedMap(FRONTS), (map) => {
    const ways = waysOf(map)
    expect(map.paths.length + map.trails.length).toBe(4)
    for (const side of DIRECTIONS) {
      expect([ways[side][0], toEdge(map.bounds, ways[side].at(-1), side)]).toEqual([
        moved(map.base, side),
        0,
      ])
    }
    const places = Object.values(ways).flat().map(at)
    expect(new Set(places).size).toBe(places.length)
    expect(
      map.paths.filter((path) => path.parentId || path.isComplete || path.portal.lane),
    ).toEqual([])
  }),
  FEW,
)

ruleHolds(
  'trail',
  'trails are the reserved tiles: chains of empty terrain that touch nothing else',
  fc.property(anyEditedMap(FRONTS), (map) => {
    const marked = map.tiles().filter((tile) => tile.trail || tile.reserved)
    expect(marked.map(at).sort()).toEqual(map.trails.flatMap(({ tiles }) => tiles.map(at)).sort())
    for (const { x, y, elevation, ...rest } of marked) {
      expect(rest).toEqual({ type: 'terrain', reserved: true, trail: true })
    }
    for (const { tiles } of map.trails) {
      const chain = [map.base, ...tiles]
      tiles.forEach((tile, i) => {
        const ways = beside(map, tile).filter((near) => near.trail || isRoad(near))
        expect(ways.map(at).sort()).toEqual([chain[i], ...chain.slice(i + 2, i + 3)].map(at).sort())
      })
    }
  }),
  FEW,
)

test('a run starts with a road to the north, and a trail to each other side', () => {
  const bare = { house: false, mana_crystal: false }
  const map = new TileMap(1, { ...PRESETS.fronts, features: bare })
  expect(tileMapToText(map).split('\n')).toEqual([
    '. . @ . .',
    '. . # . .',
    '+ + B + +',
    '. . + . .',
    '. . + . .',
  ])
  expect(map.trails.map(({ direction }) => direction)).toEqual(['east', 'south', 'west'])
  expect(map.build('tower', 3, 2)).toMatchObject({ rule: 'reserved', x: 3, y: 2 })
  expect([new TileMap(1).trails, 'trails' in new TileMap(1).snapshot()]).toEqual([[], false])
})

test("an expansion lengthens that side's way, and no other, in the new land and its own quarter", () => {
  fc.assert(
    eachExpansion(({ direction, added, extraEdge }, map, before) => {
      const [ways, old] = [waysOf(map), waysOf(before)]
      const gained = ways[direction].slice(old[direction].length)
      expect(ways).toEqual({ ...old, [direction]: [...old[direction], ...gained] })
      const newLand = new Set(added.map(at))
      expect([gained.every((tile) => newLand.has(at(tile))), extraEdge]).toEqual([true, undefined])
      const rows =
        toEdge(map.bounds, map.base, direction) - toEdge(before.bounds, map.base, direction)
      expect(gained.length).toBeGreaterThanOrEqual(rows)
      expect(gained.length).toBeLessThanOrEqual(Math.max(rows, map.options.pathGrowth[1]))
      const offsets = gained.map(({ x, y }) => [Math.abs(x - 2), Math.abs(y - 2)])
      expect(offsets.filter(([dx, dy]) => Math.abs(dx - dy) < 2)).toEqual([])
      const near = gained.flatMap(around).flatMap(({ x, y }) => map.tileAt(x, y) ?? [])
      expect(near.filter((tile) => tile.type === 'blocked')).toEqual([])
    }, RUNS),
    SOME,
  )
})

test('a split opens the longest trail of 8 tiles or more, and is skipped without one', () => {
  fc.assert(
    eachExpansion(
      ({ changed, added, paths }, map, before) => {
        const ways = waysOf(map)
        const lengths = before.trails.map(({ direction }) => ways[direction].length)
        const longest = Math.max(...lengths)
        expect(map.paths.length - before.paths.length).toBe(longest >= 8 ? 1 : 0)
        if (longest < 8) return
        const { direction } = before.trails[lengths.indexOf(longest)]
        const portal = { ...ways[direction].at(-1), spawnWave: map.wave }
        expect(paths.at(-1)).toMatchObject({
          id: `path_${before.paths.length}`,
          direction,
          routeLength: longest,
          portal,
        })
        const paved = [...changed, ...added].filter(
          (tile) => tile.type === 'path' && !tile.reserved,
        )
        expect(paved.map(at)).toEqual(expect.arrayContaining(ways[direction].map(at)))
      },
      anyRun([{ ...PRESETS.fronts, ...MANY_PATHS }], 24),
    ),
    SOME,
  )
})

test('the side picks the road, whatever grow names', () => {
  const map = playTo(new TileMap(3, PRESETS.fronts), 9)
  expect(map.preview('east', { grow: ['main_path_0'] })).toEqual(map.preview('east'))
})

test.each([
  [{ pathLength: 20 }, 'pathLength: has no effect with growth "fronts"'],
  [
    { features: { house: { initial: [0, 5] } } },
    'features.house.initial: only 4 houses fit around the base, not 5',
  ],
  [
    { features: { gold: { initial: [11, 11] } } },
    'features: only 16 initial features fit on the start, not 17',
  ],
  [{ growth: 'front' }, 'growth: must be "wander" or "fronts"'],
])('the options %j are refused', (options, message) => {
  expect(thrown(() => resolveTileMapOptions({ ...PRESETS.fronts, ...options })).message).toContain(
    message,
  )
})

/** A state of 9 by 9 bare tiles, with straight fronts, after a change. */
function planted(change) {
  const options = {
    ...PRESETS.fronts,
    depth: [2],
    blockedShare: 0,
    phases: [],
    features: { house: false, mana_crystal: false },
  }
  const state = playTo(new TileMap(1, options), 4).snapshot()
  change(state, (x, y, fields) => Object.assign(tileOf(state, x, y), fields))
  return state
}
const FREE = { trail: undefined, reserved: undefined }
const TRAIL = { trail: true, reserved: true }
const stopShort = (state, set) => set(state.trails[0].tiles.pop().x, 2, FREE)

ruleIsNamed('front', 'a trail that stops short', () => validateTileMap(planted(stopShort)))
ruleIsNamed('trail', 'a stray tile', () => validateTileMap(planted((_, set) => set(5, 5, TRAIL))))

cases('the validator, on fronts where', [
  ['nothing is wrong', () => planted(() => {})],
  [
    'a trail stops short',
    () => planted(stopShort),
    'front (5, 2): this path or trail must end at the east edge of the map',
  ],
  [
    'a side has none',
    () => planted((state, set) => state.trails.shift().tiles.map(({ x }) => set(x, 2, FREE))),
    'front the east side must have one path or trail, not 0',
  ],
  [
    'a trail has a gap',
    () => planted((state, set) => set(state.trails[0].tiles.splice(1, 1)[0].x, 2, FREE)),
    'trail (5, 2): the east trail has a gap before this tile',
  ],
  [
    'two trails swap sides',
    () =>
      planted(
        ({ trails: [east, , west] }) => ([east.tiles, west.tiles] = [west.tiles, east.tiles]),
      ),
    'the east trail must leave the base to the east',
    'the west trail must leave',
    'must end at the east edge',
    'must end at the west edge',
  ],
  ...[{ type: 'blocked' }, { reserved: undefined }].map((fields) => [
    `a trail tile has ${Object.keys(fields)} wrong`,
    () => planted((_, set) => set(6, 2, fields)),
    'trail (6, 2): the east trail must be empty terrain',
  ]),
  [
    'a tower is on a trail',
    () => planted((_, set) => set(6, 2, { occupied: { kind: 'tower', x: 6, y: 2 } })),
    'trail (6, 2)',
    'building (6, 2)',
  ],
  [
    'a trail runs alongside itself',
    () =>
      planted((state, set) =>
        state.trails[0].tiles.push(
          ...[
            [6, 3],
            [5, 3],
          ].map(([x, y]) => set(x, y, TRAIL)),
        ),
      ),
    'trail (5, 2): the east trail touches',
    'trail (5, 3): the east trail touches',
    'front (5, 3)',
  ],
  [
    'a road has a lane',
    () => planted((state) => (state.paths[0].portal.lane = 'north')),
    'lane (2, -2): main_path_0 must have no lane',
  ],
  [
    'a road is finished',
    () => planted((state) => (state.paths[0].isComplete = true)),
    'path-chain (2, -2): main_path_0 cannot be finished',
  ],
])
