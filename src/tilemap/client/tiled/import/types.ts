import type { Point } from '../../../types'

/**
 * Selects some tiles of a layer by number. A tile's number is Tiled's global tile id minus 1. For
 * the first tileset, that is the number in Tiled's tileset panel.
 *
 * A level does not need to have every tile that you name.
 */
export interface TiledTiles {
  /** The name of a layer. */
  readonly layer: string
  /** The numbers of the tiles. */
  readonly tiles: readonly number[]
}

/** For each layer name, the name of a ground, or an object with a ground for each tile number. */
export type TiledGrounds = Readonly<Record<string, string | Readonly<Record<number, string>>>>

/** The ground names in one value of {@link TiledGrounds}, without `terrain` and `blocked`. */
export type GroundsOfLayer<Value> = Exclude<
  Value extends string ? Value : Value[keyof Value] & string,
  'terrain' | 'blocked'
>

/**
 * Tells {@link levelFromTiled} what each layer contains. If two layers have the same name, write
 * `group/name`. A road covers a ground, and becomes a bridge there. A ground covers blocked land.
 */
export interface TiledImportOptions<Grounds extends TiledGrounds = TiledGrounds> {
  /**
   * The road: a tile layer, or an object layer of polylines. Each line goes from a portal to the
   * base, or to another line. A road of tiles must be one tile wide.
   *
   * A diagonal line becomes a staircase, and two diagonals join where they first touch. A line that
   * is off by less than a quarter of a tile counts as straight. Parts outside the map are cut off.
   * Where four roads of tiles meet, they cross if a fork would make a loop.
   */
  readonly road: string | TiledTiles
  /**
   * The tile of the base, as Tiled's status bar shows it. Default: the `base` object in
   * `places`, or else the end of the polylines.
   */
  readonly base?: Point | undefined
  /** The layer of blocked land. For several layers, give each the ground `blocked` in `grounds`. */
  readonly blocked?: string | TiledTiles | undefined
  /**
   * The ground of each layer, such as `{ lake: 'water' }`, or of each tile number, such as
   * `{ main: { 7: 'water' } }`. An upper layer covers a lower one.
   */
  readonly grounds?: Grounds | undefined
  /** The layer that marks where there is land. By default the whole rectangle is land. */
  readonly land?: string | TiledTiles | undefined
  /**
   * A tile layer, and its tile numbers for the heights 0, 1, 2 and so on. Any other cell has height
   * 0.
   */
  readonly heights?: TiledTiles | undefined
  /**
   * An object layer. Its objects of these classes are read. The case of a class or a property does
   * not matter.
   * - `base` marks the base.
   * - `feature` adds the feature that the object's name gives.
   * - `portal` marks the end of a road, and can have a `spawnWave` property.
   */
  readonly places?: string | undefined
}
