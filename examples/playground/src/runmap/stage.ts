import {
  checkRoute,
  type RouteStats,
  RulesmithError,
  routeStats,
  runMapToSvg,
} from 'rulesmith/runmap'
import { byId, fact, html, onClick, setEnabled } from '../common/dom'
import { saveFile } from '../common/files'
import { note, say, setPrompt } from '../common/messages'
import { countOfRoutes, fromTo } from './charts'
import { badge, colourOf } from './looks'
import { direction, MapView, type Run } from './map-view'

/** The main panel: the map, with the figures above it and the legend and status line below. */
export class Stage {
  readonly #view = new MapView((id, place) => this.#visit(id, place))
  readonly #frame = byId('map', HTMLElement)
  readonly #noMap = byId('no-map', HTMLElement)
  readonly #facts = byId('facts', HTMLElement)
  readonly #legend = byId('legend', HTMLElement)
  readonly #onWalk: (route: readonly number[]) => void
  /** None while a map is being made, or if the options give none. */
  #run: Run | undefined
  /** Whether Save picture was pressed while the map was being made. */
  #isPictureDue = false

  constructor(onWalk: (route: readonly number[]) => void) {
    this.#onWalk = onWalk
    onClick('back', () => onWalk(this.#run?.route.slice(0, -1) ?? []))
    onClick('restart', () => onWalk([]))
    onClick('picture', () => {
      if (this.#run) savePicture(this.#run)
      else this.#isPictureDue = true
    })
  }

  show(run: Run): void {
    const { map, route } = run
    const here = map.locations[route.at(-1) ?? -1]
    const held = keysOf(run)
    const stats = routeStats(map, here?.id, { held })
    const isComplete = route.length === map.rows
    this.#setRun(run)
    this.#facts.replaceChildren(
      fact('Steps', `${route.length} of ${map.rows}`),
      fact('Routes ahead', countOfRoutes(isComplete ? 0 : stats.count)),
      fact('Locations', map.locations.length),
    )
    this.#legend.replaceChildren(...legendOf(stats, here?.type))
    // Last, since the map takes the room that the legend leaves.
    this.#view.show(run)
    if (this.#isPictureDue) savePicture(run)
    this.#isPictureDue = false
    const keys =
      held.length > 0
        ? `You hold: ${held.join(', ')}.`
        : 'The legend has the fewest and most on a route ahead.'
    setPrompt(
      isComplete
        ? 'The route is complete. Choose a location on it to go back there.'
        : `Choose a ringed location. ${keys}`,
    )
  }

  /** The last map stays, dimmed, so that the page does not flash at each key. */
  showWaiting(): void {
    this.#setRun(undefined)
    setPrompt('Making the map…')
  }

  showFault(message: string): void {
    this.#noMap.hidden = false
    this.#isPictureDue = false
    setEnabled('picture', false)
    say(`No map: ${message}`, 'bad')
  }

  #setRun(run: Run | undefined): void {
    this.#run = run
    this.#frame.inert = !run
    this.#noMap.hidden = true
    setEnabled('picture', true)
    for (const id of ['back', 'restart']) setEnabled(id, Boolean(run?.route.length))
  }

  /** Steps on to a location, or back to one that the route has passed. */
  #visit(id: number, place: Element): void {
    if (!this.#run) return
    const { map, route } = this.#run
    const ids = route.includes(id) ? route.slice(0, route.indexOf(id) + 1) : [...route, id]
    const verdict = checkRoute(map, ids)
    const { type, needs } = map.locations[id] ?? {}
    if (verdict.ok) this.#onWalk(ids)
    else if (verdict.rule === 'lock')
      note(place, `This ${type} is locked, and you hold no ${needs}.`)
    else note(place, `This ${type} is not a next step: choose a ringed location.`)
  }
}

/** The types that the route has met and that open a lock of the map. */
function keysOf({ map: { locations }, route }: Run): string[] {
  const met = new Set(route.map((id) => locations[id]?.type))
  return [...new Set(locations.flatMap(({ needs }) => needs ?? []))].filter((key) => met.has(key))
}

/** Each type, with the fewest and most of it on a route ahead. `stats` counts the one underfoot. */
function legendOf(stats: RouteStats, underfoot: string | undefined): HTMLElement[] {
  return Object.entries(stats.types).map(([type, { min, max } = { min: 0, max: 0 }]) => {
    const behind = type === underfoot ? 1 : 0
    return html(
      'li',
      {},
      badge(type),
      html('span', { class: 'name' }, type),
      html('b', {}, fromTo(min - behind, max - behind)),
    )
  })
}

function savePicture({ map, seed, route }: Run): void {
  const types = [...new Set(map.locations.map(({ type }) => type))]
  const colors = Object.fromEntries(types.map((type) => [type, colourOf(type)]))
  const walked = route.length > 0 ? route : undefined
  try {
    const picture = runMapToSvg(map, { seed, walked, colors, direction: direction() })
    saveFile('runmap.svg', picture, 'image/svg+xml')
  } catch (error) {
    if (!(error instanceof RulesmithError)) throw error
    note(byId('picture', HTMLElement), `No picture: ${error.message}`)
  }
}
