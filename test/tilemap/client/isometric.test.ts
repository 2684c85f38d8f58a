import fc from 'fast-check'
import { fromIsometric, isometricBounds, toIsometric, visibleTiles } from 'rulesmith/tilemap'
import { describe, expect, test, vi } from 'vitest'
import { anyMap, eighths, grown } from './maps'

const VIEW = { tileWidth: 64, tileHeight: 32, elevationHeight: 8 }
const anyView = fc.record({
  tileWidth: fc.constantFrom(32, 64, 50),
  tileHeight: fc.constantFrom(16, 32, 27),
  elevationHeight: fc.constantFrom(0, 5, 8, 40),
})
const backToFront = (map) => map.tiles().sort((a, b) => a.x + a.y - b.x - b.y || a.x - b.x)

/** The outline of a tile's pillar, clockwise from its back corner. */
function outline({ x, y, elevation }, view) {
  const corner = (dx, dy, elevation) => toIsometric({ x: x + dx, y: y + dy, elevation }, view)
  return [
    corner(-0.5, -0.5, elevation),
    corner(0.5, -0.5, elevation),
    corner(0.5, -0.5, 0),
    corner(0.5, 0.5, 0),
    corner(-0.5, 0.5, 0),
    corner(-0.5, 0.5, elevation),
  ]
}

function boxOf(corners) {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)]
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]
}

test('toIsometric puts east to the lower right, south to the lower left, and height up', () => {
  expect(toIsometric({ x: 0, y: 0 }, VIEW)).toEqual({ x: 0, y: 0 })
  expect(toIsometric({ x: 1, y: 0 }, VIEW)).toEqual({ x: 32, y: 16 })
  expect(toIsometric({ x: 0, y: 1 }, VIEW)).toEqual({ x: -32, y: 16 })
  expect(toIsometric({ x: -2, y: 0.5, elevation: 3 }, VIEW)).toEqual({ x: -80, y: -48 })
})

describe('fromIsometric', () => {
  test('it gives the tile that a painter would draw last over the pixel', () => {
    const covers = (corners, { x, y }) =>
      corners.every((a, i) => {
        const b = corners[(i + 1) % corners.length]
        return (b.x - a.x) * (y - a.y) >= (b.y - a.y) * (x - a.x)
      })
    // The odd fractions keep a pixel off the outlines, where two tiles have an equal claim.
    const anyPixel = fc
      .tuple(eighths(-300, 300), eighths(-200, 300))
      .map(([x, y]) => ({ x: x + 0.0137, y: y + 0.0291 }))
    fc.assert(
      fc.property(anyMap(), anyView, fc.array(anyPixel, { minLength: 20 }), (map, view, pixels) => {
        const painted = backToFront(map).map((tile) => ({ tile, corners: outline(tile, view) }))
        for (const pixel of pixels) {
          const last = painted.findLast(({ corners }) => covers(corners, pixel))
          expect(fromIsometric(map, pixel, view)).toEqual(last?.tile)
        }
      }),
    )
  })

  test('no whole pixel falls between the tiles, on their edges and corners included', () => {
    const map = grown(1, 12)
    for (const view of [VIEW, { tileWidth: 30, tileHeight: 15, elevationHeight: 0 }]) {
      const missed = []
      for (let x = -32; x <= 32; x++) {
        for (let y = 0; y <= 64; y++) if (!fromIsometric(map, { x, y }, view)) missed.push([x, y])
      }
      expect(missed).toEqual([])
    }
  })
})

describe('visibleTiles', () => {
  const anyViewport = fc.record({
    x: fc.integer({ min: -20, max: 20 }).map((n) => n * 16),
    y: fc.oneof(eighths(-300, 300), fc.constantFrom(-32, 0, 16, 64)),
    width: fc.oneof(eighths(0, 400), fc.constantFrom(0, 64)),
    height: fc.oneof(eighths(0, 400), fc.constantFrom(0, 64)),
    margin: fc.constantFrom(undefined, 0, 10),
  })

  test('it gives the tiles that reach into the viewport or its margin, back to front', () => {
    fc.assert(
      fc.property(anyMap(), anyViewport, anyView, (map, viewport, view) => {
        const { x, y, width, height, margin = view.tileWidth } = viewport
        const expected = backToFront(map).filter((tile) => {
          const [left, top, right, bottom] = boxOf(outline(tile, view))
          const across = right > x - margin && left < x + width + margin
          return across && bottom > y - margin && top < y + height + margin
        })
        expect(visibleTiles(map, viewport, view)).toEqual(expected)
      }),
      { numRuns: 200 },
    )
  })

  test('it reads as many tiles on a large map as on a small one', () => {
    const reads = (map) => {
      const tileAt = vi.spyOn(map, 'tileAt')
      visibleTiles(map, { x: -100, y: 0, width: 200, height: 100 }, VIEW)
      return tileAt.mock.calls.length
    }
    expect(reads(grown(1, 200))).toBe(reads(grown(1, 45)))
  })

  test('a vast viewport gives the whole map, and a far one nothing', () => {
    const map = grown(1, 8)
    const vast = { x: -1e300, y: -1e300, width: 1e301, height: 1e301 }
    expect(visibleTiles(map, vast, VIEW)).toEqual(backToFront(map))
    expect(visibleTiles(map, { ...vast, x: 1e300 }, VIEW)).toEqual([])
    expect(visibleTiles(map, { ...vast, y: 1e300 }, VIEW)).toEqual([])
  })
})

test('isometricBounds is the box round all tiles, were they at the greatest elevation', () => {
  fc.assert(
    fc.property(anyMap(), anyView, (map, view) => {
      const corners = map.tiles().flatMap((tile) => outline({ ...tile, elevation: 6 }, view))
      const { x, y, width, height } = isometricBounds(map.bounds, view)
      expect([x, y, x + width, y + height]).toEqual(boxOf(corners))
    }),
    { numRuns: 30 },
  )
})
