// For a game's own layout, so tight that the usual tries fail. Only minimum counts and `everyRows`
// require a location, so trying every way to meet those settles whether it can be typed at all.

import { countOf, firstCell, type RowMask, withoutFirst, zeros } from '../../model/row-mask'
import type { PlacedType } from '../../spec/placed-type'
import { type Assignment, cellsWith, openCells, toggle } from '../state/assignment'

/** Some rows that must get more of a type, and how many cells they have to spare. */
interface Requirement {
  placed: PlacedType
  rows: readonly number[]
  spare: number
}

/** Meets every requirement, or leaves the assignment as it was. It gives up when the steps run out. */
export function meetRequirements(assignment: Assignment): boolean {
  const { spec, search } = assignment
  /** By type and row: cells that were tried on the way here, and led nowhere. */
  const deadEnds = spec.names.map(() => zeros(spec.rows))
  const choices = (placed: PlacedType, row: number): RowMask =>
    openCells(assignment, placed, row) & ~deadEnds[placed.type][row]

  /** The requirement with the fewest ways to meet it, so that a dead end shows early. */
  function tightest(): Requirement | undefined {
    let found: Requirement | undefined
    for (const placed of spec.placedTypes) {
      const { rows, everyRows, type } = placed
      const cellsBefore = [0]
      const consider = (from: number, to: number, missing: number): void => {
        const spare = cellsBefore[to] - cellsBefore[from] - missing
        if (!found || spare < found.spare) found = { placed, rows: rows.slice(from, to), spare }
      }
      let rowsWithout = 0
      for (const [i, row] of rows.entries()) {
        cellsBefore.push(cellsBefore[i] + countOf(choices(placed, row)))
        rowsWithout = cellsWith(assignment, type, row) ? 0 : rowsWithout + 1
        if (rowsWithout >= everyRows) consider(i + 1 - everyRows, i + 1, 1)
      }
      if (assignment.counts[type] < placed.min)
        consider(0, rows.length, placed.min - assignment.counts[type])
    }
    return found
  }

  function solve(): boolean {
    const requirement = tightest()
    if (!requirement) return true
    const { placed, rows } = requirement
    const before = deadEnds[placed.type].slice()
    let spare = requirement.spare
    for (const row of rows) {
      for (let rest = choices(placed, row); rest; rest = withoutFirst(rest)) {
        if (spare-- < 0 || search.steps <= 0) break
        toggle(assignment, placed, row, firstCell(rest))
        if (solve()) return true
        toggle(assignment, placed, row, firstCell(rest))
        deadEnds[placed.type][row] |= firstCell(rest)
      }
    }
    deadEnds[placed.type] = before
    return false
  }

  return solve()
}
