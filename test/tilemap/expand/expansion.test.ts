import fc from 'fast-check'
import { createRng } from 'rulesmith/rng'
import { DIRECTIONS, TileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import {
  anyRun,
  around,
  at,
  beside,
  eachExpansion,
  FEW,
  gainOf,
  isRoad,
  laneOf,
  playTo,
  toEdge,
  VARIANTS,
} from '../support'

const _SHORT = anyRun(VARIANTS, 16)

describe('a new map', () => {
  test('is 5 by 5, with one path, 2 to 4 houses round the base and 1 or 2 crystals', () => {
    const seen = new Set()
    for (let seed = 0; seed < 100; seed++) {
      const map = new TileMap(seed)
      const { features } = map.stats()
      const ring = map.tiles({ minX: 1, minY: 1, maxX: 3, maxY: 3 })
      expect(ring.filter((tile) => tile.feature === 'house')).toHaveLength(features.house)
      expect(map.tiles().every((tile) => tile.elevation <= 2)).toBe(true)
      seen.add(Object.values(features).join(''))
    }
    expect([...seen].sort()).toEqual(['12000', '13000', '14000', '22000', '23000', '24000'])
    const { wave, revision, bounds, base, paths } = new TileMap(0)
    expect([wave, revision, base]).toEqual([1, 0, { x: 2, y: 2 }])
    expect(bounds).toEqual({ minX: 0, minY: 0, maxX: 4, maxY: 4, width: 5, height: 5 })
    expect(structuredClone(paths)).toStrictEqual([
      {
        id: 'main_path_0',
        direction: 'north',
        tiles: [2, 1, 0].map((y) => ({ x: 2, y })),
        length: 3,
        routeLength: 2,
        start: { x: 2, y: 2 },
        end: { x: 2, y: 0 },
        isComplete: false,
        portal: {
          id: 'portal_0',
          pathId: 'main_path_0',
          x: 2,
          y: 0,
          spawnWave: 1,
          spawnRate: 1.02,
          lane: 'north',
        },
      },
    ])
  })

  test('takes four draws from a source, and none if its options are refused', () => {
    const [source, twin] = [createRng(1), createRng(1)]
    thrown(() => new TileMap(source, { depth: [] }))
    playTo(new TileMap(source), 3)
    for (let i = 0; i < 4; i++) twin.next()
    expect(source.next()).toBe(twin.next())
  })

  test('follows from its seed', () => {
    const saveOf = (seed) => JSON.stringify(playTo(new TileMap(seed), 12))
    expect(saveOf(42)).toBe(saveOf('42'))
    expect(saveOf(42)).not.toBe(saveOf(43))
    expect(thrown(() => new TileMap(Number.NaN)).code).toBe('invalid-argument')
  })
})

describe('an expansion', () => {
  test('moves the chosen edge by one of the depths, and an extra edge by one row', () => {
    fc.assert(
      eachExpansion(({ wave, direction, bounds, extraEdge }, map, before) => {
        expect([wave, map.wave, bounds]).toEqual([before.wave, before.wave + 1, map.bounds])
        for (const side of DIRECTIONS) {
          const rows = toEdge(bounds, map.base, side) - toEdge(before.bounds, map.base, side)
          expect(side === direction ? map.options.depth : [side === extraEdge ? 1 : 0]).toContain(
            rows,
          )
        }
      }),
      FEW,
      gainOf,
    )
  })

  test('lists just the new tiles, the old ones that differ, and the paths that differ', () => {
    fc.assert(
      eachExpansion(({ added, changed, paths }, map, before) => {
        const text = JSON.stringify
        const tiles = map.tiles()
        const differing = tiles.filter((t) => text(before.tileAt(t.x, t.y) ?? t) !== text(t))
        expect(text(added)).toBe(text(tiles.filter(({ x, y }) => !before.tileAt(x, y))))
        expect(changed.map((tile) => text(tile)).sort()).toEqual(
          differing.map((tile) => text(tile)).sort(),
        )
        expect(text(paths)).toBe(
          text(map.paths.filter((path) => text(path) !== text(before.path(path.id)))),
        )
      }),
      FEW,
      gainOf,
    )
  })

  test('takes nothing back: heights, features, plots and routes stay, and types only advance', () => {
    const ORDER = ['blocked', 'terrain', 'path']
    fc.assert(
      eachExpansion(({ changed }, map, before) => {
        for (const tile of changed) {
          const old = before.tileAt(tile.x, tile.y)
          expect([tile.elevation, old.feature, tile.feature, old.plot]).toEqual([
            old.elevation,
            undefined,
            undefined,
            undefined,
          ])
          expect(ORDER.indexOf(tile.type)).toBeGreaterThanOrEqual(ORDER.indexOf(old.type))
        }
        for (const { id, routeLength } of before.paths) {
          expect(
            map
              .route(id)
              .slice(-routeLength - 1)
              .map(at)
              .join(),
          ).toBe(before.route(id).map(at).join())
        }
      }),
      FEW,
      gainOf,
    )
  })

  test('grows every unfinished path within its draw, but rests the farthest if another grew', () => {
    fc.assert(
      eachExpansion(({ direction, extraEdge, paths }, map, before) => {
        const open = before.paths.filter((path) => !path.isComplete)
        const grown = paths.filter((path) => before.path(path.id) && gainOf(path, before) > 0)
        const distance = (path) => toEdge(before.bounds, before.path(path.id).end, direction)
        for (const path of grown)
          expect(gainOf(path, before)).toBeLessThanOrEqual(map.options.pathGrowth[1])
        if (!map.options.reserveLanes || open.length === 0) return
        const idle = open.filter(({ id }) => !grown.some((path) => path.id === id))
        const farthest = Math.max(...open.map(distance))
        const hasLane = ({ portal }) =>
          portal.lane === direction || laneOf(before.bounds, portal).length > 0
        expect(grown.length).toBeGreaterThan(0)
        if (grown.length > 1) expect(idle.map(distance)).toContain(farthest)
        expect([[], [farthest]]).toContainEqual(idle.filter(hasLane).map(distance))
        if (extraEdge) {
          expect(open.filter(hasLane)).toEqual([])
          expect(grown.map(distance)).toEqual([Math.min(...open.map(distance))])
          expect(extraEdge).toBe(before.path(grown[0].id).portal.lane)
        }
      }),
      { numRuns: 60 },
    )
  })

  test('starts a branch at most two tiles behind an end, with 3 tiles, for the next wave', () => {
    fc.assert(
      eachExpansion((_, map, before) => {
        const branches = map.paths.slice(before.paths.length)
        expect(branches.length).toBeLessThanOrEqual(1)
        for (const { parentId, start, length, portal } of branches) {
          expect(map.path(parentId).tiles.slice(-3)).toContainEqual(start)
          expect(length).toBeGreaterThanOrEqual(4)
          expect(portal.spawnWave).toBe(map.wave)
        }
      }),
      FEW,
      gainOf,
    )
  })

  test('skips a split only where no three tiles fit', () => {
    const options = { splits: [{ fromWave: 1, chance: 1, maxPaths: 64 }], pacing: false }
    let skipped = 0
    fc.assert(
      eachExpansion(
        ({ added }, map, before) => {
          if (map.paths.length > before.paths.length) return
          skipped++
          // Features come after the split, so the new ones were not in its way.
          const isOpen = (t) =>
            !isRoad(t) && !t.reserved && (!t.feature || added.some((a) => at(a) === at(t)))
          const fits = (line) =>
            line.slice(1).every((point, i) => {
              const tile = map.tileAt(point.x, point.y)
              const isTaken = (near) =>
                isRoad(near) || near.reserved || line.slice(0, i).some((p) => at(p) === at(near))
              return (
                tile &&
                isOpen(tile) &&
                at(point) !== at(line[i - 1] ?? line[0]) &&
                !beside(map, point).some((near) => at(near) !== at(line[i]) && isTaken(near))
              )
            })
          let lines = map.paths.flatMap((path) => path.tiles.slice(-3).map((fork) => [fork]))
          for (let i = 0; i < 3; i++)
            lines = lines
              .flatMap((line) => around(line.at(-1)).map((next) => [...line, next]))
              .filter(fits)
          const withLanes = lines.flatMap((line) =>
            DIRECTIONS.map((lane) => [...line, ...laneOf(map.bounds, { ...line[3], lane })]),
          )
          expect(withLanes.filter(fits)).toEqual([])
        },
        anyRun([options], 20),
      ),
      { numRuns: 30 },
    )
    expect(skipped).toBeGreaterThan(20)
  })

  test('splits at the rate of its table, whichever side is chosen', () => {
    const options = {
      splits: [{ fromWave: 13, chance: 0.3, maxPaths: 2 }],
      pathGrowth: 2,
      depth: [3],
    }
    const splits = Array.from({ length: 150 }, (_, seed) => {
      const map = playTo(new TileMap(seed, options), 12)
      return DIRECTIONS.filter((side) => map.preview(side).paths.length > 1).length
    })
    expect(splits.filter((sides) => sides > 0).length).toBeGreaterThan(30)
    expect(splits.filter((sides) => sides > 0).length).toBeLessThan(60)
    expect(splits.filter((sides) => sides > 0 && sides < 4).length).toBeLessThan(10)
  })

  test('is refused for an unknown side, and past 4,096 tiles, and nothing changes', () => {
    const map = new TileMap(1, { depth: [4091] })
    expect(thrown(() => map.expand('up')).message).toBe(
      'direction must be "north" or "east" or "south" or "west", not "up"',
    )
    for (const [side, back] of [
      ['east', 'west'],
      ['north', 'south'],
    ]) {
      const long = map.clone()
      long.expand(side)
      const before = JSON.stringify(long)
      expect(thrown(() => long.preview(back)).code).toBe('limit-exceeded')
      expect(thrown(() => long.expand(side)).message).toContain('past the limit of 4096')
      expect(long.apply({ type: 'expand', direction: side }).rule).toBe('invalid-move')
      expect([long.revision, JSON.stringify(TileMap.fromJSON(before))]).toEqual([1, before])
      expect(JSON.stringify(long)).toBe(before)
    }
  })
})
