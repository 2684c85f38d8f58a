import type { Board, Combine, Piece, PieceSymbol, Placed, Square } from 'rulesmith/cotulenh'

/** What the player holds: a new piece from a tray, a square's whole stack, or one piece of it. */
export interface Hand {
  piece: Piece
  from?: Square
  type?: PieceSymbol
}

export function legalDrops(board: Board, hand: Hand, combine: Combine): Square[] {
  const { piece, from, type } = hand
  return from ? board.legalTargets(from, { combine, type }) : board.legalSquares(piece, { combine })
}

export function checkDrop(board: Board, hand: Hand, to: Square, combine: Combine): Placed {
  const { piece, from, type } = hand
  return from
    ? board.checkRelocate(from, to, { combine, type })
    : board.checkPlace(piece, to, { combine })
}

export function drop(board: Board, hand: Hand, to: Square, combine: Combine): Placed {
  const { piece, from, type } = hand
  return from ? board.relocate(from, to, { combine, type }) : board.place(piece, to, { combine })
}
