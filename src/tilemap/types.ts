/** The four directions, clockwise from north. North is -y and east is +x. */
export const DIRECTIONS = Object.freeze(['north', 'east', 'south', 'west'] as const)
/** A side of the map, or the direction of a step. North is -y and east is +x. */
export type Direction = (typeof DIRECTIONS)[number]

/** The types of tile. An expansion changes a type only from blocked to terrain, or to path. */
export const TileType = Object.freeze({
  /** Enemies walk here. Only a trap (a building with `on: 'path'`) can be built here. */
  PATH: 'path',
  /** Open land, which can have a building or a feature. */
  TERRAIN: 'terrain',
  /**
   * Land that has no features, and no buildings unless their `on` names its ground. A path or a
   * trail turns plain blocked land on the eight tiles around it into terrain. It does not clear a
   * ground, or blocked land that a level or a design contains.
   */
  BLOCKED: 'blocked',
  /** The tile that the player defends. A map has one, and every route ends there. */
  BASE: 'base',
} as const)
/** The type of a tile: `path`, `terrain`, `blocked` or `base`. */
export type TileType = (typeof TileType)[keyof typeof TileType]

/** The built-in features. A feature is a resource on a terrain tile. Nothing can be built on it. */
export const MapFeature = /* @__PURE__ */ Object.freeze({
  /** A `power_siphon` needs one beside it. By default it is at elevation 2 to 3. */
  MANA_CRYSTAL: 'mana_crystal',
  /**
   * No built-in building needs one. By default it is at elevation 0 to 4, and 2 to 4 start around
   * the base.
   */
  HOUSE: 'house',
  /** A `repair_station` needs one beside it. By default it is at elevation 3 to 5. */
  IRON_VEIN: 'iron_vein',
  /**
   * A `mainframe` needs one beside it. By default it is at elevation 1 to 4, and spawns from wave
   * 16.
   */
  GRAVE: 'grave',
  /**
   * A `research_lab` needs one beside it. By default it is at elevation 4 to 6, and spawns from
   * wave 26.
   */
  OCCULT_SHRINE: 'occult_shrine',
} as const)
/** The name of a built-in feature. */
export type MapFeature = (typeof MapFeature)[keyof typeof MapFeature]

/**
 * The name of a built-in building. A `tower` uses a `tower` slot. The others use a `support` slot,
 * and need their {@link MapFeature} on one of the four tiles beside them.
 */
export type BuildingKind =
  'tower' | 'power_siphon' | 'repair_station' | 'mainframe' | 'research_lab'

/**
 * The position of a tile. The top left tile of the start is (0, 0). A tile's coordinates never
 * change, so they become negative when the map grows north or west.
 */
export interface Point {
  /** The column. It increases to the east. */
  readonly x: number
  /** The row. It increases to the south. */
  readonly y: number
}

/** A rectangle of tiles. All four limits are inclusive. */
export interface Area {
  /** The x of the first (west) column. */
  readonly minX: number
  /** The y of the first (north) row. */
  readonly minY: number
  /** The x of the last (east) column. */
  readonly maxX: number
  /** The y of the last (south) row. */
  readonly maxY: number
}

/**
 * The bounding box of a map. With `chunks`, or a level with holes, some positions in it have no
 * tile.
 */
export interface Bounds extends Area {
  /** The number of columns. */
  readonly width: number
  /** The number of rows. */
  readonly height: number
}

/**
 * A building on the map. For a large building, `x` and `y` are its north-west tile. `K` is the
 * names of your own buildings.
 */
export interface Building<K extends string = string> extends Point {
  /** Its key in the `buildings` option. */
  readonly kind: BuildingKind | K
  /**
   * Your own data, such as an upgrade level. It can be any plain JSON, and is saved with the map.
   * The map stores a frozen copy, with sorted keys and without fields that are `undefined`.
   *
   * One building's data can be 64 levels deep, with 65,536 values and characters. The data of all
   * buildings together can be 32 MB of JSON.
   */
  readonly data?: unknown
}

