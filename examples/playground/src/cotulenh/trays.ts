import { PIECE_NAMES, PIECE_SYMBOLS, type Piece } from 'rulesmith/cotulenh'
import { byId, html } from '../common/dom'
import { describe, pieceView } from './piece-view'

const stock = new Map<Element, Piece>()

/** Fills each side's tray with one piece of every type. */
export function buildTrays(): void {
  for (const color of ['r', 'b'] as const) {
    for (const type of PIECE_SYMBOLS) {
      const piece = { type, color }
      const name = html('small', {}, PIECE_NAMES[type])
      const attributes = { type: 'button', 'aria-label': `New ${describe(piece)}` }
      const button = html('button', attributes, pieceView(piece), name)
      stock.set(button, piece)
      byId(`tray-${color}`, HTMLElement).append(button)
    }
  }
}

export function trayPieceOf(target: EventTarget | null): Piece | undefined {
  const button = target instanceof Element ? target.closest('button') : null
  return button ? stock.get(button) : undefined
}

export function markHeld(held: Piece | undefined): void {
  for (const [button, piece] of stock) button.ariaPressed = String(piece === held)
}
