// The engine's internal types: the state of a run, and the interface of a growth mode.

import type { Violation } from '../../core/violation'
import type { Key } from '../../rng/key'
import type { Heading, TileKey } from '../geometry'
import type { Grid, ReadonlyGrid } from '../grid/grid'
import type { LandSource } from '../grid/noise'
import type { TileTable } from '../grid/tile-table'
import type { LevelPlan } from '../level/read'
import type { LevelTiles } from '../level/tiles'
import type { Chunk, Level } from '../level/types'
import type { GivenOptions, ReportOption } from '../options/merge'
import type { ResolvedTileMapOptions, TileMapOptions } from '../options/types'
import type { TileMapRule } from '../rules'
import type { Area, Bounds, Building, ExpandMove, Point, Tile } from '../types'
import type { FeatureKind } from './kinds'
import type { SavedFeature, TileMapSave } from './save-format'
import type { Front, Step, Track } from './tracks'
import type { TileMapView } from './view'

/** The start or a chunk, with its north-west tile at (x, y). */
export interface Region extends Point {
  /** What a designer wrote for it. A generated chunk has nothing. */
  readonly level: LevelTiles | undefined
}

export interface PlacedChunk extends Region {
  /** Its frozen public form, for `map.chunks` and saves. */
  readonly listed: Chunk
}

/** The level on which a run starts, at (0, 0). */
export interface Start extends Region {
  readonly level: LevelPlan
  /** True if the options give no level. */
  readonly isDefault: boolean
  /** The box around the level. */
  readonly bounds: Bounds
  /** The first step of every route. */
  readonly base: Step
  /** The number of places in the box that have no land. */
  readonly holes: number
  /** With `chunks`, the cells of the box that have no land at all, and so may get a chunk. */
  readonly gaps: ReadonlySet<TileKey>
  /** How many of each feature the level has. */
  readonly featureCounts: ReadonlyMap<string, number>
}

/** The rules of one run. */
export interface Ruleset {
  readonly options: ResolvedTileMapOptions
  readonly growth: Growth
  readonly start: Start
}

/** The rules of a run and its chunks, which together say what a designer wrote for each tile. */
export interface Layout extends Ruleset {
  readonly chunks: TileTable<PlacedChunk>
}

/**
 * A whole run between two moves. A state never changes. A move works on a draft, which becomes the
 * next state and shares with this one all that the move did not touch.
 */
export interface TileMapState extends Layout {
  readonly key: Key
  /** The features in the order in which they spawn. A cell holds an index into this list. */
  readonly kinds: readonly FeatureKind[]
  /** The names of the grounds. A cell holds an index into this list too. */
  readonly grounds: readonly string[]
  readonly landAt: LandSource
  readonly wave: number
  /** The splits that were rolled and have not found room yet. */
  readonly pendingSplits: number
  readonly grid: ReadonlyGrid
  readonly tracks: readonly Track[]
  /** Clockwise. */
  readonly trails: readonly Front[]
  readonly features: TileTable<SavedFeature>
  /** The number of each of `kinds`. */
  readonly counts: readonly number[]
  /** The tiles that `setTile` has changed from the generated land. */
  readonly edited: TileTable<Point>
  /** Each building, at every tile that it covers. */
  readonly buildings: TileTable<Building>
  /** The characters that the buildings' data takes in a save. */
  readonly dataLength: number
  /** How many of each slot the buildings take. */
  readonly slotsUsed: Readonly<Record<string, number | undefined>>
}

/** A state that is being worked on. Only its grid is changed in place; other fields are replaced. */
export type Draft = { -readonly [Field in keyof TileMapState]: TileMapState[Field] } & {
  grid: Grid
  /** The tiles that were written to, some more than once. */
  written: TileKey[]
}

export type Refusal = Violation<TileMapRule> & { ok: false }

/** A map as the validator reads it: by its public fields alone, without knowing how it was made. */
export interface Inspection
  extends Layout,
    Pick<TileMapView<string, string>, 'wave' | 'bounds' | 'base' | 'paths' | 'trails' | 'tileAt'> {
  /** The number of tiles on the map. */
  readonly tileCount: number
  /** The tiles to check, row by row. The loader leaves out those that came straight from the seed. */
  readonly tiles: readonly Tile<string>[]
  /** The elevation that a place will have when it gets land. Only the loader knows this. */
  readonly futureHeight?: (x: number, y: number) => number | undefined
}

