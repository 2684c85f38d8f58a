import type { Direction, Point } from '../types'

/** Where an enemy is. Between two tiles, the coordinates and the elevation are fractions. */
export interface RoutePosition extends Point {
  /** The height of the ground there. */
  readonly elevation: number
  /** The way in which it walks. On a corner that is the new way; at the base, the way it came. */
  readonly heading: Direction
}

/** One passage of one route over a tile. */
export interface RouteTile extends Point {
  /** The path whose route it is. */
  readonly pathId: string
  /** The steps from this tile to the base, along that route. */
  readonly distance: number
}

/** A place on a map or above it. Fractions lie between tiles. */
export interface RaisedPoint extends Point {
  /** Its height. The default is 0. */
  readonly elevation?: number | undefined
}

/** The size at which a game draws its tiles, in pixels. */
export interface IsometricView {
  /** The width of a tile's diamond. */
  readonly tileWidth: number
  /** The height of a tile's diamond, usually half of its width. */
  readonly tileHeight: number
  /** How far each step of elevation lifts a tile; 0 for a flat picture. */
  readonly elevationHeight: number
}

/** A point of the isometric picture. The centre of tile (0, 0), at elevation 0, is its origin. */
export interface Pixel {
  /** Rises to the right. */
  readonly x: number
  /** Rises downwards. */
  readonly y: number
}

/** A rectangle of the isometric picture, from its top left corner. */
export interface PixelRect extends Pixel {
  /** Its width in pixels. */
  readonly width: number
  /** Its height in pixels. */
  readonly height: number
}

/** The part of the isometric picture that is on the screen. */
export interface Viewport extends PixelRect {
  /** Pixels added on every side, for sprites that overhang their tile. The default is `tileWidth`. */
  readonly margin?: number | undefined
}
