import type { Board } from './board'
import { checkedBoard } from './input/board'
import { Grid, inRanks, SQUARES } from './model/squares'
import { BRIDGES, terrainAt } from './model/terrain'
import { pieceToText } from './setup/pieces'
import type { Square } from './types'

const GROUND = { water: '~', mixed: ':', land: '.' }
const BRIDGE = '='

/**
 * Draws a board as text for a terminal or a test, with rank 12 at the top. Pieces use their FEN
 * letters. An empty square is `~` for water, `:` for mixed, `=` for a bridge and `.` for other
 * land.
 *
 * @throws `invalid-argument` if `board` is not a {@link Board}.
 */
export function boardToText(board: Board): string {
  const pieces = new Map(
    checkedBoard(board)
      .pieces()
      .map(({ square, piece }) => [square, pieceToText(piece)]),
  )
  const draw = (square: Square): string =>
    pieces.get(square) ?? (BRIDGES.includes(square) ? BRIDGE : GROUND[terrainAt(square)])

  const rows = inRanks(SQUARES).map((squares, row) => [
    `${Grid.Ranks - row}`.padStart(2),
    ...squares.map(draw),
  ])
  rows.push(['', ...SQUARES.slice(0, Grid.Files).map((square) => square[0])])

  const widths = rows[0].map((_, column) => Math.max(2, ...rows.map((row) => row[column].length)))
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join(' ')
        .trimEnd(),
    )
    .join('\n')
}
