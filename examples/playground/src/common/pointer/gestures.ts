import { distance, isTap, nameThingsOn, slopOf } from './clicks'

/** A place on the surface, in pixels from its top left corner. */
interface Pixel {
  x: number
  y: number
}

export interface Gestures {
  /** Never called for a finger. `undefined` when the pointer has left. */
  hover(point: Pixel | undefined): void
  /** A finger has not hovered first, so it has seen no preview. A double tap counts once. */
  tap(point: Pixel, byFinger: boolean): void
  /** What is shown at a point. Quick taps on two different things both count. */
  nameAt(point: Pixel): string | undefined
  pan(right: number, down: number): void
  zoom(factor: number, anchor: Pixel): void
}

const WHEEL_PER_DOUBLING = 400

/** Turns a mouse, a wheel and fingers on a canvas into hovers, taps, pans and zooms. */
export function watchGestures(surface: HTMLElement, on: Gestures): void {
  const pressed = new Map<number, Pixel>()
  let isPanning = false
  /** Where the last press ended. A click's own place is rounded, and may be nudged for a finger. */
  let released: Pixel = { x: 0, y: 0 }
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Pixel => ({ x: offsetX, y: offsetY })
  const hover = (event: PointerEvent, point: Pixel | undefined): void => {
    if (event.pointerType !== 'touch') on.hover(point)
  }

  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return
    surface.setPointerCapture(event.pointerId)
    isPanning = pressed.size > 0
    pressed.set(event.pointerId, pointOf(event))
  })
  surface.addEventListener('pointermove', (event) => {
    const [was, now] = [pressed.get(event.pointerId), pointOf(event)]
    if (!was) return hover(event, now)
    isPanning ||= distance(was, now) >= slopOf(event)
    if (!isPanning) return
    pressed.set(event.pointerId, now)
    const other = [...pressed.values()].find((point) => point !== now)
    if (other) on.zoom((distance(now, other) + 1) / (distance(was, other) + 1), other)
    else on.pan(now.x - was.x, now.y - was.y)
  })
  surface.addEventListener('pointerup', (event) => {
    pressed.delete(event.pointerId)
    released = pointOf(event)
  })
  surface.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId))
  surface.addEventListener('pointerleave', (event) => hover(event, undefined))
  surface.addEventListener('click', (event) => isPanning || on.tap(released, isTap(event)))
  nameThingsOn(surface, on.nameAt)

  const wheel = (event: WheelEvent): void => {
    event.preventDefault()
    on.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), pointOf(event))
  }
  surface.addEventListener('wheel', wheel, { passive: false })
}
