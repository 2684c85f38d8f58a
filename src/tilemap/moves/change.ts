import { whyReserved } from '../messages'
import { type Plan, refusalAt } from '../model/plan'
import { stateOf } from '../model/state'
import { changedPaths, changedTiles } from '../model/tiles'
import type { Draft, Refusal, TileMapState } from '../model/types'
import type { Change, Tile } from '../types'
import { refusalOfTaken } from './build'

export type EditPlan = Plan<Change<string>> | Refusal

/** The plan of an edit that has been made in a draft. */
export function planOf(state: TileMapState, draft: Draft): Plan<Change<string>> {
  const result = { changed: changedTiles(state, draft), paths: changedPaths(state, draft) }
  return { ok: true, result, state: stateOf(draft) }
}

/** Why a path or a feature cannot take a tile, if it is occupied or reserved. */
export function refusalToTake(tile: Tile<string>): Refusal | undefined {
  if (tile.feature || tile.occupied) return refusalOfTaken(tile)
  if (tile.plot)
    return refusalAt(
      'feature-plot',
      tile,
      "this tile is a feature's plot, which is reserved for a building",
    )
  return tile.reserved && refusalAt(tile.trail ? 'trail' : 'lane', tile, whyReserved(tile))
}
