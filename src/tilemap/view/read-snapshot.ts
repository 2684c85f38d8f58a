import { failArgument } from '../../core/arguments'
import { isRecord } from '../../core/data'
import { readArgument } from '../../core/read'
import {
  fields,
  flag,
  leaf,
  listOf,
  oneOf,
  optional,
  type Shape,
  size,
  whole,
} from '../../core/shape'
import { show } from '../../core/show'
import { contains } from '../geometry'
import { growthOf } from '../growth/table'
import { checkPieces, MAX_PATHS, MAX_PIECES, MAX_SIDE } from '../limits'
import type { TileMapSnapshot } from '../model/save-format'
import { OPTIONS_SHAPE } from '../options/shape'
import type { ResolvedTileMapOptions } from '../options/types'
import { CHUNKS_SHAPE } from '../save/shape'
import { storedOptions } from '../setup/resolve'
import { type Bounds, DIRECTIONS, type Point, type Tile, TileType } from '../types'

/** A snapshot of the right shape. A wrong value of the right kind is for the validator to find. */
export interface CheckedSnapshot extends Required<TileMapSnapshot> {
  /** For each place, row by row, the index of its tile in `tiles`, or -1 if it has none. */
  readonly order: Int32Array
}

const NUMBER = leaf('a number', (input) => typeof input === 'number')
const TEXT = leaf('a string', (input) => typeof input === 'string')
const COORDINATE = whole(-MAX_SIDE, MAX_SIDE)
const DIRECTION = oneOf(DIRECTIONS)
const POINT = leaf<Point>(
  `a point whose x and y are whole numbers from -${MAX_SIDE} to ${MAX_SIDE}`,
  isPoint,
)
const POINTS = listOf(POINT, MAX_PIECES + 1, 1)
const PORTAL = fields({
  id: TEXT,
  pathId: TEXT,
  x: COORDINATE,
  y: COORDINATE,
  spawnWave: whole(0),
  spawnRate: NUMBER,
  lane: optional(DIRECTION),
})
const PATH = fields({
  id: TEXT,
  parentId: optional(TEXT),
  direction: DIRECTION,
  tiles: POINTS,
  length: NUMBER,
  routeLength: NUMBER,
  start: POINT,
  end: POINT,
  isComplete: flag(),
  portal: PORTAL,
  claim: optional(fields({ minX: NUMBER, minY: NUMBER, maxX: NUMBER, maxY: NUMBER })),
})
const STATE_SHAPE = fields({
  wave: whole(1),
  bounds: fields({
    minX: COORDINATE,
    minY: COORDINATE,
    maxX: COORDINATE,
    maxY: COORDINATE,
    width: size(1, MAX_SIDE),
    height: size(1, MAX_SIDE),
  }),
  base: POINT,
  paths: listOf(PATH, MAX_PATHS, 1),
  trails: listOf(fields({ direction: DIRECTION, tiles: POINTS }), DIRECTIONS.length),
  chunks: CHUNKS_SHAPE,
}) as Shape<unknown> as Shape<Required<Omit<TileMapSnapshot, 'options' | 'tiles'>>>

function isCoordinate(value: unknown): boolean {
  return Number.isInteger(value) && Math.abs(value as number) <= MAX_SIDE
}

function isPoint(value: unknown): value is Point & Record<string, unknown> {
  return isRecord(value) && isCoordinate(value.x) && isCoordinate(value.y)
}

/** Throws unless the value has a tile's fields. A map may have millions, so no schema is run. */
function checkTile(
  tile: unknown,
  index: number,
  types: readonly unknown[],
): asserts tile is Tile<string> {
  const wrong = (field: string, expected: string, value: unknown): never =>
    failArgument(`state.tiles[${index}]${field}`, expected, value)
  if (!isPoint(tile)) wrong('', 'a tile whose x and y are whole numbers', tile)
  const { type, elevation, ground, feature, occupied, reserved, plot, trail } = tile as Record<
    string,
    unknown
  >
  if (!types.includes(type)) wrong('.type', types.map(show).join(' or '), type)
  if (typeof elevation !== 'number') wrong('.elevation', 'a number', elevation)
  if (feature !== undefined && !(feature && typeof feature === 'string')) {
    wrong('.feature', 'a name', feature)
  }
  if (ground !== undefined && typeof ground !== 'string') wrong('.ground', 'a name', ground)
  if (occupied !== undefined && !isPoint(occupied)) wrong('.occupied', 'a building', occupied)
  if (reserved !== undefined && reserved !== true) wrong('.reserved', 'true or left out', reserved)
  if (trail !== undefined && trail !== true) wrong('.trail', 'true or left out', trail)
  if (plot !== undefined && plot !== true) wrong('.plot', 'true or left out', plot)
}

/** The place of a tile within bounds, counted row by row from 0. */
export function placeIn({ minX, minY, width }: Bounds, x: number, y: number): number {
  return (y - minY) * width + x - minX
}

function orderOf(tiles: unknown, bounds: Bounds): Int32Array {
  const { minX, minY, maxX, maxY, width, height } = bounds
  if (width !== maxX - minX + 1) failArgument('state.bounds.width', `${maxX - minX + 1}`, width)
  if (height !== maxY - minY + 1) failArgument('state.bounds.height', `${maxY - minY + 1}`, height)
  if (!Array.isArray(tiles) || tiles.length > width * height) {
    return failArgument('state.tiles', `an array of at most ${width * height} tiles`, tiles)
  }
  const types = Object.values(TileType)
  const order = new Int32Array(width * height).fill(-1)
  for (let i = 0; i < tiles.length; i++) {
    const tile: unknown = tiles[i]
    checkTile(tile, i, types)
    const { x, y } = tile
    if (!contains(bounds, x, y) || order[placeIn(bounds, x, y)] >= 0) {
      failArgument(
        `state.tiles[${i}]`,
        'inside the bounds, at a position that no other tile has',
        `(${x}, ${y})`,
      )
    }
    order[placeIn(bounds, x, y)] = i
  }
  return order
}

/** The complete options of a caller's snapshot. Throws `invalid-argument`. */
export function readSnapshotOptions({ options }: TileMapSnapshot): ResolvedTileMapOptions {
  const given = readArgument(OPTIONS_SHAPE, options, 'state.options')
  return storedOptions(given, 'invalid-argument', 'state.options.')
}

/** Checks the shape of a caller's snapshot. Throws `invalid-argument`. */
export function readSnapshot(input: TileMapSnapshot): CheckedSnapshot {
  if (!isRecord(input)) failArgument('state', 'a TileMap, its save or its snapshot', input)
  const { wave, bounds, base, tiles, paths } = input
  const options = readSnapshotOptions(input)
  // Where the growth mode has no trails, that key may be a game's own.
  const trails = growthOf(options).hasTrails ? input.trails : []
  const chunks = options.chunks ? input.chunks : []
  const state = readArgument(STATE_SHAPE, { wave, bounds, base, paths, trails, chunks }, 'state')
  checkPieces(
    state.paths.reduce((sum, path) => sum + path.tiles.length - 1, 0),
    'path steps',
  )
  return { ...state, options, tiles, order: orderOf(tiles, state.bounds) }
}
