// How much of a draft the solver may change. A narrow scope has a small formula, which is soon
// solved.

import { cellAt, cellsBetween, type RowMask } from '../model/row-mask'
import { funnel } from '../place'
import type { Variables } from '../rules/encoding/variables'
import { FALSE, not, TRUE } from '../sat/literal'
import type { MapSpec } from '../spec/map-spec'
import type { MapLocation } from '../types'

/**
 * - `types`: the solver chooses the types, and the draft's locations and paths stay.
 * - `paths`: it chooses the paths too, and may remove locations.
 * - `grid`: it may put a location on any cell.
 * - `hubs`: under `walks`, it may also shrink any row to one location that joins every column.
 */
export type Scope = 'types' | 'paths' | 'grid' | 'hubs'

/** With `mayRemoveCells`, a row may lose locations, down to the fewest that it must have. */
function addGiven(
  map: Variables,
  locations: readonly MapLocation[],
  mayRemoveCells: boolean,
): void {
  const { walks, perRow } = map.spec
  const cols = map.rows.map((): number[] => [])
  for (const { row, col } of locations) cols[row].push(col)
  for (const [row, inRow] of cols.entries()) {
    const isOpen = mayRemoveCells && row > 0 && inRow.length > (walks ? 1 : perRow[0])
    map.addRow(row, inRow, () => (isOpen ? map.formula.variable() : TRUE))
  }
}

function addGrid(map: Variables): void {
  const { spec, formula } = map
  const { cols, rows, hubs } = spec
  for (let row = 0; row < rows; row++) {
    const isGoal = row === rows - 1 && !spec.plan[row]?.size
    const room: RowMask = hubs && !isGoal ? cellsBetween(0, cols - 1) : funnel(spec, row)
    const open = Array.from({ length: cols }, (_, col) => col).filter((col) => room & cellAt(col))
    map.addRow(row, open, () => (isGoal ? TRUE : formula.variable()))
  }
}

function mayBeHub(
  { hubs, rows, plan, walks, exits, starts, allowsRowsOfOne }: MapSpec,
  row: number,
  scope: Scope,
): boolean {
  const planned = plan[row]?.size
  if (!hubs || planned) return hubs && planned?.[0] === 1
  if (row === rows - 1) return true
  if (walks) return row > 0 && scope === 'hubs'
  return row === 0 ? starts[0] === 1 : exits[1] === 1 || allowsRowsOfOne
}

function addOpenPaths(map: Variables, scope: Scope): void {
  const { spec, formula, rows } = map
  const isHub = rows.map((_, row) =>
    mayBeHub(spec, row, scope) ? not(map.size(row).atLeast(2)) : FALSE,
  )
  for (const from of map.cells) {
    for (const to of rows[from.row + 1] ?? []) {
      const isNear = Math.abs(to.col - from.col) <= 1
      if (!isNear && isHub[from.row] === FALSE && isHub[to.row] === FALSE) continue
      const exists = formula.variable()
      map.addPath(from, to, exists)
      formula.define(not(exists), from.exists)
      formula.define(not(exists), to.exists)
      if (!isNear) formula.define(not(exists), isHub[from.row], isHub[to.row])
    }
  }
}

/** Adds the cells and the paths that a scope leaves possible around these locations. */
export function addScope(map: Variables, scope: Scope, locations: readonly MapLocation[]): void {
  if (scope === 'types' || scope === 'paths') addGiven(map, locations, scope === 'paths')
  else addGrid(map)
  if (scope !== 'types') addOpenPaths(map, scope)
  for (const { id, next } of scope === 'types' ? locations : []) {
    for (const to of next) map.addPath(map.cells[id], map.cells[to], TRUE)
  }
}
