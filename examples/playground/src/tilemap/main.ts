import { byId, html, onChoice, onClick } from '../common/dom'
import { note, noteLinkFault, say, setPrompt } from '../common/messages'
import { seedField } from '../common/seed'
import { type Cause, Store } from '../common/state/store'
import { onSaveChosen, saveMap } from './files'
import { LevelEditor } from './level/level-editor'
import { TiledForm } from './level/tiled-form'
import { splitCodes, wavesOf } from './moves'
import { enableNavigation } from './navigation'
import { showFigures } from './panel'
import { Player } from './player'
import { Replay } from './replay'
import {
  FIELDS,
  isOnLevel,
  isSameStart,
  lastMovesOn,
  PRESET_NAMES,
  PRESET_TITLES,
  type State,
} from './state'
import { Scene } from './view/scene'
import { UNDO_HINT } from './words'

const store = new Store(FIELDS, {
  show,
  // A visit without a link opens some waves in, where there is more to see.
  opening: { preset: 'fronts', moves: 'nesw'.repeat(6) },
  earlier: ({ moves }) => (moves ? { moves: splitCodes(moves).slice(0, -1).join('') } : undefined),
})
const seed = seedField((seed, gesture) => startOver({ seed }, gesture))
const preset = byId('preset', HTMLSelectElement)
const loadedEntry = html('option', { value: 'loaded' }, 'From the loaded save')
const levelEditor = new LevelEditor(store, showRun)
const tiledForm = new TiledForm(store, levelEditor)
let replay = new Replay({ ...store.state, moves: '' })
/** Whether Save was pressed while the run was still being replayed. */
let isSaveDue = false
const scene = new Scene(replay.map)
const player = new Player(scene, (codes) => store.change({ moves: store.state.moves + codes }))

function show(_: State, cause: Cause): void {
  if (cause === 'open') levelEditor.checkLink()
  levelEditor.show(store.state)
  tiledForm.show(store.state)
  // A large map is slow to draw, so it waits until the typed level has been checked.
  if (!levelEditor.isTyping) showRun()
}

function showRun(): void {
  const { state } = store
  const isLoaded = state.save !== undefined
  replay = new Replay(state, replay)
  isSaveDue = false
  if (!replay.hasSameStart || state.moves === '') scene.startAfresh()
  seed.value = isLoaded ? '' : state.seed
  seed.placeholder = isLoaded ? 'from the loaded save' : ''
  if (!lastLoaded()) loadedEntry.remove()
  else if (!loadedEntry.isConnected) preset.prepend(loadedEntry)
  preset.value = isLoaded ? loadedEntry.value : state.preset
  work(replay)
}

function lastLoaded(): State | undefined {
  return store.latest(({ save }) => save !== undefined)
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

/**
 * Goes to another seed or preset. The player's last run on it comes back. Without one, as many waves
 * as before are played on the new land, but a level starts at wave 1. So does a change to chunks,
 * whose arrows are small on a large map.
 */
function startOver(start: Partial<State>, gesture: symbol): void {
  let news = ''
  store.revise(gesture, (before) => {
    const next = { ...before, save: undefined, ...start }
    // The seed field of a loaded save is empty.
    if (isSameStart(before, next) || (before.save !== undefined && start.seed === '')) return {}
    const earlier = lastMovesOn(store, next)
    if (earlier || next.save !== undefined) {
      news = 'Your previous run on this map is restored.'
      return { ...next, moves: earlier }
    }
    const isAtStart = isOnLevel(next) || start.preset === 'chunks'
    const waves = isAtStart ? '' : wavesOf(before.moves, next.preset !== 'chunks')
    const hadWork = before.save !== undefined || before.moves !== waves
    news = waves ? 'This is a new map, with the same waves replayed.' : 'This is a new run.'
    if (hadWork) news += ` ${UNDO_HINT}`
    return { ...next, moves: waves }
  })
  if (news) say(news)
}

enableNavigation(scene, player)
preset.append(...PRESET_NAMES.map((value) => html('option', { value }, PRESET_TITLES[value])))
onChoice(preset, (value, gesture) => {
  const chosen = PRESET_NAMES.find((name) => name === value)
  startOver(chosen ? { preset: chosen } : { save: lastLoaded()?.save }, gesture)
})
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
