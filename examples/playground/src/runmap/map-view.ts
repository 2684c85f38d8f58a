import {
  type LayoutDirection,
  type LocationView,
  type PathView,
  type RunMap,
  type RunMapView,
  viewRunMap,
} from 'rulesmith/runmap'
import { byId, html, refill, svg } from '../common/dom'
import { badge, padlock } from './looks'

/** A map as the player sees it, the ids of the route so far, and the keys that the player has. */
export interface Run {
  map: RunMap
  seed: string
  route: readonly number[]
  held: readonly string[]
  /** The keys that can no longer be found. */
  missed: readonly string[]
}

/** The least room for a row and for a column, in pixels. A map that needs more scrolls. */
const ROW = 52
const COLUMN = 44
const LARGEST_CELL = 90
const PADDING = 14

const upright = matchMedia('(width < 900px) and (orientation: portrait)')

/** The way that a run goes across this screen. */
export function direction(): LayoutDirection {
  return upright.matches ? 'up' : 'right'
}

/** The map on its parchment. Only the stretch near the screen is drawn, however long the map is. */
export class MapView {
  readonly #frame = byId('map', HTMLElement)
  readonly #sheet = html('div', { class: 'sheet' })
  #shown: { run: Run; view: RunMapView; room: string } | undefined
  /** The size of the map on the sheet, in pixels. */
  #size = { x: 0, y: 0 }
  #drawnAt = 0

  constructor(onVisit: (id: number, place: Element) => void) {
    this.#frame.append(this.#sheet)
    this.#sheet.addEventListener('click', ({ target }) => {
      const place = target instanceof Element && target.closest('button')
      if (place) onVisit(Number(place.dataset.key), place)
    })
    this.#frame.addEventListener('scroll', () => {
      const { start, length } = this.#window()
      if (Math.abs(start - this.#drawnAt) > length / 2) this.#draw()
    })
    // A needless redraw would take a location from under a finger that is tapping it.
    new ResizeObserver(() => {
      if (this.#shown && this.#shown.room !== this.#room()) this.show(this.#shown.run)
    }).observe(this.#frame)
  }

  /** Draws a run, scrolled to the player's next choice. */
  show(run: Run): void {
    const { map, seed, route, held } = run
    const hadFocus = this.#sheet.contains(document.activeElement)
    const view = viewRunMap(map, route, { seed, held, direction: direction() })
    this.#shown = { run, view, room: this.#room() }
    this.#resize(map)

    const open = view.locations.filter(({ state }) => state === 'open')
    const next = open.length > 0 ? open : view.locations.filter(({ state }) => state === 'here')
    const middle = (axis: 'x' | 'y'): number =>
      next.reduce((sum, location) => sum + this.#pixel(location, axis), 0) / next.length
    const { clientWidth, clientHeight } = this.#frame
    this.#frame.scrollTo(middle('x') - clientWidth / 2, middle('y') - clientHeight / 2)
    this.#draw()
    if (!hadFocus) return
    const successor = this.#sheet.querySelector<HTMLElement>(`[data-key="${next[0]?.id}"]`)
    successor?.focus({ preventScroll: true })
  }

  #room(): string {
    return `${this.#frame.clientWidth} by ${this.#frame.clientHeight}`
  }

  #resize({ rows, cols }: RunMap): void {
    const fit = (room: number, cells: number, least: number): number =>
      Math.max(cells * least, Math.min(room - 2 * PADDING, cells * LARGEST_CELL))
    const { clientWidth, clientHeight } = this.#frame
    this.#size = upright.matches
      ? { x: fit(clientWidth, cols, COLUMN), y: fit(clientHeight, rows, ROW) }
      : { x: fit(clientWidth, rows, ROW), y: fit(clientHeight, cols, COLUMN) }
    // A pixel short, since a client size may be rounded up, and half a pixel brings a scroll bar.
    this.#sheet.style.width = `${this.#size.x + 2 * PADDING - 1}px`
    this.#sheet.style.height = `${this.#size.y + 2 * PADDING - 1}px`
  }

  #draw(): void {
    if (!this.#shown) return
    const { run, view } = this.#shown
    const { start, length } = this.#window()
    const isNear = (location: LocationView): boolean => {
      const offset = this.#pixel(location, upright.matches ? 'y' : 'x') - start
      return offset > -2 * length && offset < 3 * length
    }
    const lines = view.paths.filter(({ from }) => isNear(from)).map((path) => this.#line(path))
    const places = view.locations.filter(isNear).map((place) => this.#place(place, run))
    refill(this.#sheet, [svg('svg', { 'aria-hidden': true }, ...lines), ...places])
    this.#drawnAt = start
  }

  #line({ from, to, state }: PathView): SVGElement {
    const [x1, y1] = [this.#pixel(from, 'x'), this.#pixel(from, 'y')]
    const [x2, y2] = [this.#pixel(to, 'x'), this.#pixel(to, 'y')]
    return svg('line', { class: state, x1, y1, x2, y2 })
  }

  #place(location: LocationView, { map: { locations }, missed }: Run): HTMLElement {
    const { id, type, needs, locked = false } = location
    // The library cannot know that this page never hands out a missed key.
    const state = locked && missed.some((key) => key === needs) ? 'out-of-reach' : location.state
    const name = `${type}, row ${locations[id]?.row}, column ${locations[id]?.col}`
    const lock = locked ? `, locked: needs ${needs}` : ''
    const attributes = {
      type: 'button',
      class: `place ${state}`,
      style: `left:${this.#pixel(location, 'x')}px;top:${this.#pixel(location, 'y')}px`,
      tabindex: state === 'ahead' || state === 'out-of-reach' ? -1 : 0,
      title: name + lock,
      'aria-label': `${name}${lock} (${state.replaceAll('-', ' ')})`,
      'data-key': id,
      'data-type': type,
    }
    return html(
      'button',
      attributes,
      badge(type),
      ...(needs === undefined ? [] : [padlock(locked)]),
    )
  }

  #pixel(location: LocationView, axis: 'x' | 'y'): number {
    return PADDING + location[axis] * this.#size[axis]
  }

  /** The stretch of the sheet that is in view, along the way that the run goes. */
  #window(): { start: number; length: number } {
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.#frame
    return upright.matches
      ? { start: scrollTop, length: clientHeight }
      : { start: scrollLeft, length: clientWidth }
  }
}
