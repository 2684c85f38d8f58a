import type { Area, Building, BuildingKind, MapFeature, Point, TileType } from '../../types'
import type { Pixel } from '../types'

/**
 * A game's tile image, and which of its tiles shows what. Tiles are numbered from 0, row by row,
 * as Tiled's tileset panel numbers them. Add Tiled's flip bits to a number to flip its picture:
 * `0x80000000` horizontally, `0x40000000` vertically and `0x20000000` diagonally.
 */
export interface TiledTilesetOptions<
  F extends string = never,
  K extends string = never,
  G extends string = never,
> {
  /** The image's path, relative to the map's file. */
  image: string
  /** The image's width in pixels. */
  imageWidth: number
  /** The image's height in pixels. */
  imageHeight: number
  /** The width of one tile of the image. */
  tileWidth: number
  /** The height of one tile of the image. */
  tileHeight: number
  /** The tileset's name, which Phaser's `addTilesetImage` takes. The default is `tiles`. */
  name?: string | undefined
  /** The pixels above and to the left of the first tile. The default is 0. */
  margin?: number | undefined
  /** The pixels between two tiles. The default is 0. */
  spacing?: number | undefined
  /** How the map is laid out. The default is `orthogonal`. */
  orientation?: 'orthogonal' | 'isometric' | undefined
  /** The height of a cell of the map, for art that is taller. The default is `tileHeight`. */
  gridHeight?: number | undefined
  /**
   * For each type of tile: one tile of the image, 16 by `autotileMask`, or 47 by `blobIndex`. A ground
   * may have its own too. One that has none looks like its type.
   */
  ground: Readonly<Record<TileType, number | readonly number[]>> & {
    readonly [Name in G]?: number | readonly number[] | undefined
  }
  /** For a ground, the road that crosses it, in the forms of `ground`. By default it looks like any road. */
  bridges?: { readonly [Name in G]?: number | readonly number[] | undefined } | undefined
  /** Seven tiles, for elevations 0 to 6. With them the map gets an `elevation` layer. */
  elevation?: readonly number[] | undefined
  /** 16 tiles, in the order of `cliffMask`. With them the map gets a `cliffs` layer. */
  cliffs?: readonly number[] | undefined
  /** One tile, or 16 in the order of `trailMask`. With it the map gets a `trails` layer. */
  trail?: number | readonly number[] | undefined
  /** The tiles of the features. One that has none is only listed as an object. */
  features?: { readonly [Name in MapFeature | F]?: number | undefined } | undefined
  /**
   * The tiles of the buildings. One that has none is only listed as an object. A large one takes a
   * tile for each that it covers, row by row, or one tile for them all.
   */
  buildings?:
    | { readonly [Name in BuildingKind | K]?: number | readonly number[] | undefined }
    | undefined
  /** The tile of a portal. */
  portal?: number | undefined
}

/**
 * The same, for a tileset that has a file of its own. It needs no image. If it has the image's size,
 * each tile number is checked against that.
 */
export interface TiledExternalTilesetOptions<
  F extends string = never,
  K extends string = never,
  G extends string = never,
> extends Omit<TiledTilesetOptions<F, K, G>, 'image' | 'imageWidth' | 'imageHeight'>,
    Partial<Pick<TiledTilesetOptions, 'image' | 'imageWidth' | 'imageHeight'>> {
  /** The path of the `.tsj` or `.tsx` file, relative to the map's file. */
  source: string
}

/** What {@link toTiledJson} exports, and so what {@link tiledPatch} keeps up to date. */
export interface TiledExportOptions {
  /**
   * The tiles to export, `map.bounds` by default. Where it reaches past the map its cells are
   * empty, which leaves the map room to grow.
   */
  area?: Area | undefined
}

/** The layers of tiles, from the bottom up. */
export type TiledLayerName = 'ground' | 'elevation' | 'cliffs' | 'trails' | 'props'

/** What one cell of an exported map should now hold. */
export interface TiledCell {
  /** The layer in which it lies. */
  layer: TiledLayerName
  /** Its column, from 0. */
  x: number
  /** Its row, from 0. */
  y: number
  /** The number of a tile plus 1, with its flip bits, or 0 for none, as in a layer's `data`. */
  gid: number
}

