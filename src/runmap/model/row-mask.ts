/** A set of cells in one row: bit `col` represents the cell in that column. Empty, it is 0. */
export type RowMask = number

/** The maximum number of columns that a mask holds. */
export const MASK_WIDTH = 32
export const ALL_CELLS: RowMask = -1

export function cellAt(col: number): RowMask {
  return 1 << col
}

/** The cells from column `first` to column `last`, both on the grid. */
export function cellsBetween(first: number, last: number): RowMask {
  return (ALL_CELLS >>> (MASK_WIDTH - 1 - last)) & (ALL_CELLS << first)
}

/** How many cells there are. It adds the bits up in pairs, then in fours, then in bytes. */
export function countOf(cells: RowMask): number {
  const pairs = (cells - ((cells >>> 1) & 0x55555555)) | 0
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** How many of the cells lie to the left of one cell. */
export function countLeftOf(cells: RowMask, cell: RowMask): number {
  return countOf(cells & (cell - 1))
}

/** The leftmost cell, or none. */
export function firstCell(cells: RowMask): RowMask {
  return cells & -cells
}

export function firstCol(cells: RowMask): number {
  return lastCol(firstCell(cells))
}

export function lastCol(cells: RowMask): number {
  return MASK_WIDTH - 1 - Math.clz32(cells)
}

/** All cells but the leftmost. A loop over a row steps with it. */
export function withoutFirst(cells: RowMask): RowMask {
  return cells & (cells - 1)
}

export function hasSeveral(cells: RowMask): boolean {
  return withoutFirst(cells) !== 0
}

export function movedLeft(cells: RowMask): RowMask {
  return cells >>> 1
}

export function movedRight(cells: RowMask): RowMask {
  return cells << 1
}

/** The cells within one column of any of these. It may reach one past the grid's last column. */
export function around(cells: RowMask): RowMask {
  return cells | movedLeft(cells) | movedRight(cells)
}

/** The cells that are within one column of two or more of these. */
export function nearTwo(cells: RowMask): RowMask {
  return (cells & movedLeft(cells)) | (movedRight(cells) & (cells | movedLeft(cells)))
}

/** A fixed number of masks, or of counts. */
export type IntArray = number[] | Int32Array

/** Up to this length a plain array is quicker to make. Far past it, it slows garbage collection. */
const SHORT_ARRAY = 4096

/** An empty mask, or a zero, for each of `length` rows. */
export function zeros(length: number): IntArray {
  if (length > SHORT_ARRAY) return new Int32Array(length)
  // A loop is quicker than `fill` on lists as short as these mostly are.
  const list = new Array<number>(length)
  for (let i = 0; i < length; i++) list[i] = 0
  return list
}
