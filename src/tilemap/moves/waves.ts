// The two moves that end a wave.

import type { Heading } from '../geometry'
import { checkPieces } from '../limits'
import type { Plan } from '../model/plan'
import { stateOf } from '../model/state'
import { changedPaths, changedTiles, tilesAt } from '../model/tiles'
import { idOf, totalSteps } from '../model/tracks'
import type { Choice, Refusal, TileMapState } from '../model/types'
import { DIRECTIONS, type Expansion } from '../types'

function noRoom(state: TileMapState, edge: Heading): Refusal {
  const legal = state.growth.expansions(state).map(({ direction }) => direction)
  const advice =
    legal.length > 0
      ? `the legal moves are ${legal.join(', ')}`
      : 'no expansion is legal, so call endWave'
  return {
    ok: false,
    rule: 'no-room',
    message: `the map cannot expand ${DIRECTIONS[edge]}: ${advice}`,
  }
}

/** Works out the expansion that ends a wave. Throws `invalid-argument` or `limit-exceeded`. */
export function planExpansion(
  state: TileMapState,
  choice: Choice,
): Plan<{ expansion: Expansion<string> }> | Refusal {
  const grown = state.growth.expand(state, choice)
  if (!grown) return noRoom(state, choice.edge)
  const { draft, newLand, extraEdge, revealed } = grown
  checkPieces(totalSteps(draft.tracks), 'path steps')
  const expansion: Expansion<string> = {
    wave: state.wave,
    direction: DIRECTIONS[choice.edge],
    bounds: draft.grid.bounds,
    added: tilesAt(draft, newLand),
    changed: changedTiles(state, draft),
    paths: changedPaths(state, draft),
  }
  if (extraEdge !== undefined) expansion.extraEdge = DIRECTIONS[extraEdge]
  if (revealed) {
    expansion.pathId = idOf(revealed.track)
    if (revealed.design) expansion.design = revealed.design
  }
  draft.wave++
  return { ok: true, result: { expansion }, state: stateOf(draft) }
}

export function planEndWave(state: TileMapState): Plan<object> {
  return { ok: true, result: {}, state: { ...state, wave: state.wave + 1 } }
}
