import type { Point } from '../../../types'

/**
 * Some tiles of a layer, by their numbers. The tiles of the first tileset are numbered from 0, as in
 * Tiled's tileset panel. In general a number is Tiled's global tile id minus 1.
 */
export interface TiledTiles {
  /** The name of a layer. */
  readonly layer: string
  /** The numbers of the tiles. */
  readonly tiles: readonly number[]
}

/** For a layer's name, its ground, or a ground for each tile number. */
export type TiledGrounds = Readonly<Record<string, string | Readonly<Record<number, string>>>>

/** The names in one value of {@link TiledGrounds}, but for those of plain land. */
export type GroundsOfLayer<Value> = Exclude<
  Value extends string ? Value : Value[keyof Value] & string,
  'terrain' | 'blocked'
>

/**
 * Which layers of a Tiled map hold what. A layer goes by its name, or by `group/name`.
 */
export interface TiledImportOptions<Grounds extends TiledGrounds = TiledGrounds> {
  /** A tile layer, or an object layer of polylines that run from a portal to the base. */
  readonly road: string | TiledTiles
  /** The base's tile, as Tiled's status bar shows it. Polylines give it by their ends. */
  readonly base?: Point | undefined
  /** The layer of blocked land. */
  readonly blocked?: string | TiledTiles | undefined
  /** For a layer's name, its ground, or a ground for each tile number. An upper layer covers a lower one. */
  readonly grounds?: Grounds | undefined
  /** The layer that gives the level's outline. Without it, the whole rectangle is land. */
  readonly land?: string | TiledTiles | undefined
  /** A tile layer, and its tiles for the heights from 0 up. A cell with none of them has height 0. */
  readonly heights?: TiledTiles | undefined
  /**
   * An object layer that has objects of these classes: `base`; `feature`, named after its feature; and
   * `portal`, with a `spawnWave` property.
   */
  readonly places?: string | undefined
}
