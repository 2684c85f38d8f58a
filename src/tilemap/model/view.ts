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

/** The members of a `TileMap` that only read it. */
export interface TileMapView<
  F extends string = never,
  K extends string = never,
  G extends string = string,
> {
  /** The wave to be fought: 1 at first. */
  readonly wave: number
  /** The options in force. */
  readonly options: ResolvedTileMapOptions<F, K, G>
  /** The extent of the map. */
  readonly bounds: Bounds
  /** Where the base stands. */
  readonly base: Point
  /** Every path, oldest first. */
  readonly paths: readonly Path[]
  /** The portal of each path. */
  readonly portals: readonly Portal[]
  /** Under `fronts`, the trails, clockwise. */
  readonly trails: readonly Trail[]
  /** Under `chunks`, those that have been revealed, row by row. The start is not among them. */
  readonly chunks: readonly Chunk[]
  /** Every building, row by row. */
  readonly buildings: readonly Building<K>[]
  /** The tile at (x, y), or `undefined` where there is no land. */
  tileAt(x: number, y: number): Tile<F, K, G> | undefined
  /** The tiles of the map, or those of it that lie in an area, row by row. */
  tiles(area?: Area): Tile<F, K, G>[]
  /** The path with this id, if there is one. */
  path(id: string): Path | undefined
  /** The tiles that a path's enemies walk, from its portal to the base. */
  route(pathId: string): readonly Point[]
  /** Whether a building may go on a tile. */
  checkBuild(kind: BuildingKind | K, x: number, y: number): Verdict<unknown, TileMapRule>
  /** What a tower on this tile adds to its damage. */
  damageBonus(x: number, y: number): number
  /** The figures of the run so far. */
  stats(): TileMapStats<F>
}

/** A map in any of its forms: a `TileMap` or a view of one, a save, or a snapshot. */
export type TileMapSource<
  F extends string = never,
  K extends string = never,
  G extends string = string,
> = TileMapView<F, K, G> | TileMapSave | TileMapSnapshot<F, K, G>