/**
 * A copy of one tile. It does not change when the map does. `F`, `K` and `G` are the names of your
 * own features, buildings and grounds.
 */
export interface Tile<
  F extends string = never,
  K extends string = string,
  G extends string = string,
> {
  /** The column. It increases to the east, and can be negative. */
  x: number
  /** The row. It increases to the south, and can be negative. */
  y: number
  /**
   * `path`, `terrain`, `blocked` or `base`. A trail is `terrain`, and a portal is on a `path` tile.
   */
  type: TileType
  /**
   * The height, a whole number from 0 to 6. It is a tower's damage bonus, and does not block range
   * or walking. Neighbours differ by at most 1, unless one has a feature or a level sets their
   * heights. Only `setTile` changes the height of an existing tile.
   */
  elevation: number
  /**
   * A name from the `grounds` option. Plain land has none. A path or a trail keeps the ground that
   * it crosses, so you can draw it as a bridge.
   */
  ground?: G
  /** The feature on this tile, if there is one. */
  feature?: MapFeature | F
  /** The building on this tile, if there is one. Every tile of a large building has it. */
  occupied?: Building<K>
  /**
   * `true` on a lane or a trail. The tile is kept free for a path, so no tower, other building or
   * feature can go on it.
   */
  reserved?: true
  /** `true` on a {@link Trail}. Such a tile is also `reserved`. */
  trail?: true
  /**
   * `true` on a plot, which is a tile beside a feature that is kept free for a building. No path,
   * lane or feature can go on it. Any building for terrain can.
   */
  plot?: true
}

/**
 * Where the enemies of a path appear. It is on the last tile of the path, and moves when the path
 * grows. It does not block enemies.
 */
export interface Portal extends Point {
  /** `portal_0`, `portal_1` and so on. The number is the index of its path in `paths`. */
  readonly id: string
  /** The id of its path. */
  readonly pathId: string
  /**
   * The first wave in which it spawns enemies. It is listed before that wave too, so compare this
   * with `map.wave`.
   */
  readonly spawnWave: number
  /** Enemies per second: `1 + spawnWave / 50`. It does not change during the run. */
  readonly spawnRate: number
  /**
   * The direction of its lane, which is a straight line of `reserved` tiles from here to the edge
   * of the map. Only an unfinished path with `growth: 'wander'` and `reserveLanes` has one. A road
   * from a level has none until a straight line is free.
   */
  readonly lane?: Direction
}

/**
 * One road, from the base or a fork to a portal. It does not change when the map does. A branch
 * contains only its own tiles: use `map.route(id)` for the whole way to the base.
 */
export interface Path {
  /** `main_path_0`, then `path_1`, `path_2` and so on. */
  readonly id: string
  /**
   * The id of the path that it branches from. The first path has none. Neither does a path with
   * `growth: 'fronts'`, or a level's road that starts at the base.
   */
  readonly parentId?: string
  /** The direction of its first step. */
  readonly direction: Direction
  /**
   * Its own tiles, from the base or the fork (included) to the portal. Enemies walk the other way.
   */
  readonly tiles: readonly Point[]
  /**
   * The number of `tiles`. For a branch, this does not include the way from the fork to the base.
   * For the distance that enemies walk, use `routeLength`.
   */
  readonly length: number
  /**
   * The number of steps that enemies walk from the portal to the base, along parent paths too. It
   * is `map.route(id).length - 1`. For a path that starts at the base, it is also `length - 1`.
   */
  readonly routeLength: number
  /** Its first tile, which is the base or the fork. */
  readonly start: Point
  /** Its last tile, where the portal is. */
  readonly end: Point
  /**
   * `true` if the path is finished, so expansions no longer make it longer. Its portal stays
   * active. With `wander`, a split can still branch from it.
   */
  readonly isComplete: boolean
  /** The portal at its end. */
  readonly portal: Portal
  /**
   * With `growth: 'chunks'`, the empty area where its next chunk will be. A finished path has none.
   */
  readonly claim?: Area
}

