// The first stage: which cells hold a location. Each row grows from the one before, so that every
// location has a neighbour within one column in both adjoining rows. Paths need no more than that.
import { anyCell, between, type Dice } from '../model/draws'
import {
  around,
  cellAt,
  cellsBetween,
  countOf,
  firstCell,
  lastCol,
  nearTwo,
  type RowMask,
  withoutFirst,
} from '../model/row-mask'
import type { Rulebook } from '../options/rulebook'

/** The most by which the sizes of two neighbouring inner rows differ. */
export const MAX_SIZE_STEP = 2
/** Random sets of starts to try, before they are put side by side. */
const START_TRIES = 16

/** The cells of a row from which the last location can be reached. */
export function funnel({ cols, rows }: Rulebook, row: number): RowMask {
  const reach = rows - 1 - row
  return cellsBetween(Math.max((cols >> 1) - reach, 0), Math.min((cols >> 1) + reach, cols - 1))
}

/** The most starts that the second row can join: each of its locations serves three. */
export function mostStarts(book: Rulebook): number {
  return Math.min(countOf(funnel(book, 0)), 3 * book.perRow[1])
}

/**
 * Adds allowed cells to `kept`: first a neighbour for each cell of `beside`, then more, up to `size`.
 * A cell of `beside` that has no allowed neighbour is left without one.
 */
export function growRow(
  dice: Dice,
  kept: RowMask,
  beside: RowMask,
  allowed: RowMask,
  size: number,
): RowMask {
  // Lanes that drift apart offer no choice, so cells that join two are favoured.
  const joining = nearTwo(beside)
  let cells = kept
  for (let unjoined = beside & ~around(cells); unjoined; ) {
    const from = anyCell(dice, unjoined)
    const near = around(from) & allowed
    cells |= anyCell(dice, near & joining || near)
    unjoined &= ~(from | around(cells))
  }
  for (let missing = size - countOf(cells); missing > 0; missing--) {
    cells |= anyCell(dice, allowed & ~cells)
  }
  return cells
}

/** The first two rows. */
function placeOpening(book: Rulebook, dice: Dice): RowMask[] {
  const [min, max] = book.perRow
  const [fewest, most] = book.options.starts
  const count = between(dice, fewest, Math.min(most, mostStarts(book)))
  const size = between(dice, min, max)
  const room = funnel(book, 1)
  for (let tries = 0; count > 1 && tries < START_TRIES; tries++) {
    const starts = growRow(dice, 0, 0, funnel(book, 0), count)
    const second = growRow(dice, 0, starts, around(starts) & room, size)
    if (countOf(second) >= min && countOf(second) <= max) return [starts, second]
  }
  // Starts side by side in the middle can always be joined, by every third cell.
  const left = (book.cols >> 1) - (count >> 1)
  const starts = cellsBetween(left, left + count - 1)
  let joints = 0
  for (let rest = count > 1 ? starts : 0; rest; rest = withoutFirst(rest) & ~around(joints)) {
    joints |= cellAt(lastCol(around(firstCell(rest)) & room))
  }
  return [starts, growRow(dice, joints, starts, around(starts) & room, size)]
}

/** A layout: for each row, the cells that hold a location. */
export function placeLocations(book: Rulebook, dice: Dice): RowMask[] {
  const [min, max] = book.perRow
  const layout = placeOpening(book, dice)
  for (let row = 2; row < book.rows; row++) {
    const before = layout[row - 1]
    const most = Math.min(max, countOf(before) + MAX_SIZE_STEP)
    const fewest = Math.min(most, Math.max(min, countOf(before) - MAX_SIZE_STEP))
    // A second draw leans to fuller rows, which have room for both choices and events.
    const size = Math.max(between(dice, fewest, most), between(dice, 0, most))
    layout.push(growRow(dice, 0, before, around(before) & funnel(book, row), size))
  }
  return layout
}

/** Other cells for a row, with `kept` among them, or the same if the new ones do not fit. */
export function redrawRow(
  book: Rulebook,
  dice: Dice,
  layout: readonly RowMask[],
  row: number,
  kept: RowMask,
): RowMask {
  const [min, max] = book.perRow
  const before = layout[row - 1]
  const after = layout[row + 1]
  const cells = growRow(
    dice,
    kept,
    before | after,
    around(before) & around(after) & funnel(book, row),
    between(dice, min, max),
  )
  const size = countOf(cells)
  // A neighbour below perRow is allowed only while this row leaves it no more cells, so it bars a change.
  const suits = (other: RowMask): boolean =>
    countOf(other) >= min && Math.abs(countOf(other) - size) <= MAX_SIZE_STEP
  const fits = size <= max && cells !== kept && [before, cells, after].every(suits)
  return fits ? cells : layout[row]
}
