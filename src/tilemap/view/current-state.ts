// Reads and replaces the state of a `TileMap`, in a way that reactive stores can track.

import { advance, hold, holderOf, watch } from '../../core/holder'
import type { Plan } from '../model/plan'
import type { TileMapSave } from '../model/save-format'
import type { Refusal, TileMapState } from '../model/types'
import { FORMAT } from '../save/shape'
import { StateView } from './state-view'

/** A map's only enumerable property. Deep comparisons and deep watchers read it. */
const SAVE_PROPERTY = {
  enumerable: true,
  get(this: object): TileMapSave {
    return viewForQuery(this).save
  },
}

/** Gives a new map its first state. */
export function attachState<T extends object>(map: T, state: TileMapState): T {
  hold(map, new StateView(state))
  return Object.defineProperty(map, FORMAT, SAVE_PROPERTY)
}

/** A tracked read: an effect that calls this runs again after the next change. */
export const viewForQuery: (map: object) => StateView = watch

/** A tracked read, like {@link viewForQuery}. */
export function stateForQuery(map: object): TileMapState {
  return StateView.stateOf(viewForQuery(map))
}

/** An untracked read, so that an effect that only makes moves does not depend on the map. */
export function stateForMove(map: object): TileMapState {
  return StateView.stateOf(holderOf<StateView>(map).state)
}

export function setState(map: object, state: TileMapState): void {
  advance(map, () => new StateView(state, holderOf(map).state.revision + 1))
}

/** Makes a planned move, unless it was refused, and returns the plan. */
export function commit<P extends Plan<unknown> | Refusal>(map: object, plan: P): P {
  if (plan.ok) setState(map, plan.state)
  return plan
}
