import type { Chunk } from '../level/types'
import type { ResolvedTileMapOptions, TileMapOptions } from '../options/types'
import type {
  Area,
  Bounds,
  Building,
  Direction,
  Path,
  Point,
  Tile,
  TileMapStats,
  Trail,
} from '../types'

/** A whole map as plain data. */
export interface TileMapSnapshot<
  F extends string = string,
  K extends string = string,
  G extends string = string,
> {
  /** The wave to be fought. */
  wave: number
  /** The options in force. */
  options: ResolvedTileMapOptions<F, K, G>
  /** The extent of the map. */
  bounds: Bounds
  /** Where the base stands. */
  base: Point
  /** Every tile, row by row. */
  tiles: Tile<F, K, G>[]
  /** Every path, oldest first. */
  paths: Path[]
  /** Under `fronts`, the trails, clockwise. */
  trails?: Trail[]
  /** Under `chunks`, those that have been revealed, row by row. */
  chunks?: Chunk[]
}

/** A path as a save holds it: its first tile, and the steps from there. */
export interface SavedPath extends Point {
  /** For a branch, the index of the path from which it forks. */
  parent?: number | undefined
  /** A letter for each step outwards: `n`, `e`, `s` or `w`. */
  steps: string
  /** The first wave in which its portal is active. */
  spawnWave: number
  /** The edge to which its lane runs. */
  lane?: Direction | undefined
  /** True once it has stopped growing. */
  isComplete: boolean
}

/** A feature as a save holds it. */
export interface SavedFeature extends Point {
  /** Its key in the `features` option. */
  kind: string
  /** The side on which its plot lies, if it keeps one. */
  plot?: Direction | undefined
}

/** A trail as a save holds it. Its first step gives its side. */
export interface SavedTrail {
  /** A letter for each step from the base: `n`, `e`, `s` or `w`. */
  steps: string
}

/** How a tile differs from what the key, the paths and its feature give. */
export interface SavedEdit extends Point {
  /** What it is instead: `terrain`, `blocked`, or the name of a ground. */
  ground?: string | undefined
  /** Its height instead. */
  elevation?: number | undefined
}

/** A run as JSON. A game may add top-level keys of its own. */
export interface TileMapSave {
  /** Names the kind of save. */
  format: 'rulesmith.tilemap'
  /** The version of the format. The latest is written, and all are read. */
  version: 1 | 2 | 3
  /** The seed's key, from which all land to come is made: four signed 32-bit words. */
  key: readonly number[]
  /** The wave to be fought. */
  wave: number
  /** The run's figures, for a menu of saved games. They must agree with the rest. */
  stats: TileMapStats<string>
  /** The options in force. */
  options: ResolvedTileMapOptions<string, string>
  /** The extent of the map. With the key, the options and the paths, it gives each tile's type and elevation. */
  bounds: Area
  /** The paths, oldest first. */
  paths: SavedPath[]
  /** The features, row by row. */
  features: SavedFeature[]
  /** The buildings, row by row. */
  buildings: Building[]
  /** From version 2, the trails, clockwise. */
  trails?: SavedTrail[]
  /** From version 2, the tiles that `setTile` changed, row by row. */
  edits?: SavedEdit[]
  /** From version 3, the splits that were rolled and have not found room yet. */
  pendingSplits?: number
  /** From version 3 and under `chunks`, those that have been revealed, row by row. */
  chunks?: Chunk[]
}

/** How a save is resumed. */
export interface ResumeOptions<
  F extends string = never,
  K extends string = never,
  G extends string = never,
> {
  /**
   * A game's newer options, which merge into the saved ones. One that would change what already
   * stands is refused.
   */
  readonly options?: TileMapOptions<F, K, G> | undefined
}
