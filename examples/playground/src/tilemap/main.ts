import { byId, html, onChoice, onClick } from '../common/dom'
import { note, noteLinkFault, say, setPrompt } from '../common/messages'
import { seedField } from '../common/seed'
import { Store } from '../common/state/store'
import { onSaveChosen, saveMap } from './files'
import { sidesOf, splitCodes } from './moves'
import { enableNavigation } from './navigation'
import { showFigures } from './panel'
import { Player } from './player'
import { Replay } from './replay'
import { FIELDS, type State } from './state'
import { Scene } from './view/scene'

const UNDO_HINT = 'Undo brings the last run back.'

const store = new Store(FIELDS, {
  show,
  // A visit without a link opens some waves in, where there is more to see.
  opening: { preset: 'fronts', moves: 'nesw'.repeat(6) },
  earlier: ({ moves }) => (moves ? { moves: splitCodes(moves).slice(0, -1).join('') } : undefined),
})
const seed = seedField((seed, gesture) => startOver({ seed }, gesture))
const preset = byId('preset', HTMLSelectElement)
const loadedEntry = html('option', { value: 'loaded' }, 'From the loaded save')
let replay = new Replay({ ...store.state, moves: '' })
/** Whether Save was pressed while the run was still being replayed. */
let isSaveDue = false
const scene = new Scene(replay.map)
const player = new Player(scene, (codes) => store.change({ moves: store.state.moves + codes }))

function show(state: State): void {
  const isLoaded = state.save !== undefined
  replay = new Replay(state, replay)
  isSaveDue = false
  if (!replay.hasSameStart || state.moves === '') scene.startAfresh()
  seed.value = isLoaded ? '' : state.seed
  seed.placeholder = isLoaded ? 'from the loaded save' : ''
  // Arrow keys that have left this entry may come back to it.
  if (isLoaded) preset.prepend(loadedEntry)
  else if (document.activeElement !== preset) loadedEntry.remove()
  preset.value = isLoaded ? loadedEntry.value : state.preset
  work(replay)
}

function work(job: Replay): void {
  if (job !== replay) return
  job.playSlice()
  scene.cover(byId('replaying', HTMLElement), !job.isDone)
  if (!job.isDone) {
    byId('replayed', HTMLProgressElement).value = job.progress
    setPrompt('Replaying the moves of this run…')
    showFigures(job.map)
    scene.show(undefined)
    player.show(undefined)
    setTimeout(() => work(job))
    return
  }
  if (job.fault) {
    store.amend(job.reached)
    show(store.state)
    noteLinkFault(job.fault)
    return
  }
  scene.show(job.map)
  showFigures(job.map)
  player.show(job.map)
  if (isSaveDue) saveMap(job.map)
}

/** Makes a change that leaves the player's own work behind, and says how to get it back. */
function replaceRun(patch: Partial<State>, news: string): void {
  const { moves, save } = store.state
  const hadWork = save !== undefined || moves !== (patch.moves ?? moves)
  store.change(patch)
  say(hadWork ? `${news} ${UNDO_HINT}` : news)
}

/** The same sides in the same order, on the land of another seed or preset. */
function startOver(start: Partial<State>, gesture: symbol): void {
  let news = ''
  store.revise(gesture, ({ seed, preset, save, moves }) => {
    const next = { seed, preset, ...start }
    const isAsBefore =
      save === undefined ? next.seed === seed && next.preset === preset : start.seed === ''
    if (isAsBefore) return {}
    const hadWork = save !== undefined || moves !== sidesOf(moves)
    news = `The same sides, on other land.${hadWork ? ` ${UNDO_HINT}` : ''}`
    return { ...next, save: undefined, moves: sidesOf(moves) }
  })
  if (news) say(news)
}

enableNavigation(scene, player)
onChoice(preset, (value, gesture) => {
  if (value === loadedEntry.value) store.revise(gesture, () => ({}))
  else startOver({ preset: value as State['preset'] }, gesture)
})
preset.addEventListener('blur', () => loadedEntry.selected || loadedEntry.remove())
onClick('advance', (button) => {
  if (replay.isDone) player.advance()
  else note(button, 'Wait for the replay to end, or stop it.')
})
onClick('restart', () => replaceRun({ moves: '' }, 'Back at the start.'))
onClick('stop', () => replaceRun(replay.reached, `Stopped at wave ${replay.map.wave}.`))
onClick('save', (button) => {
  isSaveDue = !replay.isDone
  if (isSaveDue) note(button, 'The file will be saved when the replay ends.', 'plain')
  else saveMap(replay.map)
})
onSaveChosen((save, name) => replaceRun({ save, moves: '' }, `Loaded ${name}.`))
store.open()
