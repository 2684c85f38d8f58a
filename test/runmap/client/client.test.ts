import fc from 'fast-check'
import { anyRunMap, anyRunMapOptions, anySeed } from 'rulesmith/arbitraries'
import {
  checkRoute,
  generateRunMap,
  LAYOUT_DIRECTIONS,
  layoutRunMap,
  nextLocations,
  PRESETS,
  reachableFrom,
  routeStats,
  runMapToText,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs, slowTest } from '../../support/mutation'
import { allRoutes, anyCase, drawn, inRow, pathsOf } from '../support'

const anySmallMap = () =>
  anyCase(anyRunMapOptions().filter(({ rows }) => rows <= 12)).map(({ map }) => map)
const ids = (locations) => locations.map(({ id }) => id)
const RUNS = runs(30)

describe('walking', () => {
  test('following nextLocations walks a route that checkRoute accepts at each step', () => {
    fc.assert(
      fc.property(anyRunMap(PRESETS.spire), fc.infiniteStream(fc.nat()), (map, choices) => {
        const walked = []
        expect(nextLocations(map, walked)).toEqual(inRow(map, 0))
        for (let next = inRow(map, 0); next.length > 0; next = nextLocations(map, ids(walked))) {
          expect(checkRoute(map, ids(walked))).toEqual({ ok: true, locations: walked })
          expect(checkRoute(map, ids(walked), { complete: true }).rule).toBe('endpoints')
          walked.push(next[choices.next().value % next.length])
          expect(ids(nextLocations(map, ids(walked)))).toEqual(walked.at(-1).next)
        }
        expect(checkRoute(map, ids(walked), { complete: true })).toEqual({
          ok: true,
          locations: walked,
        })
        expect(walked).toHaveLength(map.rows)
      }),
      runs(10),
    )
  })

  test.each([
    ['0,1', 'unknown-location', 'ids must be an array of ids, not "0,1"'],
    [[0, '1'], 'unknown-location', 'ids[1]: "1" is not an id from 0 to 7'],
    [[0, 'length'], 'unknown-location', 'ids[1]: "length" is not an id from 0 to 7'],
    [[1, 4], 'endpoints', 'ids[0]: a route must start in row 0, but location 1 is in row 1'],
    [[0, 4], 'path-step', 'ids[1]: no path leads from 0 to 4 (next ids: 1, 2, 3)'],
    [[0, 1, 4, 7, 7], 'path-step', 'ids[4]: no path leads from 7 to 7 (next ids: none)'],
    [
      [0, 1],
      'endpoints',
      'a complete route must end in row 3, but this one stops after 2 of 4 rows',
    ],
  ])('the claim %j is refused', (claim, rule, message) => {
    expect(checkRoute(drawn('.o. ooo ooo .o.'), claim, { complete: true })).toMatchObject({
      ok: false,
      rule,
      message,
    })
  })

  test('nextLocations throws for a walk that is none', () => {
    expect(thrown(() => nextLocations(drawn('.o. ooo .o.'), [0, 4]))).toMatchObject({
      code: 'invalid-argument',
      violations: [{ rule: 'path-step', path: 'walked[1]', row: 2, col: 1 }],
    })
  })

  test('reachableFrom gives what the routes from a location pass through', () => {
    fc.assert(
      fc.property(
        anySmallMap(),
        fc.nat(),
        fc.option(fc.nat(4), { nil: undefined }),
        (map, pick, depth) => {
          const from = map.locations[pick % map.locations.length]
          const passed = new Set(
            allRoutes(map, [from]).flatMap((route) => route.slice(1, 1 + (depth ?? map.rows))),
          )
          expect(reachableFrom(map, from.id, depth)).toEqual(
            map.locations.filter((location) => passed.has(location)),
          )
        },
      ),
      RUNS,
    )
  })

  test('a game may add fields, cut paths and lay its own', () => {
    const map = drawn('.o. oTo ooo .o.')
    Object.assign(map.locations[1], { visited: true, next: [] })
    map.locations[2].next = [7]
    expect(ids(nextLocations(map, [0, 2]))).toEqual([7])
    expect(routeStats(map)).toEqual({
      count: 2,
      types: { combat: { min: 2, max: 4 }, tavern: { min: 0, max: 1 } },
    })
    expect(routeStats(map, 1)).toEqual({ count: 0, types: {} })
  })
})

describe('routeStats', () => {
  test('agrees with the routes spelt out, from the starts or from any location', () => {
    fc.assert(
      fc.property(anySmallMap(), fc.option(fc.nat(), { nil: undefined, freq: 2 }), (map, pick) => {
        const from = pick === undefined ? undefined : pick % map.locations.length
        const routes = allRoutes(map, from === undefined ? undefined : [map.locations[from]])
        const types = [...new Set(map.locations.map(({ type }) => type))].map((name) => {
          const counts = routes.map((route) => route.filter(({ type }) => type === name).length)
          return [name, { min: Math.min(...counts), max: Math.max(...counts) }]
        })
        expect(routeStats(map, from)).toEqual({
          count: routes.length,
          types: Object.fromEntries(types),
        })
      }),
      RUNS,
    )
  })

  slowTest('stops counting at the largest safe number, on the longest map', () => {
    expect(routeStats(generateRunMap(1, { rows: 10_000 })).count).toBe(Number.MAX_SAFE_INTEGER)
  })
})

describe('layoutRunMap', () => {
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x))

  test('stays inside the picture, and no jitter makes paths cross', () => {
    const anyMap = anyRunMap({ rows: 10, extraPaths: 1, perRow: [4, 7] })
    fc.assert(
      fc.property(
        anyMap,
        anySeed(),
        fc.constantFrom(...LAYOUT_DIRECTIONS),
        (map, seed, direction) => {
          const points = layoutRunMap(map, seed, { jitter: 1, direction })
          const lines = pathsOf(map).map((ends) => ends.map(({ id }) => points[id]))
          const splits = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0
          expect(points.filter(({ x, y }) => !(x > 0 && x < 1 && y > 0 && y < 1))).toEqual([])
          expect(
            lines.filter((one) => lines.some((other) => splits(one, other) && splits(other, one))),
          ).toEqual([])
        },
      ),
      RUNS,
    )
  })

  test.each([
    [undefined, { x: 0.75, y: 0.875 }],
    ['down', { x: 0.75, y: 0.125 }],
    ['left', { x: 0.875, y: 0.75 }],
    ['right', { x: 0.125, y: 0.75 }],
  ])('going %s, the start is at %j', (direction, point) => {
    expect(layoutRunMap(drawn('.o oo oo .o'), 1, { jitter: 0, direction })[0]).toEqual(point)
  })

  test('follows its seed', () => {
    const map = generateRunMap(1)
    expect(layoutRunMap(map, 1)).toEqual(layoutRunMap(map, 1))
    expect(layoutRunMap(map, 1)).not.toEqual(layoutRunMap(map, 2))
  })
})

test('runMapToText draws the last row at the top, with a legend', () => {
  const map = drawn('.o. ES? T.o .B.')
  map.locations[5].type = 'treasure'
  expect(runMapToText(map).split('\n')).toEqual([
    '3      B',
    '     /   \\',
    '2  T       R',
    '   | \\   / |',
    '1  E   S   ?',
    '     \\ | /',
    '0      o',
    '',
    'B boss   o combat   E elite   ? event   S shop   T tavern   R treasure',
  ])
})
