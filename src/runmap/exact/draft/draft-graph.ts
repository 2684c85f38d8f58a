import {
  cellAt,
  countLeftOf,
  countOf,
  firstCell,
  firstCol,
  type IntArray,
  type RowMask,
  withoutFirst,
  zeros,
} from '../../model/row-mask'
import type { MapSpec } from '../../spec/map-spec'
import type { MapLocation } from '../../types'

/** The locations of a draft, and its paths from each row to the next. */
export class DraftGraph {
  /** By row: the cells that have a location. */
  readonly layout: IntArray
  readonly cols: number
  /** By cell: where its paths lead. */
  private readonly exits: IntArray

  constructor({ rows, cols }: MapSpec) {
    this.layout = zeros(rows)
    this.cols = cols
    this.exits = zeros(rows * cols)
  }

  addPath(row: number, from: number, to: number): void {
    this.exits[row * this.cols + from] |= cellAt(to)
  }

  exitsOf(row: number, col: number): RowMask {
    return this.exits[row * this.cols + col]
  }

  /** The cells of the next row that paths from these lead to. */
  after(row: number, cells: RowMask): RowMask {
    let found = 0
    for (let rest = cells; rest; rest = withoutFirst(rest))
      found |= this.exitsOf(row, firstCol(rest))
    return found
  }

  /** The cells of the row before whose paths lead to these. */
  before(row: number, cells: RowMask): RowMask {
    let found = 0
    for (let rest = cells && this.layout[row - 1]; rest; rest = withoutFirst(rest)) {
      if (this.exitsOf(row - 1, firstCol(rest)) & cells) found |= firstCell(rest)
    }
    return found
  }
}

/** The graph of locations that were given. Paths that skip rows are left to the solver. */
export function graphOfGiven(spec: MapSpec, locations: readonly MapLocation[]): DraftGraph {
  const graph = new DraftGraph(spec)
  for (const { row, col, next } of locations) {
    graph.layout[row] |= cellAt(col)
    for (const id of next)
      if (locations[id].row === row + 1) graph.addPath(row, col, locations[id].col)
  }
  return graph
}

/** The locations of a graph, as yet all of one type. */
export function locationsOf(graph: DraftGraph, type: string): MapLocation[] {
  const { layout } = graph
  const locations: MapLocation[] = []
  for (let row = 0; row < layout.length; row++) {
    const firstOfNextRow = locations.length + countOf(layout[row])
    for (let rest = layout[row]; rest; rest = withoutFirst(rest)) {
      const col = firstCol(rest)
      let ends = graph.exitsOf(row, col)
      const next = new Array<number>(countOf(ends))
      for (let i = 0; ends; ends = withoutFirst(ends)) {
        next[i++] = firstOfNextRow + countLeftOf(layout[row + 1], firstCell(ends))
      }
      locations.push({ id: locations.length, row, col, type, next })
    }
  }
  return locations
}
