import { html } from '../common/dom'
import { watchDrags } from '../common/pointer/drag'
import { type Place, placeAt } from './board-view'
import { pieceView } from './piece-view'
import type { Hand } from './puzzle'

interface PieceDragHandlers {
  handAt(target: EventTarget | null): Hand | undefined
  lift(hand: Hand): void
  over(place: Place): void
  release(place: Place): void
  cancel(): void
}

/** Drags pieces, with a picture of the one that is held under the pointer. */
export function watchPieceDrags(area: HTMLElement, handlers: PieceDragHandlers): void {
  const ghost = html('div', { class: 'ghost' })
  const follow = ({ x, y }: PointerEvent): void => {
    ghost.style.translate = `${x}px ${y}px`
  }

  watchDrags(area, {
    itemAt: handlers.handAt,
    lift(hand, at) {
      ghost.replaceChildren(pieceView(hand.piece))
      follow(at)
      document.body.append(ghost)
      handlers.lift(hand)
    },
    move(at) {
      follow(at)
      handlers.over(placeAt(at))
    },
    drop(at) {
      ghost.remove()
      handlers.release(placeAt(at))
    },
    cancel() {
      ghost.remove()
      handlers.cancel()
    },
  })
}
