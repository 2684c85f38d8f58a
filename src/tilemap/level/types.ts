import type { MapFeature, Point } from '../types'

/** What a sign of a level's legend stands for. `F` and `G` are the game's own features and grounds. */
export interface LegendEntry<F extends string = string, G extends string = string> {
  /** The tile's ground: a name from the `grounds` option, or plain `terrain` or `blocked`. */
  readonly ground?: G | 'terrain' | 'blocked' | undefined
  /** The feature that stands on the tile. */
  readonly feature?: MapFeature | F | undefined
  /** Makes the tile the end of a road, with a portal that opens in this wave. */
  readonly spawnWave?: number | undefined
  /** Makes the tile a piece of road. With a `ground`, it is a bridge or a ford. */
  readonly road?: boolean | undefined
  /** Makes the tile a crossing, as `X` is. With a `ground`, it is a crossing on a bridge. */
  readonly crossing?: boolean | undefined
}

/**
 * A piece of land, written as text.
 *
 * `B` base, `#` road, `@` the end of a road, `X` a crossing, `.` terrain, `~` blocked, `_` no land;
 * `c` crystal, `h` house, `i` iron vein, `g` grave, `s` shrine. `:` and `+` are terrain.
 */
export interface Level<F extends string = string, G extends string = string> {
  /** A sign for each tile, from the north. Spaces, and blank rows at the ends, are ignored. */
  readonly rows: readonly string[]
  /** A digit from 0 to 6 for each tile, laid out like `rows`. Without it, the seed gives the elevation. */
  readonly heights?: readonly string[] | undefined
  /** The level's own signs, one character each. */
  readonly legend?: Readonly<Record<string, LegendEntry<F, G> | undefined>> | undefined
}

/** A design as it lies on the map, turned and mirrored. */
export interface PlacedDesign extends Level {
  /** Its key in `chunks.designs` when it was placed. */
  readonly name: string
}

/** A chunk that an expansion has revealed, by its north-western tile. */
export interface Chunk extends Point {
  /** Its design. A generated chunk has none. */
  readonly design?: PlacedDesign | undefined
}
