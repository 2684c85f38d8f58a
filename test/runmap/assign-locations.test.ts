import fc from 'fast-check'
import { anyRunMap, anySeed } from 'rulesmith/arbitraries'
import { assignLocationTypes, PRESETS, validateRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { attempt, thrown } from '../support/errors'
import { runs, slowTest } from '../support/mutation'
import { areAdjacent, BARE, drawn, upTo } from './support'

const cellsOf = (picture) => drawn(picture).locations.map(({ row, col }) => ({ row, col }))

/** Whether typed locations keep the default rules, as the manual's table gives them. */
function keepsDefaults(locations, rows) {
  const [elites, taverns, events] = ['elite', 'tavern', 'event'].map((name) =>
    locations.filter(({ type }) => type === name),
  )
  const anyPair = (some, others, clash) =>
    some.some((a) => others.some((b) => a !== b && clash(a, b)))
  const inRow = (row) => locations.filter((location) => location.row === row)
  return (
    elites.length >= 1 &&
    elites.length <= 2 &&
    taverns.length >= 1 &&
    taverns.length <= 3 &&
    elites.every(({ row }) => row >= 2 && row <= rows - 3) &&
    [...inRow(0), ...inRow(rows - 1)].every(({ type }) => type === 'combat') &&
    !anyPair(elites, [...elites, ...taverns], areAdjacent) &&
    !anyPair(elites, elites, (a, b) => Math.abs(a.row - b.row) <= (rows >= 10 ? 1 : 0)) &&
    !anyPair(taverns, taverns, (a, b) => Math.abs(a.row - b.row) === 1) &&
    !anyPair(events, events, (a, b) => a.row === b.row || areAdjacent(a, b)) &&
    upTo(rows).every((row) => inRow(row).some(({ type }) => type === 'combat')) &&
    upTo(rows - 4).every((i) => events.some(({ row }) => row > i && row <= i + 3))
  )
}

/** Tries each elite with each tavern and each choice of events. A second of either only gets in the way. */
function hasAssignment(cells, rows) {
  const typed = cells.map((cell) => ({ ...cell, type: 'combat' }))
  const inRow = (row) => typed.filter((location) => location.row === row)
  const tryAs = (location, type, rest) => {
    if (
      inRow(location.row).filter((other) => other.type === 'combat').length < 2 ||
      location.type !== 'combat'
    )
      return false
    location.type = type
    const found = rest()
    location.type = 'combat'
    return found
  }
  const events = (row, last) => {
    if (row === rows - 1) return keepsDefaults(typed, rows)
    const cellsHere = inRow(row).filter((cell) => !areAdjacent(cell, last))
    return (
      (row - last.row < 3 && events(row + 1, last)) ||
      cellsHere.some((cell) => tryAs(cell, 'event', () => events(row + 1, cell)))
    )
  }
  const inner = typed.filter(({ row }) => row > 0 && row < rows - 1)
  return inner
    .filter(({ row }) => row >= 2 && row <= rows - 3)
    .some((elite) =>
      tryAs(elite, 'elite', () =>
        inner.some(
          (tavern) =>
            !areAdjacent(elite, tavern) &&
            tryAs(tavern, 'tavern', () => events(1, { row: 0, col: -9 })),
        ),
      ),
    )
}

slowTest('on tight layouts it fails exactly when brute force finds no assignment', () => {
  const anyRow = fc.constantFrom([1], [0], [0, 1], [0, 1], [1, 2], [0, 2], [0, 1, 2])
  const outcomes = new Set()
  fc.assert(
    fc.property(
      fc.array(anyRow, { minLength: 5, maxLength: 15, size: 'max' }),
      anySeed(),
      (layout, seed) => {
        const cells = layout.flatMap((cols, row) => cols.map((col) => ({ row, col })))
        const { value, error } = attempt(() => assignLocationTypes(cells, seed))
        outcomes.add(error?.code)
        expect(error ? false : keepsDefaults(value, layout.length) || 'a broken rule').toBe(
          hasAssignment(cells, layout.length),
        )
      },
    ),
    { numRuns: Number(process.env.LAYOUT_RUNS ?? 300) },
  )
  expect(outcomes).toEqual(new Set([undefined, 'unsatisfiable']))
})

test('it keeps order and extra fields, and changes nothing that it was given', () => {
  fc.assert(
    fc.property(anyRunMap(PRESETS.spire), anySeed(), (map, seed) => {
      const reversed = Object.freeze(
        map.locations.map((location) => Object.freeze({ ...location, type: 'old' })).reverse(),
      )
      const typed = assignLocationTypes(reversed, seed, PRESETS.spire)
      expect(typed.map((location) => ({ ...location, type: 'old' }))).toEqual(reversed)
      expect(typed.reverse()).toEqual(assignLocationTypes(map.locations, seed, PRESETS.spire))
      expect(validateRunMap({ ...map, locations: typed }, PRESETS.spire)).toEqual([])
    }),
    runs(20),
  )
})

slowTest('the size comes from the layout, up to the limits', () => {
  const cells = upTo(10_000).flatMap((row) => [30, 31].map((col) => ({ row, col })))
  const typed = assignLocationTypes(cells, 1, { rows: 4, types: { elite: { count: 40 } } })
  expect(typed.filter(({ type }) => type === 'elite')).toHaveLength(40)
  expect(assignLocationTypes(cellsOf('o o o'), 1, { types: BARE }).map(({ type }) => type)).toEqual(
    ['combat', 'combat', 'combat'],
  )
})

test.each([
  [null, 'invalid-argument', 'locations must be an array, not null'],
  [[7], 'invalid-argument', 'locations[0] must be an object with row and col, not 7'],
  [
    [{ row: 0, col: -1 }],
    'invalid-argument',
    'locations[0].col must be a whole number from 0 to 31, not -1',
  ],
  [
    [{ row: 0.5, col: 0 }],
    'invalid-argument',
    'locations[0].row must be a whole number from 0 to 9999, not 0.5',
  ],
  [[{ row: 0, col: 32 }], 'limit-exceeded', 'locations[0].col: 32 is past the limit of 31'],
  [
    [{ row: 1e9, col: 0 }],
    'limit-exceeded',
    'locations[0].row: 1000000000 is past the limit of 9999',
  ],
  [
    [
      { row: 1, col: 2 },
      { row: 1, col: 2 },
    ],
    'invalid-argument',
    'locations[1]: row 1, column 2 is listed twice',
  ],
  [
    [
      { row: 0, col: 0 },
      { row: 2, col: 0 },
    ],
    'invalid-argument',
    'locations: row 1 is empty: every row needs a location',
  ],
  [[], 'invalid-argument', 'locations: must fill at least 3 rows, not 0'],
])('the layout %j is refused', (locations, code, message) => {
  expect(thrown(() => assignLocationTypes(locations, 1))).toMatchObject({ code, message })
})

test('options that need paths are refused', () => {
  const options = {
    ...PRESETS.fair,
    types: { tavern: { prefer: { after: { type: 'elite', reachable: true } } } },
  }
  const { code, violations } = thrown(() =>
    assignLocationTypes(cellsOf('ooo ooo ooo ooo ooo'), 1, options),
  )
  expect([code, ...violations.map(({ path }) => path)]).toEqual([
    'invalid-options',
    'routes.rest',
    'routes.streak',
    'types.tavern.prefer.after.reachable',
  ])
})

test('a layout that is too short names the rule and a way out', () => {
  expect(thrown(() => assignLocationTypes(cellsOf('ooo ooo ooo ooo'), 1)).message).toContain(
    'use at least 5 rows',
  )
})
