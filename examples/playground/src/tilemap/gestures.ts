import type { Pixel } from 'rulesmith/tilemap'

export interface Gestures {
  /** `undefined` when the pointer has left. */
  hover(point: Pixel | undefined): void
  tap(point: Pixel): void
  pan(right: number, down: number): void
  zoom(factor: number, anchor: Pixel): void
}

/** A press that travels less than this many pixels is a tap. */
const SLOP = 6
const WHEEL_PER_DOUBLING = 400

/** Turns a mouse, a wheel and fingers into hovers, taps, pans and zooms. */
export function watchGestures(surface: HTMLElement, on: Gestures): void {
  const pressed = new Map<number, Pixel>()
  let travelled = 0
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Pixel => ({ x: offsetX, y: offsetY })
  const apart = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y)

  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return
    surface.setPointerCapture(event.pointerId)
    travelled = pressed.size === 0 ? 0 : SLOP
    pressed.set(event.pointerId, pointOf(event))
  })
  surface.addEventListener('pointermove', (event) => {
    const [was, now] = [pressed.get(event.pointerId), pointOf(event)]
    if (!was) return on.hover(now)
    pressed.set(event.pointerId, now)
    travelled += apart(was, now)
    const other = [...pressed.values()].find((point) => point !== now)
    if (other) on.zoom((apart(now, other) + 1) / (apart(was, other) + 1), other)
    else if (travelled >= SLOP) on.pan(now.x - was.x, now.y - was.y)
  })
  surface.addEventListener('pointerup', (event) => {
    if (pressed.delete(event.pointerId) && travelled < SLOP) on.tap(pointOf(event))
  })
  surface.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId))
  surface.addEventListener('pointerleave', () => on.hover(undefined))
  const wheel = (event: WheelEvent): void => {
    event.preventDefault()
    on.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), pointOf(event))
  }
  surface.addEventListener('wheel', wheel, { passive: false })
}