/**
 * With `growth: 'fronts'`, a road that is not open yet. It has no portal and no enemies. Its tiles
 * are `reserved` terrain, so towers and other buildings are refused there.
 *
 * A split turns the longest trail of at least 8 tiles into a path. Among equals it takes the first,
 * clockwise from north. If there is no such trail, the split is skipped.
 */
export interface Trail {
  /** The side of the map where it ends. It grows when the map expands on that side. */
  readonly direction: Direction
  /** Its tiles, from the one beside the base to the edge of the map. */
  readonly tiles: readonly Point[]
}

/** What the player can choose in an expansion, in addition to the direction. */
export interface ExpansionChoice {
  /**
   * With `wander`, the ids of the only paths that grow. They head for the chosen side, if there is
   * a way. A split can still add a path. If none of them can grow, the expansion is the normal one.
   *
   * The depth, the split and the features are not rolled again. A feature is left out if the paths
   * now leave no room for it. With `fronts` this field has no effect, and with `chunks` it is an
   * error.
   */
  readonly grow?: readonly string[] | undefined
  /**
   * Only with `chunks`: the path that grows. Default: the path with the shortest route that
   * can go in the chosen direction, even if its portal is not active yet. Among equals it is the
   * oldest.
   */
  readonly pathId?: string | undefined
  /**
   * Only with `chunks`: the name of a design to place, like a tile card. Its `weight`, `fromWave`
   * and `untilWave` do not apply. A design with a fork needs room in `maxPaths`.
   */
  readonly design?: string | undefined
}

/**
 * Everything that one expansion changed. To update your picture of the map, redraw `added` and
 * `changed`.
 */
export interface Expansion<
  F extends string = never,
  K extends string = string,
  G extends string = string,
> {
  /** The wave that it ended. After the expansion, `map.wave` is one higher. */
  wave: number
  /**
   * The side that grew. With `chunks`, the side where the road leaves the new chunk. It is never
   * `any`.
   */
  direction: Direction
  /** The bounds of the map after the expansion. */
  bounds: Bounds
  /**
   * With `wander`, a side that grew by one extra row, because no path could grow without it. Its
   * tiles are in `added`.
   */
  extraEdge?: Direction
  /** With `chunks`, the id of the path that grew. */
  pathId?: string
  /** With `chunks`, the name of the new chunk's design. A generated chunk has none. */
  design?: string
  /** Every new tile, row by row. */
  added: Tile<F, K, G>[]
  /**
   * Every existing tile that changed in any field, each listed once. A lane reaches the edge of the
   * map, so on a very long map this can be over 1,000 tiles.
   */
  changed: Tile<F, K, G>[]
  /** The paths that grew, started or finished, as they are now. Other paths are not listed. */
  paths: Path[]
}

/** Everything that one `layPath`, `branch` or `setTile` changed. */
export interface Change<
  F extends string = never,
  K extends string = string,
  G extends string = string,
> {
  /** Every tile that changed in any field, each listed once. */
  changed: Tile<F, K, G>[]
  /** The path that grew or started. It is empty for `setTile`. */
  paths: Path[]
}

/** The changes for `setTile`. Give at least one field. Either all the changes are made, or none. */
export interface TileEdit<F extends string = never, G extends string = never> {
  /**
   * The new ground: `terrain`, `blocked`, or a name from the `grounds` option.
   *
   * It is refused on a path (`path-chain`) and on the base (`base`). Blocked land is also refused
   * on the default start (`base`), and under a feature (`feature-tile`), a plot (`feature-plot`) or
   * a trail (`trail`). A ground that the tile's building cannot be on is refused as `occupied`.
   */
  readonly ground?: 'terrain' | 'blocked' | G | undefined
  /**
   * The new height, from 0 to 6, or to 2 on the default start. Under a feature it must be in that
   * feature's range. Otherwise it is refused as `elevation`.
   *
   * Without a feature, it must be within 1 of each neighbour, including land that a later expansion
   * will add (`elevation-step`). So raise a hill from the bottom up. A tile under a large building
   * cannot change (`uneven`).
   *
   * By default the tile gets the nearest height that is allowed.
   */
  readonly elevation?: number | undefined
  /**
   * The new feature, which replaces any other, or `false` to remove it. If it needs a plot, that is
   * the first free neighbour, clockwise from north.
   *
   * Adding is refused for an unknown name or a tile that is not terrain (`feature-tile`), on a
   * building (`occupied`), a `lane` or a `trail`, at the cap (`feature-cap`), and on a plot or
   * without room for its own (`feature-plot`). Removing is refused if a building needs the feature
   * (`needs-feature`), or if no height fits all the neighbours (`elevation-step`).
   */
  readonly feature?: MapFeature | F | false | undefined
}

