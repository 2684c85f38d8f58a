/** The four sides of the map, clockwise. North is -y and east is +x. */
export const DIRECTIONS = Object.freeze(['north', 'east', 'south', 'west'] as const)
/** A side of the map, or a heading. North is -y and east is +x. */
export type Direction = (typeof DIRECTIONS)[number]

/** What a tile is. Expansions change a type only from blocked to terrain to path. */
export const TileType = Object.freeze({
  /** Enemies walk here. */
  PATH: 'path',
  /** Open land, which may hold a building or a feature. */
  TERRAIN: 'terrain',
  /** Nothing stands here, until a path clears it. */
  BLOCKED: 'blocked',
  /** The one tile to which every route leads. */
  BASE: 'base',
} as const)
/** What a tile is. */
export type TileType = (typeof TileType)[keyof typeof TileType]

/** The built-in features. */
export const MapFeature = /* @__PURE__ */ Object.freeze({
  /** Powers a `power_siphon`. */
  MANA_CRYSTAL: 'mana_crystal',
  /** Powers nothing. A few stand round the base from the start. */
  HOUSE: 'house',
  /** Powers a `repair_station`. */
  IRON_VEIN: 'iron_vein',
  /** Powers a `mainframe`. */
  GRAVE: 'grave',
  /** Powers a `research_lab`. */
  OCCULT_SHRINE: 'occult_shrine',
} as const)
/** A built-in feature. */
export type MapFeature = (typeof MapFeature)[keyof typeof MapFeature]

/** A built-in building. */
export type BuildingKind =
  'tower' | 'power_siphon' | 'repair_station' | 'mainframe' | 'research_lab'

/** A tile's place. Coordinates never shift, so they go negative as the map grows north or west. */
export interface Point {
  /** Rises to the east. */
  readonly x: number
  /** Rises to the south. */
  readonly y: number
}

/** A rectangle of tiles, with all four edges included. */
export interface Area {
  /** The x of the western column. */
  readonly minX: number
  /** The y of the northern row. */
  readonly minY: number
  /** The x of the eastern column. */
  readonly maxX: number
  /** The y of the southern row. */
  readonly maxY: number
}

/** The box round a map. A level's box may hold places that have no tile. */
export interface Bounds extends Area {
  /** The number of columns. */
  readonly width: number
  /** The number of rows. */
  readonly height: number
}

/** Something that the player built, placed by its north-western tile. `K` is the game's own kinds. */
export interface Building<K extends string = string> extends Point {
  /** Its key in the `buildings` option. */
  readonly kind: BuildingKind | K
  /** The game's own JSON, such as a level. It is copied in, and saved with the map. */
  readonly data?: unknown
}

/** One tile, as it was when asked for. `F`, `K` and `G` are the game's own features, buildings and grounds. */
export interface Tile<
  F extends string = never,
  K extends string = string,
  G extends string = string,
> {
  /** Rises to the east. */
  x: number
  /** Rises to the south. */
  y: number
  /** What it is. */
  type: TileType
  /** A whole number from 0 to 6. Only `setTile` changes it. */
  elevation: number
  /** Its kind of terrain or blocked land, unless it is plain. A path or a trail over one is a bridge. */
  ground?: G
  /** The feature that stands on it. */
  feature?: MapFeature | F
  /** The building that stands on it. */
  occupied?: Building<K>
  /** Set on a lane or a trail, which is kept free for a path. */
  reserved?: true
  /** Set on a trail, which a split may open as a road. */
  trail?: true
  /** Set on a feature's plot, which only a building may take. */
  plot?: true
}

/** Where a path's enemies appear. It stands at the path's end, and moves with it. */
export interface Portal extends Point {
  /** `portal_0`, `portal_1` and so on, in the order of the paths. */
  readonly id: string
  /** The id of its path. */
  readonly pathId: string
  /** The first wave in which it is active. */
  readonly spawnWave: number
  /** Enemies a second: `1 + spawnWave / 50`. */
  readonly spawnRate: number
  /** The edge to which its lane runs. A finished path has no lane, nor has a road of `fronts`. */
  readonly lane?: Direction
}

/** A path, as it was when asked for. */
export interface Path {
  /** `main_path_0`, then `path_1`, `path_2` and so on. */
  readonly id: string
  /** The path from which a branch forks. A level's road from the base has none. */
  readonly parentId?: string
  /** The way in which it first set out. */
  readonly direction: Direction
  /** Its tiles, outwards. The first is the base or the fork. */
  readonly tiles: readonly Point[]
  /** The number of its tiles. */
  readonly length: number
  /** The steps from its portal to the base. */
  readonly routeLength: number
  /** Its first tile. */
  readonly start: Point
  /** Its last tile. */
  readonly end: Point
  /** True once it has stopped growing. Its portal stays active, and it may still fork. */
  readonly isComplete: boolean
  /** Its portal. */
  readonly portal: Portal
  /** Under `chunks`, the empty cell that it will reveal next. A finished path has none. */
  readonly claim?: Area
}

