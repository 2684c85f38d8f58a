import {
  checkRoute,
  type RouteStats,
  RulesmithError,
  type RunMap,
  routeStats,
  runMapToSvg,
} from 'rulesmith/runmap'
import { byId, fact, html, onClick, refill, setEnabled } from '../common/dom'
import { saveFile } from '../common/files'
import { note, say, setPrompt } from '../common/messages'
import { countOfRoutes, fromTo } from './charts'
import { inFog } from './fog'
import { itemsOf, keysAfter, keysOf } from './keys'
import { badge, colourOf } from './looks'
import { direction, MapView, type Run } from './map-view'
import type { State } from './state'

/** The whole map, and what decides how the player sees it. */
interface Game {
  map: RunMap
  seed: string
  route: readonly number[]
  fog: State['fog']
  items: readonly string[]
}

interface Actions {
  walk(route: readonly number[]): void
  carry(items: readonly string[]): void
}

/** The main panel: the map, with the figures above it and the legend and status line below. */
export class Stage {
  readonly #view = new MapView((id, place) => this.#visit(id, place))
  readonly #frame = byId('map', HTMLElement)
  readonly #noMap = byId('no-map', HTMLElement)
  readonly #facts = byId('facts', HTMLElement)
  readonly #legend = byId('legend', HTMLElement)
  readonly #actions: Actions
  /** None while a map is being made, or if the options give none. */
  #run: Run | undefined
  /** Whether Save picture was pressed while the map was being made. */
  #isPictureDue = false

  constructor(actions: Actions) {
    this.#actions = actions
    onClick('back', () => actions.walk(this.#run?.route.slice(0, -1) ?? []))
    onClick('restart', () => actions.walk([]))
    onClick('picture', () => {
      if (this.#run) savePicture(this.#run)
      else this.#isPictureDue = true
    })
  }

  show({ map, seed, route, fog, items }: Game): void {
    const held = keysAfter(map, route, items)
    const seen = inFog(map, route, fog)
    const here = map.locations[route.at(-1) ?? -1]
    const isComplete = route.length === map.rows
    const ahead = isComplete ? 0 : routeStats(map, here?.id, { held }).count
    // A key in the fog may still be found, so the legend also covers the routes behind its locks.
    const keysInFog = keysOf(map).filter((key) =>
      map.locations.some(({ id, type }) => type === key && seen.locations[id]?.type !== key),
    )
    const stats = routeStats(seen, here?.id, { held: [...held, ...keysInFog] })
    const missed = keysOf(map).filter(
      (key) => stats.types[key]?.max === 0 && !held.includes(key) && !keysInFog.includes(key),
    )
    const run = { map: seen, seed, route, held, missed }
    this.#setRun(run)
    this.#facts.replaceChildren(
      fact('Steps', `${route.length} of ${map.rows}`),
      fact('Routes ahead', countOfRoutes(ahead)),
      fact('Locations', map.locations.length),
    )
    refill(this.#legend, [
      ...itemsOf(map).map((item) => this.#itemBox(item, items)),
      ...legendOf(stats, here?.type),
    ])
    // Last, since the map takes the room that the legend leaves.
    this.#view.show(run)
    if (this.#isPictureDue) savePicture(run)
    this.#isPictureDue = false
    const keys =
      held.length > 0
        ? `You have: ${held.join(', ')}.`
        : 'The numbers show how many of each type you can still visit.'
    setPrompt(
      isComplete
        ? 'The route is complete. Choose a location on it to go back there.'
        : `Choose a location with a gold ring. ${keys}`,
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

  #itemBox(item: string, items: readonly string[]): HTMLElement {
    const box = html('input', { type: 'checkbox', 'data-key': item })
    const others = items.filter((other) => other !== item)
    box.checked = items.includes(item)
    box.addEventListener('change', () =>
      this.#actions.carry(box.checked ? [...others, item] : others),
    )
    return html('li', {}, html('label', {}, box, html('span', { class: 'name' }, `Have ${item}`)))
  }

  /** Steps on to a location, or back to one that the route has passed. */
  #visit(id: number, place: Element): void {
    if (!this.#run) return
    const { map, route, held } = this.#run
    const { type, needs } = map.locations[id] ?? {}
    const isNext = checkRoute(map, [...route, id], { held: keysOf(map) }).ok
    if (route.includes(id)) this.#actions.walk(route.slice(0, route.indexOf(id) + 1))
    else if (!isNext)
      note(place, `You cannot go to this ${type} now. Choose a location with a gold ring.`)
    else if (needs === undefined || held.includes(needs)) this.#actions.walk([...route, id])
    else note(place, `This ${type} is locked, and you have no ${needs}.`)
  }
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

function savePicture({ map, seed, route, held }: Run): void {
  const types = [...new Set(map.locations.map(({ type }) => type))]
  const colors = Object.fromEntries(types.map((type) => [type, colourOf(type)]))
  const run = route.length > 0 && { walked: route, held }
  try {
    const picture = runMapToSvg(map, { seed, ...run, colors, direction: direction() })
    saveFile('runmap.svg', picture, 'image/svg+xml')
  } catch (error) {
    if (!(error instanceof RulesmithError)) throw error
    note(byId('picture', HTMLElement), `No picture: ${error.message}`)
  }
}
