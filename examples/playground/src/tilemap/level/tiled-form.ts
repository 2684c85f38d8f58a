import { byId, html, onChoice, onTyping } from '../../common/dom'
import { onFileChosen } from '../../common/files'
import { note, say } from '../../common/messages'
import type { Store } from '../../common/state/store'
import { type FIELDS, isOnLevel, type State } from '../state'
import { UNDO_HINT } from '../words'
import type { LevelEditor } from './level-editor'
import {
  type Choices,
  guessChoices,
  levelText,
  openTiled,
  ROLES,
  type TiledFile,
} from './tiled-file'

const LARGEST_FILE_KB = 2000
const HELP = {
  usual:
    'To use only some tiles of a layer, list their numbers, such as 3, 7-9. For the base, x and y count tiles from 0, as in Tiled.',
  edited:
    'The level has changed since the import. To pick layers, undo the change or load the file again.',
}

const form = byId('tiled-form', HTMLElement)
const problem = byId('tiled-problem', HTMLElement)
const help = byId('tiled-help', HTMLElement)
const menus = ROLES.map((role) => byId(`tiled-${role}`, HTMLSelectElement))
const fields = [...form.querySelectorAll('input')]
const controls = new Map([...menus, ...fields].map((each) => [each.id.replace('tiled-', ''), each]))

/**
 * The form that makes a level from the layers of a Tiled map. It works only while the Level box
 * has a text that it made, so it never replaces the player's own edits.
 */
export class TiledForm {
  readonly #store: Store<typeof FIELDS>
  readonly #editor: LevelEditor
  /** Where each level text came from, so that the form follows Undo and Redo. */
  readonly #origins = new Map<string | undefined, { file: TiledFile; choices: Choices }>()
  #file: TiledFile | undefined

  constructor(store: Store<typeof FIELDS>, editor: LevelEditor) {
    this.#store = store
    this.#editor = editor
    for (const menu of menus) onChoice(menu, (_, gesture) => this.#import(menu, gesture))
    for (const field of fields) onTyping(field, (_, gesture) => this.#import(field, gesture))
    onFileChosen('tiled', {
      accept: '.tmj,.json,application/json',
      kilobytes: LARGEST_FILE_KB,
      open: (text, name) => {
        const file = openTiled(text, name)
        if (typeof file === 'string') return file
        this.#fill(file, guessChoices(file))
        this.#import(byId('tiled', HTMLElement))
        return undefined
      },
    })
  }

  show(state: State): void {
    const origin = this.#origins.get(state.draft ?? state.level)
    if (!isOnLevel(state) && state.draft === undefined) form.hidden = true
    else if (origin) this.#fill(origin.file, origin.choices)
    else {
      // Not hidden, because the Level box would move while the player types in it.
      for (const control of controls.values()) control.disabled = true
      help.textContent = HELP.edited
      problem.textContent = ''
    }
  }

  #fill(file: TiledFile, choices: Partial<Choices>): void {
    if (file !== this.#file) {
      for (const [index, menu] of menus.entries()) {
        menu.replaceChildren(
          ...[...file.layers.keys()].map((value) => html('option', { value }, value)),
        )
        if (ROLES[index] !== 'road') menu.prepend(html('option', { value: '' }, 'No layer'))
      }
    }
    this.#file = file
    const values = new Map(Object.entries(choices))
    for (const [name, control] of controls) {
      const value = values.get(name) ?? ''
      if (control.value !== value) control.value = value
      control.disabled = false
    }
    byId('tiled-name', HTMLElement).textContent = `Layers of ${file.name}`
    problem.textContent = ''
    help.textContent = HELP.usual
    form.hidden = false
  }

  /** An error is told beside `control`, because on a phone the status line is out of view. */
  #import(control: Element, gesture?: symbol): void {
    const file = this.#file
    if (!file) return
    const choices = Object.fromEntries(
      [...controls].map(([name, { value }]) => [name, value]),
    ) as Choices
    const level = levelText(file, choices)
    if ('error' in level) {
      problem.textContent = level.error
      say(`These layers of ${file.name} give no level, so the map has not changed.`, 'bad')
      note(control, level.error)
      return
    }
    this.#origins.set(level.text, { file, choices })
    const change = this.#editor.changeFor(level.text)
    // A draft that the form replaces is its own, but one that a file replaces is the player's.
    if (gesture) this.#store.type(change, gesture)
    else this.#store.change(change)
    const { guessedBase: base } = level
    const guess = base ? ` The base is a guess: x ${base.x}, y ${base.y}.` : ''
    if (change.draft === undefined) say(`Loaded ${file.name} as a level.${guess} ${UNDO_HINT}`)
    else
      note(
        control,
        'This level has an error. Pick other layers, correct it in the Level box, or undo.',
      )
  }
}
