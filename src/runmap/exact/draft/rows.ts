// The locations and paths of a draft without `walks`: first rows of the right sizes, then random
// paths, then the paths that are still needed.

import type { IntRange } from '../../../core/range'
import { MAX_SIZE_STEP } from '../../limits'
import { anyCell, between, type Random, someCells } from '../../model/draws'
import {
  ALL_CELLS,
  around,
  cellAt,
  cellsBetween,
  countOf,
  firstCell,
  firstCol,
  hasSeveral,
  type RowMask,
  withoutFirst,
} from '../../model/row-mask'
import { funnel, growRow, placeLocations } from '../../place'
import { type MapSpec, reachOf, typesAllowedIn } from '../../spec/map-spec'
import { NONE } from '../../spec/type-numbers'
import { DraftGraph } from './draft-graph'
import { evenCells } from './planned'

/** Draws of a row, for one that fits the row before. The solver repairs a row that gets none. */
const ROW_TRIES = 16

/** Distinct exits past this many would each use up a counted type, of which there are few. */
function widestFork(spec: MapSpec, row: number): number {
  const { forks, fixed, placedTypes, cols } = spec
  if (forks !== 'distinct') return cols
  const types = typesAllowedIn(spec, row)
  if (types.length === 1) return cols
  const isPlentiful = (type: number): boolean =>
    fixed[row] !== NONE || !placedTypes[type - 1]?.isCounted
  return Math.max(types.filter(isPlentiful).length, 2)
}

/** The sizes that a row may have after one of `before` locations. */
function sizesOf(spec: MapSpec, row: number, before: number): IntRange {
  const { rows, plan, perRow, exits, starts } = spec
  const planned = plan[row]?.size
  if (planned) return planned
  if (row === 0) return starts
  if (row === rows - 1) return [1, 1]
  const step = row === 1 || plan[row - 1]?.size ? spec.cols : MAX_SIZE_STEP
  const most = Math.min(perRow[1], before + step, before * exits[1])
  return [Math.min(Math.max(perRow[0], before - step), most), most]
}

/** Cells among `allowed` that give each of `before` as many neighbours as it needs exits. */
function roomForExits(random: Random, before: RowMask, allowed: RowMask, exits: number): RowMask {
  let cells = 0
  for (let rest = before; rest; ) {
    const from = anyCell(random, rest)
    const near = around(from) & allowed
    rest ^= from
    for (let missing = exits - countOf(cells & near); missing > 0; missing--) {
      cells |= anyCell(random, near & ~cells & around(rest) || near & ~cells)
    }
  }
  return cells
}

/**
 * With two exits or more, lanes that have drifted apart never meet again, so the rows keep
 * together.
 */
function roomOf(spec: MapSpec, row: number, most: number): RowMask {
  const { cols, hubs, exits, perRow } = spec
  const width = exits[0] > 1 ? Math.min(Math.max(perRow[1], most), cols) : cols
  const left = (cols >> 1) - (width >> 1)
  return cellsBetween(left, left + width - 1) & (hubs ? ALL_CELLS : funnel(spec, row))
}

function drawRow(spec: MapSpec, random: Random, row: number, before: RowMask): RowMask {
  const { cols, hubs, exits } = spec
  const [fewest, most] = sizesOf(spec, row, countOf(before))
  const room = roomOf(spec, row, most)
  const allowed = row === 0 ? room : room & reachOf(spec, before)
  const joined = hubs && !hasSeveral(before) ? 0 : before
  const even = evenCells(spec, row)
  if (even && exits[0] === 1 && !(even & ~allowed) && !(joined & ~around(even))) return even
  const widest = row > 0 && !hasSeveral(before) ? Math.max(widestFork(spec, row), fewest) : cols
  let cells = 0
  for (let tries = 0; tries < ROW_TRIES; tries++) {
    const size = between(random, fewest, Math.min(most, widest, cols))
    if (size === 1 && (hubs || row === 0)) return cellAt(cols >> 1)
    const needed = exits[0] > 1 ? roomForExits(random, joined, allowed, exits[0]) : 0
    cells = growRow(random, needed, joined, allowed, size)
    if (countOf(cells) <= most) break
  }
  return cells
}

/** The cells of the next row that a new path from this column can lead to. */
function openEnds(spec: MapSpec, graph: DraftGraph, row: number, col: number): RowMask {
  const here = graph.layout[row]
  const next = graph.layout[row + 1]
  const taken = graph.exitsOf(row, col)
  if (countOf(taken) >= spec.exits[1]) return 0
  if (spec.hubs && !(hasSeveral(here) && hasSeveral(next))) return next & ~taken
  const crossed = spec.crossings ? 0 : graph.before(row + 1, cellAt(col)) & ~cellAt(col)
  return around(cellAt(col)) & next & ~taken & ~crossed
}

function joinRow(spec: MapSpec, random: Random, graph: DraftGraph, row: number): void {
  const here = graph.layout[row]
  const next = graph.layout[row + 1]
  const fewest = Math.min(spec.exits[0], countOf(next))
  const widest = widestFork(spec, row + 1)
  const inAnyOrder = (cells: RowMask, visit: (col: number) => void): void => {
    for (let rest = cells; rest; ) {
      const cell = anyCell(random, rest)
      rest ^= cell
      visit(firstCol(cell))
    }
  }
  const lead = (from: number, ends: RowMask): void => {
    if (ends) graph.addPath(row, from, firstCol(anyCell(random, ends)))
  }
  inAnyOrder(here, (from) => {
    const chosen = someCells(random, openEnds(spec, graph, row, from), spec.extraPaths)
    inAnyOrder(chosen, (to) => {
      if (countOf(graph.exitsOf(row, from)) < widest)
        lead(from, cellAt(to) & openEnds(spec, graph, row, from))
    })
  })
  inAnyOrder(here, (from) => {
    for (let missing = fewest - countOf(graph.exitsOf(row, from)); missing > 0; missing--) {
      const ends = openEnds(spec, graph, row, from)
      lead(from, ends & ~graph.after(row, here) || ends)
    }
  })
  inAnyOrder(next & ~graph.after(row, here), (to) => {
    let starts = 0
    for (let rest = here; rest; rest = withoutFirst(rest)) {
      if (openEnds(spec, graph, row, firstCol(rest)) & cellAt(to)) starts |= firstCell(rest)
    }
    if (starts) graph.addPath(row, firstCol(anyCell(random, starts)), to)
  })
}

/**
 * The quick search's layout. A single start leads to all of the next row, so that should not be too
 * wide.
 */
function usualLayout(spec: MapSpec, random: Random): RowMask[] {
  const widest = Math.max(widestFork(spec, 1), spec.perRow[0])
  let layout = placeLocations(spec, random)
  for (let tries = 1; tries < ROW_TRIES; tries++) {
    if (hasSeveral(layout[0]) || countOf(layout[1]) <= widest) break
    layout = placeLocations(spec, random)
  }
  return layout
}

export function drawRows(spec: MapSpec, random: Random): DraftGraph {
  const graph = new DraftGraph(spec)
  const { layout } = graph
  const usual = spec.hubs || spec.hasExitRule ? undefined : usualLayout(spec, random)
  for (let row = 0; row < spec.rows; row++) {
    layout[row] = usual ? usual[row] : drawRow(spec, random, row, row > 0 ? layout[row - 1] : 0)
  }
  for (let row = 0; row < spec.rows - 1; row++) joinRow(spec, random, graph, row)
  return graph
}
