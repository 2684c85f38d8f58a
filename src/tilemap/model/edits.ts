// A save lists no tiles: the key, the level, the paths and the features give them all. These functions
// find where `setTile` has made a tile differ from what the save would give.

import {
  BLOCKED,
  type Cell,
  ELEVATION,
  featureIndex,
  GROUND,
  groundIndex,
  isClearable,
  NO_TILE,
  TYPE,
} from '../grid/cell'
import type { Point } from '../types'
import { untouchedCell } from './chunks'
import { roadOrTrailBits } from './paving'
import { heightUnder } from './pieces'
import type { SavedEdit } from './save-format'
import type { TileMapState } from './types'

function isNearRoad(state: TileMapState, x: number, y: number): boolean {
  const near = [-1, 0, 1]
  return near.some((dy) =>
    near.some((dx) => state.grid.get(x + dx, y + dy) & roadOrTrailBits(state)),
  )
}

function groundOf({ grounds }: TileMapState, cell: Cell): string {
  if (cell & GROUND) return grounds[groundIndex(cell)]
  return (cell & TYPE) === BLOCKED ? 'blocked' : 'terrain'
}

/** How a tile differs from what a save would give without an entry for it, if it does. */
export function editAt(state: TileMapState, { x, y }: Point): SavedEdit | undefined {
  const cell = state.grid.get(x, y)
  const untouched = untouchedCell(state, x, y)
  const edit: SavedEdit = { x, y }
  const ground = groundOf(state, cell)
  const isCleared = isClearable(untouched) && isNearRoad(state, x, y)
  if (ground !== (isCleared ? 'terrain' : groundOf(state, untouched))) edit.ground = ground
  const index = featureIndex(cell)
  const height = untouched & ELEVATION
  const expected = index < 0 ? height : heightUnder(state, index, edit, height)
  if ((cell & ELEVATION) !== expected) edit.elevation = cell & ELEVATION
  return edit.ground || edit.elevation !== undefined ? edit : undefined
}

/** The elevation that a place will have, if it has no tile and may yet get one. */
export function futureHeight(state: TileMapState, x: number, y: number): number | undefined {
  const cell =
    state.growth.addsLand && state.grid.get(x, y) === NO_TILE ? untouchedCell(state, x, y) : NO_TILE
  return cell === NO_TILE ? undefined : cell & ELEVATION
}
