import type { Verdict } from '../../core/violation'
import type { Chunk } from '../level/types'
import type { ResolvedTileMapOptions } from '../options/types'
import type { TileMapRule } from '../rules'
import type {
  Area,
  Bounds,
  Building,
  BuildingKind,
  Path,
  Point,
  Portal,
  Tile,
  TileMapStats,
  Trail,
} from '../types'
import type { TileMapSave, TileMapSnapshot } from './save-format'

/** The read-only members of a {@link TileMap}, which describes each one in full. */
export interface TileMapView<
  F extends string = never,
  K extends string = never,
  G extends string = string,
> {
  /** The current wave, from 1. */
  readonly wave: number
  /** The map's options, with the defaults filled in. */
  readonly options: ResolvedTileMapOptions<F, K, G>
  /** The bounding box of the map. */
  readonly bounds: Bounds
  /** The position of the base. */
  readonly base: Point
  /** Every path, oldest first. */
  readonly paths: readonly Path[]
  /** The portal of each path, including portals that are not active yet. */
  readonly portals: readonly Portal[]
  /** With `growth: 'fronts'`, the roads that are not open yet, clockwise. Otherwise it is empty. */
  readonly trails: readonly Trail[]
  /**
   * With `growth: 'chunks'`, the chunks that expansions added, row by row. Otherwise it is empty.
   */
  readonly chunks: readonly Chunk[]
  /** Every building, row by row. */
  readonly buildings: readonly Building<K>[]
  /** Returns the tile at (x, y), or `undefined` if there is none. */
  tileAt(x: number, y: number): Tile<F, K, G> | undefined
  /** Returns all the tiles, or those in an area, row by row. */
  tiles(area?: Area): Tile<F, K, G>[]
  /** Returns the path with this id, or `undefined` if there is none. */
  path(id: string): Path | undefined
  /** Returns the tiles that a path's enemies walk, from its portal to the base, including both. */
  route(pathId: string): readonly Point[]
  /** Returns `{ ok: true }` if the building can go on the tile, or else a refusal. */
  checkBuild(kind: BuildingKind | K, x: number, y: number): Verdict<unknown, TileMapRule>
  /** Returns the tile's elevation, which you add to the damage of a tower there. */
  damageBonus(x: number, y: number): number
  /** Returns the size of the map, and counts of its tiles, features, paths and slots. */
  stats(): TileMapStats<F>
}

/** A map in any form: a `TileMap`, a view, a save or a snapshot. */
export type TileMapSource<
  F extends string = never,
  K extends string = never,
  G extends string = string,
> = TileMapView<F, K, G> | TileMapSave | TileMapSnapshot<F, K, G>
