import { fail } from '../core/errors'
import { parseJson } from '../core/json'
import type { Verdict } from '../core/violation'
import type { TileMapSave } from './model/save-format'
import type { TileMapState } from './model/types'
import { type MoveSettings, planMove } from './moves/table'
import type { TileMapRule } from './rules'
import { inVersion, libraryKeys, VERSIONS } from './save/versions'
import type { MoveResult } from './types'
import { remember, viewOfSave } from './view/known-saves'
import { StateView } from './view/state-view'

/**
 * The save of `state`, with the top-level keys that a game added to `given`. It has the newest version
 * that uses none of those keys.
 */
function nextSave(state: TileMapState, given: TileMapSave): TileMapSave {
  const latest = new StateView(state)
  const ours = libraryKeys(latest.save, given.version)
  const own = Object.keys(given).filter((key) => !ours.includes(key))
  const clashIn = (version: TileMapSave['version']): string | undefined =>
    libraryKeys(latest.save, version).find((key) => own.includes(key))
  const version = VERSIONS.find((version) => !clashIn(version)) ?? given.version
  // Older versions have no waiting splits: a split that does not fit is skipped.
  const view =
    version === latest.save.version ? latest : new StateView({ ...state, pendingSplits: 0 })
  const save = inVersion(view.save, version)
  if (!save) {
    const path = clashIn(latest.save.version) as string
    const cause = 'this move needs a newer save version, which uses this key. Rename your own key'
    return fail('invalid-save', `${path}: ${cause}`, { path })
  }
  remember(save, view)
  if (own.length === 0) return save
  // The copy is not frozen: in a reducer these may be drafts, which immer has yet to replace.
  return {
    ...save,
    ...Object.fromEntries(own.map((key) => [key, given[key as keyof TileMapSave]])),
  }
}

/**
 * Plays a move on a save or its JSON string, for a store of plain data. It works like
 * `TileMap.apply`, and also returns the next `save`. The given save does not change.
 *
 * The next save shares its unchanged parts with earlier ones, and those parts are frozen. A save
 * from this function is not loaded again, so a series of moves or an undo is fast. A save that you
 * changed, or that went through JSON, is loaded and checked again.
 *
 * Your own top-level keys are kept. If an older save has a key of yours that a newer version uses,
 * the next save has the newest version without that key. In version 1 or 2, a split that does not
 * fit is skipped, while a `TileMap` makes it wait. From then on, the same moves give different
 * maps, so a server's replay and `hash()` disagree with the save. Rename your key to avoid that.
 *
 * @throws `invalid-save` or `limit-exceeded` for a bad save, and `invalid-argument` for bad
 * settings. It also throws `invalid-save` for a tile edit on a version 1 save that has your own
 * `edits` or `trails`. A bad move returns a refusal.
 *
 * @example
 * ```ts
 * import { applyMove, TileMap } from 'rulesmith/tilemap'
 *
 * const first = new TileMap('meadow').toJSON()
 * const verdict = applyMove(first, { type: 'expand', direction: 'north' })
 * if (verdict.ok) console.log(first.wave, verdict.save.wave, verdict.expansion?.added.length)
 * ```
 */
export function applyMove<
  F extends string = string,
  K extends string = string,
  G extends string = string,
>(
  save: TileMapSave | string,
  move: unknown,
  settings?: MoveSettings,
): Verdict<
  MoveResult<F, K, G> & {
    /** The save after the move. */
    save: TileMapSave
  },
  TileMapRule
> {
  const given = typeof save === 'string' ? parseJson(save, 'invalid-save', 'save') : save
  const state = StateView.stateOf(viewOfSave(given))
  const plan = planMove(() => state, move, settings)
  if (!plan.ok) return plan
  const result = plan.result as MoveResult<F, K, G>
  return { ok: true, ...result, save: nextSave(plan.state, given as TileMapSave) }
}
