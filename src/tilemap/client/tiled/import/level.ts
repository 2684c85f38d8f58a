import { isRecord } from '../../../../core/data'
import { readArgument } from '../../../../core/read'
import {
  either,
  fields,
  keyLike,
  leaf,
  listOf,
  name,
  optional,
  recordOf,
  type Shape,
  whole,
} from '../../../../core/shape'
import { show } from '../../../../core/show'
import { isAt, keyAt, neighbours, pointAt } from '../../../geometry'
import { MAX_LEGEND } from '../../../level/shape'
import { NO_LAND } from '../../../level/signs'
import type { Level } from '../../../level/types'
import { MAX_ELEVATION } from '../../../limits'
import type { Point } from '../../../types'
import { Canvas, nameOf } from './canvas'
import { failAt, type Layer, layerNamed, readFile, type TiledFile } from './file'
import { Legend } from './legend'
import { type Places, readPlaces } from './places'
import { type Road, readRoad } from './road'
import type { GroundsOfLayer, TiledGrounds, TiledImportOptions } from './types'

const MAX_TILE_NUMBERS = 10_000

function optionsShape(): Shape<TiledImportOptions> {
  const isText = (input: unknown): boolean => typeof input === 'string'
  const layer = leaf<string>('the name of one layer', isText)
  const tiles = (most: number) => fields({ layer, tiles: listOf(whole(0), most, 1) })
  const source = either(isRecord, tiles(MAX_TILE_NUMBERS), layer)
  const coordinate = whole(-Number.MAX_SAFE_INTEGER)
  const byNumber = recordOf(name(), MAX_TILE_NUMBERS, keyLike('the number of a tile', /^\d+$/))
  return fields(
    {
      road: source,
      base: optional(fields({ x: coordinate, y: coordinate })),
      blocked: optional(source),
      grounds: optional(recordOf(either(isText, name(), byNumber), MAX_LEGEND, layer)),
      land: optional(source),
      heights: optional(tiles(MAX_ELEVATION + 1)),
      places: optional(layer),
    },
    'option',
  )
}

/** Every layer that the options name. Throws for one that the map lacks. */
function namedLayers(file: TiledFile, options: TiledImportOptions): Layer[] {
  const { base: _, grounds = {}, ...sources } = options
  return [
    ...Object.entries(sources).flatMap(([option, source]) =>
      source === undefined ? [] : layerNamed(file, nameOf(source), `options.${option}`),
    ),
    ...Object.keys(grounds).map((key) => layerNamed(file, key, 'options.grounds')),
  ]
}

/** For each tile, row by row, the name of its ground, or `undefined` where there is no land. */
function readGrounds(canvas: Canvas, options: TiledImportOptions): (string | undefined)[] {
  const { land, blocked, grounds = {} } = options
  const names = new Array<string | undefined>(canvas.indexOf(0, canvas.area.height))
  const paint = (x: number, y: number, ground: string | undefined): void => {
    const index = canvas.indexOf(x, y)
    if (names[index] && ground) names[index] = ground
  }
  if (land === undefined) names.fill('terrain')
  else {
    canvas.each(land, 'options.land', (x, y) => {
      names[canvas.indexOf(x, y)] = 'terrain'
    })
  }
  if (blocked !== undefined)
    canvas.each(blocked, 'options.blocked', (x, y) => paint(x, y, 'blocked'))
  // The layers are painted as Tiled draws them, so that an upper one covers a lower one.
  const layers = new Map(
    Object.keys(grounds).map((key) => [layerNamed(canvas.file, key, 'options.grounds'), key]),
  )
  for (const key of canvas.file.layers.flatMap((layer) => layers.get(layer) ?? [])) {
    const ground = grounds[key]
    const source =
      typeof ground === 'string' ? key : { layer: key, tiles: Object.keys(ground).map(Number) }
    canvas.each(source, 'options.grounds', (x, y, tile = -1) => {
      paint(x, y, typeof ground === 'string' ? ground : ground[tile])
    })
  }
  return names
}

function linesOf(canvas: Canvas, signAt: (x: number, y: number) => string | number): string[] {
  const { width, height } = canvas.area
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => signAt(x, y)).join(''),
  )
}

