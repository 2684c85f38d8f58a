import type { IntRange } from '../../core/range'
import type { Level } from '../level/types'
import type { BuildingKind, MapFeature } from '../types'

/** How often one feature spawns, and how many there can be. */
export interface SpawnRule {
  /** The chance, from 0 to 1, for each new terrain tile. Features never spawn on existing land. */
  readonly spawnChance: number
  /** The cap: the feature stops spawning when the whole map has this many. */
  readonly maxTotal: number
}

/** The features that spawn in one phase, by name. */
export type Spawns = Readonly<Record<string, SpawnRule>>

/** Which features spawn, from one wave until the next phase. */
export interface Phase<F extends string = never> {
  /** The first wave of the phase, from 1. It applies to the expansion that ends this wave. */
  readonly fromWave: number
  /**
   * The chance and the cap of each feature. A feature that is left out does not spawn in this
   * phase.
   */
  readonly spawns: { readonly [Kind in MapFeature | F]?: SpawnRule | undefined }
}

/**
 * How often a new path appears, from one wave until the next entry.
 *
 * With `wander`, it forks from the last three tiles of a path, and starts with at least 3 steps.
 * With `chunks`, it forks inside the new chunk, towards a free side. With `fronts`, a trail opens.
 */
export interface SplitRule {
  /** The first wave of this entry, from 1. It applies to the expansion that ends this wave. */
  readonly fromWave: number
  /**
   * The chance, from 0 to 1, that an expansion adds a path. Its portal is active from the next
   * wave. A split that does not fit waits until it does, except with `fronts`, which skips it.
   */
  readonly chance: number
  /**
   * The maximum number of paths, from 1 to 64. It includes the first path, so a `chance` above 0
   * needs at least 2. It also limits `branch`. A later, lower maximum removes no paths.
   */
  readonly maxPaths: number
}

/**
 * A target number of one feature at one wave. The count rises evenly, and aims to reach it three
 * waves early.
 */
export interface Milestone {
  /** The map should have `count` when this wave ends. */
  readonly wave: number
  /** A `[min, max]` range. Each run picks one number from it. */
  readonly count: IntRange
}

/** One chance and one cap for a feature, for the rest of the run. */
export interface FeatureSpawn extends SpawnRule {
  /** It first spawns in the expansion that ends this wave. Default: 1. */
  readonly fromWave?: number | undefined
}

/**
 * One kind of feature. It spawns if it has `spawn` or `milestones`, or is named in `phases`.
 * Otherwise it has no cap, and appears only through `initial`, a level or `setTile`.
 */
export interface FeatureRule {
  /**
   * The `[min, max]` height of its tile, within 0 to 6. It prefers tiles near this range, and
   * raises or lowers its tile into it. For your own feature the default is `[0, 6]`.
   */
  readonly elevation?: IntRange | undefined
  /**
   * The `[min, max]` number that is placed at random on the start. Houses go around the base.
   * Default: `[0, 0]` for your own feature, and for every feature if you give `start`.
   *
   * The default start has room for 22 features and plots, of which 7 can be houses. With `fronts`
   * it has room for 16 and 4. If it is crowded, fewer may be placed.
   */
  readonly initial?: IntRange | undefined
  /**
   * Target counts, in order of wave. They need `pacing`, and cannot be above your own cap or below
   * an earlier count. After the last milestone, the feature continues to its cap.
   *
   * If the default `phases` cannot reach them, the feature spawns with a chance of 1. Its cap is
   * then your highest count, or the default cap if that is higher. A built-in feature loses its
   * default milestones if you give it `spawn`, or a higher cap in `phases`.
   */
  readonly milestones?: readonly Milestone[] | undefined
  /** Its chance and its cap. This replaces everything that `phases` says about this feature. */
  readonly spawn?: FeatureSpawn | undefined
}

/** Your own kind of terrain or blocked land, such as water, swamp or a pad for towers. */
export interface GroundRule {
  /**
   * The type of its tiles. Features can spawn on a `terrain` ground. A path does not clear a
   * `blocked` ground beside it.
   */
  readonly type: 'terrain' | 'blocked'
  /**
   * The share, from 0 to 1, of new land of that type that gets this ground, in patches. The shares
   * of one type can add up to at most 1. Default: 0, so it appears only through a level, a plot or
   * `setTile`.
   */
  readonly share?: number | undefined
}

