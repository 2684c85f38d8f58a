import { clearNote } from '../messages'
import { distance, slopOf } from './clicks'

export interface DragHandlers<Item> {
  /** What a press on this target would drag, if anything. */
  itemAt(target: EventTarget | null): Item | undefined
  lift(item: Item, at: PointerEvent): void
  move(at: PointerEvent): void
  drop(at: PointerEvent): void
  /** The drag has ended with nothing done: by Escape, by the browser, or without a move. */
  cancel(): void
}

/** A finger that rests this long lifts what is under it. One that moves sooner scrolls the page. */
const HOLD_MS = 250

/** Drags things in `area` by mouse, pen or finger. A drag makes no click. */
export function watchDrags<Item>(area: HTMLElement, handlers: DragHandlers<Item>): void {
  let drag: Drag<Item> | undefined
  area.addEventListener('pointerdown', (press) => {
    drag?.cancel()
    const item = press.isPrimary && press.button === 0 ? handlers.itemAt(press.target) : undefined
    drag = item === undefined ? undefined : new Drag(press, item, handlers)
  })
  // Browsers look for this listener before the touch begins, so a drag cannot add it.
  area.addEventListener('touchmove', (event) => drag?.holdPageStill(event), { passive: false })
}

/** One press, from down to up. */
class Drag<Item> {
  readonly #press: PointerEvent
  readonly #item: Item
  readonly #on: DragHandlers<Item>
  readonly #listening = new AbortController()
  readonly #mustRest: boolean
  readonly #timer: number | undefined
  #stage: 'pressed' | 'lifted' | 'moving' | 'over' = 'pressed'

  constructor(press: PointerEvent, item: Item, handlers: DragHandlers<Item>) {
    this.#press = press
    this.#item = item
    this.#on = handlers
    this.#mustRest = press.pointerType !== 'mouse'
    if (this.#mustRest) this.#timer = setTimeout(() => this.#lift(), HOLD_MS)

    const options = { signal: this.#listening.signal }
    const isOwn = (event: PointerEvent): boolean => event.pointerId === press.pointerId
    addEventListener('pointermove', (event) => isOwn(event) && this.#move(event), options)
    addEventListener('pointerup', (event) => isOwn(event) && this.#release(event), options)
    addEventListener('pointercancel', (event) => isOwn(event) && this.cancel(), options)
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.cancel(), options)
    addEventListener('contextmenu', (event) => event.preventDefault(), options)
    // A touch stays with its first target, and no longer reaches the area if that is redrawn.
    press.target?.addEventListener('touchmove', (event) => this.holdPageStill(event), options)
  }

  holdPageStill(touch: Event): void {
    const isCarrying = this.#stage === 'lifted' || this.#stage === 'moving'
    if (isCarrying && touch.cancelable) touch.preventDefault()
  }

  cancel(): void {
    const wasCarrying = this.#stage === 'lifted' || this.#stage === 'moving'
    this.#end()
    if (wasCarrying) this.#on.cancel()
  }

  #lift(): void {
    if (this.#stage !== 'pressed') return
    this.#stage = 'lifted'
    clearNote()
    this.#on.lift(this.#item, this.#press)
  }

  #move(event: PointerEvent): void {
    if (this.#stage !== 'moving') {
      if (distance(event, this.#press) < slopOf(event)) return
      // By the events' own times: on a busy page the timer can go off before a swipe is heard of.
      const isSwipe = this.#mustRest && event.timeStamp - this.#press.timeStamp < HOLD_MS
      if (isSwipe) {
        this.cancel()
        return
      }
      this.#lift()
      this.#stage = 'moving'
      // The captured pointer's click goes to the body, where nothing takes it for a second move.
      document.body.setPointerCapture(event.pointerId)
    }
    this.#on.move(event)
  }

  #release(event: PointerEvent): void {
    if (this.#stage === 'moving') {
      this.#end()
      this.#on.drop(event)
    } else this.cancel()
  }

  #end(): void {
    this.#stage = 'over'
    clearTimeout(this.#timer)
    this.#listening.abort()
  }
}
