import fc from 'fast-check'
import { DIRECTIONS, MapFeature } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { readLevel } from '../../../src/tilemap/level/read'
import { signAt, tidyLevel } from '../../../src/tilemap/level/tiles'
import { thrown } from '../../support/errors'
import { around, at, moved } from '../support'
import { anyValidLevel, find, GROUNDS, gridOf } from './support'

const NAMES = { features: [...Object.values(MapFeature), 'gold'], grounds: GROUNDS }
const ROAD = 'B#@X'

const read = (level) => readLevel(level, NAMES)
const text = (rows, more) => ({ rows: rows.split('/'), ...more })
const faultsOf = (level) => {
  const { code, violations } = thrown(() => read(level))
  expect(code).toBe('invalid-options')
  return violations
}
function tilesOf({ start, steps }) {
  const tiles = [start]
  for (const heading of steps) tiles.push(moved(tiles.at(-1), DIRECTIONS[heading]))
  return tiles
}
const spelt = ({ roads }) =>
  roads.map(({ parent = 'B', steps }) => `${parent}:${steps.map((i) => 'nesw'[i]).join('')}`)

describe('a valid level', () => {
  test('has its tiles and heights as they are written', () => {
    const meanings = {
      ...{ B: 'base', '#': 'path', '@': 'path', X: 'path', '.': 'terrain', '~': 'blocked' },
      ...{ a: 'blocked water', b: 'terrain pad', c: 'terrain mana_crystal', h: 'terrain house' },
      ...{ i: 'terrain iron_vein', g: 'terrain grave', s: 'terrain occult_shrine', _: '' },
    }
    fc.assert(
      fc.property(anyValidLevel(), (level) => {
        const plan = read(level)
        const grid = gridOf(level)
        const digits = level.heights && gridOf({ rows: level.heights })
        const seen = (_, x, y) => {
          const { type, ground, feature } = signAt(plan, x, y) ?? {}
          return [
            [type, ground, feature].filter(Boolean).join(' '),
            type && plan.heights?.[y * plan.width + x],
          ]
        }
        const written = (sign, x, y) => [
          meanings[sign],
          sign === '_' ? undefined : digits && +digits[y][x],
        ]
        const each = (get) => grid.map((row, y) => row.map((sign, x) => get(sign, x, y)))
        expect(each(seen)).toEqual(each(written))
        expect([plan.base]).toEqual(find(grid, 'B'))
      }),
    )
  })

  test('has paths that take each step of road once, and end at its portals', () => {
    const met = new Set()
    fc.assert(
      fc.property(anyValidLevel(), (level) => {
        const grid = gridOf(level)
        const { roads, base } = read(level)
        const step = (a, b) => [at(a), at(b)].sort().join(' ')
        const drawn = find(grid, ROAD).flatMap((tile) =>
          around(tile)
            .slice(0, 2)
            .filter(({ x, y }) => ROAD.includes(grid[y]?.[x]))
            .map((next) => step(tile, next)),
        )
        const paths = roads.map(tilesOf)
        const walked = paths.flatMap((tiles) => tiles.slice(1).map((to, i) => step(tiles[i], to)))
        expect(walked.sort()).toEqual(drawn.sort())
        expect(paths.map((tiles) => at(tiles.at(-1))).sort()).toEqual(
          find(grid, '@').map(at).sort(),
        )
        roads.forEach(({ parent, start, distance, steps }, index) => {
          paths[index].forEach(({ x, y }, i) => {
            if (grid[y][x] === 'X') expect(met.add('crossing') && steps[i]).toBe(steps[i - 1])
          })
          if (parent === undefined) {
            expect([start, distance]).toEqual([base, 0])
            return
          }
          met.add('fork')
          const older = roads.slice(0, index)[parent]
          expect(paths[parent][distance - older.distance]).toEqual(start)
          expect(distance + steps.length).toBeLessThanOrEqual(older.distance + older.steps.length)
        })
      }),
      { numRuns: 400 },
    )
    expect([...met].sort()).toEqual(['crossing', 'fork'])
  })

  test('reads the same however it is typed', () => {
    const typings = [
      (rows) => rows.map((row) => row.replaceAll(' ', '')),
      (rows) => `\r\n${rows.map((row) => `\t  ${row} `).join('\r\n')}\r\n  \r\n`.split('\n'),
      (rows) => [`\ufeff\n${rows.join('\r\n')}\n`],
      (rows) => ['', ...rows.map((row) => `${row.replaceAll(' ', '\u00a0')}\n`), ' ', ''],
      (rows) => ['\u200b', rows.join('\r')],
    ]
    fc.assert(
      fc.property(anyValidLevel(), fc.constantFrom(...typings), (level, type) => {
        const typed = {
          ...level,
          rows: type(level.rows),
          heights: level.heights && type(level.heights),
        }
        expect([read(typed), tidyLevel(typed)]).toEqual([read(level), tidyLevel(level)])
      }),
    )
  })

  test.each([
    ['roads from the base go clockwise', '.#./#B#/.#.', ['B:n', 'B:e', 'B:s', 'B:w']],
    ['the longer branch keeps the id', '.#../B##./.#../.#..', ['B:ess', '0:n', '0:e']],
    ['of equal branches, the first clockwise keeps it', '.#/B#/.#', ['B:en', '0:s']],
    ['roads from the base come before branches', '...#/#B##/...#', ['B:een', 'B:w', '0:s']],
    ['a road may cross itself', '.##/BX#/.#.', ['B:eenwss']],
    ['a road may cross another', '..#./B#X#/#.#./###.', ['B:eee', 'B:sseennn']],
  ])('%s', (_, rows, roads) => {
    expect(spelt(read(text(rows)))).toEqual(roads)
  })

  test('a legend gives late portals, bridges, features and emoji, and may redefine a sign', () => {
    const legend = {
      5: { spawnWave: 5 },
      '=': { road: true, ground: 'water' },
      '~': { ground: 'water' },
      '💰': { feature: 'gold', ground: 'pad' },
      '⛰️': { ground: 'blocked' },
    }
    const plan = read(text('5=B@/💰~⛰️+', { legend }))
    expect(plan.roads.map(({ spawnWave }) => spawnWave)).toEqual([1, 5])
    expect([signAt(plan, 1, 0), ...[0, 1, 2, 3].map((x) => signAt(plan, x, 1))]).toEqual([
      { type: 'path', ground: 'water' },
      { type: 'terrain', ground: 'pad', feature: 'gold' },
      { type: 'blocked', ground: 'water' },
      { type: 'blocked' },
      { type: 'terrain' },
    ])
  })
})

