import fc from 'fast-check'
import { DIRECTIONS, pathTilesInRange, positionOnRoute, TileMap } from 'rulesmith/tilemap'
import { describe, expect, test, vi } from 'vitest'
import { anyMap, eighths, grown, STEPS } from './maps'

describe('positionOnRoute', () => {
  test('an enemy that follows its heading walks the route from the portal to the base', () => {
    fc.assert(
      fc.property(anyMap(), fc.nat(), (map, pick) => {
        const { id, portal, routeLength } = map.paths[pick % map.paths.length]
        let { x, y } = portal
        for (let left = routeLength; left > 0; left--) {
          const { heading } = positionOnRoute(map, id, left)
          const [dx, dy] = STEPS[heading]
          const here = map.tileAt(x, y).elevation
          const rise = map.tileAt(x + dx, y + dy).elevation - here
          for (const part of [0, 0.25, 0.75]) {
            expect(positionOnRoute(map, id, left - part)).toEqual({
              x: x + dx * part,
              y: y + dy * part,
              elevation: here + rise * part,
              heading,
            })
          }
          x += dx
          y += dy
        }
        expect({ x, y }).toEqual(map.base)
      }),
      { numRuns: 30 },
    )
  })

  test('an enemy stays put when its portal moves', () => {
    fc.assert(
      fc.property(anyMap(), eighths(0, 1), fc.constantFrom(...DIRECTIONS), (map, part, side) => {
        const enemies = map.paths.map(({ id, routeLength }) => [id, routeLength * part] as const)
        const positions = () => enemies.map((enemy) => positionOnRoute(map, ...enemy))
        const before = positions()
        map.expand(side)
        expect(positions()).toEqual(before)
      }),
    )
  })

  test('a distance past either end gives that end', () => {
    const map = new TileMap(1)
    const at = (distance) => positionOnRoute(map, 'main_path_0', distance)
    for (const distance of [0, -0, -3, -Infinity]) {
      const { elevation } = map.tileAt(2, 2)
      expect(at(distance)).toEqual({ x: 2, y: 2, elevation, heading: 'south' })
    }
    for (const distance of [2, 2.5, Infinity]) {
      expect(at(distance)).toMatchObject({ x: 2, y: 0, heading: 'south' })
    }
  })

  test('it reads two tiles of a route that the map keeps, however long that is', () => {
    const map = grown(1, 60)
    const route = map.route('main_path_0')
    const tileAt = vi.spyOn(map, 'tileAt')
    positionOnRoute(map, 'main_path_0', 40.5)
    expect(tileAt).toHaveBeenCalledTimes(2)
    expect(map.route('main_path_0')).toBe(route)
  })
})

describe('pathTilesInRange', () => {
  test('it lists every passage in range, nearest to the base first', () => {
    const anyRange = fc.oneof(eighths(0, 12), fc.constantFrom(0, 1, 5, Infinity))
    const anyPlace = fc.oneof(fc.integer({ min: -8, max: 12 }), eighths(-8, 12))
    fc.assert(
      fc.property(anyMap(), anyPlace, anyPlace, anyRange, (map, x, y, range) => {
        const expected = map.paths
          .flatMap(({ id, routeLength }) =>
            map.route(id).map((tile, i) => ({ ...tile, pathId: id, distance: routeLength - i })),
          )
          .filter((tile) => (tile.x - x) ** 2 + (tile.y - y) ** 2 <= range ** 2)
          .sort((a, b) => a.distance - b.distance)
        expect(pathTilesInRange(map, x, y, range)).toEqual(expected)
      }),
      { numRuns: 300 },
    )
  })

  test('a range of the square root of 2 takes in the diagonals', () => {
    const found = pathTilesInRange(new TileMap(1), 1, 1, Math.SQRT2)
    expect(found.map(({ distance }) => distance)).toEqual([0, 1, 2])
  })

  test('a crossing is listed once for each way over it', () => {
    const isCrossing = (map, { x, y }) =>
      map.paths.flatMap(({ tiles }) => tiles.slice(1)).filter((t) => t.x === x && t.y === y)
        .length === 2
    for (let seed = 0; seed < 200; seed++) {
      const map = grown(seed, 45)
      const crossing = map.paths[0].tiles.find((tile) => isCrossing(map, tile))
      if (!crossing) continue
      const headings = pathTilesInRange(map, crossing.x, crossing.y, 0).map(
        ({ pathId, distance }) => positionOnRoute(map, pathId, distance).heading,
      )
      expect(new Set(headings).size).toBe(2)
      return
    }
    expect.unreachable('no map had a crossing')
  })
})
