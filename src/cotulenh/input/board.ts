import { checked, type Requirement } from '../../core/arguments'
import { isRecord } from '../../core/data'
import type { Board } from '../board'
import type { PackedPiece } from '../model/packed'
import { read } from '../state'

/** Not `instanceof`, which would refuse a board from the package's other build, ESM or CJS. */
const BOARD: Requirement = {
  expected: 'a Board',
  accepts: (value) =>
    isRecord(value) && typeof value.pieces === 'function' && typeof value.fen === 'function',
}

/** A caller's board. Throws `invalid-argument` for anything else. */
export function checkedBoard<T>(board: T): T {
  return checked('board', BOARD, board)
}

/** What stands on each square of a caller's board. Throws `invalid-argument` for anything else. */
export function cellsOf(board: Board): readonly PackedPiece[] {
  return read(checkedBoard(board)).cells
}
