import {
  BRIDGES,
  COLORS,
  type Color,
  coordsOf,
  isSquare,
  SQUARES,
  type Square,
  squareAt,
  terrainAt,
} from 'rulesmith/cotulenh'
import { byId, html } from '../common/dom'
import { describeThreats, type Threat } from './attacks'
import { pieceView } from './piece-view'
import type { Puzzle } from './puzzle'
import { causeOf, describe, wording } from './words'

/** Each arrow key's step, with red at the bottom. */
const ARROWS: Record<string, [file: number, rank: number]> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
}

const table = byId('board', HTMLTableElement)
const buttons = new Map(SQUARES.map((square) => [square, squareButton(square)]))
let atBottom: Color | undefined

export function watchBoardKeys(): void {
  table.addEventListener('keydown', moveFocus)
  table.addEventListener('focusin', ({ target }) => {
    for (const button of buttons.values()) button.tabIndex = button === target ? 0 : -1
  })
}

/** Lays the squares out, with one side's home at the bottom. */
export function turnBoard(bottom: Color): void {
  if (bottom === atBottom) return
  atBottom = bottom
  byId('table', HTMLElement).dataset.bottom = bottom
  const rows = new Map<string, HTMLElement>()
  const files = new Map<string, HTMLElement>()
  for (const [square, button] of bottom === 'r' ? buttons : [...buttons].reverse()) {
    const [file, rank] = [square.charAt(0), square.slice(1)]
    const row = rows.get(rank) ?? html('tr', {}, html('th', { scope: 'row' }, rank))
    row.append(html('td', {}, button))
    rows.set(rank, row)
    files.set(file, html('th', { scope: 'col' }, file))
  }
  table.replaceChildren(...rows.values(), html('tr', {}, html('td'), ...files.values()))
}

/** Draws the pieces, with a mark on each that breaks a rule or is in check, and some sides' air defence. */
export function drawPuzzle(
  puzzle: Puzzle,
  defences: readonly Color[],
  threats: readonly Threat[],
): void {
  const covers = COLORS.map((color) => ({
    color,
    squares: defences.includes(color) ? puzzle.board.airDefense(color) : {},
  }))
  for (const [square, button] of buttons) {
    const piece = puzzle.pieceOn(square)
    const stray = puzzle.strayOn(square)
    const parts = [
      square,
      wording.terrains[terrainAt(square)],
      piece && describe(piece),
      describeThreats(threats, square),
      stray && causeOf(stray.violation),
    ]
    button.title = parts.filter(Boolean).join(', ')
    button.ariaLabel = button.title
    button.replaceChildren(...(piece ? [pieceView(piece)] : []))
    button.classList.toggle('faulty', stray !== undefined)
    button.classList.toggle(
      'in-check',
      threats.some(({ to, isCheck }) => isCheck && to === square),
    )
    for (const { color, squares } of covers) {
      button.classList.toggle(`covered-${color}`, square in squares)
    }
  }
}

export function lightSquares(selected: Square | undefined, legal: readonly Square[]): void {
  for (const [square, { classList }] of buttons) {
    classList.toggle('selected', square === selected)
    classList.toggle('legal', legal.includes(square))
  }
}

export function buttonOf(square: Square): HTMLButtonElement {
  return buttons.get(square) as HTMLButtonElement
}

/** The square whose button is, or holds, this element. */
export function squareOf(target: EventTarget | null): Square | undefined {
  const button = target instanceof Element ? target.closest('[data-square]') : null
  const name = button?.getAttribute('data-square')
  return isSquare(name) ? name : undefined
}

/** Where a dragged piece is: over a square, on the board's edge or lettering, or well away from it. */
export type Place = Square | 'edge' | 'away'

export function placeAt({ x, y }: { x: number; y: number }): Place {
  // By the table's cell, since a hairline may show between two buttons.
  const under = document.elementFromPoint(x, y)
  const square = squareOf(under?.closest('td')?.firstElementChild ?? null)
  const { left, right, top, bottom } = table.getBoundingClientRect()
  const outside = Math.max(left - x, x - right, top - y, y - bottom)
  // A miss by half a square or less is a slip.
  const margin = buttonOf('a1').offsetWidth / 2
  return square ?? (outside <= margin ? 'edge' : 'away')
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
  const sign = atBottom === 'r' ? 1 : -1
  buttonOf(squareAt(file + sign * step[0], rank + sign * step[1]) ?? from).focus()
}
