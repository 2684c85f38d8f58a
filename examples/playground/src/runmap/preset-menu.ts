import { byId, html, onChoice, onClick } from '../common/dom'
import { noteUndo } from '../common/messages'
import type { Store } from '../common/state/store'
import { MENU } from './presets'
import { lastRouteOn } from './route'
import type { FIELDS, State } from './state'

function hasOwnOptions({ options, draft }: State): boolean {
  return options !== undefined || draft !== undefined
}

/** The menu of presets. The player's own options stay in it as one more entry. */
export class PresetMenu {
  readonly #store: Store<typeof FIELDS>
  readonly #menu = byId('preset', HTMLSelectElement)
  readonly #ownEntry = html('option', { value: 'own' }, 'Your own options')

  constructor(store: Store<typeof FIELDS>) {
    this.#store = store
    this.#menu.append(...[...MENU].map(([value, { title }]) => html('option', { value }, title)))
    onChoice(this.#menu, (value, gesture) => this.#choose(value, gesture))
    onClick('reset', () => this.#choose(store.state.preset, Symbol()))
  }

  show(state: State): void {
    if (!this.#store.latest(hasOwnOptions)) this.#ownEntry.remove()
    else if (!this.#ownEntry.isConnected) this.#menu.prepend(this.#ownEntry)
    this.#menu.value = hasOwnOptions(state) ? this.#ownEntry.value : state.preset
  }

  #choose(preset: string, gesture: symbol): void {
    const own = preset === this.#ownEntry.value ? this.#store.latest(hasOwnOptions) : undefined
    const isReplacing = !own && hasOwnOptions(this.#store.state)
    this.#store.revise(gesture, (before) => {
      const next = {
        ...before,
        preset: own?.preset ?? preset,
        options: own?.options,
        draft: own?.draft,
      }
      return { ...next, route: lastRouteOn(this.#store, next) }
    })
    if (isReplacing)
      noteUndo('Undo brings your own options back. They are also in the preset list.')
  }
}
