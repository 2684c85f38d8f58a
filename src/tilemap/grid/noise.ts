// The land that a seed gives. A save rebuilds its land from this noise, so it is part of the format.

import { absorb, type Key, mix32 } from '../../rng/key'
import { keyAt } from '../geometry'
import { MAX_ELEVATION, MAX_SIDE } from '../limits'
import type { GroundRule } from '../options/types'
import type { Area, Point } from '../types'
import { BLOCKED, type Cell, groundBits, TERRAIN, TYPE, TYPE_BITS } from './cell'

/** Hills this wide, eased as below, never rise by a whole level from one tile to the next. */
const HILL_WIDTH = 9
/** Blocked land is broad masses, mixed with a finer noise that roughens their outline. */
const MASS_WIDTH = 6
const MASS_WEIGHT = 5
const OUTLINE_WIDTH = 3
const OUTLINE_WEIGHT = 3
/** Blocked land thins out within this many tiles of the start. */
const CLEARING = 6
/** Within `LOW_REACH` tiles of the base the land is no higher than this. It may rise by one a tile beyond. */
export const START_ELEVATION = 2
export const LOW_REACH = 2
/** A ground lies in patches of about this width. */
const PATCH_WIDTH = 6
/** The noise below which lie 0, 5%, 10% and so on of all tiles, as measured. */
const QUANTILES = [
  0, 167, 229, 277, 317, 354, 388, 420, 452, 482, 511, 541, 571, 602, 634, 668, 704, 745, 792, 855,
  1024,
]
/** Noise is a whole number of this many bits. */
const NOISE_BITS = 10

/** Gives the untouched cell of any place, whenever and from whichever side the land comes. */
export type LandSource = (x: number, y: number) => Cell

/** What the land depends on, besides the seed. */
export interface LandSettings {
  /** The noise below which land is blocked. */
  readonly blockedBelow: number
  readonly grounds: Readonly<Record<string, GroundRule>>
  readonly base: Point
  /** The box around the start. */
  readonly start: Area
}

function blend(from: number, to: number, part: number): number {
  return from + (to - from) * part
}

/** Rounds off the lattice's corners, with a slope of at most 1.25. */
function ease(part: number): number {
  return part * (0.5 + part * (1.5 - part))
}

/** Squaring makes most land low, and high ground worth having. */
function cornerAt(place: number, isSquared: boolean): number {
  const value = mix32(place) & ((1 << NOISE_BITS) - 1)
  return isSquared ? (value * value) >> NOISE_BITS : value
}

/** A coordinate that no tile has. */
const NOWHERE = 2 * MAX_SIDE

/** Value noise on a lattice. Tiles are asked for side by side, so it keeps the last row and square. */
class Noise {
  readonly #salt: number
  readonly #width: number
  readonly #isSquared: boolean
  #y = NOWHERE
  #row = NOWHERE
  #column = NOWHERE
  /** How far the last row lies towards the south of its square, eased. */
  #down = 0.5
  #northWest = 0
  #northEast = 0
  #southWest = 0
  #southEast = 0

  constructor(salt: number, width: number, isSquared: boolean) {
    this.#salt = salt
    this.#width = width
    this.#isSquared = isSquared
  }

  #enterRow(y: number): void {
    const south = y / this.#width
    const row = Math.floor(south) | 0
    if (row !== this.#row) this.#column = NOWHERE
    this.#y = y
    this.#row = row
    this.#down = ease(south - row)
  }

  #enterSquare(column: number): void {
    const above = (this.#salt + keyAt(column, this.#row)) | 0
    const below = (above + keyAt(0, 1)) | 0
    this.#column = column
    this.#northWest = cornerAt(above, this.#isSquared)
    this.#northEast = cornerAt(above + 1, this.#isSquared)
    this.#southWest = cornerAt(below, this.#isSquared)
    this.#southEast = cornerAt(below + 1, this.#isSquared)
  }

  valueAt(x: number, y: number): number {
    const east = x / this.#width
    const column = Math.floor(east) | 0
    if (y !== this.#y) this.#enterRow(y)
    if (column !== this.#column) this.#enterSquare(column)
    const across = ease(east - column)
    const upper = blend(this.#northWest, this.#northEast, across)
    const lower = blend(this.#southWest, this.#southEast, across)
    return blend(upper, lower, this.#down) | 0
  }
}

/** Reads a list of evenly spaced samples at a position that may lie between two of them. */
export function sampleAt(samples: readonly number[], position: number): number {
  const index = Math.min(position, samples.length - 1)
  return blend(samples[Math.floor(index)], samples[Math.ceil(index)], index % 1)
}

function beyond(coordinate: number, min: number, max: number): number {
  if (coordinate < min) return min - coordinate
  return coordinate > max ? coordinate - max : 0
}

/** Gives the grounds their patches. Each has noise of its own, and takes its part of what is left. */
function withGrounds(plain: LandSource, key: Key, grounds: LandSettings['grounds']): LandSource {
  const left = { terrain: 1, blocked: 1 }
  const patches = Object.entries(grounds).flatMap(([name, { type, share }], index) => {
    if (!share) return []
    const part = share < left[type] ? share / left[type] : 1
    left[type] -= share
    return {
      type: TYPE_BITS[type],
      bits: groundBits(index),
      noise: new Noise(absorb(key, `ground ${name}`)[0], PATCH_WIDTH, false),
      below: sampleAt(QUANTILES, part * (QUANTILES.length - 1)),
    }
  })
  if (patches.length === 0) return plain
  return (x, y) => {
    const cell = plain(x, y)
    for (const { type, bits, noise, below } of patches) {
      if ((cell & TYPE) === type && noise.valueAt(x, y) < below) return cell | bits
    }
    return cell
  }
}

export function seededLand(key: Key, settings: LandSettings): LandSource {
  const { blockedBelow, grounds, base } = settings
  const { minX, minY, maxX, maxY } = settings.start
  const salts = absorb(key, 'ground')
  const hills = new Noise(salts[0], HILL_WIDTH, true)
  const masses = new Noise(salts[1], MASS_WIDTH, false)
  const outline = new Noise(salts[2], OUTLINE_WIDTH, false)
  const plain: LandSource = (x, y) => {
    const fromBase =
      beyond(x - base.x, -LOW_REACH, LOW_REACH) + beyond(y - base.y, -LOW_REACH, LOW_REACH)
    const fromStart = beyond(x, minX, maxX) + beyond(y, minY, maxY)
    const height = (hills.valueAt(x, y) * (MAX_ELEVATION + 1)) >> NOISE_BITS
    const density = MASS_WEIGHT * masses.valueAt(x, y) + OUTLINE_WEIGHT * outline.valueAt(x, y)
    const threshold = (MASS_WEIGHT + OUTLINE_WEIGHT) * blockedBelow * Math.min(fromStart, CLEARING)
    const isBlocked = density * CLEARING < threshold
    return Math.min(height, START_ELEVATION + fromBase) | (isBlocked ? BLOCKED : TERRAIN)
  }
  return withGrounds(plain, key, grounds)
}
