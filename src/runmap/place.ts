// The first stage of both searches: chooses which cells have a location. Each row grows from the
// previous one, so that every location has a neighbour within one column in the rows before and
// after it. That is all that paths need.

import { MAX_SIZE_STEP } from './limits'
import { anyCell, between, type Random } from './model/draws'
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
} from './model/row-mask'
import type { MapSpec } from './spec/map-spec'

/** Random sets of starts to try, before they are put side by side. */
const START_TRIES = 16

/** The cells of a row from which the last location can be reached. */
export function funnel({ cols, rows }: MapSpec, row: number): RowMask {
  const reach = rows - 1 - row
  return cellsBetween(Math.max((cols >> 1) - reach, 0), Math.min((cols >> 1) + reach, cols - 1))
}

/** The maximum number of starts. Each location of the second row can connect to three. */
export function maxStarts(spec: MapSpec): number {
  return Math.min(countOf(funnel(spec, 0)), 3 * spec.perRow[1])
}

/**
 * Adds allowed cells to `kept`: first a neighbour for each cell of `beside`, then more, up to
 * `size`. A cell of `beside` that has no allowed neighbour is left without one.
 */
export function growRow(
  random: Random,
  kept: RowMask,
  beside: RowMask,
  allowed: RowMask,
  size: number,
): RowMask {
  // Lanes that drift apart offer no choice, so cells that join two are favoured.
  const joining = nearTwo(beside)
  let cells = kept
  for (let unjoined = beside & ~around(cells); unjoined; ) {
    const from = anyCell(random, unjoined)
    const near = around(from) & allowed
    cells |= anyCell(random, near & joining || near)
    unjoined &= ~(from | around(cells))
  }
  for (let missing = size - countOf(cells); missing > 0; missing--) {
    cells |= anyCell(random, allowed & ~cells)
  }
  return cells
}

/** The first two rows. */
function placeOpening(spec: MapSpec, random: Random): RowMask[] {
  const [min, max] = spec.perRow
  const [fewest, most] = spec.starts
  const count = between(random, fewest, Math.min(most, maxStarts(spec)))
  const size = between(random, min, max)
  const room = funnel(spec, 1)
  for (let tries = 0; count > 1 && tries < START_TRIES; tries++) {
    const starts = growRow(random, 0, 0, funnel(spec, 0), count)
    const second = growRow(random, 0, starts, around(starts) & room, size)
    if (countOf(second) >= min && countOf(second) <= max) return [starts, second]
  }
  // Starts side by side in the middle can always be joined, by every third cell.
  const left = (spec.cols >> 1) - (count >> 1)
  const starts = cellsBetween(left, left + count - 1)
  let joints = 0
  for (let rest = count > 1 ? starts : 0; rest; rest = withoutFirst(rest) & ~around(joints)) {
    joints |= cellAt(lastCol(around(firstCell(rest)) & room))
  }
  return [starts, growRow(random, joints, starts, around(starts) & room, size)]
}

/** A layout: for each row, the cells that have a location. */
export function placeLocations(spec: MapSpec, random: Random): RowMask[] {
  const [min, max] = spec.perRow
  const layout = placeOpening(spec, random)
  for (let row = 2; row < spec.rows; row++) {
    const before = layout[row - 1]
    const most = Math.min(max, countOf(before) + MAX_SIZE_STEP)
    const fewest = Math.min(most, Math.max(min, countOf(before) - MAX_SIZE_STEP))
    // The larger of two draws favours fuller rows, which have room for both choices and events.
    const size = Math.max(between(random, fewest, most), between(random, 0, most))
    layout.push(growRow(random, 0, before, around(before) & funnel(spec, row), size))
  }
  return layout
}

/** Other cells for a row, with `kept` among them, or the same if the new ones do not fit. */
export function redrawRow(
  spec: MapSpec,
  random: Random,
  layout: readonly RowMask[],
  row: number,
  kept: RowMask,
): RowMask {
  const [min, max] = spec.perRow
  const before = layout[row - 1]
  const after = layout[row + 1]
  const cells = growRow(
    random,
    kept,
    before | after,
    around(before) & around(after) & funnel(spec, row),
    between(random, min, max),
  )
  const size = countOf(cells)
  // A neighbouring row may be smaller than `perRow` only because of this row's cells. So this row
  // must not change next to one.
  const suits = (other: RowMask): boolean =>
    countOf(other) >= min && Math.abs(countOf(other) - size) <= MAX_SIZE_STEP
  const fits = size <= max && cells !== kept && [before, cells, after].every(suits)
  return fits ? cells : layout[row]
}