/**
 * Something that happened to a map: an expansion, an edit's change, a building that went up or came
 * down, or the verdict that holds one of those. A refusal changed nothing.
 */
export type TiledChange =
  | Building
  | {
      /** The tiles that are new. */
      readonly added?: readonly Point[]
      /** The old tiles that differ. */
      readonly changed: readonly Point[]
    }
  | {
      /** Whether the move was made. */
      readonly ok: boolean
    }

/** A custom property, in Tiled's JSON map format. */
export interface TiledProperty {
  /** Its name. */
  name: string
  /** Tiled's name for the kind of value. */
  type: 'int' | 'float' | 'string'
  /** Its value. */
  value: number | string
}

/** A point or a line in an object layer, in Tiled's JSON map format. */
export interface TiledObject extends Pixel {
  /** Unique in the map, from 1. */
  id: number
  /** The name of a feature or a building, or the id of a portal or a path. */
  name: string
  /** What it stands for. */
  type: 'base' | 'feature' | 'building' | 'portal' | 'route'
  /** Always 0. */
  width: number
  /** Always 0. */
  height: number
  /** Always 0. */
  rotation: number
  /** Always true. */
  visible: boolean
  /** Set on all but a route. */
  point?: true
  /** A route's tile centres from its portal to the base, relative to the first. */
  polyline?: Pixel[]
  /** Its `elevation`, and what else the map knows of it. */
  properties: TiledProperty[]
}

/** A layer, in Tiled's JSON map format. */
export interface TiledLayer {
  /** Unique in the map, from 1. */
  id: number
  /** A {@link TiledLayerName} for a layer of tiles; `routes` and `places` hold objects. */
  name: string
  /** Whether it holds tiles or objects. */
  type: 'tilelayer' | 'objectgroup'
  /** Always 0. */
  x: number
  /** Always 0. */
  y: number
  /** Always 1. */
  opacity: number
  /** Always true. */
  visible: boolean
  /** A tile layer's columns. */
  width?: number
  /** A tile layer's rows. */
  height?: number
  /** A tile layer's cells, row by row: the number of a tile plus 1, or 0 for none. */
  data?: number[]
  /** An object layer's objects. */
  objects?: TiledObject[]
}

/** An embedded tileset, in Tiled's JSON map format. */
export interface TiledTileset {
  /** Always 1. */
  firstgid: number
  /** Its name. */
  name: string
  /** The image's path. */
  image: string
  /** The image's width. */
  imagewidth: number
  /** The image's height. */
  imageheight: number
  /** The width of a tile. */
  tilewidth: number
  /** The height of a tile. */
  tileheight: number
  /** The pixels above and to the left of the first tile. */
  margin: number
  /** The pixels between two tiles. */
  spacing: number
  /** The tiles in one row of the image. */
  columns: number
  /** The tiles in the image. */
  tilecount: number
}

/** A link to a tileset's own file, in Tiled's JSON map format. */
export interface TiledExternalTileset {
  /** Always 1. */
  firstgid: number
  /** The file's path. */
  source: string
}

/** A finite map in Tiled's JSON map format. */
export interface TiledMap<Tileset = TiledTileset> {
  /** Names the kind of file. */
  type: 'map'
  /** The version of Tiled's format. */
  version: '1.10'
  /** How the map is laid out. */
  orientation: 'orthogonal' | 'isometric'
  /** The order in which an orthogonal map is drawn. */
  renderorder: 'right-down'
  /** The map has a fixed size. */
  infinite: false
  /** The number of columns. */
  width: number
  /** The number of rows. */
  height: number
  /** The width of a cell. */
  tilewidth: number
  /** The height of a cell. */
  tileheight: number
  /** The id for the next layer that an editor adds. */
  nextlayerid: number
  /** The id for the next object that an editor adds. */
  nextobjectid: number
  /** `originX` and `originY`, the coordinates of the first cell's tile, and `wave`. */
  properties: TiledProperty[]
  /** The one tileset. */
  tilesets: Tileset[]
  /** The layers, from the bottom up. */
  layers: TiledLayer[]
}
