import { fail } from '../core/errors'
import { parseJson } from '../core/json'
import type { Verdict } from '../core/violation'
import type { TileMapSave } from './model/save-format'
import { type MoveSettings, planMove } from './moves/table'
import type { TileMapRule } from './rules'
import { SAVE_SHAPES } from './save/shape'
import type { MoveResult } from './types'
import { remember, viewOfSave } from './view/known-saves'
import { StateView } from './view/state-view'

/** `next`, with the top-level keys that a game added to `save`. */
function withOwnKeys(next: TileMapSave, save: TileMapSave): TileMapSave {
  const ours = SAVE_SHAPES[save.version - 1].keys as string[]
  const own = Object.keys(save).filter((key) => !['format', 'version', ...ours].includes(key))
  const clash = own.find((key) => Object.hasOwn(next, key))
  if (clash) {
    const cause = `is the game's own key, but saves of version ${next.version} use it: rename yours`
    fail('invalid-save', `${clash}: ${cause}`, { path: clash })
  }
  if (own.length === 0) return next
  // The copy is not frozen: in a reducer these may be drafts, which immer has yet to replace.
  return { ...next, ...Object.fromEntries(own.map((key) => [key, save[key as keyof TileMapSave]])) }
}

/**
 * Plays a move on a save, for a store that holds plain data. It takes and gives what `TileMap.apply` does,
 * and gives the next `save`, which is frozen and keeps the game's own top-level keys. The given save stays as it
 * is. One that came from here is not loaded again, so a chain of moves, or an undo, is quick.
 *
 * @throws `invalid-save` or `limit-exceeded` for the save; `invalid-argument` for the settings. A bad move is a refusal.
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
  MoveResult<F, K, G> & { /** The run after the move. */ save: TileMapSave },
  TileMapRule
> {
  const given = typeof save === 'string' ? parseJson(save, 'invalid-save', 'save') : save
  const state = StateView.stateOf(viewOfSave(given))
  const plan = planMove(() => state, move, settings)
  if (!plan.ok) return plan
  const next = new StateView(plan.state)
  remember(next.save, next)
  const result = plan.result as MoveResult<F, K, G>
  return { ok: true, ...result, save: withOwnKeys(next.save, given as TileMapSave) }
}
