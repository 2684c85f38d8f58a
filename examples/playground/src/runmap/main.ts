import { checkRoute, type RunMap } from 'rulesmith/runmap'
import { byId, fact, html, onClick } from '../common/dom'
import { Editor, problemItem } from '../common/editor'
import { followLink, readChoice, writeLink } from '../common/link'
import { notify, say, sayRefusal } from '../common/notice'
import { seedField } from '../common/seed'
import { Background } from './background'
import { countOfRoutes, fromTo, reportView } from './charts'
import { badge } from './looks'
import { MapView } from './map-view'
import { locate, PRESET_NAMES, presetText } from './options-text'
import { readRoute, walkOf } from './walk'

const seed = seedField(() => generate())
const preset = byId('preset', HTMLSelectElement)
const seeds = byId('seeds', HTMLSelectElement)
const editor = new Editor('options', () => generate())
const view = new MapView(visit)
const generator = new Background<'generate'>()
const sampler = new Background<'sample'>()
const frame = byId('map', HTMLElement)
const charts = byId('charts', HTMLElement)
const sampling = byId('sampling', HTMLProgressElement)

/** The map of the present seed and options; none while it is being made, or if they are at fault. */
let map: RunMap | undefined
let route: readonly number[] = []
/** What the charts show, or soon will. */
let sampled = ''

function generate(linkedRoute = ''): void {
  const options = editor.text
  map = undefined
  route = []
  frame.ariaBusy = 'true'
  frame.inert = true
  saveLink(linkedRoute)
  sample()
  generator.run({ options, seed: seed.value }, (outcome) => {
    frame.ariaBusy = 'false'
    if (options === editor.text) editor.show(outcome.ok ? [] : locate(options, outcome.violations))
    if (!outcome.ok) return say(`No map: ${outcome.violations[0]?.message}`, 'bad')
    map = outcome.value
    frame.inert = false
    const linked = readRoute(map, linkedRoute)
    if (linked.fault) notify(linked.fault)
    walk(linked.route)
  })
}

function sample(): void {
  const input = { options: editor.text, seeds: Number(seeds.value) }
  if (sampled === JSON.stringify(input)) return
  sampled = JSON.stringify(input)
  sampling.hidden = false
  charts.ariaBusy = 'true'
  sampler.run(input, (outcome) => {
    sampling.hidden = true
    charts.ariaBusy = 'false'
    if (outcome.ok) return charts.replaceChildren(...reportView(outcome.value))
    const faults = outcome.violations.slice(0, 1).map(problemItem)
    charts.replaceChildren(html('ul', { class: 'problems' }, ...faults))
  })
}

/** Steps on to a location, or back to one that the route has passed. */
function visit(id: number): void {
  if (!map) return
  const ids = route.includes(id) ? route.slice(0, route.indexOf(id) + 1) : [...route, id]
  const verdict = checkRoute(map, ids)
  if (verdict.ok) walk(ids)
  else
    sayRefusal({ ...verdict, message: 'No path leads there from here: choose a ringed location.' })
}

function walk(ids: readonly number[]): void {
  if (!map) return
  route = ids
  const walked = walkOf(map, route)
  const { count, types } = walked.stats
  view.show(map, seed.value, walked)
  byId('facts', HTMLElement).replaceChildren(
    fact('Locations', map.locations.length),
    fact('Steps', `${route.length} of ${map.rows}`),
    fact('Routes from here', countOfRoutes(count)),
  )
  const legend = Object.entries(types).map(([type, { min, max } = { min: 0, max: 0 }]) =>
    html('li', {}, badge(type), type, html('b', {}, fromTo(min, max))),
  )
  byId('legend', HTMLElement).replaceChildren(...legend)
  say(
    walked.choices.length > 0
      ? 'Choose a ringed location to walk on. The counts are the fewest and most on a route from here.'
      : 'The route is complete. Choose a location on it to go back there.',
  )
  saveLink()
}

function saveLink(routeText = route.join('.')): void {
  writeLink({
    seed: seed.value,
    preset: preset.value,
    options: editor.text === presetText(preset.value) ? undefined : editor.text,
    route: routeText || undefined,
    seeds: seeds.value,
  })
}

function usePreset(): void {
  editor.text = presetText(preset.value)
  generate()
}

preset.addEventListener('change', usePreset)
onClick('reset', usePreset)
seeds.addEventListener('change', () => {
  saveLink()
  sample()
})
onClick('back', () => walk(route.slice(0, -1)))
onClick('restart', () => walk([]))

followLink((state) => {
  seed.value = state.get('seed') ?? 'first-light'
  preset.value = readChoice(state, 'preset', PRESET_NAMES)
  seeds.value = readChoice(state, 'seeds', ['200', '2000', '20000', '200000'])
  editor.text = state.get('options') ?? presetText(preset.value)
  generate(state.get('route') ?? '')
})
