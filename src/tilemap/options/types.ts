import type { IntRange } from '../../core/range'
import type { Level } from '../level/types'
import type { BuildingKind, MapFeature } from '../types'

/** How one feature spawns in one phase. */
export interface SpawnRule {
  /** The chance, from 0 to 1, for each new terrain tile. */
  readonly spawnChance: number
  /** The most that the whole map may hold. */
  readonly maxTotal: number
}

/** The features that spawn in one phase, by name. */
export type Spawns = Readonly<Record<string, SpawnRule>>

/** The spawns from one wave until the next phase. */
export interface Phase<F extends string = never> {
  /** Its first wave. */
  readonly fromWave: number
  /** What spawns in it. A kind that is left out does not. */
  readonly spawns: { readonly [Kind in MapFeature | F]?: SpawnRule | undefined }
}

/** How paths split from one wave until the next entry. */
export interface SplitRule {
  /** Its first wave. */
  readonly fromWave: number
  /** The chance, from 0 to 1, of a split in an expansion. */
  readonly chance: number
  /** No split makes more paths than this: 1 to 64. */
  readonly maxPaths: number
}

/** How many of a feature a paced run should have by some wave. */
export interface Milestone {
  /** The wave by whose end they stand. */
  readonly wave: number
  /** Each run draws its count from this range. */
  readonly count: IntRange
}

/** How one feature spawns for the rest of a run. */
export interface FeatureSpawn extends SpawnRule {
  /** The first wave at whose end it spawns. Default 1. */
  readonly fromWave?: number | undefined
}

/** One kind of feature. It spawns if it has `spawn` or `milestones`, or `phases` names it. */
export interface FeatureRule {
  /** The band, within 0 to 6, in which its tile lies. For a game's own kind, any by default. */
  readonly elevation?: IntRange | undefined
  /** How many are scattered on the start. For a game's own kind, or with `start`, none by default. */
  readonly initial?: IntRange | undefined
  /** The counts that pacing leads up to, by rising wave. The default caps rise to let it reach them. */
  readonly milestones?: readonly Milestone[] | undefined
  /** Its chance and its cap, in place of whatever `phases` says of this kind. */
  readonly spawn?: FeatureSpawn | undefined
}

/** A kind of terrain or of blocked land, such as water, swamp or a pad for towers. */
export interface GroundRule {
  /** The type of its tiles. */
  readonly type: 'terrain' | 'blocked'
  /** Its part, from 0 to 1, of the land of that type as it is generated, in patches. Default 0. */
  readonly share?: number | undefined
}

/** The name of a way of growing. */
export type GrowthName = 'wander' | 'fronts' | 'chunks' | 'none'

/** A chunk that a designer wrote. It has no base, and its roads end at the middles of its sides. */
export interface ChunkDesign<F extends string = string, G extends string = string>
  extends Level<F, G> {
  /** Its odds among the designs that fit. With 0 it is only played as a card. Default 1. */
  readonly weight?: number | undefined
  /** The first wave at whose end the seed may draw it. Default 1. */
  readonly fromWave?: number | undefined
  /** The last such wave. By default there is none. */
  readonly untilWave?: number | undefined
}

/** How a map grows by chunks. */
export interface ChunkOptions<F extends string = never, G extends string = never> {
  /** The tiles along a chunk's side: an odd number from 5 to 15. Default 7. */
  readonly size?: number | undefined
  /** The weight of a generated chunk beside the designs. With 0, one comes only where no design fits. Default 1. */
  readonly generated?: number | undefined
  /** The game's own chunks, by name. `false` drops one that a save has. */
  readonly designs?: Readonly<Record<string, ChunkDesign<F, G> | false | undefined>> | undefined
}

/** {@link ChunkOptions} with every field given. */
export interface ResolvedChunkOptions<F extends string = string, G extends string = string> {
  /** The tiles along a chunk's side. */
  readonly size: number
  /** The weight of a generated chunk. */
  readonly generated: number
  /** The game's own chunks, without spaces. */
  readonly designs: Readonly<Record<string, ChunkDesign<F, G>>>
}

/** One kind of building. */
export interface BuildingRule<F extends string = never, G extends string = never> {
  /** The key in `slots` of which it takes one. */
  readonly slot: string
  /** The feature that must stand beside it. */
  readonly needs?: MapFeature | F | undefined
  /** The tiles that it covers, each from 1 to 16, all at one elevation. Default `[1, 1]`. */
  readonly size?: readonly [width: number, height: number] | undefined
  /**
   * What it stands on: `terrain` of any ground, `path`, a ground, or a list of those. `path` makes a
   * trap, which blocks nobody. Default `terrain`.
   */
  readonly on?: 'terrain' | 'path' | G | readonly ('terrain' | 'path' | G)[] | undefined
}

/**
 * The rules of a run, as plain JSON. Records merge into the defaults field by field, and lists
 * replace them. `F`, `K` and `G`, the game's own features, buildings and grounds, are inferred from the keys.
 */
export interface TileMapOptions<
  F extends string = never,
  K extends string = never,
  G extends string = never,