/** How a map grows. See {@link TileMapOptions.growth}. */
export type GrowthName = 'wander' | 'fronts' | 'chunks' | 'none'

/**
 * A hand-made chunk. It is a level of `size` by `size` tiles, without a base, and is rotated and
 * mirrored to fit. Its roads must be joined, and may touch the edge only at the middle of a side.
 *
 * - With road on two sides, it is used where it leads in the chosen direction.
 * - With three or four, it is used when a split is due and `maxPaths` has room.
 * - With one, it is used for a path that cannot continue. Only such a design can have a dead end,
 *   which becomes the portal.
 *
 * No features spawn on it. Its own features can go above their caps.
 */
export interface ChunkDesign<F extends string = string, G extends string = string>
  extends Level<F, G> {
  /**
   * How likely it is, relative to the other designs that fit and to `generated`. From 0 to
   * 1,000,000. With 0 it is used only when an expansion names it as `design`. Default: 1.
   */
  readonly weight?: number | undefined
  /** The first wave whose expansion can pick it at random. Default: 1. */
  readonly fromWave?: number | undefined
  /** The last wave whose expansion can pick it at random. By default there is no limit. */
  readonly untilWave?: number | undefined
}

/** The settings for `growth: 'chunks'`. */
export interface ChunkOptions<F extends string = never, G extends string = never> {
  /** The width and height of a chunk in tiles: 5, 7, 9, 11, 13 or 15. Default: 7. */
  readonly size?: number | undefined
  /**
   * The weight of a generated chunk, relative to the designs. Default: 1. With 0, a chunk is
   * generated only where no design fits. Your designs must then contain the features and a fork.
   */
  readonly generated?: number | undefined
  /**
   * Up to 1,000 hand-made chunks, by name. In newer options for a save, a design replaces the whole
   * saved one, and `false` removes it. Chunks that are already on the map do not change.
   */
  readonly designs?: Readonly<Record<string, ChunkDesign<F, G> | false | undefined>> | undefined
}

/** {@link ChunkOptions} with the defaults filled in. */
export interface ResolvedChunkOptions<F extends string = string, G extends string = string> {
  /** The width and height of a chunk in tiles. */
  readonly size: number
  /** The weight of a generated chunk. */
  readonly generated: number
  /** The hand-made chunks by name, with the spaces removed from their rows. */
  readonly designs: Readonly<Record<string, ChunkDesign<F, G>>>
}

/** One kind of building. */
export interface BuildingRule<F extends string = never, G extends string = never> {
  /** The name of the slot that it uses, from the `slots` option. */
  readonly slot: string
  /**
   * A feature that must be beside one of its tiles. Diagonal tiles do not count. Several buildings
   * can share one feature.
   */
  readonly needs?: MapFeature | F | undefined
  /**
   * Its `[width, height]` in tiles, each from 1 to 16. It is placed by its north-west tile, and all
   * its tiles must have the same elevation. Default: `[1, 1]`. With `fronts`, the start keeps room
   * for the largest building that fits between the trails.
   */
  readonly size?: readonly [width: number, height: number] | undefined
  /**
   * Where it can be built: `terrain` (with any ground), `path`, the name of a ground, or an array
   * of those. The ground can be a blocked one, such as water. Default: `terrain`.
   *
   * `path` makes a trap. A trap does not block enemies, can be on a portal, and must be one tile
   * wide.
   */
  readonly on?: 'terrain' | 'path' | G | readonly ('terrain' | 'path' | G)[] | undefined
}

/**
 * The rules of a run, as plain JSON. Objects merge into the defaults field by field, and arrays
 * replace them. An option that could have no effect throws `invalid-options`. So does a name that
 * differs from a known one only by case.
 *
 * `features`, `buildings`, `grounds` and `slots` can each have 100 names, including the built-in
 * ones. An array can have 1,000 entries.
 *
 * `F`, `K` and `G` are the names of your own features, buildings and grounds. TypeScript infers
 * them from the keys.
 */
export interface TileMapOptions<
  F extends string = never,
  K extends string = never,
  G extends string = never,
