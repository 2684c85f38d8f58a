import fc from 'fast-check'
import { anyRunMap, anyRunMapOptions, anySeed } from 'rulesmith/arbitraries'
import { checkRoute, generateRunMap, PRESETS, RULES } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { runs } from '../support/mutation'
import { ruleHolds } from '../support/rules'
import {
  allRoutes,
  anyCase,
  areAdjacent,
  innerRows,
  inRow,
  keepsRouteRule,
  ofType,
  pathsOf,
  rowsHolding,
  toRange,
  upTo,
} from './support'

const RUNS = runs(60)
const forAll = (check) => fc.property(anyCase(), check)
const forEachType = (check) =>
  forAll((given) => {
    for (const type of given.types) check(type, given)
  })

ruleHolds(
  'unique-position',
  'locations are on the grid, on cells of their own, in order',
  forAll(({ map, options }) => {
    expect([map.cols, map.rows]).toEqual([options.cols, options.rows])
    const cells = upTo(map.rows).flatMap((row) => upTo(map.cols).map((col) => `${row},${col}`))
    const taken = map.locations.map(({ row, col }) => `${row},${col}`)
    expect(taken).toEqual(cells.filter((cell) => taken.includes(cell)))
    expect(map.locations.map(({ id }) => id)).toEqual(upTo(taken.length))
  }),
  RUNS,
)

ruleHolds(
  'endpoints',
  'the ends hold the starts and one last location',
  forAll(({ map, options }) => {
    const middle = [Math.floor(map.cols / 2)]
    const starts = inRow(map, 0).map(({ col }) => col)
    expect(inRow(map, map.rows - 1).map(({ col }) => col)).toEqual(middle)
    expect(starts.length).toBeGreaterThanOrEqual(options.starts[0])
    expect(starts.length).toBeLessThanOrEqual(options.starts[1])
    if (starts.length === 1) expect(starts).toEqual(middle)
  }),
  RUNS,
)

ruleHolds(
  'row-size',
  'an inner row is short only where no more can be reached',
  forAll(({ map, options }) => {
    const sizes = upTo(map.rows).map((row) => inRow(map, row).length)
    for (const row of innerRows(map)) {
      const reachable = upTo(map.cols).filter(
        (col) =>
          inRow(map, row - 1).some((before) => areAdjacent(before, { row, col })) &&
          Math.abs(col - Math.floor(map.cols / 2)) <= map.rows - 1 - row,
      )
      const most = row > 1 ? sizes[row - 1] + 2 : Infinity
      expect(sizes[row]).toBeGreaterThanOrEqual(Math.min(options.perRow[0], reachable.length, most))
      expect(sizes[row]).toBeLessThanOrEqual(Math.min(options.perRow[1], most))
      if (row > 1) expect(sizes[row]).toBeGreaterThanOrEqual(sizes[row - 1] - 2)
    }
  }),
  RUNS,
)

ruleHolds(
  'path-step',
  'a path goes to a neighbour in the next row, once',
  forAll(({ map }) => {
    expect(
      pathsOf(map).filter(([from, to]) => to.row !== from.row + 1 || !areAdjacent(from, to)),
    ).toEqual([])
    const lists = map.locations.map(({ next }) => next)
    expect(lists).toEqual(lists.map((next) => [...new Set(next)].sort((a, b) => a - b)))
  }),
  RUNS,
)

ruleHolds(
  'path-crossing',
  'no two paths swap sides',
  forAll(({ map }) => {
    const paths = pathsOf(map)
    const crossing = paths.filter(([a, b]) =>
      paths.some(([c, d]) => a.row === c.row && a.col < c.col && b.col > d.col),
    )
    expect(crossing).toEqual([])
  }),
  RUNS,
)

ruleHolds(
  'orphan',
  'every location is reached from a start and reaches the end',
  forAll(({ map }) => {
    const reached = new Set(inRow(map, 0))
    const leadsOn = new Set(inRow(map, map.rows - 1))
    for (const [from, to] of pathsOf(map)) if (reached.has(from)) reached.add(to)
    for (const [from, to] of pathsOf(map).reverse()) if (leadsOn.has(to)) leadsOn.add(from)
    expect([reached.size, leadsOn.size]).toEqual([map.locations.length, map.locations.length])
  }),
  RUNS,
)

ruleHolds(
  'count',
  'a counted type is within its range, fixed rows aside',
  forEachType(({ rule, placed }) => {
    const [min, max] = toRange(rule.count ?? [0, Infinity])
    expect(placed.length).toBeGreaterThanOrEqual(min)
    expect(placed.length).toBeLessThanOrEqual(max)
  }),
  RUNS,
)

ruleHolds(
  'rows',
  'a type stands in its allowed rows',
  forEachType(({ allowed, placed }) => {
    expect(placed.filter(({ row }) => !allowed.includes(row))).toEqual([])
  }),
  RUNS,
)

ruleHolds(
  'max-per-row',
  'only a wide row holds one more',
  forEachType(({ rule, placed }, { map }) => {
    for (const { row } of placed) {
      const most = (rule.maxPerRow ?? Infinity) + (inRow(map, row).length >= rule.wideRow ? 1 : 0)
      expect(placed.filter((other) => other.row === row).length).toBeLessThanOrEqual(most)
    }
  }),
  RUNS,
)

ruleHolds(
  'row-gap',
  'rows that hold a type keep their distance, from fixed ones too',
  forEachType(({ name, rule, placed }, { map }) => {
    const gap = map.rows >= (rule.rowGapFrom ?? 0) ? (rule.rowGap ?? 0) : 0
    const isCrowded = ({ row }) =>
      rowsHolding(map, name).some((other) => other !== row && Math.abs(other - row) <= gap)
    expect(placed.filter(isCrowded)).toEqual([])
  }),
  RUNS,
)

