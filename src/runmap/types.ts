/** The types that a map has unless its options say otherwise. */
export const BUILT_IN_TYPES = ['combat', 'elite', 'tavern', 'event'] as const

/** One of {@link BUILT_IN_TYPES}. */
export type BuiltInType = (typeof BUILT_IN_TYPES)[number]

export const FORMAT = 'rulesmith.runmap'
/** The version of the format that is written. */
export const VERSION = 3

/** Anything that JSON can hold. */
export type JsonValue =
  null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue }

/** A place that the player can visit. */
export interface MapLocation<T extends string = string> {
  /** Its index in the map's `locations`. */
  id: number
  /** Its row, from 0 where the run starts. */
  row: number
  /** Its column, from 0. */
  col: number
  /** What the player meets here. */
  type: T
  /** The ids of the locations that its paths lead to, from left to right. */
  next: number[]
  /** Its lock: the key without which a player cannot enter. That is a type, or an item of the game's. */
  needs?: string
  /** The game's own facts about it, such as which monsters wait here. A save keeps them. */
  data?: JsonValue
}

/** A run map. It is plain data, and its JSON is its save. */
export interface RunMap<T extends string = string> {
  /** Names the kind of save. */
  format: 'rulesmith.runmap'
  /** The version of the format. A new map has the latest, and only that has locks. */
  version: 1 | 2 | 3
  /** The width of the grid. */
  cols: number
  /** The length of the grid, the first and last row included. */
  rows: number
  /** Every location, by row and then by column. */
  locations: MapLocation<T>[]
}

/** A cell of the grid. */
export interface GridPosition {
  /** The row, from 0. */
  row: number
  /** The column, from 0. */
  col: number
}

/** What the routes of a map offer. */
export interface RouteStats<T extends string = string> {
  /** How many routes there are. It stops at `Number.MAX_SAFE_INTEGER`. */
  count: number
  /** For each type on the map, how many of it a route holds. */
  types: {
    [Type in T]?: {
      /** The fewest on any route. */
      min: number
      /** The most on any route. */
      max: number
    }
  }
}

/** The way in which a run goes across the screen, where y grows downwards. */
export type LayoutDirection = 'up' | 'down' | 'left' | 'right'

/** How {@link layoutRunMap} draws. */
export interface LayoutOptions {
  /** How far locations stray from the grid, from 0 to 1. The default is 0.5. */
  jitter?: number | undefined
  /** The way from the first row to the last. The default is `up`. */
  direction?: LayoutDirection | undefined
}

/** Where to draw a location, in parts of the picture's width and height. */
export interface LayoutPoint {
  /** From 0 at the left to 1 at the right. */
  x: number
  /** From 0 at the top to 1 at the bottom. */
  y: number
}
