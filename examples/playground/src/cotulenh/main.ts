import {
  Board,
  makeFen,
  parseFen,
  START_FEN,
  validateFen,
  validatePlayable,
} from 'rulesmith/cotulenh'
import { byId, onClick } from '../common/dom'
import { Editor } from '../common/editor/editor'
import { note, noteLinkFault, say, setPrompt } from '../common/messages'
import { isTouchScreen } from '../common/pointer/clicks'
import { seedField } from '../common/seed'
import { Store } from '../common/state/store'
import { drawArrows } from './arrows'
import { describeChecks, type Threat, threatsOn } from './attacks'
import { drawPuzzle, turnBoard, watchBoardKeys } from './board-view'
import { saveDiagram } from './diagram'
import { Puzzle } from './puzzle'
import { COMBINES, dealtFen, FIELDS, SIDES, type State } from './state'
import { Table } from './table'
import { buildTrays, labelTrays } from './trays'
import { causeOf, setLanguage, wording } from './words'

const store = new Store(FIELDS, { show, opening: { attacks: 'both' } })
const table = new Table({
  puzzle: () => puzzle,
  combine: () => COMBINES[store.state.combine],
  keep,
})
const editor = new Editor('fen', (text, gesture) => {
  const parsed = parseFen(text)
  store.type(
    parsed.ok ? { fen: makeFen(parsed.setup), draft: undefined } : { draft: text },
    gesture,
  )
})
const seed = seedField((seed, gesture) => store.revise(gesture, () => ({ seed })), deal)
let puzzle: Puzzle
let lastGoodFen = START_FEN

function show(state: State): void {
  const parsed = parseFen(state.fen)
  if (!parsed.ok) {
    // Only a link can bring this. Its text goes to the editor, where it can be mended.
    store.amend({ fen: lastGoodFen, draft: state.fen })
    show(store.state)
    noteLinkFault(wording.linkFenDamaged)
    return
  }
  // A link's FEN may come wrapped in other text, which the next link must not have.
  lastGoodFen = makeFen(parsed.setup)
  store.amend({ fen: lastGoodFen })
  puzzle = new Puzzle(parsed.setup, { airForceOnWater: state.water })

  setLanguage(state.language)
  labelTrays()
  turnBoard(state.bottom)
  const threats = threatsOn(puzzle.board, SIDES[state.attacks])
  drawPuzzle(puzzle, SIDES[state.defence], threats)
  drawArrows(threats, state.bottom)
  table.reset()
  showFen(store.state)
  seed.value = state.seed
  setPrompt(state.draft === undefined ? promptFor(threats) : wording.promptDraft)
}

/** The most urgent thing to say about the position, or else how to move a piece. */
function promptFor(threats: readonly Threat[]): string {
  const strays = puzzle.strays.map(({ square }) => square)
  if (strays.length > 0) return wording.promptStrays(strays.join(', '))
  const [fault] = validatePlayable(puzzle.board)
  const howTo = isTouchScreen() ? wording.promptTouch : wording.prompt
  return describeChecks(threats) || (fault ? wording.unplayable(causeOf(fault)) : howTo)
}

function showFen({ fen, draft, water }: State): void {
  if (!editor.isTyping) editor.text = draft ?? fen
  // The editor's own text, since it counts every line end as one character.
  const faults = validateFen(editor.text, { airForceOnWater: water })
  const unplayable = faults.length === 0 ? validatePlayable(puzzle.board) : []
  editor.show(
    faults.map((fault) => ({ ...fault, message: causeOf(fault) })),
    unplayable.map((fault) => ({ message: wording.unplayable(causeOf(fault)) })),
  )
}

function keep(fen: string): void {
  store.change({ fen, draft: undefined })
}

function deal(gesture?: symbol): void {
  const { state } = store
  store.change({ fen: dealtFen(state), draft: undefined }, gesture)
  say(wording.dealt(state.seed))
}

/** A switch deals again only while the board is an untouched deal, so that no work is replaced. */
function bindDealSwitch(name: 'mirrored' | 'stacks'): void {
  const isUntouched = (state: State): boolean =>
    state.draft === undefined && state.fen === dealtFen(state)
  store.bind(name, (next) => (isUntouched(store.state) ? { fen: dealtFen(next) } : {}))
  const box = byId(name, HTMLElement)
  box.addEventListener('change', () => {
    if (!isUntouched(store.state)) note(box, wording.atNextDeal, 'plain')
  })
}

buildTrays()
watchBoardKeys()
for (const name of ['combine', 'defence', 'attacks', 'water', 'language'] as const) store.bind(name)
bindDealSwitch('mirrored')
bindDealSwitch('stacks')
onClick('deal', () => deal())
onClick('start', () => keep(START_FEN))
onClick('clear', () => keep(new Board().fen()))
onClick('turn', () => store.change({ bottom: store.state.bottom === 'r' ? 'b' : 'r' }))
onClick('swap', () => {
  keep(puzzle.swapped())
  say(wording.swapped)
})
onClick('diagram', (button) => {
  saveDiagram(puzzle, store.state)
  note(button, puzzle.strays.length > 0 ? wording.savedWithoutStrays : wording.saved, 'good')
})
store.open()
