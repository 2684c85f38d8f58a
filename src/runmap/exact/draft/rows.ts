// The shape of a draft without `walks`: rows of the sizes asked for, then paths by chance and need.
import type { IntRange } from '../../../core/range'
import { anyCell, between, type Dice, someCells } from '../../model/draws'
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
import { NONE, type Rulebook, typesAllowedIn } from '../../options/rulebook'
import { funnel, growRow, MAX_SIZE_STEP, placeLocations } from '../../quick/place'
import { evenCells } from './planned'
import { reachOf, Shape } from './shape'

/** Draws of a row, for one that fits the row before. The solver mends a row that gets none. */
const ROW_TRIES = 16

/** Distinct exits past this many would each use up a counted type, of which there are few. */
function widestFork(book: Rulebook, row: number): number {
  const { forks, fixed, placedTypes, cols } = book
  if (forks !== 'distinct') return cols
  const types = typesAllowedIn(book, row)
  if (types.length === 1) return cols
  const isPlentiful = (type: number): boolean =>
    fixed[row] !== NONE || !placedTypes[type - 1]?.isCounted
  return Math.max(types.filter(isPlentiful).length, 2)
}

/** The sizes that a row may have after one of `before` locations. */
function sizesOf(book: Rulebook, row: number, before: number): IntRange {
  const { rows, plan, perRow, exits, options } = book
  const planned = plan[row]?.size
  if (planned) return planned
  if (row === 0) return options.starts
  if (row === rows - 1) return [1, 1]
  const step = row === 1 || plan[row - 1]?.size ? book.cols : MAX_SIZE_STEP
  const most = Math.min(perRow[1], before + step, before * exits[1])
  return [Math.min(Math.max(perRow[0], before - step), most), most]
}

/** Cells among `allowed` that give each of `before` as many neighbours as it needs exits. */
function roomForExits(dice: Dice, before: RowMask, allowed: RowMask, exits: number): RowMask {
  let cells = 0
  for (let rest = before; rest; ) {
    const from = anyCell(dice, rest)
    const near = around(from) & allowed
    rest ^= from
    for (let missing = exits - countOf(cells & near); missing > 0; missing--) {
      cells |= anyCell(dice, near & ~cells & around(rest) || near & ~cells)
    }
  }
  return cells
}

/** With two exits or more, lanes that have drifted apart never meet again, so the rows keep together. */
function roomOf(book: Rulebook, row: number, most: number): RowMask {
  const { cols, hubs, exits, perRow } = book
  const width = exits[0] > 1 ? Math.min(Math.max(perRow[1], most), cols) : cols
  const left = (cols >> 1) - (width >> 1)
  return cellsBetween(left, left + width - 1) & (hubs ? ALL_CELLS : funnel(book, row))
}

function drawRow(book: Rulebook, dice: Dice, row: number, before: RowMask): RowMask {
  const { cols, hubs, exits } = book
  const [fewest, most] = sizesOf(book, row, countOf(before))
  const room = roomOf(book, row, most)
  const allowed = row === 0 ? room : room & reachOf(book, before)
  const joined = hubs && !hasSeveral(before) ? 0 : before
  const even = evenCells(book, row)
  if (even && exits[0] === 1 && !(even & ~allowed) && !(joined & ~around(even))) return even
  const widest = row > 0 && !hasSeveral(before) ? Math.max(widestFork(book, row), fewest) : cols
  let cells = 0
  for (let tries = 0; tries < ROW_TRIES; tries++) {
    const size = between(dice, fewest, Math.min(most, widest, cols))
    if (size === 1 && (hubs || row === 0)) return cellAt(cols >> 1)
    const needed = exits[0] > 1 ? roomForExits(dice, joined, allowed, exits[0]) : 0
    cells = growRow(dice, needed, joined, allowed, size)
    if (countOf(cells) <= most) break
  }
  return cells
}

/** The cells of the next row that a new path from this column can lead to. */
function openEnds(book: Rulebook, shape: Shape, row: number, col: number): RowMask {
  const here = shape.layout[row]
  const next = shape.layout[row + 1]
  const taken = shape.exitsOf(row, col)
  if (countOf(taken) >= book.exits[1]) return 0
  if (book.hubs && !(hasSeveral(here) && hasSeveral(next))) return next & ~taken
  const crossed = book.crossings ? 0 : shape.before(row + 1, cellAt(col)) & ~cellAt(col)
  return around(cellAt(col)) & next & ~taken & ~crossed
}

function joinRow(book: Rulebook, dice: Dice, shape: Shape, row: number): void {
  const here = shape.layout[row]
  const next = shape.layout[row + 1]
  const fewest = Math.min(book.exits[0], countOf(next))
  const widest = widestFork(book, row + 1)
  const inAnyOrder = (cells: RowMask, visit: (col: number) => void): void => {
    for (let rest = cells; rest; ) {
      const cell = anyCell(dice, rest)
      rest ^= cell
      visit(firstCol(cell))
    }
  }
  const lead = (from: number, ends: RowMask): void => {
    if (ends) shape.addPath(row, from, firstCol(anyCell(dice, ends)))
  }
  inAnyOrder(here, (from) => {
    const lucky = someCells(dice, openEnds(book, shape, row, from), book.options.extraPaths)
    inAnyOrder(lucky, (to) => {
      if (countOf(shape.exitsOf(row, from)) < widest)
        lead(from, cellAt(to) & openEnds(book, shape, row, from))
    })
  })
  inAnyOrder(here, (from) => {
    for (let missing = fewest - countOf(shape.exitsOf(row, from)); missing > 0; missing--) {
      const ends = openEnds(book, shape, row, from)
      lead(from, ends & ~shape.after(row, here) || ends)
    }
  })
  inAnyOrder(next & ~shape.after(row, here), (to) => {
    let starts = 0
    for (let rest = here; rest; rest = withoutFirst(rest)) {
      if (openEnds(book, shape, row, firstCol(rest)) & cellAt(to)) starts |= firstCell(rest)
    }
    if (starts) shape.addPath(row, firstCol(anyCell(dice, starts)), to)
  })
}

/** The quick search's layout. A single start leads to all of the next row, so that should not be too wide. */
function usualLayout(book: Rulebook, dice: Dice): RowMask[] {
  const widest = Math.max(widestFork(book, 1), book.perRow[0])
  let layout = placeLocations(book, dice)
  for (let tries = 1; tries < ROW_TRIES; tries++) {
    if (hasSeveral(layout[0]) || countOf(layout[1]) <= widest) break
    layout = placeLocations(book, dice)
  }
  return layout
}

export function drawRows(book: Rulebook, dice: Dice): Shape {
  const shape = new Shape(book)
  const { layout } = shape
  const usual = book.hubs || book.options.exits ? undefined : usualLayout(book, dice)
  for (let row = 0; row < book.rows; row++) {
    layout[row] = usual ? usual[row] : drawRow(book, dice, row, row > 0 ? layout[row - 1] : 0)
  }
  for (let row = 0; row < book.rows - 1; row++) joinRow(book, dice, shape, row)
  return shape
}
