import type { MapFeature, Point } from '../types'

/**
 * The meaning of one character in a level. Give at least one field. `F` and `G` are the names of
 * your own features and grounds.
 */
export interface LegendEntry<F extends string = string, G extends string = string> {
  /** The tile's ground: `terrain`, `blocked`, or a name from the `grounds` option. */
  readonly ground?: G | 'terrain' | 'blocked' | undefined
  /** The feature on the tile. It cannot be on a road or on blocked land. */
  readonly feature?: MapFeature | F | undefined
  /** Makes the tile the end of a road, with a portal that is active from this wave. */
  readonly spawnWave?: number | undefined
  /** Makes the tile a road. With a `ground`, it is a bridge. */
  readonly road?: boolean | undefined
  /** Makes the tile a crossing, like `X`. With a `ground`, it is a crossing on a bridge. */
  readonly crossing?: boolean | undefined
}

/**
 * A hand-made piece of land, written as text with one character for each tile:
 * - `B` is the base, and `#` is road.
 * - `@` is the end of a road, with a portal. A `#` at an end means the same.
 * - `X` is a crossing, where one road goes straight over another.
 * - `.` is terrain, and so are `:` and `+`. `~` is blocked land, and `_` is no land.
 * - `c` is a crystal, `h` a house, `i` an iron vein, `g` a grave and `s` a shrine.
 *
 * Roads are one tile wide, and join by their sides. Each portal must have exactly one way to the
 * base. The roads from the base get the first ids, clockwise from north. At a fork, the longer
 * branch keeps the id. New paths never cross or clear a level's grounds or blocked land.
 *
 * A mistake throws `invalid-options`. Its violations have the tile as `row` and `col`, counted from
 * 0. A level can have 4,096 tiles per side, 64 portals, 500,000 road tiles and 500,000 features.
 */
export interface Level<F extends string = string, G extends string = string> {
  /**
   * The rows, from north to south. A string can contain several lines. The first character is the
   * tile (0, 0). Spaces are ignored, and so are blank rows at the start and the end.
   */
  readonly rows: readonly string[]
  /**
   * A digit from 0 to 6 for each tile, in the same layout as `rows`. Neighbours can differ by any
   * amount. By default the seed decides the heights, so give them if a large building needs flat
   * land.
   */
  readonly heights?: readonly string[] | undefined
  /**
   * Up to 200 characters of your own. You can also redefine a built-in one, except that `B` and `_`
   * are fixed, and `#`, `@` and `X` must stay roads.
   */
  readonly legend?: Readonly<Record<string, LegendEntry<F, G> | undefined>> | undefined
}

/** A design as it is on the map, after it was rotated and mirrored. */
export interface PlacedDesign extends Level {
  /** Its key in `chunks.designs` when it was placed. */
  readonly name: string
}

/** A chunk that an expansion added. `x` and `y` are its north-west tile. */
export interface Chunk extends Point {
  /** Its design. A generated chunk has none. */
  readonly design?: PlacedDesign | undefined
}
