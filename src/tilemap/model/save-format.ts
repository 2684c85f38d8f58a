import type { Chunk } from '../level/types'
import type {
  BuildingRule,
  FeatureRule,
  GroundRule,
  ResolvedTileMapOptions,
  TileMapOptions,
} from '../options/types'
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

/**
 * A whole map as plain data, with every tile. You can draw it, validate it or send it to a worker.
 * You cannot resume a run from it: use a {@link TileMapSave} for that.
 */
export interface TileMapSnapshot<
  F extends string = string,
  K extends string = string,
  G extends string = string,
> {
  /** The current wave, from 1. */
  wave: number
  /** The map's options, with the defaults filled in. */
  options: ResolvedTileMapOptions<F, K, G>
  /** The bounding box of the map. */
  bounds: Bounds
  /** The position of the base. */
  base: Point
  /** Every tile, row by row. A building is in the `occupied` field of its tiles. */
  tiles: Tile<F, K, G>[]
  /** Every path, oldest first. */
  paths: Path[]
  /** With `growth: 'fronts'`, the trails, clockwise from north. */
  trails?: Trail[]
  /** With `growth: 'chunks'`, the chunks that expansions added, row by row. */
  chunks?: Chunk[]
}

/** A path in a save. `x` and `y` are its first tile. */
export interface SavedPath extends Point {
  /** For a branch, the index of its parent in `paths`. */
  parent?: number | undefined
  /** One letter for each step towards the portal: `n`, `e`, `s` or `w`. */
  steps: string
  /** The first wave in which its portal is active. */
  spawnWave: number
  /** The direction of its lane, if it has one. */
  lane?: Direction | undefined
  /** `true` if the path is finished. */
  isComplete: boolean
}

/** A feature in a save. */
export interface SavedFeature extends Point {
  /** Its key in the `features` option. */
  kind: string
  /** The side where its plot is, if it has one. */
  plot?: Direction | undefined
}

/** A trail in a save. Its first step tells which side it belongs to. */
export interface SavedTrail {
  /** One letter for each step from the base: `n`, `e`, `s` or `w`. */
  steps: string
}

/** A tile that differs from the one that the rest of the save would generate. */
export interface SavedEdit extends Point {
  /** Its ground, if that differs: `terrain`, `blocked`, or the name of a ground. */
  ground?: string | undefined
  /** Its height, if that differs. */
  elevation?: number | undefined
}

/**
 * A run as JSON. It has no tiles, because they are generated again from the key, the options and
 * the paths. Equal maps have identical saves.
 *
 * You can add top-level keys of your own. Do not use `trails`, `edits` or `pendingSplits`, or
 * `chunks` on a map of chunks.
 *
 * A save does not prove fair play. A player can edit it, and can compute all future land from its
 * key. To check a run, replay its moves from the seed with `apply`.
 */
export interface TileMapSave {
  /** Identifies this as the save of a tile map. */
  format: 'rulesmith.tilemap'
  /** The version of the format. All versions can be loaded, and `toJSON` writes the latest. */
  version: 1 | 2 | 3
  /** The seed, hashed to four signed 32-bit integers. All the land is generated from it. */
  key: readonly number[]
  /** The current wave, from 1. */
  wave: number
  /** The result of `stats()`, for a menu of saved games. It must match the rest of the save. */
  stats: TileMapStats<string>
  /** The map's options, with the defaults filled in. */
  options: ResolvedTileMapOptions<string, string>
  /** The bounding box of the map. */
  bounds: Area
  /** The paths, oldest first. */
  paths: SavedPath[]
  /** The features, row by row. */
  features: SavedFeature[]
  /** The buildings, row by row. */
  buildings: Building[]
  /** Since version 2: the trails, clockwise from north. */
  trails?: SavedTrail[]
  /**
   * Since version 2: the tiles that differ from the generated land, such as after `setTile`, row by
   * row.
   */
  edits?: SavedEdit[]
  /** Since version 3: the number of splits that are waiting for room. */
  pendingSplits?: number
  /**
   * Since version 3, and only with `growth: 'chunks'`: the chunks that expansions added, row by
   * row.
   */
  chunks?: Chunk[]
}

/** Rules by name, in newer options. Any name can be left out, because the save has its rule. */
export type NewerRules<Name extends string, Rule> =
  { readonly [Key in Name]?: Rule | undefined } | Readonly<Record<string, Rule | undefined>>

/** Options that merge into those of a save. They need only what is new or different. */
export interface NewerOptions<
  F extends string = never,
  K extends string = never,
  G extends string = never,
> extends Omit<TileMapOptions<F, K, G>, 'features' | 'buildings' | 'grounds'> {
  /** New features, and changes to saved ones. `false` removes a feature. */
  readonly features?: NewerRules<F, FeatureRule | false> | undefined
  /** New buildings, which need a `slot`, and changes to saved ones. `false` removes a building. */
  readonly buildings?:
    | NewerRules<K, Partial<BuildingRule<NoInfer<F>, NoInfer<G>>> | false>
    | undefined
  /** New grounds. They cannot have a `share`. */
  readonly grounds?: NewerRules<G, GroundRule> | undefined
}

/** The last argument of `TileMap.fromJSON` and `load`. */
export interface ResumeOptions<
  F extends string = never,
  K extends string = never,
  G extends string = never,
> {
  /**
   * Newer options, such as those of an update to your game. They merge into the saved options, so a
   * slot that they name replaces a change by `setSlots`.
   *
   * They cannot change what is already on the map. These throw `invalid-options`, with the option's
   * name as the violation's `path`:
   * - any change to `growth`, `start`, `blockedShare` or `chunks.size`
   * - a change to a ground's `type` or `share`, or a new ground with a `share`
   * - a `maxSize` that is smaller than the map and its claims
   * - `reserveLanes`, `crossings`, `pathLength` or `splits` that the existing paths would break
   * - `features` or `phases` that remove an existing feature, or put it outside its elevation range
   *   or above its cap
   * - `pacing` or `buildings` that would add or remove the plots of existing features
   * - `buildings` that remove an existing building, change its `size`, or have an `on` or `needs`
   *   that it does not meet
   * - `slots` below the number in use
   */
  readonly options?: NewerOptions<F, K, G> | undefined
}
