// Loading a save makes all its land again. A reducer or a renderer passes in the same few saves
// over and over, so the run behind each is remembered for as long as the caller keeps that save.

import { isRecord } from '../../core/data'
import type { TileMapSave } from '../model/save-format'
import { isSame } from '../options/json'
import { loadState } from '../save/read'
import { inVersion, VERSIONS } from '../save/versions'
import { StateView } from './state-view'

type Fields = Record<string, unknown>

/**
 * The fields whose identity is the cache key. The save itself may be a new object with a game's own
 * keys, or an immer draft. `stats` and `bounds` are new in each save. `key` finds its run's latest
 * save.
 */
const HANDLES = ['stats', 'bounds', 'key'] as const

const known = new WeakMap<object, StateView>()

/** A field as it is stored. Read in the usual way, a store's proxy would wrap it in another. */
function stored(save: object, field: string): unknown {
  return Object.getOwnPropertyDescriptor(save, field)?.value
}

function matches(save: Fields, latest: TileMapSave): boolean {
  const version = VERSIONS.find((version) => version === save.version)
  const ours = version && inVersion(latest, version)
  if (!ours) return false
  return Object.entries(ours).every(
    ([field, part]) => stored(save, field) === part || isSame(save[field], part),
  )
}

/** Notes that `save` holds the run of `view`. */
export function remember(save: object, view: StateView): void {
  for (const field of HANDLES) {
    const handle = stored(save, field)
    if (typeof handle === 'object' && handle !== null) known.set(handle, view)
  }
}

/** The run in a caller's save, which is loaded unless it is known and unchanged. Throws as loading does. */
export function viewOfSave(save: unknown): StateView {
  if (!isRecord(save)) return new StateView(loadState(save))
  for (const field of HANDLES) {
    const view = known.get(stored(save, field) as object)
    if (view && matches(save, view.save)) return view
  }
  const view = new StateView(loadState(save))
  remember(save, view)
  return view
}
