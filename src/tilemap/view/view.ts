import { failArgument } from '../../core/arguments'
import { isRecord } from '../../core/data'
import type { TileMapSave, TileMapSnapshot } from '../model/save-format'
import type { TileMapSource, TileMapView } from '../model/view'
import { viewOfSave } from './known-saves'
import { SnapshotView } from './snapshot-view'

export function isView(value: unknown): value is TileMapView<string, string> {
  return typeof (value as TileMapView | undefined)?.tileAt === 'function'
}

/** A save names its format. A snapshot is told by its tiles, unless the game keeps some in a save. */
export function isSave(value: unknown): value is TileMapSave {
  return isRecord(value) && 'format' in value && ('key' in value || !('tiles' in value))
}

function viewOf(map: unknown): TileMapView<string, string> {
  if (isView(map)) return map
  if (isSave(map)) return viewOfSave(map)
  if (isRecord(map) && Array.isArray(map.tiles))
    return new SnapshotView(map as unknown as TileMapSnapshot)
  return failArgument('map', 'a TileMap, its save or its snapshot', map)
}

/**
 * The members of a `TileMap` that only read it, for a map in any of its forms. A save is loaded once,
 * and not at all if `applyMove` made it. Take a new view after changing a snapshot.
 *
 * @throws `invalid-save` for a damaged save; `invalid-argument` for what is no map, save or snapshot.
 *
 * @example
 * ```ts
 * import { TileMap, viewTileMap } from 'rulesmith/tilemap'
 *
 * const save = new TileMap('meadow').toJSON()
 * console.log(viewTileMap(save).tileAt(2, 2)?.type) // base
 * ```
 */
export function viewTileMap<
  F extends string = never,
  K extends string = never,
  G extends string = string,
>(map: TileMapSource<F, K, G>): TileMapView<F, K, G> {
  return viewOf(map) as TileMapView<F, K, G>
}
