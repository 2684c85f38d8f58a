import { byId, html, onChoice, onClick } from '../common/dom'
import { note, noteLinkFault, say, setPrompt } from '../common/messages'
import { seedField } from '../common/seed'
import { type Cause, Store } from '../common/state/store'
import { onSaveChosen, saveMap } from './files'
import { LevelEditor } from './level/level-editor'
import { onTiledLevel } from './level/tiled'
import { splitCodes, wavesOf } from './moves'
import { enableNavigation } from './navigation'
import { showFigures } from './panel'
import { Player } from './player'
import { Replay } from './replay'
import { FIELDS, isOnLevel, type State } from './state'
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
const levelEditor = new LevelEditor(store)
let replay = new Replay({ ...store.state, moves: '' })
/** Whether Save was pressed while the run was still being replayed. */
let isSaveDue = false
const scene = new Scene(replay.map)
const player = new Player(scene, (codes) => store.change({ moves: store.state.moves + codes }))

function show(_: State, cause: Cause): void {
  if (cause === 'open') levelEditor.checkLink()
  const { state } = store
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
  levelEditor.show(state)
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
    show(store.state, 'change')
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

/** As many waves as before, on the land of another seed or preset. A level starts at wave 1. */
function startOver(start: Partial<State>, gesture: symbol): void {
  let news = ''
  store.revise(gesture, (before) => {
    const { seed, preset, save, moves } = before
    const next = { ...before, ...start, save: undefined }
    const isAsBefore =
      save === undefined ? next.seed === seed && next.preset === preset : start.seed === ''
    if (isAsBefore) return {}
    const waves = isOnLevel(next) ? '' : wavesOf(moves, next.preset !== 'chunks')
    const hadWork = save !== undefined || moves !== waves
    news = `${waves ? 'The same waves, on other land.' : 'A new run.'}${hadWork ? ` ${UNDO_HINT}` : ''}`
    return { ...next, moves: waves }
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
onTiledLevel((text, name) => {
  if (levelEditor.use(text)) say(`Loaded ${name} as a level. ${UNDO_HINT}`)
  else
    say(
      `The level of ${name} has a fault. Pick other layers, or correct it in the Level box.`,
      'bad',
    )
})
store.open()
