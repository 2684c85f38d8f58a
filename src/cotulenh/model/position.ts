import type { Color } from '../types'
import { type PackedPiece, Part, sideOf } from './packed'
import { Grid, NAMES, type SquareIndex } from './squares'

/** The fields of a FEN after the ranks. */
export interface Status {
  turn: Color
  halfMoves: number
  moveNumber: number
  deploy?: string | undefined
}

/** All the state of a board. It enforces no rule: `checkPlacement` decides what may be written. */
export interface Position extends Status {
  readonly airForceOnWater: boolean
  readonly cells: PackedPiece[]
  /** Where each side's commander was last written. Check `cells` to see if it is still there. */
  readonly lastSeen: SquareIndex[]
  revision: number
}

const NO_PIECES: readonly PackedPiece[] = NAMES.map(() => 0)

export function emptyPosition(airForceOnWater: boolean): Position {
  return {
    airForceOnWater,
    cells: NO_PIECES.slice(),
    lastSeen: [0, 0],
    revision: 0,
    turn: 'r',
    halfMoves: 0,
    moveNumber: 1,
    deploy: undefined,
  }
}

export function copyOf(position: Position): Position {
  return { ...position, cells: position.cells.slice(), lastSeen: position.lastSeen.slice() }
}

/**
 * Counts a change, and drops the deployment, which only applies to the position that it came with.
 */
export function noteChange(position: Position): void {
  position.revision++
  position.deploy = undefined
}

/** Sets a square without counting a change, for a position that is still being built. */
export function setCell(position: Position, index: SquareIndex, piece: PackedPiece): void {
  position.cells[index] = piece
  if (piece & Part.Commander) position.lastSeen[sideOf(piece)] = index
}

export function write(position: Position, index: SquareIndex, piece: PackedPiece): void {
  if (position.cells[index] === piece) return
  setCell(position, index, piece)
  noteChange(position)
}

export function commanderIndex({ cells, lastSeen }: Position, side: number): SquareIndex {
  const index = lastSeen[side]
  return cells[index] & Part.Commander && sideOf(cells[index]) === side ? index : Grid.Nowhere
}