export type Report = (rule: TileMapRule, message: string, at?: Point) => void

/** A player's request in a growth mode that picks a path. The mode fills in what is `undefined`. */
export interface Steering {
  readonly edge: Heading | undefined
  readonly track: number | undefined
  readonly design: string | undefined
}

/** What the player chose for an expansion. */
export interface Choice {
  readonly edge: Heading
  /** The indexes of the only tracks that are to grow, if the player named any. */
  readonly grow: readonly number[]
  /** The design that the player plays as a card. */
  readonly design?: string | undefined
}

/** An expansion that has been made in a draft. */
export interface Grown {
  readonly draft: Draft
  /** The new tiles, row by row. */
  readonly newLand: readonly TileKey[]
  readonly extraEdge?: Heading
  /** For a chunk: its tiles, the index of its track, and the name of its design. */
  readonly revealed?: {
    readonly area: Area
    readonly track: number
    readonly design: string | undefined
  }
}

/** Everything that is specific to one growth mode. No other code checks which mode a run has. */
export interface Growth {
  /** The level on which a run starts, unless its options give one. */
  defaultStart(options: ResolvedTileMapOptions): Level
  /**
   * The noise below which land is blocked, measured for a `blockedShare` of 0, 0.1, 0.2 and so on. The
   * last entry blocks all the land, so it marks the highest share that has an effect.
   */
  readonly blockedBelow: readonly number[]
  /**
   * A factor for `blockedShare` before it is looked up in that list, for a mode whose options
   * change how much land the roads clear. Such a mode checks its maximum share itself.
   */
  blockedScale?(options: ResolvedTileMapOptions): number
  /** The options that could have no effect. Any value but the default is refused. */
  readonly unusedOptions: readonly (keyof TileMapOptions)[]
  /** Whether the map ever gets more land than its level has. */
  readonly addsLand: boolean
  /** Whether its reserved tiles are trails, which become roads from the base, and not lanes. */
  readonly hasTrails: boolean
  /** The minimum number of tiles of a branch beyond its fork, if that is not the usual 3. */
  readonly minBranchSteps?: number
  /** Throws `invalid-options` for levels that it cannot use. The options of a save pass here too. */
  checkLevels?(ruleset: Ruleset): void
  /** Reports any other fault of a caller's options, such as a start that it cannot grow from. */
  checkOptions(ruleset: Ruleset, given: GivenOptions, report: ReportOption): void

  /** Adds its lanes or trails to a new run, which has the land, roads and features of its level. */
  begin(draft: Draft): void
  /** Puts back the land of a saved run, before the roads. */
  restoreLand(draft: Draft, save: TileMapSave): void
  /** The cell that an unfinished path claims from its end, where paths claim cells. */
  claimBeyond?(options: ResolvedTileMapOptions, end: Point): Area | undefined

  /** Every expand move that is legal now. */
  expansions(state: TileMapState): ExpandMove[]
  /** Makes a choice of a path, a direction and a design, or refuses. Without it, a move has only a side. */
  steer?(state: TileMapState, steering: Steering): Choice | Refusal
  /**
   * Adds the land, roads and features of one expansion. It returns `undefined` if that is not
   * legal.
   */
  expand(state: TileMapState, choice: Choice): Grown | undefined

  /** Whether the player may lay more steps at the end of a track. */
  mayLengthen(track: Track): boolean
  /**
   * Why the player may not branch from a road at a place, or cross it, if this mode forbids that.
   */
  refusalToJoin(place: Point): Refusal | undefined
  /** Gives a track that the player has laid in a draft its lane and its `isComplete`, or refuses its end. */
  endLaidTrack(draft: Draft, track: Track): Track | Refusal

  /** Whether a path must have a lane. */
  needsLane(options: ResolvedTileMapOptions, isComplete: boolean): boolean
  /** Whether a path of this many tiles may be finished, or unfinished. */
  mayHaveLength(options: ResolvedTileMapOptions, length: number, isComplete: boolean): boolean
  /** The validator's checks of its own rules, and of which places have land. */
  check(map: Inspection, report: Report): void
}
