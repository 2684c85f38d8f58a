import { show } from '../../core/show'
import type { TileMapRule } from '../rules'
import type { Point } from '../types'
import type { Refusal, TileMapState } from './types'

/** A move that the rules allow. `apply` keeps its state, and `check` drops it. */
export interface Plan<T> {
  readonly ok: true
  /** What the call returns. */
  readonly result: T
  /** The run after the move. */
  readonly state: TileMapState
}

/** A refusal at a caller's coordinates, which may be anything. */
export function refusalAt(rule: TileMapRule, { x, y }: Point, cause: string): Refusal {
  const where = Number.isFinite(x) && Number.isFinite(y) && { x, y }
  return { ok: false, rule, message: `(${show(x)}, ${show(y)}): ${cause}`, ...where }
}

export function offMap(place: Point): Refusal {
  const isWhole = Number.isInteger(place.x) && Number.isInteger(place.y)
  return refusalAt(
    'off-map',
    place,
    isWhole ? 'there is no tile here' : 'x and y must be whole numbers',
  )
}
