import { failArgument } from '../../core/arguments'
import { isRecord } from '../../core/data'
import type { TileMapSave, TileMapSnapshot } from '../model/save-format'
import type { TileMapSource, TileMapView } from '../model/view'
import { viewOfSave } from './known-saves'
import { SnapshotView } from './snapshot-view'

export function isView(value: unknown): value is TileMapView<string, string> {
  return typeof (value as TileMapView | undefined)?.tileAt === 'function'
}

/**
 * A save names its format. A snapshot is recognised by its `tiles`, but a game may also add that
 * key to a save.
 */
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
 * Returns a read-only view of a `TileMap`, a save or a snapshot. Use it to make many calls on one
 * save, such as in a frame. A save is loaded only once, and not at all if `applyMove` made it.
 * After you change a snapshot, get a new view.
 *
 * @throws `invalid-argument` if `map` is not a `TileMap`, a save or a snapshot. `invalid-save` for
 * a damaged save.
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
