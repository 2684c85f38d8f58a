import { type Board, flattenPiece, type Piece, type Square, terrainAt } from 'rulesmith/cotulenh'
import { byId, html, refill } from '../common/dom'
import { describe, pieceView } from './piece-view'

export type PieceAction = (square: Square, piece: Piece) => void

/** Lists the pieces on a square, each with a button for every action. */
export function inspect(
  board: Board,
  square: Square | undefined,
  actions: Record<'Move' | 'Hero' | 'Remove', PieceAction>,
): void {
  const stack = square && board.get(square)
  const list = byId('inspector', HTMLElement)
  byId('inspected', HTMLElement).textContent = square
    ? `Square ${square} · ${terrainAt(square)}`
    : 'No square chosen'
  if (!square || !stack) {
    list.replaceChildren()
    return
  }

  const row = (piece: Piece): HTMLElement => {
    const buttons = Object.entries(actions).map(([name, act]) => {
      const attributes = {
        type: 'button',
        'data-key': `${name}-${piece.type}`,
        'aria-label': `${name}: ${describe(piece)}`,
        'aria-pressed': name === 'Hero' ? piece.heroic : undefined,
      }
      const button = html('button', attributes, name)
      button.addEventListener('click', () => act(square, piece))
      return button
    })
    const name = html('span', { class: 'grow' }, describe(piece))
    return html('li', { class: 'row' }, pieceView(piece), name, ...buttons)
  }
  refill(list, flattenPiece(stack).map(row))
}
