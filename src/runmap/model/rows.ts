// Rows as options name them: a negative number counts from the end.
import { type IntRange, toRange } from '../../core/range'

const INNER_ROWS: IntRange = [1, -2]

export function fromStart(row: number, rows: number): number {
  return row < 0 ? rows + row : row
}

/** The `rows` of a type or of a route rule, as a range whose ends may count from the last row. */
export function rowRangeOf(given: number | IntRange | false | undefined): IntRange {
  return given === undefined || given === false ? INNER_ROWS : toRange(given)
}

/** The first and the last inner row of a range. If it has none, the first is past the last. */
export function innerRowsOf([first, last]: IntRange, rows: number): IntRange {
  return [Math.max(fromStart(first, rows), 1), Math.min(fromStart(last, rows), rows - 2)]
}
