import schema from 'rulesmith/runmap.schema.json'
import { byId, onClick } from '../common/dom'
import { TYPING_PAUSE_MS } from '../common/editor/editor'
import { OptionsEditor } from '../common/editor/options-editor'
import { onFileChosen, saveFile } from '../common/files'
import { note, noteLinkFault } from '../common/messages'
import { seedField } from '../common/seed'
import { Store } from '../common/state/store'

import { type Made, Maker } from './maker'
import { PresetMenu } from './preset-menu'
import { presetText } from './presets'
import { lastRouteOn, makeRoute, parseRoute } from './route'
import { showCharts, showNoCharts } from './sampling'
import { Stage } from './stage'
import { FIELDS, goodOptions, type State } from './state'
import { TYPE_NAMES } from './type-names'

const store = new Store(FIELDS, { show, opening: { preset: 'choices' } })
const stage = new Stage({
  walk: (ids) => store.change({ route: makeRoute(ids) }),
  carry: (items) => store.change({ items: items.join('\n') || undefined }),
})
const menu = new PresetMenu(store)
const seed = seedField((seed, gesture) => {
  store.revise(gesture, (before) => ({ seed, route: lastRouteOn(store, { ...before, seed }) }))
})
const editor = new OptionsEditor('options', schema, TYPE_NAMES, (draft, gesture) => {
  store.type({ draft }, gesture)
})
const maker = new Maker(editor)

/** The seed and the text that the page shows, and what has come of them so far. */
let shown: { seed: string; options: string; made?: Made } | undefined
let pause: number | undefined

function show(state: State): void {
  const options = state.draft ?? goodOptions(state)
  const isTyped = editor.isTyping || document.activeElement === seed
  seed.value = state.seed
  menu.show(state)
  editor.text = options
  // A draft is always tried, since it must be accepted before the link holds it.
  if (shown?.seed === state.seed && shown.options === options && state.draft === undefined) {
    showMade()
    return
  }
  shown = { seed: state.seed, options }
  maker.cancel()
  stage.showWaiting()
  clearTimeout(pause)
  pause = setTimeout(make, isTyped ? TYPING_PAUSE_MS : 0)
}

function make(): void {
  const { seed, draft } = store.state
  const isDraft = draft !== undefined
  // Another text may give the same map, and then the route stays.
  const walked = isDraft ? store.latest((state) => state.seed === seed && !!state.route) : undefined
  void maker.make({ seed, isDraft, before: walked && goodOptions(walked) }, (made) => {
    if (shown) shown.made = made
    if ('map' in made) acceptDraft(made.isSameMap ? walked : undefined)
    showMade()
  })
}

/** `onSameMap` is an earlier state whose options give the same map as the draft. */
function acceptDraft(onSameMap: State | undefined): void {
  const { draft, preset } = store.state
  if (draft === undefined) return
  const options = draft === presetText(preset) ? undefined : draft
  const route = lastRouteOn(store, onSameMap ?? { ...store.state, options })
  store.amend({ options, draft: undefined, route })
}

function showMade(): void {
  if (!shown?.made) return
  const { seed, options, made } = shown
  if ('fault' in made) {
    stage.showFault(made.fault)
    showNoCharts('No charts: these options give no map.')
    return
  }
  const { route, fault } = parseRoute(made.map, store.state.route)
  if (fault) {
    store.amend({ route: undefined })
    noteLinkFault(fault)
  }
  menu.show(store.state)
  const { fog, items } = store.state
  stage.show({ map: made.map, seed, route, fog, items: items?.split('\n') ?? [] })
  showCharts(options, Number(store.state.seeds))
}

store.bind('fog')
store.bind('seeds')
onClick('save', () => saveFile('runmap-options.json', editor.text, 'application/json'))
onFileChosen('load', {
  accept: '.json,application/json',
  kilobytes: 100,
  open(text, name) {
    const hadDraft = store.state.draft !== undefined
    store.change({ draft: text })
    // The note about replaced text matters more.
    if (!hadDraft) note(byId('load', HTMLElement), `${name} is in the editor.`, 'plain')
    return undefined
  },
})
store.open()
