import fc from 'fast-check'
import { expect, test } from 'vitest'
import { keyOf } from '../../../src/rng/key'
import { randomFor } from '../../../src/runmap/model/draws'
import { placeLocations } from '../../../src/runmap/place'
import {
  cellsWith,
  newAssignment,
  openCells,
  toggle,
  typeAt,
} from '../../../src/runmap/quick/state/assignment'
import { readSpec } from '../../../src/runmap/resolve'
import { faultsOf, TYPE_RULES } from '../../../src/runmap/rules/apply'
import { upTo } from '../support'

const OPTIONS = {
  rows: 10,
  perRow: [3, 6],
  types: {
    tavern: { count: [1, 4], rows: [2, 7] },
    event: { wideRow: 5 },
    shop: { priority: 50, share: 0.2, maxPerRow: 2, rowGap: 2, notAdjacentTo: ['boss'] },
  },
  fixedRows: { 2: 'shop', 6: 'combat', '-1': 'boss' },
}

/** Whether a location stands where it may not. A type that is still missing is no fault here. */
function hasMisplaced(spec, locations) {
  const isMissing = ({ rule, type }) =>
    rule === 'count' &&
    locations.filter((other) => other.type === type).length <
      spec.placedTypes.find(({ name }) => name === type).min
  return faultsOf(TYPE_RULES, spec, { cols: spec.cols, rows: spec.rows, locations }).some(
    (fault) => fault.rule !== 'every-rows' && !isMissing(fault),
  )
}

test('as types come and go, a cell is open exactly when the validator would accept it', () => {
  const spec = readSpec(OPTIONS)
  const anyMoves = fc.array(fc.tuple(fc.nat(3), fc.nat(99)), { minLength: 300, maxLength: 300 })
  fc.assert(
    fc.property(fc.nat(), anyMoves, (seed, moves) => {
      const random = randomFor(keyOf(seed), 'test')
      const layout = placeLocations(spec, random)
      const assignment = newAssignment({ spec, random, steps: 0 }, layout)
      const cells = layout.flatMap((mask, row) =>
        upTo(7)
          .filter((col) => mask & (1 << col))
          .map((col) => ({ row, col })),
      )
      for (const [which, where] of moves) {
        const placed = spec.placedTypes[which]
        const locations = cells.map(({ row, col }) => ({
          row,
          col,
          type: spec.names[typeAt(assignment, row, 1 << col)],
        }))
        const target = locations[where % locations.length]
        const cell = 1 << target.col
        const isOwn = cellsWith(assignment, placed.type, target.row) & cell && target.row !== 2
        const isFree = target.type === 'combat'
        target.type = placed.name
        const isOpen = (openCells(assignment, placed, target.row) & cell) !== 0
        expect(isOpen).toBe(isFree && !hasMisplaced(spec, locations))
        if (isOpen) toggle(assignment, placed, target.row, cell)
        else if (isOwn)
          toggle(assignment, placed, target.row, cellsWith(assignment, placed.type, target.row))
        if (isOpen || isOwn)
          expect(typeAt(assignment, target.row, cell)).toBe(isOpen ? placed.type : 0)
      }
    }),
    { numRuns: 15 },
  )
})

test('an assignment has a layout of its own, and its work counts against the search', () => {
  const spec = readSpec()
  const search = { spec, random: randomFor(keyOf(1), 'test'), steps: 0 }
  const layout = placeLocations(spec, search.random)
  const assignment = newAssignment(search, layout)
  const { steps } = search
  openCells(assignment, spec.placedTypes[0], 5)
  expect(assignment.layout).not.toBe(layout)
  expect(steps).toBeLessThan(-spec.rows)
  expect(search.steps).toBeLessThan(steps)
})
