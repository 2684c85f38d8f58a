import type { TileType } from '../types'

/**
 * A tile packed into an integer. From the lowest bit up it holds the elevation, the type, three marks
 * and the feature, which fill 16 bits. Above them are the `FIXED` mark and the ground.
 */
export type Cell = number

/** The cell of a place that has no tile, inside the bounds or outside. */
export const NO_TILE = 0
export const ELEVATION = 0b111
export const TYPE_SHIFT = 3
export const TYPE = 0b111_000
/** Set in terrain and in blocked land. */
const LAND = 0b001_000
/** Set in path and in the base. */
export const ROAD = 0b010_000
export const TERRAIN = LAND
export const BLOCKED = 0b101_000
export const PATH = ROAD
export const BASE = 0b110_000
export const RESERVED = 0b001_000_000
export const PLOT = 0b010_000_000
export const BUILT = 0b100_000_000
/** Seven bits hold 127 features, or grounds, which is more than the options may name. */
const NAME_BITS = 0x7f
const FEATURE_SHIFT = 9
export const FEATURE = 0xfe00
/** Marks a level's own blocked land and grounds, which no road may take or clear. */
export const FIXED = 0x1_0000
const GROUND_SHIFT = 17
export const GROUND = 0xfe_0000

/** The bits of each type of tile. */
export const TYPE_BITS: Readonly<Record<TileType, Cell>> = {
  path: PATH,
  terrain: TERRAIN,
  blocked: BLOCKED,
  base: BASE,
}

export function typeOf(cell: Cell): TileType {
  const bits = cell & TYPE
  if (bits === TERRAIN) return 'terrain'
  if (bits === BLOCKED) return 'blocked'
  return bits === PATH ? 'path' : 'base'
}

/** The bits for the feature at this index of the run's kinds. */
export function featureBits(index: number): Cell {
  return (index + 1) << FEATURE_SHIFT
}

/** The index of a cell's feature, or -1. */
export function featureIndex(cell: Cell): number {
  return ((cell >> FEATURE_SHIFT) & NAME_BITS) - 1
}

/** The bits for the ground at this index of the run's grounds. An index of -1 gives none. */
export function groundBits(index: number): Cell {
  return (index + 1) << GROUND_SHIFT
}

/** The index of a cell's ground, or -1. */
export function groundIndex(cell: Cell): number {
  return (cell >> GROUND_SHIFT) - 1
}

export function withElevation(cell: Cell, elevation: number): Cell {
  return (cell & ~ELEVATION) | elevation
}

export function withType(cell: Cell, type: Cell): Cell {
  return (cell & ~TYPE) | type
}

/** Whether a path or a lane may take a cell: terrain or blocked land with nothing on it. */
export function isOpen(cell: Cell): boolean {
  return (cell & (LAND | RESERVED | PLOT | BUILT | FEATURE | FIXED)) === LAND
}

/** Whether a feature or a plot may take a cell: terrain with nothing on it. */
export function isBareTerrain(cell: Cell): boolean {
  return (cell & (TYPE | RESERVED | PLOT | BUILT | FEATURE)) === TERRAIN
}

/** Whether a road beside a cell turns it into terrain. A road clears only plain blocked land. */
export function isClearable(cell: Cell): boolean {
  return (cell & (TYPE | FIXED | GROUND)) === BLOCKED
}
