import {
  type Board,
  BRIDGES,
  type Color,
  coordsOf,
  isSquare,
  SQUARES,
  type Square,
  squareAt,
  terrainAt,
} from 'rulesmith/cotulenh'
import { byId, html } from '../common/dom'
import { describe, pieceView } from './piece-view'

/** What is lit on the board, besides its pieces. */
export interface Lights {
  selected: Square | undefined
  legal: readonly Square[]
  faulty: readonly (string | undefined)[]
  defences: readonly Color[]
}

const ARROWS: Record<string, [file: number, rank: number]> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
}

const table = byId('board', HTMLTableElement)
const buttons = new Map(SQUARES.map((square) => [square, squareButton(square)]))

export function buildBoard(): void {
  const files = html('tr', {}, html('td'))
  let row = files
  for (const [square, button] of buttons) {
    const { file, rank } = coordsOf(square)
    if (file === 0) {
      row = html('tr', {}, html('th', { scope: 'row' }, String(rank + 1)))
      table.append(row)
    }
    if (rank === 0) files.append(html('th', { scope: 'col' }, square.charAt(0)))
    row.append(html('td', {}, button))
  }
  table.append(files)
  table.addEventListener('keydown', moveFocus)
  table.addEventListener('focusin', ({ target }) => {
    for (const button of buttons.values()) button.tabIndex = button === target ? 0 : -1
  })
}

export function drawPieces(board: Board): void {
  for (const [square, button] of buttons) {
    const piece = board.get(square)
    const label = `${square}, ${terrainAt(square)}${piece ? `, ${describe(piece)}` : ''}`
    button.replaceChildren(...(piece ? [pieceView(piece)] : []))
    button.title = label
    button.ariaLabel = label
  }
}

export function drawLights(board: Board, { selected, legal, faulty, defences }: Lights): void {
  for (const [square, { classList }] of buttons) {
    classList.toggle('selected', square === selected)
    classList.toggle('legal', legal.includes(square))
    classList.toggle('faulty', faulty.includes(square))
    for (const color of ['r', 'b'] as const) {
      const covered = defences.includes(color) && square in board.airDefense(color)
      classList.toggle(`covered-${color}`, covered)
    }
  }
}

export function focusSquare(square: Square): void {
  buttons.get(square)?.focus()
}

/** The square whose button is, or holds, this element. */
export function squareOf(target: EventTarget | null): Square | undefined {
  const button = target instanceof Element ? target.closest('[data-square]') : null
  const name = button?.getAttribute('data-square')
  return isSquare(name) ? name : undefined
}

function squareButton(square: Square): HTMLButtonElement {
  const { file, rank } = coordsOf(square)
  const button = html('button', {
    type: 'button',
    class: `square ${terrainAt(square)} rank-${rank + 1}`,
    'data-square': square,
    tabindex: square === 'f6' ? 0 : -1,
  })
  button.classList.toggle('odd', (file + rank) % 2 === 1)
  button.classList.toggle('bridge', BRIDGES.includes(square))
  return button
}

function moveFocus(event: KeyboardEvent): void {
  const step = ARROWS[event.key]
  const from = squareOf(event.target)
  if (!step || !from) return
  event.preventDefault()
  const { file, rank } = coordsOf(from)
  focusSquare(squareAt(file + step[0], rank + step[1]) ?? from)
}
