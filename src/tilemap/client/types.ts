import type { Direction, Point } from '../types'

/** The position of an enemy. Between two tiles, `x`, `y` and `elevation` are fractions. */
export interface RoutePosition extends Point {
  /** The height of the ground there. */
  readonly elevation: number
  /**
   * The direction in which it walks. On a corner, it is the new direction. At the base, it is that
   * of the last step.
   */
  readonly heading: Direction
}

/** One tile of one route. */
export interface RouteTile extends Point {
  /** The id of the path that the route belongs to. */
  readonly pathId: string
  /** The number of steps from this tile to the base, along that route. */
  readonly distance: number
}

/** A position on the map, with a height. It can be between tiles. */
export interface RaisedPoint extends Point {
  /** Its height, in steps of elevation. Default: 0. */
  readonly elevation?: number | undefined
}

/** The size of your isometric tiles, in pixels. */
export interface IsometricView {
  /** The width of a tile's diamond. */
  readonly tileWidth: number
  /** The height of a tile's diamond, usually half of its width. */
  readonly tileHeight: number
  /** How many pixels each step of elevation raises a tile. Use 0 for a flat picture. */
  readonly elevationHeight: number
}

/**
 * A pixel of the isometric picture. The origin is the centre of tile (0, 0) at elevation 0. It does
 * not move when the map grows.
 */
export interface Pixel {
  /** It increases to the right. */
  readonly x: number
  /** It increases downwards. */
  readonly y: number
}

/** A rectangle of the isometric picture. `x` and `y` are its top left corner. */
export interface PixelRect extends Pixel {
  /** Its width in pixels. */
  readonly width: number
  /** Its height in pixels. */
  readonly height: number
}

/** The part of the isometric picture that is on the screen. */
export interface Viewport extends PixelRect {
  /**
   * Pixels to add on every side. Use at least the height of your tallest sprite. Default: the
   * view's `tileWidth`.
   */
  readonly margin?: number | undefined
}
