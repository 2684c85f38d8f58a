import { anyCell, type Dice } from '../draws'
import { addPath, noPaths, type Paths } from '../paths'
import { ALL_CELLS, around, firstCell, firstCol, type RowMask, withoutFirst } from '../row-mask'
import { type Kind, NONE } from '../rulebook'
import { type Board, held, openCells } from './board'

/** A set of the three wishes below. A greater set is the better one to meet. */
export type Wishes = number
/** Stand soon after a leader that has no follower yet. */
export const FOLLOW: Wishes = 4
/** Stand in the band. */
const IN_BAND: Wishes = 2
/** Leave room for the types that would follow this one. */
const LEAD: Wishes = 1

export function wishesOf({ leader, band, followers }: Kind): Wishes {
  return (leader === NONE ? 0 : FOLLOW) | (band ? IN_BAND : 0) | (followers.length > 0 ? LEAD : 0)
}

/** The next best of a type's wishes after these, or -1 after none. */
export function fewerWishes(kind: Kind, wishes: Wishes): Wishes {
  return wishes > 0 ? (wishes - 1) & wishesOf(kind) : -1
}

export function isInBand({ band }: Kind, row: number): boolean {
  return !band || (row >= band[0] && row <= band[1])
}

/** The cells of row `to` in which `kind` would follow these cells of row `from`. */
function wake(
  { layout, search }: Board,
  kind: Kind,
  cells: RowMask,
  from: number,
  to: number,
): RowMask {
  let reached = kind.reachable ? cells : ALL_CELLS
  for (let row = from + 1; row <= to; row++) reached = around(reached) & layout[row]
  search.steps -= to - from
  return kind.reachable ? reached : layout[to]
}

/** The first row in which `kind` follows these cells of a row, or 0 if it does not. */
function followerRow(board: Board, kind: Kind, cells: RowMask, row: number): number {
  for (let later = row + 1; later <= row + kind.within && later < board.book.rows; later++) {
    if (held(board, kind.type, later) & wake(board, kind, cells, row, later)) return later
  }
  return 0
}

function cellsAfterLeader(board: Board, kind: Kind, row: number): RowMask {
  let cells = 0
  for (let earlier = Math.max(row - kind.within, 0); earlier < row; earlier++) {
    for (let rest = held(board, kind.leader, earlier); rest; rest = withoutFirst(rest)) {
      const leader = firstCell(rest)
      if (!followerRow(board, kind, leader, earlier))
        cells |= wake(board, kind, leader, earlier, row)
    }
  }
  return cells
}

/** Those of `cells` after which `follower` stands already or, if it is yet to be placed, could. */
function cellsBefore(board: Board, follower: Kind, cells: RowMask, row: number): RowMask {
  const { type, within, apart, leader } = follower
  let leading = 0
  for (let later = row + 1; later <= row + within && later < board.book.rows; later++) {
    const spots =
      board.counts[type] > 0 ? held(board, type, later) : openCells(board, follower, later)
    for (let rest = cells & ~leading; rest; rest = withoutFirst(rest)) {
      const cell = firstCell(rest)
      const shunned = later === row + 1 && apart.includes(leader) ? around(cell) : 0
      if (spots & ~shunned & wake(board, follower, cell, row, later)) leading |= cell
    }
  }
  return leading
}

/** The cells of a row that are open to `kind`, keep the guarantees, and meet all of `wishes`. */
export function wishedCells(board: Board, kind: Kind, row: number, wishes: Wishes): RowMask {
  if (wishes & IN_BAND && !isInBand(kind, row)) return 0
  let cells = wishes & FOLLOW ? cellsAfterLeader(board, kind, row) : ALL_CELLS
  if (cells) cells &= openCells(board, kind, row)
  if (wishes & LEAD)
    for (const other of kind.followers) cells = cellsBefore(board, other, cells, row)
  return board.guard ? board.guard.safeCells(kind, row, cells) : cells
}

/** How many more of its locations could have met the preferences of `kind`. */
export function missedWishes(board: Board, kind: Kind): number {
  let outside = 0
  let lonely = 0
  let spare = board.counts[kind.type]
  for (let row = 0; wishesOf(kind) > LEAD && row < board.book.rows - 1; row++) {
    const leaders = kind.leader === NONE ? 0 : held(board, kind.leader, row)
    if (held(board, kind.type, row) && !isInBand(kind, row) && board.book.fixed[row] === NONE)
      outside++
    if (leaders && followerRow(board, kind, leaders, row)) spare--
    else if (leaders) lonely++
  }
  return outside + Math.max(Math.min(lonely, spare), 0)
}

/** The paths that lead from each leader to a follower that should be reachable from it. */
export function wantedPaths(board: Board, dice: Dice): Paths {
  const { kinds, rows } = board.book
  const paths = noPaths(rows)
  for (const kind of kinds) {
    for (let row = 0; kind.reachable && kind.leader !== NONE && row < rows; row++) {
      for (let rest = held(board, kind.leader, row); rest; rest = withoutFirst(rest)) {
        const leader = firstCell(rest)
        let later = followerRow(board, kind, leader, row)
        let cell = anyCell(
          dice,
          held(board, kind.type, later) & wake(board, kind, leader, row, later),
        )
        while (later-- > row) {
          const from = anyCell(dice, around(cell) & wake(board, kind, leader, row, later))
          addPath(paths, later, firstCol(from), firstCol(cell))
          cell = from
        }
      }
    }
  }
  return paths
}