function readHeights(canvas: Canvas, { heights }: TiledImportOptions): string[] | undefined {
  if (!heights) return undefined
  const digits = new Uint8Array(canvas.indexOf(0, canvas.area.height))
  canvas.each(heights, 'options.heights', (x, y, tile) => {
    digits[canvas.indexOf(x, y)] = heights.tiles.indexOf(tile as number)
  })
  return linesOf(canvas, (x, y) => digits[canvas.indexOf(x, y)])
}

function isEnd({ tiles, base }: Road, place: Point): boolean {
  const beside = neighbours(place).filter(({ x, y }) => tiles.has(keyAt(x, y)))
  return tiles.has(keyAt(place.x, place.y)) && beside.length === 1 && !isAt(place, base)
}

function checkPlaces(
  canvas: Canvas,
  places: Places,
  road: Road,
  grounds: readonly unknown[],
): void {
  for (const [key, feature] of places.features) {
    const { x, y } = pointAt(key)
    const ground = grounds[canvas.indexOf(x, y)]
    if (ground && ground !== 'blocked' && !road.tiles.has(key)) continue
    failAt(
      'options.places',
      `the ${show(feature)} at ${canvas.describe({ x, y })} is not on terrain`,
    )
  }
  const stray = [...places.spawnWaves.keys()].map(pointAt).find((place) => !isEnd(road, place))
  if (stray) {
    failAt('options.places', `the portal at ${canvas.describe(stray)} is not at the end of a road`)
  }
}

/**
 * Converts a map in Tiled's JSON format to a level for the `start` option. `json` is an object or a
 * JSON string. The road is checked later, when you use the level.
 *
 * It reads orthogonal and isometric maps. Layers can be CSV or base64, and compressed with zlib or
 * gzip. Hidden layers are read, and text objects are ignored.
 *
 * An object covers the tiles whose centres are inside it, or else the tile at its middle. On an
 * isometric map, a tile object is on the tile at its foot. An infinite map is as large as its tiles
 * and the objects that are read, and its north-west tile becomes (0, 0).
 *
 * @throws `invalid-argument` for bad options, or a map that cannot be read. For TMX, zstd and
 * object templates, the message says which setting of Tiled to change. `limit-exceeded` for more
 * than 4,096 tiles per side, or 67 million cells in all.
 *
 * @example
 * ```ts
 * import { levelFromTiled } from 'rulesmith/tilemap'
 *
 * const road = { type: 'tilelayer', name: 'road', data: [0, 0, 7, 7, 7, 7] }
 * const tiled = { width: 3, height: 2, tilewidth: 32, tileheight: 32, layers: [road] }
 * console.log(levelFromTiled(tiled, { road: 'road', base: { x: 0, y: 1 } }).rows) // ..@ and B##
 * ```
 */
export function levelFromTiled<const Grounds extends TiledGrounds = Record<never, never>>(
  json: unknown,
  options: TiledImportOptions<Grounds>,
): Level<never, GroundsOfLayer<Grounds[keyof Grounds]>> {
  const given = readArgument(optionsShape(), options, 'options')
  const file = readFile(json)
  const canvas = new Canvas(file, namedLayers(file, given))
  const places = readPlaces(canvas, given.places)
  const road = readRoad(canvas, given, places.base)
  const grounds = readGrounds(canvas, given)
  checkPlaces(canvas, places, road, grounds)

  const legend = new Legend()
  const rows = linesOf(canvas, (x, y) => {
    const key = keyAt(x, y)
    const under = grounds[canvas.indexOf(x, y)]
    const ground = under === 'terrain' || under === 'blocked' ? undefined : under
    if (!road.tiles.has(key)) {
      const feature = places.features.get(key)
      if (ground || feature) return legend.signFor({ ground, feature })
      return under === 'terrain' ? '.' : under ? '~' : NO_LAND
    }
    if (isAt(road.base, { x, y })) return 'B'
    if (road.crossings.has(key)) return ground ? legend.signFor({ ground, crossing: true }) : 'X'
    const spawnWave = places.spawnWaves.get(key) ?? 1
    if (spawnWave > 1) return legend.signFor({ ground, spawnWave })
    if (ground) return legend.signFor({ ground, road: true })
    return isEnd(road, { x, y }) ? '@' : '#'
  })
  const heights = readHeights(canvas, given)
  const level: Level = {
    rows,
    ...(heights && { heights }),
    ...(Object.keys(legend.entries).length > 0 && { legend: legend.entries }),
  }
  return level as Level<never, never>
}
