import type { Square } from 'rulesmith/cotulenh'
import { html } from '../common/dom'
import { squareOf } from './board-view'
import type { Hand } from './hand'
import { pieceView } from './piece-view'

interface DragHandlers {
  handAt(target: EventTarget | null): Hand | undefined
  hold(hand: Hand | undefined): void
  over(square: Square): void
  /** `undefined` is off the board. */
  release(square: Square | undefined): void
}

/** A press that moves less than this many pixels is a click. */
const SLOP = 6

/** Drags pieces by mouse, pen or finger. */
export function enableDragging(area: HTMLElement, handlers: DragHandlers): void {
  area.addEventListener('pointerdown', (press) => {
    const hand = press.isPrimary && press.button === 0 && handlers.handAt(press.target)
    if (hand) follow(press, hand, handlers)
  })
}

function follow(press: PointerEvent, hand: Hand, handlers: DragHandlers): void {
  const ghost = html('div', { class: 'ghost' }, pieceView(hand.piece))
  const listening = new AbortController()
  const { signal } = listening
  const squareUnder = ({ x, y }: PointerEvent): Square | undefined =>
    squareOf(document.elementFromPoint(x, y))

  const move = (event: PointerEvent): void => {
    if (!ghost.isConnected) {
      if (Math.hypot(event.x - press.x, event.y - press.y) < SLOP) return
      document.body.append(ghost)
      // The captured pointer's click goes to the body, so that no square takes it for a second move.
      document.body.setPointerCapture(event.pointerId)
      handlers.hold(hand)
    }
    ghost.style.translate = `${event.x}px ${event.y}px`
    const square = squareUnder(event)
    if (square) handlers.over(square)
  }
  const end = (event: PointerEvent): void => {
    listening.abort()
    if (!ghost.isConnected) return
    ghost.remove()
    if (event.type === 'pointerup') handlers.release(squareUnder(event))
    handlers.hold(undefined)
  }
  addEventListener('pointermove', move, { signal })
  addEventListener('pointerup', end, { signal })
  addEventListener('pointercancel', end, { signal })
}