describe('a fault', () => {
  /** Each changes a grid at a place that `pick` chooses, and gives that place. */
  const put = (grid, place, sign) => {
    grid[place.y][place.x] = sign
    return place
  }
  const PLANTS = {
    'no base': (grid) => void put(grid, find(grid, 'B')[0], '#'),
    'already a base': (grid, pick) => {
      put(grid, pick(find(grid, '.~_#@')), 'B')
      return find(grid, 'B')[1]
    },
    'unknown symbol': (grid, pick) => put(grid, pick(find(grid, '.~_#@')), '?'),
    'not joined': (grid, pick) => {
      for (const row of grid) row.push('.', '.')
      return put(grid, pick(grid.map((row, y) => ({ x: row.length - 1, y }))), '#')
    },
    'not in the middle': (grid, pick) => put(grid, pick(find(grid, '#')), '@'),
    'all four sides': (grid, pick) => put(grid, pick(find(grid, '@')), 'X'),
    'this row has': (grid, pick) => {
      fc.pre(grid.length > 2)
      const place = pick(grid.map((row, y) => ({ x: row.length - 1, y })))
      grid[place.y].pop()
      return place
    },
  }

  test.each(Object.entries(PLANTS))('"%s" is named alone, where it is planted', (cause, plant) => {
    fc.assert(
      fc.property(anyValidLevel(), fc.nat(), (level, n) => {
        const grid = gridOf(level)
        const place = plant(grid, (list) => list[n % list.length] ?? fc.pre(false))
        const faults = faultsOf({ legend: level.legend, rows: grid.map((row) => row.join('')) })
        expect(faults).toEqual([
          {
            rule: 'invalid-options',
            path: 'start.rows',
            message: expect.stringContaining(cause),
            ...(place && { ...place, row: place.y, col: place.x }),
          },
        ])
        if (place) expect(faults[0].message).toContain(`row ${place.y}, column ${place.x}`)
      }),
      { numRuns: 30 },
    )
  })

  test('a road tile that closes a ring makes the road too wide, or a loop', () => {
    fc.assert(
      fc.property(anyValidLevel(), fc.nat(), (level, n) => {
        const grid = gridOf(level)
        const isRoad = ({ x, y }) => ROAD.includes(grid[y]?.[x])
        const gaps = find(grid, '.~_').filter((tile) => around(tile).filter(isRoad).length > 1)
        put(grid, gaps[n % gaps.length] ?? fc.pre(false), '#')
        for (const { message } of faultsOf({ ...level, rows: grid.map((row) => row.join('')) })) {
          expect(message).toMatch(/two tiles wide|two ways to the base/)
        }
      }),
      { numRuns: 60 },
    )
  })

  test.each([
    [
      text('B####/..###'),
      'start.rows: row 0, column 2 (counting from 0): the road is two tiles wide',
    ],
    [text('B###./.#.#./.####'), 'row 2, column 3 (counting from 0): the road forms a loop'],
    [text('..#./B###/#.#./###.'), 'write X for a crossing'],
    [text('B#./..#'), 'row 1, column 2 (counting from 0): this road is not joined to the base'],
    [text('..#./B#X#/..#.'), 'row 0, column 2 (counting from 0): this road is not joined'],
    [text('B.'), 'row 0, column 0 (counting from 0): no road leaves the base'],
    [text(''), 'the level has no base'],
    [
      text('B#//..'),
      'row 1, column 0 (counting from 0): this row has 0 tiles, but the level is 2 wide',
    ],
    [text('B#T'), 'unknown symbol "T": a level cannot contain buildings'],
    [text('B#C'), 'unknown symbol "C": add it to the legend, or write "c"'],
    [
      text('B#', { heights: ['07'] }),
      'start.heights: row 0, column 1 (counting from 0): a height must be a digit',
    ],
    [
      text('B#', { heights: ['0'] }),
      'start.heights: row 0, column 1 (counting from 0): this row has 1',
    ],
    [text('B#', { heights: ['00', '00'] }), 'there are 2 rows, but the level has 1'],
    [
      text('B5#', { legend: { 5: { spawnWave: 5 } } }),
      'column 1 (counting from 0): a portal must be at the end',
    ],
    ...[
      ['ww', { ground: 'water' }, 'must be one character'],
      ['B', { ground: 'pad' }, 'the meaning of this symbol cannot change'],
      ['w', {}, 'needs a ground'],
      ['w', { ground: 'watr' }, 'unknown ground "watr" (did you mean "water"?)'],
      ['w', { feature: 'tree' }, 'unknown feature "tree": add it to the option features'],
      ['w', { feature: 'gold', ground: 'water' }, 'a feature cannot be on blocked land'],
      ['w', { feature: 'gold', spawnWave: 2 }, 'a feature cannot be on a road'],
      ['w', { road: true, ground: 'blocked' }, 'a road cannot be on plain blocked land'],
      ['#', { road: false, ground: 'pad' }, 'must stay a road'],
      ['#', { ground: 'blocked' }, 'must stay a road'],
      ['X', { crossing: false, ground: 'pad' }, 'must stay a crossing'],
      ['X', { spawnWave: 2 }, 'a road cannot end on a crossing'],
    ].map(([sign, entry, cause]) => [
      text('B#', { legend: { [sign]: entry } }),
      `start.legend.${sign}: ${cause}`,
    ]),
  ])('in %j says: %s', (level, message) => {
    expect(faultsOf(level).map((fault) => fault.message)).toEqual([
      expect.stringContaining(message),
    ])
  })

  test('a feature that the options have dropped is named', () => {
    expect(thrown(() => readLevel(text('B#h'), { features: [], grounds: {} })).message).toBe(
      'start.rows: row 0, column 2 (counting from 0): the feature "house" is set to false in the options',
    )
  })

  test('a level past a limit is refused, and one full of faults lists 1,000', () => {
    const comb = { rows: [`B${'#'.repeat(130)}`, `.${'#.'.repeat(65)}`] }
    for (const level of [comb, text(`B${'#'.repeat(4096)}`), text(`B${'/#'.repeat(4096)}`)]) {
      expect(thrown(() => read(level)).code).toBe('limit-exceeded')
    }
    expect(faultsOf({ rows: Array(100).fill('?'.repeat(100)) })).toHaveLength(1000)
  })
})
