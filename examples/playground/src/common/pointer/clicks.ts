/** A press that travels less than this many pixels is a click. A finger is less steady. */
export function slopOf({ pointerType }: PointerEvent): number {
  return pointerType === 'touch' ? 10 : 6
}

export function distance(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

/** The longest time between the taps of a double tap, and how far apart they may land. */
const DOUBLE_TAP = { ms: 350, pixels: 24 }

/** Names what a canvas shows at a place, in pixels from its top left corner. */
type Namer = (point: { x: number; y: number }) => string | undefined

const namers = new WeakMap<Element, Namer>()

let press: PointerEvent | undefined
addEventListener(
  'pointerdown',
  (event) => {
    press = event
  },
  { capture: true },
)

/** Whether the device's main pointer is a finger. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches
}

/** Whether a finger made this click. Not every browser says so on the click itself. */
export function isTap(click: MouseEvent): boolean {
  return click.detail > 0 && press?.pointerType === 'touch'
}

/** Tells the guard against double clicks which things a canvas shows. */
export function nameThingsOn(canvas: Element, namer: Namer): void {
  namers.set(canvas, namer)
}

/** The button, or the thing on a canvas, that is now at a place of the window. */
function thingAt({ x, y }: MouseEvent): Element | string | undefined {
  const element = document.elementFromPoint(x, y)
  const namer = element && namers.get(element)
  if (namer) {
    const { left, top } = element.getBoundingClientRect()
    return namer({ x: x - left, y: y - top })
  }
  const button = element?.closest<HTMLElement>('button:not([data-repeats])')
  // A button that is redrawn keeps its key.
  return button?.dataset.key ?? button ?? undefined
}

/**
 * Makes a double click or double tap count once, on the whole page. The second half is dropped if it
 * lands on the same thing, or on what the first half has moved under the pointer. A third click on a
 * button shows that the player is repeating it, so then all the clicks count, the second included.
 * A button with `data-repeats` takes every click.
 */
export function ignoreSecondClicks(): void {
  let last: { click: MouseEvent; time: number; thing: unknown; count: number } | undefined
  const onClick = (click: MouseEvent): void => {
    if (click.detail === 0 || !click.isTrusted || !press) return
    const [thing, time] = [thingAt(click), press.timeStamp]
    let count = 1
    if (last?.thing !== undefined) {
      // The system counts a mouse's clicks, at the speed that its user has set.
      const isQuick = isTap(click) ? Math.abs(time - last.time) < DOUBLE_TAP.ms : click.detail > 1
      const isNear = distance(click, last.click) < DOUBLE_TAP.pixels
      const isSame = thing === last.thing || (isNear && thingAt(last.click) !== last.thing)
      if (isQuick && isSame) count = last.count + 1
    }
    if (count === 3 && thing === last?.thing && thing instanceof Element) {
      thing.dispatchEvent(new MouseEvent('click', click))
    }
    last = { click, time, thing, count }
    if (count !== 2) return
    click.preventDefault()
    click.stopPropagation()
  }
  addEventListener('click', onClick, { capture: true })
}