> {
  /** The path of the JSON Schema, for your editor. The library ignores it. */
  readonly $schema?: string | undefined
  /**
   * How the map grows after each wave. Default: `wander`.
   *
   * With `wander`, the player picks a side for new land, and the paths wind over the whole map.
   * With `fronts`, each side has its own road, which grows when the player picks that side. With
   * `chunks`, the player picks a path, and a square of land is added at its end. With `none`, the
   * map never grows, and you end each wave with `endWave`.
   */
  readonly growth?: GrowthName | undefined
  /**
   * A hand-made level to start on. Default: 5 by 5 tiles, or one chunk, with a road to the
   * north. It is not allowed with `fronts`.
   *
   * With `chunks`, it must be made of whole chunks, and a chunk of only `_` is empty. Each road
   * must end at the middle of a chunk's side, with no land beyond it.
   */
  readonly start?: Level<NoInfer<F>, NoInfer<G>> | undefined
  /** Only with `growth: 'chunks'`: the size of a chunk, and your own designs. */
  readonly chunks?: ChunkOptions<NoInfer<F>, NoInfer<G>> | undefined
  /**
   * The maximum `[width, height]` of the map in tiles. An expansion adds only the rows that fit,
   * and is refused if none do. By default there is only the limit of 4,096 per side. It is not
   * allowed with `growth: 'none'`.
   */
  readonly maxSize?: readonly [width: number, height: number] | undefined
  /**
   * Your own kinds of terrain and blocked land, by name. A tile has the name as its `ground`. By
   * default there are none.
   */
  readonly grounds?: { readonly [Name in G]: GroundRule | undefined } | undefined
  /**
   * How many rows an expansion adds. Each wave picks one entry at random, so repeat a number to
   * make it more likely. Only for `wander` and `fronts`. Default: `[1, 1, 2, 2, 3]`.
   */
  readonly depth?: readonly number[] | undefined
  /**
   * The maximum number of tiles that a path gains in an expansion: a number or a `[min, max]`
   * range, from 1 to 64. Default: `[3, 5]`. Only for `wander` and `fronts`.
   *
   * With `wander`, the unfinished path that is farthest from the chosen side grows only if no other
   * does. With `fronts`, a road always gains at least one tile for each new row.
   */
  readonly pathGrowth?: number | IntRange | undefined
  /**
   * The `length` at which a path is finished: a number or a `[min, max]` range, of at least 4. Each
   * path picks its own from the range. Only for `wander`. By default paths grow for the whole run.
   */
  readonly pathLength?: number | IntRange | undefined
  /**
   * When new paths appear, in order of `fromWave`. There are no splits before the first entry.
   *
   * By default the chance is 0.2 from wave 11, 0.3 from wave 21 and 0.4 from wave 31. `maxPaths` is
   * 1 at first, and then 2, 3 and 4.
   */
  readonly splits?: readonly SplitRule[] | undefined
  /**
   * When features spawn, in order of `fromWave`. Nothing spawns before the first entry. A later,
   * lower cap removes nothing. Default: `SPAWN_RULES`, with phases from waves 1, 16, 26 and
   * 36.
   */
  readonly phases?: readonly Phase<NoInfer<F>>[] | undefined
  /**
   * The kinds of feature, by name. A new name adds your own. `false` removes a feature, with its
   * spawns and the buildings that need it. In an expansion, your own features spawn first, in order
   * of name.
   */
  readonly features?: { readonly [Kind in F]: FeatureRule | false | undefined } | undefined
  /**
   * The kinds of building, by name. A new name adds your own, which needs a `slot`. `false` removes
   * a building.
   */
  readonly buildings?:
    | {
        readonly [Kind in K]:
          | (Kind extends BuildingKind
              ? Partial<BuildingRule<NoInfer<F>, NoInfer<G>>>
              : BuildingRule<NoInfer<F>, NoInfer<G>>)
          | false
          | undefined
      }
    | undefined
  /**
   * The maximum number of buildings for each kind of slot. Some building must use each slot that
   * you add. Default: `{ tower: 15, support: 12 }`.
   */
  readonly slots?: Readonly<Record<string, number | undefined>> | undefined
  /**
   * The share of the map that is blocked, as measured after 45 default expansions. Default: 0.37.
   *
   * Paths clear the land beside them, so there is a maximum. It is 0.7 with `wander` and 0.8 with
   * `fronts`, and the real share is then about 0.1 lower. With `chunks` it goes from 0.48 for size
   * 7 to 0.73 for size 15. Size 5 accepts 0.37, but reaches only 0.34.
   */
  readonly blockedShare?: number | undefined
  /**
   * Spreads the features over the run, so that they do not reach their caps in the first waves.
   * Default: true.
   *
   * Each feature follows its `milestones`, and an expansion adds at most one of each kind. It can
   * add more if a milestone needs that, or if the cap could not be reached by wave 40. With
   * `fronts`, a map that is over three times as long as it is wide gets fewer.
   *
   * A feature that a building needs also gets a plot, which is a tile beside it that is kept free
   * for building. If that building needs a terrain ground, the plot gets that ground.
   */
  readonly pacing?: boolean | undefined
  /**
   * Only for `wander`: keeps a straight lane free from each unfinished path's portal to an edge, so
   * that buildings can never enclose it. Default: true. A level's road with no room for a lane first
   * winds towards the nearest edge, and is finished if it cannot.
   *
   * With `false`, an enclosed path is finished, and a path that is stuck on an edge waits for that
   * side to grow.
   */
  readonly reserveLanes?: boolean | undefined
  /**
   * Lets a path cross a straight piece of path at a right angle. Enemies stay on their own route
   * there. Default: true. With `fronts` paths never cross, and `false` is not allowed.
   */
  readonly crossings?: boolean | undefined
}