> {
  /** Where an editor finds the JSON Schema. It is ignored. */
  readonly $schema?: string | undefined
  /**
   * How paths grow. Under `wander`, the default, they wind through all the land and fork. Under
   * `fronts`, each side has a road of its own, which grows when that side is chosen. Under `chunks`, the
   * player picks a road, and a chunk is revealed at its end. Under `none`, the start is the whole map.
   */
  readonly growth?: GrowthName | undefined
  /** The level on which a run starts. By default it is 5 by 5 tiles with a road to the north. */
  readonly start?: Level<NoInfer<F>, NoInfer<G>> | undefined
  /** Under `chunks`, their size and the game's own designs. */
  readonly chunks?: ChunkOptions<NoInfer<F>, NoInfer<G>> | undefined
  /** The most columns and rows that the map may have. By default only the limit of 4,096 holds. */
  readonly maxSize?: readonly [width: number, height: number] | undefined
  /** The game's kinds of terrain and of blocked land. */
  readonly grounds?: { readonly [Name in G]: GroundRule | undefined } | undefined
  /** The rows that an expansion adds, picked evenly from this list. Default `[1, 1, 2, 2, 3]`. */
  readonly depth?: readonly number[] | undefined
  /** The most tiles that a path gains in an expansion, from 1 to 64. Default `[3, 5]`. */
  readonly pathGrowth?: number | IntRange | undefined
  /** The tiles, 4 or more, at which a path is finished. By default paths grow for the whole run. */
  readonly pathLength?: number | IntRange | undefined
  /** When paths split, by rising wave. Before the first entry none does. */
  readonly splits?: readonly SplitRule[] | undefined
  /** When features spawn, by rising wave. Before the first entry none does. */
  readonly phases?: readonly Phase<NoInfer<F>>[] | undefined
  /** The kinds of feature. `false` drops one, with its spawns and the buildings that need it. */
  readonly features?: { readonly [Kind in F]: FeatureRule | false | undefined } | undefined
  /** The kinds of building. `false` drops one. */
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
  /** How many buildings each kind of slot allows. Default `{ tower: 15, support: 12 }`. */
  readonly slots?: Readonly<Record<string, number | undefined>> | undefined
  /** The part of the map that is blocked after 45 default expansions, up to 0.7, 0.8 under `fronts`, or 0.48 under `chunks` of 7. Default 0.37. */
  readonly blockedShare?: number | undefined
  /** Spreads features over the run, and keeps a plot beside each that powers a building. Default true. */
  readonly pacing?: boolean | undefined
  /** Keeps a lane from each portal to an edge, so that no path is ever shut in. Default true. */
  readonly reserveLanes?: boolean | undefined
  /** Lets a path cross a straight stretch at a right angle. Default true. */
  readonly crossings?: boolean | undefined
}

/** A {@link FeatureRule} with every field given. */
export interface ResolvedFeatureRule {
  /** The band in which its tile lies. */
  readonly elevation: IntRange
  /** How many stand on the starting ground. */
  readonly initial: IntRange
  /** The counts that pacing leads up to. */
  readonly milestones: readonly Milestone[]
}

/** Checked, complete and frozen options. Given as options again, they mean the same. */
export interface ResolvedTileMapOptions<
  F extends string = string,
  K extends string = string,
  G extends string = string,
> {
  /** How paths grow. It is left out for `wander`. */
  readonly growth?: Exclude<GrowthName, 'wander'>
  /** The starting level, without spaces, if one was given. */
  readonly start?: Level<F, G>
  /** Under `chunks`, their size and designs. */
  readonly chunks?: ResolvedChunkOptions<F, G>
  /** The most columns and rows, if they were given. */
  readonly maxSize?: readonly [width: number, height: number]
  /** The kinds of terrain and of blocked land, if any were given. */
  readonly grounds?: Readonly<Record<G, GroundRule>>
  /** The rows that an expansion adds, picked evenly. */
  readonly depth: readonly number[]
  /** The most tiles that a path gains in an expansion. */
  readonly pathGrowth: IntRange
  /** The tiles at which a path is finished, if there is such a length. */
  readonly pathLength?: IntRange
  /** When paths split. */
  readonly splits: readonly SplitRule[]
  /** When features spawn, with each feature's `spawn` written in. */
  readonly phases: readonly Phase<F>[]
  /** The kinds of feature; `false` for one that was dropped. */
  readonly features: Readonly<Record<MapFeature | F, ResolvedFeatureRule | false>>
  /** The kinds of building; `false` for one that was dropped. */
  readonly buildings: Readonly<Record<BuildingKind | K, BuildingRule<F, G> | false>>
  /** How many buildings each kind of slot allows. */
  readonly slots: Readonly<Record<string, number>>
  /** The part of the map that is blocked after 45 default expansions. */
  readonly blockedShare: number
  /** Whether features are spread over the run, and keep plots. */
  readonly pacing: boolean
  /** Whether each portal keeps a lane. */
  readonly reserveLanes: boolean
  /** Whether paths may cross. */
  readonly crossings: boolean
}

/** The keys of one field of some options: any string, where the compiler cannot see them. */
export type KindsIn<Options, Field extends string> = unknown extends Options
  ? string
  : Options extends string
    ? string
    : Field extends keyof Options
      ? unknown extends Options[Field]
        ? string
        : keyof NonNullable<Options[Field]> & string
      : never
