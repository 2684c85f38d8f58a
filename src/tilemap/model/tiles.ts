import { isTileOf, type TileKey, xOf, yOf } from '../geometry'
import {
  BUILT,
  ELEVATION,
  FEATURE,
  featureIndex,
  GROUND,
  groundIndex,
  NO_TILE,
  PLOT,
  RESERVED,
  TYPE_BITS,
  typeOf,
} from '../grid/cell'
import { valueAt } from '../grid/tile-table'
import { mapValues } from '../options/names'
import type { Building, Path, Tile, TileMapStats } from '../types'
import { indexOfKind } from './pieces'
import { pathOf } from './tracks'
import type { Draft, TileMapState } from './types'

/** The tile of a cell as a caller sees it. */
export function tileOf(
  state: TileMapState,
  x: number,
  y: number,
  cell = state.grid.get(x, y),
): Tile<string> {
  const tile: Tile<string> = { x, y, type: typeOf(cell), elevation: cell & ELEVATION }
  if (cell & GROUND) tile.ground = state.grounds[groundIndex(cell)]
  if (cell & FEATURE) tile.feature = state.kinds[featureIndex(cell)].name
  if (cell & RESERVED) {
    tile.reserved = true
    if (state.growth.hasTrails) tile.trail = true
  }
  if (cell & PLOT) tile.plot = true
  if (cell & BUILT) tile.occupied = valueAt(state.buildings, x, y) as Building
  return tile
}

/** The tile at any coordinates that a caller gives, if there is one. */
export function tileAt(state: TileMapState, x: number, y: number): Tile<string> | undefined {
  const { grid } = state
  const cell = isTileOf(grid.bounds, x, y) ? grid.get(x, y) : NO_TILE
  // Adding 0 turns -0 into 0.
  return cell === NO_TILE ? undefined : tileOf(state, x + 0, y + 0, cell)
}

export function tilesAt(state: TileMapState, keys: readonly TileKey[]): Tile<string>[] {
  return keys.map((key) => tileOf(state, xOf(key), yOf(key)))
}

/** The old tiles that differ in a draft, in the order in which they were first written to. */
export function changedTiles(before: TileMapState, draft: Draft): Tile<string>[] {
  const changed = draft.written.filter((key) => {
    const old = before.grid.get(xOf(key), yOf(key))
    return old !== NO_TILE && old !== draft.grid.get(xOf(key), yOf(key))
  })
  return tilesAt(draft, changed.length > 1 ? [...new Set(changed)] : changed)
}

/** The paths that differ in a draft, or are new. */
export function changedPaths(before: TileMapState, { tracks }: Draft): Path[] {
  return tracks.filter((track, i) => track !== before.tracks[i]).map(pathOf)
}

export function statsOf(state: TileMapState): TileMapStats<string> {
  const { wave, grid, options, counts, tracks, slotsUsed } = state
  return {
    wave,
    width: grid.bounds.width,
    height: grid.bounds.height,
    tiles: mapValues(TYPE_BITS, (bits) => grid.countOfType(bits)),
    features: mapValues(options.features, (_, name) => counts[indexOfKind(state, name)] ?? 0),
    paths: tracks.length,
    slots: mapValues(options.slots, (total, slot) => ({ used: slotsUsed[slot] ?? 0, total })),
  } as TileMapStats<string>
}
