/** The location types of the default options. `combat` is the default type. */
export const BUILT_IN_TYPES = ['combat', 'elite', 'tavern', 'event'] as const

/** One of {@link BUILT_IN_TYPES}. */
export type BuiltInType = (typeof BUILT_IN_TYPES)[number]

export const FORMAT = 'rulesmith.runmap'
/** The version of the save format that new maps have. */
export const VERSION = 3

/** Any value that JSON can represent. */
export type JsonValue =
  null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue }

/** A place that the player can visit: a node of the map's graph. */
export interface MapLocation<T extends string = string> {
  /** Its index in the map's `locations`. */
  id: number
  /** Its row. The run starts in row 0. */
  row: number
  /** Its column, from 0. */
  col: number
  /** What the player finds here, such as `combat` or `tavern`. */
  type: T
  /**
   * The ids of the locations that its paths lead to, at most 32. A generated map sorts them from
   * left to right. The array is empty in the last row.
   */
  next: number[]
  /**
   * The key that a player needs to enter: the name of a type, or of an item in your game. A
   * location without a lock does not have this field.
   */
  needs?: string
  /**
   * Your own data for this location, such as its monsters. Saves and copies of the map keep it, and
   * any other field that you add to a location.
   *
   * It must be plain JSON. The limit for all locations together is 150,000 values and 4,000,000
   * characters, nested at most 32 levels deep.
   */
  data?: JsonValue
}

/**
 * A run map. It is plain data: save it with `JSON.stringify`, and load it with
 * {@link restoreRunMap}. You can add your own keys to it, such as `walked`.
 */
export interface RunMap<T extends string = string> {
  /** The name of the save format. */
  format: 'rulesmith.runmap'
  /** The version of the save format. New maps have version 3. Only version 3 has locks. */
  version: 1 | 2 | 3
  /** The number of columns, from 2 to 32. */
  cols: number
  /** The number of rows, from 3 to 10,000. It includes the first and the last row. */
  rows: number
  /** Every location, sorted by row and then by column. The index of a location is its `id`. */
  locations: MapLocation<T>[]
}

/** A cell of the grid. */
export interface GridPosition {
  /** The row, from 0. */
  row: number
  /** The column, from 0. */
  col: number
}

/** Statistics about the routes of a map, from {@link routeStats}. */
export interface RouteStats<T extends string = string> {
  /** The number of routes. It is capped at `Number.MAX_SAFE_INTEGER`. */
  count: number
  /**
   * For each type on the map, how many locations of it a route has. It is empty if `count` is 0.
   */
  types: {
    [Type in T]?: {
      /** The minimum over all routes. */
      min: number
      /** The maximum over all routes. */
      max: number
    }
  }
}

/** The direction on the screen from the first row to the last row. */
export type LayoutDirection = 'up' | 'down' | 'left' | 'right'

/** The options of {@link layoutRunMap}. */
export interface LayoutOptions {
  /**
   * How far locations are moved off the grid at random, from 0 (not at all) to 1. Default:
   * 0.5.
   */
  jitter?: number | undefined
  /** The direction from the first row to the last row. Default: `up`. */
  direction?: LayoutDirection | undefined
}

/** Where to draw a location. Multiply `x` and `y` by the width and height of your picture. */
export interface LayoutPoint {
  /** From 0 at the left to 1 at the right. */
  x: number
  /** From 0 at the top to 1 at the bottom. */
  y: number
}
