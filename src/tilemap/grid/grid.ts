import type { Bounds } from '../types'
import { type Cell, TYPE, TYPE_SHIFT } from './cell'

/** A square of cells. It takes two bytes a cell until one of them needs more. */
type Page = Uint16Array | Uint32Array

const PAGE_BITS = 5
const PAGE_SIDE = 1 << PAGE_BITS
const WITHIN_PAGE = PAGE_SIDE - 1
/** Puts the default start in the middle of a page, so that the first waves need only that one. */
const PAGE_OFFSET = 14
const MAX_UINT16 = 0xffff

function pageOf(coordinate: number): number {
  return (coordinate + PAGE_OFFSET) >> PAGE_BITS
}

function placeInPage(x: number, y: number): number {
  return ((y & WITHIN_PAGE) << PAGE_BITS) | (x & WITHIN_PAGE)
}

/** Shared by every page that was never written. */
const EMPTY: Page = /* @__PURE__ */ new Uint16Array(PAGE_SIDE * PAGE_SIDE)

/** A grid that cannot be written to. */
export interface ReadonlyGrid {
  /** The box around the tiles. It may hold places that have none. */
  readonly bounds: Bounds
  /** The cell at whole coordinates of 31 bits or fewer, or `NO_TILE`. */
  get(x: number, y: number): Cell
  countOfType(type: Cell): number
  /** A grid to write to, which starts with these cells. Its bounds may be wider. */
  copy(bounds?: Bounds): Grid
}

/**
 * The cells of a map. A copy shares the rows of pages and the pages, and copies each when it first
 * writes to it. So a change costs what it touches, and the older grid stays as it was.
 */
export class Grid implements ReadonlyGrid {
  readonly bounds: Bounds
  readonly #left: number
  readonly #top: number
  readonly #columns: number
  readonly #rows: Page[][] = []
  /** For each row of pages that no other grid shares, which of its pages no other grid shares. */
  #isOwn: (boolean[] | undefined)[] = []
  /** The number of cells for each value of the type bits. */
  readonly #tally: number[]

  constructor(bounds: Bounds, from?: Grid) {
    this.bounds = bounds
    this.#left = pageOf(bounds.minX)
    this.#top = pageOf(bounds.minY)
    this.#columns = pageOf(bounds.maxX) - this.#left + 1
    this.#tally = from ? from.#tally.slice() : new Array((TYPE >> TYPE_SHIFT) + 1).fill(0)
    for (let row = this.#top; row <= pageOf(bounds.maxY); row++) {
      this.#rows.push(this.#rowFrom(from, row))
    }
  }

  #rowFrom(from: Grid | undefined, row: number): Page[] {
    const old = from && row >= from.#top ? from.#rows[row - from.#top] : undefined
    if (old?.length === this.#columns) return old
    const pages: Page[] = []
    for (let column = this.#left; column < this.#left + this.#columns; column++) {
      pages.push(from ? from.#pageAt(column, row) : EMPTY)
    }
    return pages
  }

  #pageAt(column: number, row: number): Page {
    const across = column - this.#left
    const down = row - this.#top
    const isInside = across >= 0 && across < this.#columns && down >= 0 && down < this.#rows.length
    return isInside ? this.#rows[down][across] : EMPTY
  }

  /** Makes a page this grid's own, and wide enough for `cell`. */
  #takePage(across: number, down: number, cell: Cell): void {
    if (!this.#isOwn[down]) {
      this.#rows[down] = this.#rows[down].slice()
      this.#isOwn[down] = []
    }
    const row = this.#rows[down]
    row[across] = cell > MAX_UINT16 ? new Uint32Array(row[across]) : row[across].slice()
    this.#isOwn[down][across] = true
  }

  copy(bounds = this.bounds): Grid {
    // From now on both share every page, so neither may write to one in place.
    this.#isOwn = []
    return new Grid(bounds, this)
  }

  get(x: number, y: number): Cell {
    return this.#pageAt(pageOf(x), pageOf(y))[placeInPage(x, y)]
  }

  /** Writes a cell that lies within the bounds. */
  set(x: number, y: number, cell: Cell): void {
    const across = pageOf(x) - this.#left
    const down = pageOf(y) - this.#top
    const isTooNarrow = cell > MAX_UINT16 && this.#rows[down][across] instanceof Uint16Array
    if (isTooNarrow || !this.#isOwn[down]?.[across]) this.#takePage(across, down, cell)
    const page = this.#rows[down][across]
    const place = placeInPage(x, y)
    this.#tally[(page[place] & TYPE) >> TYPE_SHIFT]--
    this.#tally[(cell & TYPE) >> TYPE_SHIFT]++
    page[place] = cell
  }

  countOfType(type: Cell): number {
    return this.#tally[type >> TYPE_SHIFT]
  }
}
