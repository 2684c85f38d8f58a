import type { Area, Building, BuildingKind, MapFeature, Point, TileType } from '../../types'
import type { Pixel } from '../types'

/**
 * Your tileset image, and which tile in it shows what. Tiles are numbered from 0, row by row, as in
 * Tiled's tileset panel.
 *
 * To flip a picture, add Tiled's flip bits to its number: `0x80000000` for horizontal, `0x40000000`
 * for vertical and `0x20000000` for diagonal. For example, `5 + 0xa0000000` is tile 5, rotated
 * clockwise.
 */
export interface TiledTilesetOptions<
  F extends string = never,
  K extends string = never,
  G extends string = never,
> {
  /** The image's path, relative to the map's file. */
  image: string
  /** The image's width in pixels, up to 16,384. */
  imageWidth: number
  /** The image's height in pixels, up to 16,384. */
  imageHeight: number
  /** The width of one tile in the image, in pixels. */
  tileWidth: number
  /** The height of one tile in the image, in pixels. */
  tileHeight: number
  /** The tileset's name, for Phaser's `addTilesetImage`. Default: `tiles`. */
  name?: string | undefined
  /**
   * The pixels above and to the left of the first tile. Default: 0. Phaser needs the same margin on
   * the right and at the bottom of the image, or it numbers the tiles differently.
   */
  margin?: number | undefined
  /** The pixels between two tiles. Default: 0. */
  spacing?: number | undefined
  /**
   * The layout of the map. Default: `orthogonal`. On an isometric map, `createFromObjects` in Phaser
   * 3.90 puts objects in the wrong place. Phaser 4.3 is correct.
   */
  orientation?: 'orthogonal' | 'isometric' | undefined
  /**
   * The height of a map cell in pixels, if your art is taller than a cell. Default:
   * `tileHeight`. In Phaser, create the layers at `y = gridHeight - tileHeight`.
   */
  gridHeight?: number | undefined
  /**
   * The art for each type of tile: one tile number, 16 in the order of `autotileMask`, or 47 in the
   * order of `blobIndex`. You can also add art for each of your grounds. By default a ground looks
   * like its type.
   */
  ground: Readonly<Record<TileType, number | readonly number[]>> & {
    readonly [Name in G]?: number | readonly number[] | undefined
  }
  /**
   * The art for a path that crosses a ground, by the ground's name. It takes the same forms as
   * `ground`. By default a bridge looks like any path.
   */
  bridges?: { readonly [Name in G]?: number | readonly number[] | undefined } | undefined
  /** Seven tiles, for elevations 0 to 6. They add an `elevation` layer over the ground. */
  elevation?: readonly number[] | undefined
  /**
   * 16 tiles, in the order of `cliffMask`. The first is for flat land, and is usually blank. They
   * add a `cliffs` layer.
   */
  cliffs?: readonly number[] | undefined
  /** One tile, or 16 in the order of `trailMask`. They add a `trails` layer. */
  trail?: number | readonly number[] | undefined
  /**
   * The tile of each feature, for the `props` layer. A feature without one is exported only as an
   * object.
   */
  features?: { readonly [Name in MapFeature | F]?: number | undefined } | undefined
  /**
   * The tile of each building, for the `props` layer. A building without one is exported only as an
   * object. For a large building, give one tile to repeat, or an array with all its tiles, row by
   * row.
   */
  buildings?:
    | { readonly [Name in BuildingKind | K]?: number | readonly number[] | undefined }
    | undefined
  /** The tile of a portal, for the `props` layer. It hides a trap on the same tile. */
  portal?: number | undefined
}

/**
 * Like {@link TiledTilesetOptions}, for a tileset in its own file. The export keeps that file's
 * animations and properties, but Phaser cannot load it. The image is optional. If you give its
 * size, the tile numbers are checked against it.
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

/** The last argument of {@link toTiledJson} and {@link tiledPatch}. */
export interface TiledExportOptions {
  /**
   * The tiles to export. Default: `map.bounds`. Cells without land are empty, so a larger
   * area leaves room for the map to grow.
   */
  area?: Area | undefined
}

/** The names of the tile layers, from bottom to top. `ground` and `props` are always exported. */
export type TiledLayerName = 'ground' | 'elevation' | 'cliffs' | 'trails' | 'props'

/** The new content of one cell of an exported map. */
export interface TiledCell {
  /** The name of its layer. */
  layer: TiledLayerName
  /** Its column in the export, from 0. */
  x: number
  /** Its row in the export, from 0. */
  y: number
  /**
   * The tile number plus 1, with its flip bits, or 0 for an empty cell. Phaser's `putTileAt` takes
   * -1 for an empty cell, and no flip bits.
   */
  gid: number
}

/**
 * The result of `expand`, `layPath`, `branch`, `setTile`, `build`, `replace` or `apply`, or the
 * building that `demolish` returned. A refusal is accepted too, and has no cells to update.
 */
export type TiledChange =
  | Building
  | {
      /** The new tiles. */
      readonly added?: readonly Point[]
      /** The existing tiles that changed. */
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
  /** The name of a feature or a building, the id of a portal or a path, or `base`. */
  name: string
  /** What the object marks. */
  type: 'base' | 'feature' | 'building' | 'portal' | 'route'
  /** Always 0. */
  width: number
  /** Always 0. */
  height: number
  /** Always 0. */
  rotation: number
  /** Always true. */
  visible: boolean
  /** `true` for every object except a route. */
  point?: true
  /** For a route, the centres of its tiles from the portal to the base, relative to the portal. */
  polyline?: Pixel[]
  /**
   * Every object has `elevation`. A portal also has `pathId`, `spawnWave` and `spawnRate`. A
   * building with data has it as a JSON string in `buildingData`. A large building is at its
   * north-west tile, and has `columns` and `rows`.
   */
  properties: TiledProperty[]
}

/** A layer, in Tiled's JSON map format. */
export interface TiledLayer {
  /** Unique in the map, from 1. */
  id: number
  /**
   * A {@link TiledLayerName}, or one of the two object layers. `routes` has a polyline for each
   * portal in the area. `places` has a point for the base, and for each feature, building and
   * portal in the area.
   */
  name: string
  /** Whether it contains tiles or objects. */
  type: 'tilelayer' | 'objectgroup'
  /** Always 0. */
  x: number
  /** Always 0. */
  y: number
  /** Always 1. */
  opacity: number
  /** Always true. */
  visible: boolean
  /** The number of columns of a tile layer. */
  width?: number
  /** The number of rows of a tile layer. */
  height?: number
  /** The cells of a tile layer, row by row. Each is a tile number plus 1, or 0 if it is empty. */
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
  /** The number of tiles in one row of the image. */
  columns: number
  /** The number of tiles in the image. */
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
  /** Identifies the file as a map. */
  type: 'map'
  /** The version of Tiled's format. */
  version: '1.10'
  /** The layout of the map. */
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
  /**
   * `originX` and `originY` are the coordinates of the tile in cell (0, 0). `wave` is the map's
   * wave.
   */
  properties: TiledProperty[]
  /** The tileset. There is always exactly one. */
  tilesets: Tileset[]
  /** The layers, from bottom to top. */
  layers: TiledLayer[]
}
