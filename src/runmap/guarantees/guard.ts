// Once the sweep has laid paths that keep every guarantee, the guard says which further types and
// paths keep them too. It knows the worst tally behind each location and the worst ahead of it.
import { type Board, typeAt } from '../assign/board'
import { crosses, entries, exits } from '../paths'
import { firstCell, firstCol, type RowMask, withoutFirst } from '../row-mask'
import type { Kind } from '../rulebook'
import { isHarmedBy, type Tally, tallyAfter } from './tally'

export interface Guard {
  /** By type: whether a guarantee limits how many of it a whole route may meet. */
  rations: boolean[]
  /** Those of `cells` that `kind` can take. */
  safeCells(kind: Kind, row: number, cells: RowMask): RowMask
  /** Those of `cells` from which a path can be added that goes this way. */
  safeStarts(row: number, way: number, cells: RowMask): RowMask
  /** Notes a change to a row's types, or to the paths into it. */
  changed(row: number): void
}

/** For one tally, by cell: the worst over the routes that end there, or that start there. */
type Worst = Int16Array

export function guardOf(board: Board, tallies: readonly Tally[]): Guard {
  const { book, paths, layout } = board
  const { rows, cols } = book
  const behind = tallies.map(() => new Int16Array(rows * cols))
  const ahead = tallies.map(() => new Int16Array(rows * cols))
  // `behind` is true up to this row and `ahead` from that one, so work in row order is linear.
  let behindTo = 0
  let aheadFrom = rows - 1

  /** The worst among the neighbours that paths join a cell to, on one side of it. */
  function beside(worst: Worst, row: number, cell: RowMask, side: number): number {
    let found = -Infinity
    for (
      let rest = (side < 0 ? entries : exits)(paths, row, cell);
      rest;
      rest = withoutFirst(rest)
    ) {
      found = Math.max(found, worst[(row + side) * cols + firstCol(rest)])
    }
    board.search.steps--
    return found
  }

  function carry(values: readonly Worst[], row: number, side: number): void {
    for (let rest = layout[row]; rest; rest = withoutFirst(rest)) {
      const cell = firstCell(rest)
      const type = typeAt(board, row, cell)
      values.forEach((worst, i) => {
        const before = beside(worst, row, cell, side)
        worst[row * cols + firstCol(rest)] = tallyAfter(book, tallies[i], before, row, type)
      })
    }
  }

  /** Those of `cells` for which no tally's worst route, as `through` finds it, passes the limit. */
  function within(
    cells: RowMask,
    to: number,
    from: number,
    through: (i: number, cell: RowMask) => number,
  ): RowMask {
    while (behindTo < to) carry(behind, ++behindTo, -1)
    while (aheadFrom > from) carry(ahead, --aheadFrom, 1)
    let safe = 0
    for (let rest = cells; rest; rest = withoutFirst(rest)) {
      if (tallies.every(({ limit }, i) => through(i, firstCell(rest)) <= limit))
        safe |= firstCell(rest)
    }
    return safe
  }

  return {
    rations: book.names.map((_, type) =>
      tallies.some(({ isStreak, weights }) => !isStreak && weights[type] > 0),
    ),
    safeCells: (kind, row, cells) =>
      cells && tallies.some((tally) => isHarmedBy(tally, kind))
        ? within(cells, row - 1, row + 1, (i, cell) =>
            isHarmedBy(tallies[i], kind)
              ? beside(behind[i], row, cell, -1) + 1 + beside(ahead[i], row, cell, 1)
              : -Infinity,
          )
        : cells,
    safeStarts: (row, way, cells) =>
      within(cells, row, row + 1, (i, cell) => {
        const col = firstCol(cell)
        if (crosses(paths, row, col, col + way)) return Infinity
        return behind[i][row * cols + col] + ahead[i][(row + 1) * cols + col + way]
      }),
    changed(row) {
      behindTo = Math.min(behindTo, row - 1)
      aheadFrom = Math.max(aheadFrom, row + 1)
    },
  }
}