ruleHolds(
  'every-rows',
  'no run of allowed rows is without the type',
  forEachType(({ rule, allowed, placed }) => {
    const marks = allowed.map((row) =>
      placed.some((location) => location.row === row) ? 'x' : '-',
    )
    expect(marks.join('')).not.toContain('-'.repeat(rule.everyRows ?? allowed.length + 1))
  }),
  RUNS,
)

ruleHolds(
  'adjacent',
  'types that are kept apart never touch',
  forEachType(({ name, rule }, { map, fixed }) => {
    const shunned = map.locations.filter(({ type }) => rule.notAdjacentTo?.includes(type))
    const touches = (one) =>
      shunned.some(
        (other) => areAdjacent(one, other) && !(fixed.has(one.row) && fixed.has(other.row)),
      )
    expect(ofType(map, name).filter(touches)).toEqual([])
  }),
  RUNS,
)

ruleHolds(
  'default-in-row',
  'every row that is not fixed holds a combat',
  forAll(({ map, fixed }) => {
    const holders = rowsHolding(map, 'combat')
    expect(upTo(map.rows).filter((row) => !fixed.has(row) && !holders.includes(row))).toEqual([])
  }),
  RUNS,
)

ruleHolds(
  'unknown-type',
  'outside fixed rows stand only the default and types with a rule',
  forAll(({ map, types, fixed }) => {
    const known = ['combat', ...types.map(({ name }) => name)]
    expect(
      map.locations.filter(({ row, type }) => !known.includes(type) && fixed.get(row) !== type),
    ).toEqual([])
  }),
  RUNS,
)

ruleHolds(
  'fixed-row',
  'a fixed row holds its type alone',
  forAll(({ map, fixed }) => {
    expect(map.locations.filter(({ row, type }) => type !== (fixed.get(row) ?? type))).toEqual([])
  }),
  RUNS,
)

ruleHolds(
  'route',
  'every route, spelt out, keeps every guarantee',
  fc.property(
    anyCase(
      fc.oneof(
        fc.constant(PRESETS.fair),
        anyRunMapOptions().filter(({ rows, routes }) => rows <= 16 && routes?.length > 0),
      ),
    ),
    ({ map, options }) => {
      const breaksOne = (route) => !options.routes.every((rule) => keepsRouteRule(route, rule))
      expect(allRoutes(map).find(breaksOne)).toBeUndefined()
    },
  ),
  RUNS,
)

ruleHolds(
  'unknown-location',
  'a route is refused for its ids exactly when one is not on the map',
  fc.property(
    anyRunMap(),
    fc.oneof(fc.integer({ min: -2, max: 150 }), fc.double(), fc.string()),
    (map, id) => {
      const isOnMap = map.locations.some((location) => location.id === id)
      expect(checkRoute(map, [0, id]).rule === 'unknown-location').toBe(!isOnMap)
    },
  ),
)

test.each(['event', 'tavern'])('a row of two is never two of %s', (type) => {
  fc.assert(
    fc.property(anyRunMap({ perRow: [2, 3] }), (map) => {
      const pairs = innerRows(map)
        .map((row) => inRow(map, row))
        .filter(({ length }) => length === 2)
      expect(pairs.filter((pair) => pair.every((location) => location.type === type))).toEqual([])
    }),
  )
})

test('the default rules hold at any size', () => {
  fc.assert(
    fc.property(anyRunMap(), (map) => {
      const [elites, taverns, events] = ['elite', 'tavern', 'event'].map((type) =>
        ofType(map, type),
      )
      const touch = (some, others) =>
        some.some((one) => others.some((other) => areAdjacent(one, other)))
      const isConsecutive = (type) =>
        rowsHolding(map, type).some((row, _, rows) => rows.includes(row + 1))
      expect([1, 2]).toContain(elites.length)
      expect([1, 2, 3]).toContain(taverns.length)
      expect(elites.filter(({ row }) => row < 2 || row > map.rows - 3)).toEqual([])
      expect([touch(elites, elites), touch(taverns, elites), touch(events, events)]).not.toContain(
        true,
      )
      expect([isConsecutive('tavern'), map.rows >= 10 && isConsecutive('elite')]).not.toContain(
        true,
      )
      expect(rowsHolding(map, 'elite')).toHaveLength(elites.length)
      expect(rowsHolding(map, 'event')).toHaveLength(events.length)
      const eventRows = [0, ...rowsHolding(map, 'event'), map.rows - 1]
      expect(eventRows.filter((row, i) => row - eventRows[i - 1] > 3)).toEqual([])
    }),
  )
})

test('rows of any width keep perRow, but where they widen from the start and narrow to the end', () => {
  const anySize = fc.record({
    cols: fc.integer({ min: 3, max: 32 }),
    rows: fc.integer({ min: 5, max: 40 }),
    perRow: fc.integer({ min: 2, max: 32 }),
  })
  fc.assert(
    fc.property(anySeed(), anySize, (seed, { cols, rows, perRow }) => {
      const map = generateRunMap(seed, { cols, rows, perRow })
      const expected = innerRows(map).map((row) =>
        Math.min(perRow, cols, 2 * row + 1, 2 * (rows - 1 - row) + 1),
      )
      expect(innerRows(map).map((row) => inRow(map, row).length)).toEqual(expected)
    }),
    RUNS,
  )
})

test('each rule has a sentence', () => {
  expect(Object.isFrozen(RULES)).toBe(true)
  for (const sentence of Object.values(RULES)) expect(sentence).toMatch(/^[A-Z].{15,}\.$/)
})