/** The move that ends the wave and expands the map. */
export interface ExpandMove extends ExpansionChoice {
  /** Does the same as `expand`. */
  type: 'expand'
  /**
   * The side that grows. With `chunks`, the side where the road leaves the new chunk, or `any` to
   * let the seed choose.
   */
  direction: Direction | 'any'
}

/**
 * A player's action as plain JSON, which you can send, log or replay. Pass it to `apply`, `check`
 * or `applyMove`. `K`, `F` and `G` are the names of your own buildings, features and grounds.
 *
 * Extra fields are ignored. But a field in the wrong case, such as `pathID` in place of `pathId`,
 * is refused as `invalid-move`.
 */
export type Move<K extends string = string, F extends string = string, G extends string = string> =
  | ExpandMove
  | {
      /** Ends the wave without an expansion, like `endWave`. */
      type: 'endWave'
    }
  | (Building<K> & {
      /** Replaces the building on the tile, like `replace`. */
      type: 'replace'
    })
  | (Building<K> & {
      /** Adds a building, like `build`. */
      type: 'build'
    })
  | (Point & {
      /** Removes the building on the tile, like `demolish`. */
      type: 'demolish'
    })
  | {
      /** Makes a path longer, like `layPath`. */
      type: 'lay'
      /** The id of the path. */
      pathId: string
      /** The steps to add at its end, from 1 to 4,096. */
      steps: readonly Direction[]
    }
  | (Point & {
      /** Starts a new path at the base or on a path, like `branch`. */
      type: 'branch'
      /** The steps of the new path, from 3 to 4,096. */
      steps: readonly Direction[]
    })
  | (Point &
      TileEdit<F, G> & {
        /** Changes a tile, like `setTile`. */
        type: 'setTile'
      })
  | (Point & {
      /** Replaces a building's data, like `setBuildingData`. */
      type: 'setData'
      /** The new data. Leave it out to remove the old data. */
      data?: unknown
    })
  | {
      /** Changes the number of slots, like `setSlots`. */
      type: 'setSlots'
      /** The new total of each slot that changes. */
      slots: Readonly<Record<string, number | undefined>>
    }

/**
 * The result of a move. `lay`, `branch` and `setTile` have `changed` and `paths`. `endWave`,
 * `setData` and `setSlots` have no fields.
 */
export interface MoveResult<
  F extends string = never,
  K extends string = string,
  G extends string = string,
> extends Partial<Change<F, K, G>> {
  /** What an `expand` move changed. */
  expansion?: Expansion<F, K, G>
  /** The building that `build` or `replace` added, or that `demolish` removed. */
  building?: Building<K>
  /** The building that `replace` removed. */
  replaced?: Building<K>
}

/** How many slots of one kind are in use. */
export interface SlotUse {
  /** The number of buildings that use this kind of slot. A large building uses one. */
  used: number
  /** The maximum number, from the `slots` option or `setSlots`. */
  total: number
}

/** The size of a map, and counts of what is on it. */
export interface TileMapStats<F extends string = never> {
  /** The current wave, from 1. */
  wave: number
  /** The number of columns in the bounds. */
  width: number
  /** The number of rows in the bounds. */
  height: number
  /** The number of tiles of each type. */
  tiles: Record<TileType, number>
  /** The number of each feature. A built-in feature that is `false` in the options has 0. */
  features: Record<MapFeature | F, number>
  /** The number of paths. Trails do not count. */
  paths: number
  /** The use of each kind of slot, by name. */
  slots: Record<string, SlotUse>
}
