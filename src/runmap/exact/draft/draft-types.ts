import {
  around,
  countOf,
  firstCol,
  hasSeveral,
  type IntArray,
  type RowMask,
  withoutFirst,
  zeros,
} from '../../model/row-mask'
import type { MapSpec } from '../../spec/map-spec'
import type { PlacedType } from '../../spec/placed-type'
import { DEFAULT, NONE } from '../../spec/type-numbers'
import type { DraftGraph } from './draft-graph'

/**
 * The types of a draft so far. It avoids breaking the rules between neighbours, but only to save
 * the solver work: a draft may break any rule.
 */
export class DraftTypes {
  readonly spec: MapSpec
  readonly graph: DraftGraph
  /** By type: how many were dealt, fixed rows aside. */
  readonly counts: IntArray
  /** By row: the cells that have the default type and may get another. */
  readonly free: IntArray
  /** By type and row. */
  private readonly cells: IntArray
  /** By cell. */
  private readonly types: IntArray

  constructor(spec: MapSpec, graph: DraftGraph) {
    this.spec = spec
    this.graph = graph
    this.counts = zeros(spec.names.length)
    this.free = graph.layout.slice()
    this.cells = zeros(spec.names.length * spec.rows)
    this.types = zeros(spec.rows * spec.cols)
    for (let row = 0; row < spec.rows; row++) this.cells[row] = graph.layout[row]
  }

  cellsWith(type: number, row: number): RowMask {
    return this.cells[type * this.spec.rows + row]
  }

  typeAt(row: number, col: number): number {
    return this.types[row * this.spec.cols + col]
  }

  /** Gives free cells their final type. */
  give(type: number, row: number, cells: RowMask): void {
    const { rows, cols, fixed } = this.spec
    this.free[row] &= ~cells
    this.cells[row] &= ~cells
    this.cells[type * rows + row] |= cells
    if (fixed[row] === NONE) this.counts[type] += countOf(cells)
    for (let rest = cells; rest; rest = withoutFirst(rest))
      this.types[row * cols + firstCol(rest)] = type
  }

  /** The cells of a row in which one more of a type seems to fit. */
  openCells(placed: PlacedType, row: number): RowMask {
    const cells = this.roomIn(placed, row)
    return cells && cells & ~this.blockedCells(placed, row)
  }

  /** The free cells of a row, if the rules about whole rows allow one more of a type there. */
  roomIn(placed: PlacedType, row: number): RowMask {
    return this.hasRoom(placed, row) ? this.free[row] : 0
  }

  private hasRoom(placed: PlacedType, row: number): boolean {
    const { type, rowGap } = placed
    const { rows, fixed, defaultInRow, allowsRowsOfOne } = this.spec
    if (row < placed.firstRow || row > placed.lastRow || fixed[row] !== NONE) return false
    const isExempt = allowsRowsOfOne && !hasSeveral(this.graph.layout[row])
    if (defaultInRow && !isExempt && !hasSeveral(this.cellsWith(DEFAULT, row))) return false
    const most = placed.maxPerRow + (countOf(this.graph.layout[row]) >= placed.wideRow ? 1 : 0)
    if (countOf(this.cellsWith(type, row)) >= most) return false
    for (let near = Math.max(row - rowGap, 0); near <= row + rowGap && near < rows; near++) {
      if (near !== row && this.cellsWith(type, near)) return false
    }
    return true
  }

  private blockedCells({ type, apart, notAfter }: PlacedType, row: number): RowMask {
    const { spec, graph } = this
    let barred = 0
    for (const other of apart) {
      barred |= around(
        this.cellsWith(other, row - 1) |
          this.cellsWith(other, row) |
          this.cellsWith(other, row + 1),
      )
    }
    // A cell of the default type may still get another.
    for (const other of notAfter)
      if (other !== DEFAULT) barred |= graph.after(row - 1, this.cellsWith(other, row - 1))
    for (const other of spec.placedTypes) {
      const later = this.cellsWith(other.type, row + 1)
      if (later && other.notAfter.includes(type)) barred |= graph.before(row + 1, later)
    }
    const alike = this.cellsWith(type, row)
    if (alike && spec.forks !== 'any') barred |= graph.after(row - 1, graph.before(row, alike))
    return barred
  }
}
