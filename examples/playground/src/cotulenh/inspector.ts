import { flattenPiece, type Piece, type Square, terrainAt } from 'rulesmith/cotulenh'
import { byId, html, refill } from '../common/dom'
import { buttonOf } from './board-view'
import { pieceView } from './piece-view'
import type { Hand, Part } from './puzzle'
import { describe, wording } from './words'

const ACTIONS = ['move', 'hero', 'remove'] as const

/** What each button of a row does. It is given the button, for a note beside it. */
export type Actions = Record<(typeof ACTIONS)[number], (part: Part, button: HTMLElement) => void>

export interface Inspected {
  square: Square | undefined
  stack: Piece | undefined
  hand: Hand | undefined
}

/** Lists the pieces on a square, each with a button for every action. */
export function inspect({ square, stack, hand }: Inspected, actions: Actions): void {
  byId('inspected', HTMLElement).textContent = square
    ? wording.square(square, wording.terrains[terrainAt(square)])
    : wording.noSquare
  const parts =
    square && stack
      ? flattenPiece(stack).map((piece, member) => ({ piece, from: square, member }))
      : []
  const rows = parts.map((part) => {
    const isHeld = hand?.from === part.from && hand.member === part.member
    return rowFor(part, isHeld, actions)
  })
  refill(byId('inspector', HTMLElement), rows, square && buttonOf(square))
}

function rowFor(part: Part, isHeld: boolean, actions: Actions): HTMLElement {
  const { piece } = part
  const pressed = { move: isHeld, hero: piece.heroic, remove: undefined }
  const buttons = ACTIONS.map((action) => {
    const name = wording.actions[action]
    const attributes = {
      type: 'button',
      'data-key': `${action}-${piece.type}`,
      'aria-label': `${name}: ${describe(piece)}`,
      'aria-pressed': pressed[action],
    }
    const button = html('button', attributes, name)
    button.addEventListener('click', () => actions[action](part, button))
    return button
  })
  return html(
    'li',
    {},
    pieceView(piece),
    html('span', { class: 'name' }, describe(piece)),
    ...buttons,
  )
}
