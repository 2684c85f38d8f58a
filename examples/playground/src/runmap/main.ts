import schema from 'rulesmith/runmap.schema.json'
import { byId, onClick } from '../common/dom'
import { OptionsEditor } from '../common/editor/options-editor'
import { onFileChosen, saveFile } from '../common/files'
import { note, noteLinkFault } from '../common/messages'
import { seedField } from '../common/seed'
import { Store } from '../common/state/store'
import { inFog } from './fog'
import { type Made, Maker } from './maker'
import { PresetMenu } from './preset-menu'
import { presetText } from './presets'
import { makeRoute, parseRoute } from './route'
import { showCharts, showNoCharts } from './sampling'
import { Stage } from './stage'
import { FIELDS, goodOptions, type State } from './state'
import { TYPE_NAMES } from './type-names'

const TYPING_PAUSE_MS = 200

const store = new Store(FIELDS, { show, opening: { preset: 'choices' } })
const stage = new Stage((ids) => store.change({ route: makeRoute(ids) }))
const menu = new PresetMenu(store)
const seed = seedField((seed, gesture) => {
  store.revise(gesture, (before) => (seed === before.seed ? {} : { seed, route: undefined }))
})
const editor = new OptionsEditor('options', schema, TYPE_NAMES, (draft, gesture) => {
  store.type({ draft }, gesture)
})
const maker = new Maker(editor)

/** The seed and the text that the page shows, and what has come of them so far. */
let shown: { seed: string; options: string; made?: Made } | undefined
/** The last route that was walked, and on what. It comes back when the options give its map again. */
let walk: { seed: string; options: string; route: string } | undefined
let pause: number | undefined

function show(state: State): void {
  const options = state.draft ?? goodOptions(state)
  const isTyped = editor.isTyping || document.activeElement === seed
  rememberWalk(state)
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

function rememberWalk(state: State): void {
  const [{ seed, route }, options] = [state, goodOptions(state)]
  if (route) walk = { seed, options, route }
  else if (walk?.seed === seed && walk.options === options) walk = undefined
}

function make(): void {
  const { seed, draft } = store.state
  const isDraft = draft !== undefined
  const before = isDraft && walk?.seed === seed ? walk.options : undefined
  void maker.make({ seed, isDraft, before }, (made) => {
    if (shown) shown.made = made
    if ('map' in made) acceptDraft(made.isSameMap)
    showMade()
  })
}

function acceptDraft(isSameMap: boolean): void {
  const { draft, preset } = store.state
  if (draft === undefined) return
  const options = draft === presetText(preset) ? undefined : draft
  store.amend({ options, draft: undefined, route: isSameMap ? walk?.route : undefined })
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
  rememberWalk(store.state)
  menu.show(store.state)
  stage.show({ map: inFog(made.map, route, store.state.fog), seed, route })
  showCharts(options, Number(store.state.seeds))
}

store.bind('fog')
store.bind('seeds')
onClick('save', () => saveFile('runmap-options.json', editor.text, 'application/json'))
onFileChosen('load', {
  accept: '.json,application/json',
  kilobytes: 100,
  open(text, name) {
    store.change({ draft: text })
    note(byId('load', HTMLElement), `${name} is in the editor.`, 'plain')
    return undefined
  },
})
store.open()
