import { fail } from '../core/errors'
import { openSave } from '../core/read'
import { fields, tupleOf, whole } from '../core/shape'
import type { Key } from './key'
import { rngFromKey } from './stream'
import type { Rng } from './types'

/** The shape of a key in any save. */
export const KEY_SHAPE = tupleOf<Key>(whole(-0x80000000, 0x7fffffff), 4)

const SAVE_SHAPE = fields({ key: KEY_SHAPE, state: KEY_SHAPE })

/**
 * Restores a generator from the result of {@link Rng.toJSON}. It continues where the saved one
 * stopped.
 *
 * `save` is the object or its JSON text. Indentation, line endings, key order and a byte-order mark
 * do not matter. Extra top-level keys are ignored, so your game can add its own.
 *
 * @throws `invalid-save` if the save is damaged or its version is too new. The message names the
 * field.
 * @throws `limit-exceeded` if the text is longer than 67,108,864 characters (64 MB).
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
