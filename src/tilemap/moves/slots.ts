import { failArgument } from '../../core/arguments'
import { deepFreeze } from '../../core/data'
import { fail } from '../../core/errors'
import { readArgument } from '../../core/read'
import { unknownName } from '../messages'
import type { Plan } from '../model/plan'
import type { TileMapState } from '../model/types'
import { SLOTS_SHAPE } from '../options/shape'
import { markResolved } from '../setup/resolve'

/** Merges a caller's slots into the options. Throws `invalid-argument`. */
export function planSetSlots(state: TileMapState, given: unknown): Plan<object> {
  const used = state.slotsUsed
  const slots = readArgument(SLOTS_SHAPE, given, 'slots')
  const old = state.options.slots
  for (const [slot, total] of Object.entries(slots)) {
    const path = `slots.${slot}`
    if (!(slot in old))
      fail('invalid-argument', unknownName('slot', slot, Object.keys(old)), { path })
    if (total < (used[slot] ?? 0)) failArgument(path, `at least the ${used[slot]} in use`, total)
    // Adding 0 turns -0 into 0, as a save would.
    slots[slot] = total + 0
  }
  const options = Object.freeze({ ...state.options, slots: deepFreeze({ ...old, ...slots }) })
  return { ok: true, result: {}, state: { ...state, options: markResolved(options) } }
}