/** A {@link FeatureRule} with the defaults filled in. Its `spawn` is moved into `phases`. */
export interface ResolvedFeatureRule {
  /** The `[min, max]` height of its tile. */
  readonly elevation: IntRange
  /** The `[min, max]` number that is placed at random on the start. */
  readonly initial: IntRange
  /** The target counts, in order of wave. */
  readonly milestones: readonly Milestone[]
}

/**
 * Checked and frozen options, with the defaults filled in. You can pass them as options again.
 * {@link TileMapOptions} describes each field in full.
 */
export interface ResolvedTileMapOptions<
  F extends string = string,
  K extends string = string,
  G extends string = string,
> {
  /** How the map grows. It is left out for `wander`. */
  readonly growth?: Exclude<GrowthName, 'wander'>
  /** The starting level, if you gave one, with the spaces removed from its rows. */
  readonly start?: Level<F, G>
  /** With `growth: 'chunks'`, the size of a chunk and the designs. */
  readonly chunks?: ResolvedChunkOptions<F, G>
  /** The maximum `[width, height]` of the map, if you gave one. */
  readonly maxSize?: readonly [width: number, height: number]
  /** Your own kinds of terrain and blocked land, if you gave any. */
  readonly grounds?: Readonly<Record<G, GroundRule>>
  /** How many rows an expansion adds. Each wave picks one entry at random. */
  readonly depth: readonly number[]
  /** The range of the maximum number of tiles that a path gains in an expansion. */
  readonly pathGrowth: IntRange
  /** The range of the `length` at which a path is finished, if you gave one. */
  readonly pathLength?: IntRange
  /** When new paths appear. */
  readonly splits: readonly SplitRule[]
  /** When features spawn. This includes each feature's `spawn`. */
  readonly phases: readonly Phase<F>[]
  /** The kinds of feature. A built-in one that was removed is `false`. */
  readonly features: Readonly<Record<MapFeature | F, ResolvedFeatureRule | false>>
  /**
   * The kinds of building. A built-in one that was removed is `false`. `size` and `on` are left out
   * where they have the default value.
   */
  readonly buildings: Readonly<Record<BuildingKind | K, BuildingRule<F, G> | false>>
  /** The maximum number of buildings for each kind of slot, including changes by `setSlots`. */
  readonly slots: Readonly<Record<string, number>>
  /** The share of the map that is blocked, as measured after 45 default expansions. */
  readonly blockedShare: number
  /** Whether features are spread over the run, and get plots. */
  readonly pacing: boolean
  /** Whether each unfinished path has a lane. It applies only to `wander`. */
  readonly reserveLanes: boolean
  /** Whether paths may cross. */
  readonly crossings: boolean
}

/** The names in one field of an options type. It is `string` if TypeScript cannot know them. */
export type KindsIn<Options, Field extends string> = unknown extends Options
  ? string
  : Options extends string
    ? string
    : Field extends keyof Options
      ? unknown extends Options[Field]
        ? string
        : keyof NonNullable<Options[Field]> & string
      : never