/** Under `fronts`, the road of a side that no split has opened yet. */
export interface Trail {
  /** The side to whose rim it runs. */
  readonly direction: Direction
  /** Its tiles, outwards. The first lies beside the base. */
  readonly tiles: readonly Point[]
}

/** What a player may choose in an expansion, besides the side. */
export interface ExpansionChoice {
  /**
   * The ids of the only paths that grow. They make for the chosen side. If none of them can grow,
   * and always under `fronts`, the expansion is the usual one.
   */
  readonly grow?: readonly string[] | undefined
  /** Under `chunks`, the path that grows. By default it has the shortest route of those that can. */
  readonly pathId?: string | undefined
  /** Under `chunks`, the name of a design to play as a tile card. */
  readonly design?: string | undefined
}

/** All that one expansion does to a map. */
export interface Expansion<
  F extends string = never,
  K extends string = string,
  G extends string = string,
> {
  /** The wave that it ends. */
  wave: number
  /** The side that was chosen. */
  direction: Direction
  /** The bounds after it. */
  bounds: Bounds
  /** A second edge that moved out by one row, because no path could grow otherwise. */
  extraEdge?: Direction
  /** Under `chunks`, the path that was chosen. */
  pathId?: string
  /** The name of the new chunk's design, if it has one. */
  design?: string
  /** Every new tile, row by row. */
  added: Tile<F, K, G>[]
  /** Every old tile that now differs in any field, each once. */
  changed: Tile<F, K, G>[]
  /** The paths that grew, began or completed. */
  paths: Path[]
}

/** All that one edit does to a map. */
export interface Change<
  F extends string = never,
  K extends string = string,
  G extends string = string,
> {
  /** Every tile that now differs in any field, each once. */
  changed: Tile<F, K, G>[]
  /** The paths that grew or began. */
  paths: Path[]
}

/** What `setTile` makes of a tile. What is left out stays, as far as the rules let it. */
export interface TileEdit<F extends string = never, G extends string = never> {
  /** Makes it plain terrain, plain blocked land, or one of the game's grounds. */
  readonly ground?: 'terrain' | 'blocked' | G | undefined
  /** Its height, from 0 to 6. */
  readonly elevation?: number | undefined
  /** The feature to stand on it, or `false` for none. */
  readonly feature?: MapFeature | F | false | undefined
}

/** The move that ends a wave with an expansion. */
export interface ExpandMove extends ExpansionChoice {
  /** Ends the wave. */
  type: 'expand'
  /** The side that moves out, or by which the road leaves its new chunk. With `any` the seed steers. */
  direction: Direction | 'any'
}

/** A player's move, as a client sends it to a server. `K`, `F` and `G` are the game's own kinds. */
export type Move<K extends string = string, F extends string = string, G extends string = string> =
  | ExpandMove
  | {
      /** Ends the wave, and nothing grows. */
      type: 'endWave'
    }
  | (Building<K> & {
      /** Puts up a building in place of the one that covers the tile. */
      type: 'replace'
    })
  | (Building<K> & {
      /** Puts up a building. */
      type: 'build'
    })
  | (Point & {
      /** Takes a building down. */
      type: 'demolish'
    })
  | {
      /** Lengthens a path, as `layPath` does. */
      type: 'lay'
      /** The id of the path. */
      pathId: string
      /** The steps that it gains. */
      steps: readonly Direction[]
    }
  | (Point & {
      /** Starts a path at a tile of another. */
      type: 'branch'
      /** Its steps from there. */
      steps: readonly Direction[]
    })
  | (Point &
      TileEdit<F, G> & {
        /** Changes a tile. */
        type: 'setTile'
      })
  | (Point & {
      /** Replaces a building's data, as `setBuildingData` does. */
      type: 'setData'
      /** The new data. Without it, the old is removed. */
      data?: unknown
    })
  | {
      /** Changes how many buildings the slots allow. */
      type: 'setSlots'
      /** The new totals. */
      slots: Readonly<Record<string, number | undefined>>
    }

/** What a move gives. An edit has `changed` and `paths`; `endWave`, `setData` and `setSlots` have nothing. */
export interface MoveResult<
  F extends string = never,
  K extends string = string,
  G extends string = string,
> extends Partial<Change<F, K, G>> {
  /** What an `expand` did. */
  expansion?: Expansion<F, K, G>
  /** What a `build` or a `replace` put up, or a `demolish` took down. */
  building?: Building<K>
  /** What a `replace` took down. */
  replaced?: Building<K>
}

/** How much of one kind of slot is taken. */
export interface SlotUse {
  /** The buildings that take one. */
  used: number
  /** How many there are. */
  total: number
}

/** The figures of a run so far. */
export interface TileMapStats<F extends string = never> {
  /** The wave to be fought. */
  wave: number
  /** The number of columns. */
  width: number
  /** The number of rows. */
  height: number
  /** The number of tiles of each type. */
  tiles: Record<TileType, number>
  /** The number of each feature. A dropped one counts 0. */
  features: Record<MapFeature | F, number>
  /** The number of paths. */
  paths: number
  /** The use of each kind of slot. */
  slots: Record<string, SlotUse>
}
