import { checked, failArgument, type Requirement } from '../../core/arguments'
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

/** Returns the board. Throws `invalid-argument` if the value is not a board. */
export function checkedBoard<T>(board: T): T {
  if (typeof board === 'string') failArgument('board', 'a Board, such as Board.fromFen(fen)', board)
  return checked('board', BOARD, board)
}

/** Returns the piece on each square. Throws `invalid-argument` if the value is not a board. */
export function cellsOf(board: Board): readonly PackedPiece[] {
  return read(checkedBoard(board)).cells
}
