import fc from 'fast-check'
import { anyTileMap } from 'rulesmith/arbitraries'
import { validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { ruleHolds } from '../support/rules'
import {
  anyEditedMap,
  anyPlayedMap,
  around,
  at,
  beside,
  FEW,
  isRoad,
  laneOf,
  MANY_PATHS,
  moved,
} from './support'

const onAnyMap = (check) =>
  fc.property(fc.oneof(anyPlayedMap(), anyEditedMap()), (map) => void check(map))
const START = { minX: 0, minY: 0, maxX: 4, maxY: 4 }
const linksOf = (map) =>
  map.paths.flatMap(({ tiles }) => tiles.slice(1).map((tile, i) => [tiles[i], tile]))
const reached = (table, map) => table.filter(({ fromWave }) => fromWave < Math.max(map.wave, 2))

ruleHolds(
  'base',
  'one base on an open start, which the first path leaves to the north',
  onAnyMap((map) => {
    expect(
      map
        .tiles()
        .filter((tile) => tile.type === 'base')
        .map(at),
    ).toEqual(['2,2'])
    expect(map.tiles(START).filter((tile) => tile.type !== 'blocked')).toHaveLength(25)
    expect(map.paths[0].tiles.slice(0, 3).map(at)).toEqual(['2,2', '2,1', '2,0'])
  }),
  FEW,
)

ruleHolds(
  'path-chain',
  'routes are chains to the base, and cover just the path tiles',
  onAnyMap((map) => {
    const walked = new Set()
    for (const path of map.paths) {
      const route = map.route(path.id)
      expect(route.slice(0, path.length)).toEqual(path.tiles.toReversed())
      expect([route.length - 1, at(route.at(-1))]).toEqual([path.routeLength, '2,2'])
      expect(route.slice(1).every((point, i) => around(route[i]).map(at).includes(at(point)))).toBe(
        true,
      )
      expect(moved(path.start, path.direction)).toEqual(path.tiles[1])
      if (path.parentId) expect(map.path(path.parentId).tiles).toContainEqual(path.start)
      for (const point of route) walked.add(at(point))
    }
    expect([...walked].sort()).toEqual(map.tiles().filter(isRoad).map(at).sort())
  }),
  FEW,
)

ruleHolds(
  'path-touch',
  'path tiles are neighbours only where a path steps between them',
  onAnyMap((map) => {
    const links = linksOf(map).flatMap(([a, b]) => [`${at(a)} ${at(b)}`, `${at(b)} ${at(a)}`])
    const pairs = map
      .tiles()
      .filter(isRoad)
      .flatMap((tile) =>
        beside(map, tile)
          .filter(isRoad)
          .map((near) => `${at(tile)} ${at(near)}`),
      )
    expect(links.sort()).toEqual(pairs.sort())
  }),
)

ruleHolds(
  'path-touch',
  'a tile that is walked twice is a right-angled crossing with no portal or fork',
  fc.property(fc.oneof(anyTileMap(MANY_PATHS), anyPlayedMap(), anyEditedMap()), (map) => {
    const ends = map.paths.flatMap((path) => [at(path.start), at(path.end)])
    const ways = new Map()
    for (const { tiles } of map.paths) {
      for (let i = 1; i < tiles.length; i++) {
        const [before, after = tiles[i]] = [tiles[i - 1], tiles[i + 1]]
        const way = `${Math.abs(after.x - before.x)},${Math.abs(after.y - before.y)}`
        ways.set(at(tiles[i]), [...(ways.get(at(tiles[i])) ?? []), way])
      }
    }
    for (const [place, passes] of ways) {
      if (passes.length === 1) continue
      expect(passes.sort()).toEqual(map.options.crossings ? ['0,2', '2,0'] : [])
      expect(ends).not.toContain(place)
    }
  }),
  { numRuns: 50 },
)

ruleHolds(
  'portal',
  "a portal is at its path's end, with the rate of its first wave",
  onAnyMap((map) => {
    expect(map.portals).toHaveLength(map.paths.length)
    map.portals.forEach((portal, i) => {
      const { id, tiles } = map.paths[i]
      const spawnRate = 1 + portal.spawnWave / 50
      expect(portal).toMatchObject({ id: `portal_${i}`, pathId: id, ...tiles.at(-1), spawnRate })
      expect(portal.spawnWave).toBeGreaterThanOrEqual(
        i ? Math.max(map.portals[i - 1].spawnWave, 2) : 1,
      )
      expect(portal.spawnWave).toBeLessThanOrEqual(i ? Math.max(map.wave, 2) : 1)
    })
  }),
  FEW,
)

ruleHolds(
  'lane',
  'lanes are the reserved tiles, empty, and clear of paths and each other',
  onAnyMap((map) => {
    const lanes = map.portals.map((portal) => laneOf(map.bounds, portal))
    expect(lanes.flat().map(at).sort()).toEqual(
      map
        .tiles()
        .filter((t) => t.reserved && !t.trail)
        .map(at)
        .sort(),
    )
    map.paths.forEach(({ portal, isComplete }, i) => {
      expect(portal.lane !== undefined).toBe(
        map.options.reserveLanes && !map.options.growth && !isComplete,
      )
      const own = [portal, ...lanes[i]].map(at)
      const tiles = lanes[i].map(({ x, y }) => map.tileAt(x, y))
      expect(tiles.filter((t) => isRoad(t) || t.feature || t.plot || t.occupied)).toEqual([])
      const near = tiles.flatMap((tile) => beside(map, tile)).filter((t) => !own.includes(at(t)))
      expect(near.filter((tile) => isRoad(tile) || tile.reserved)).toEqual([])
    })
  }),
  { numRuns: 60 },
)

ruleHolds(
  'max-paths',
  'no branch began in a wave that already had its most paths',
  onAnyMap((map) => {
    map.portals.slice(1).forEach(({ spawnWave }, i) => {
      const { maxPaths } = map.options.splits.findLast(({ fromWave }) => fromWave < spawnWave)
      expect(i + 2).toBeLessThanOrEqual(maxPaths)
    })
  }),
  FEW,
)

ruleHolds(
  'feature-tile',
  'features are of kinds that the options keep, on terrain',
  onAnyMap((map) => {
    const standing = map.tiles().filter((tile) => tile.feature)
    expect(
      standing.filter((t) => t.type !== 'terrain' || !map.options.features[t.feature]),
    ).toEqual([])
  }),
  FEW,
)

ruleHolds(
  'feature-cap',
  'no count passes the highest cap so far',
  onAnyMap((map) => {
    const standing = map
      .tiles()
      .map((tile) => tile.feature)
      .filter(Boolean)
    for (const kind of new Set(standing)) {
      const caps = reached(map.options.phases, map).map(({ spawns }) => spawns[kind]?.maxTotal ?? 0)
      if (!map.options.phases.some(({ spawns }) => spawns[kind])) continue
      const cap = Math.max(map.options.features[kind].initial[1], ...caps)
      expect(standing.filter((other) => other === kind).length).toBeLessThanOrEqual(cap)
    }
  }),
  FEW,
)

ruleHolds(
  'feature-plot',
  'the plots are one beside each feature that powers a building',
  onAnyMap((map) => {
    const needed = Object.values(map.options.buildings).map((rule) => rule.needs)
    const keepers = map
      .toJSON()
      .features.filter(({ kind }) => map.options.pacing && needed.includes(kind))
    const plots = map.tiles().filter((tile) => tile.plot)
    expect(plots.map(at).sort()).toEqual(
      keepers.map((feature) => at(moved(feature, feature.plot))).sort(),
    )
    expect(
      plots.filter((tile) => tile.type !== 'terrain' || tile.feature || tile.reserved),
    ).toEqual([])
  }),
  FEW,
)

ruleHolds(
  'elevation',
  'a height is whole, low at the start, and in the band of its feature',
  onAnyMap((map) => {
    const start = map.tiles(START).map(at)
    const outside = map.tiles().filter((tile) => {
      const band = map.options.features[tile.feature]?.elevation
      const [least, most] = band ?? [0, start.includes(at(tile)) ? 2 : 6]
      return !Number.isInteger(tile.elevation) || tile.elevation < least || tile.elevation > most
    })
    expect(outside).toEqual([])
  }),
  FEW,
)

ruleHolds(
  'elevation-step',
  'neighbours without a feature differ by 1 at most',
  onAnyMap((map) => {
    const isCliff = (a, b) => !a.feature && !b.feature && Math.abs(a.elevation - b.elevation) > 1
    expect(
      map.tiles().filter((tile) => beside(map, tile).some((near) => isCliff(tile, near))),
    ).toEqual([])
  }),
  FEW,
)

ruleHolds(
  'building',
  'each stands on free terrain, beside what it needs, within its slots',
  onAnyMap((map) => {
    const sites = map.tiles().filter((tile) => tile.occupied)
    expect([...new Set(sites.map((tile) => tile.occupied))]).toEqual(map.buildings)
    const free = { ...map.options.slots }
    for (const building of map.buildings) {
      const {
        slot,
        needs,
        on = 'terrain',
        size: [width, height] = [1, 1],
      } = map.options.buildings[building.kind]
      const { x, y } = building
      const under = map.tiles({ minX: x, minY: y, maxX: x + width - 1, maxY: y + height - 1 })
      expect(sites.filter((tile) => tile.occupied === building)).toEqual(under)
      expect(under.map((t) => [t.type, t.elevation, t.feature, t.reserved])).toEqual(
        new Array(width * height).fill([on, under[0].elevation, undefined, undefined]),
      )
      if (needs)
        expect(under.flatMap((t) => beside(map, t)).map((near) => near.feature)).toContain(needs)
      expect(free[slot]--).toBeGreaterThan(0)
    }
  }),
  FEW,
)

test('the validator finds nothing on a map that the engine made', () => {
  fc.assert(
    onAnyMap((map) => expect(validateTileMap(map.snapshot())).toEqual([])),
    { numRuns: 60 },
  )
})

test('anyTileMap shrinks to a small case, which prints as its moves', () => {
  const result = fc.check(
    fc.property(anyTileMap(), (map) => map.wave < 3),
    { endOnFailure: false },
  )
  expect(fc.stringify(result.counterexample[0])).toBe(
    'TileMap {"seed":0,"moves":[{"type":"expand","direction":"north"},{"type":"expand","direction":"north"}]}',
  )
})
