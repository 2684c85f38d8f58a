import { fail } from '../core/errors'
import { openSave } from '../core/read'
import { fields, tupleOf, whole } from '../core/shape'
import type { Key } from './key'
import { rngFromKey } from './stream'
import type { Rng } from './types'

/** A key, as any save holds it. */
export const KEY_SHAPE = tupleOf<Key>(whole(-0x80000000, 0x7fffffff), 4)

const SAVE_SHAPE = fields({ key: KEY_SHAPE, state: KEY_SHAPE })

/**
 * Resumes a generator from what its `toJSON` gave, as an object or as text.
 *
 * @throws `invalid-save` with the field at fault; `limit-exceeded` for text past 64 MB.
 *
 * @example
 * ```ts
 * import { createRng, restoreRng } from 'rulesmith/rng'
 *
 * const rng = createRng(7)
 * const resumed = restoreRng(JSON.stringify(rng))
 * console.log(resumed.next() === rng.next())
 * ```
 */
export function restoreRng(save: unknown): Rng {
  const { key, state } = openSave(save, 'rulesmith.rng', [SAVE_SHAPE]).save
  if (state.every((word) => word === 0)) {
    fail('invalid-save', 'state: cannot be all zeros, so the save is damaged', { path: 'state' })
  }
  return rngFromKey(key, state)
}
