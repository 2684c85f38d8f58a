import * as fc from 'fast-check'
import { failArgument } from '../core/arguments'
import { isRecord } from '../core/data'
import type { LegendEntry, Level } from '../tilemap/level/types'

const MAX_SIDE = 14
const MAX_LEGS = 16
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const
const FEATURE_CHARS = {
  mana_crystal: 'c',
  house: 'h',
  iron_vein: 'i',
  grave: 'g',
  occult_shrine: 's',
}
/** Characters for the caller's grounds. The built-in legend uses none of them. */
const GROUND_CHARS = 'abdefjklmnopqr'

type Place = readonly [x: number, y: number]
/** A straight piece of road. `from` picks its first road tile, and `null` picks the newest. */
type Leg = [from: number | null, heading: number, length: number]
/** The character of each road tile, and `''` for all other tiles. */
type Canvas = string[][]

function moved([x, y]: Place, heading: number, steps = 1): Place {
  return [x + steps * STEPS[heading % 4][0], y + steps * STEPS[heading % 4][1]]
}

function charAt(canvas: Canvas, [x, y]: Place): string | undefined {
  return canvas[y]?.[x]
}

function roadsBeside(canvas: Canvas, place: Place): number {
  return STEPS.filter((_, heading) => charAt(canvas, moved(place, heading))).length
}

/** The tiles that extend a road by one step: one tile, three if it crosses a road, or none. */
function nextRoadTiles(canvas: Canvas, from: Place, heading: number): Place[] {
  const [near, middle, far] = [1, 2, 3].map((steps) => moved(from, heading, steps))
  const isFree = (place: Place, roads: number): boolean =>
    charAt(canvas, place) === '' && roadsBeside(canvas, place) === roads
  if (isFree(near, 1)) return [near]
  const isAcross =
    charAt(canvas, middle) === '#' &&
    [1, 3].every((turn) => charAt(canvas, moved(middle, heading + turn)))
  return isAcross && isFree(near, 2) && isFree(far, 1) ? [near, middle, far] : []
}

function drawRoads(width: number, height: number, spot: number, legs: Leg[]): Canvas {
  const canvas = Array.from({ length: height }, () => new Array<string>(width).fill(''))
  const base: Place = [spot % width, Math.floor(spot / width) % height]
  canvas[base[1]][base[0]] = 'B'
  const road = [base]
  const lay = ([from, heading, length]: Leg): void => {
    let end = road[from === null ? road.length - 1 : from % road.length]
    for (let i = 0; i < length; i++) {
      for (const place of nextRoadTiles(canvas, end, heading)) {
        canvas[place[1]][place[0]] = charAt(canvas, place) ? 'X' : '#'
        road.push(place)
        end = place
      }
    }
  }
  legs.forEach(lay)
  for (let heading = 0; road.length === 1; heading++) lay([0, heading, 1])
  for (const [x, y] of road.slice(1)) if (roadsBeside(canvas, [x, y]) === 1) canvas[y][x] = '@'
  return canvas
}

/** The tile-map options that {@link anyLevel} reads. It ignores all others. */
export interface LevelOptions<G extends string> {
  /**
   * Your own grounds. The level uses the first 14, and names them in its `legend`. Default: none.
   */
  readonly grounds?: Readonly<Record<G, unknown>> | undefined
  /**
   * Set a built-in feature to `false` to keep it out of the level. Your own features are never
   * used. Default: all five built-in features may appear.
   */
  readonly features?: Readonly<Record<string, unknown>> | undefined
}

/**
 * Generates a valid level for the `start` option of a tile map. It has up to 14 by 14 tiles, and
 * may have forks, crossings, holes, features and heights. Its rows have the format that
 * `tileMapToText` prints.
 *
 * @throws `invalid-argument` if `options` is not an object.
 */
export function anyLevel<G extends string = never>(
  options: LevelOptions<G> = {},
): fc.Arbitrary<Level<never, G>> {
  if (!isRecord(options as unknown)) failArgument('options', 'an object', options)
  const grounds = (Object.keys(options.grounds ?? {}) as G[]).slice(0, GROUND_CHARS.length)
  const legend: Record<string, LegendEntry<never, G>> = Object.fromEntries(
    grounds.map((ground, i) => [GROUND_CHARS[i], { ground }]),
  )
  const features = Object.entries(FEATURE_CHARS)
    .filter(([name]) => options.features?.[name] !== false)
    .map(([, char]) => char)
  const land = fc.constantFrom(...'......~~__', ...features, ...Object.keys(legend))
  const leg = fc.tuple(fc.option(fc.nat(), { freq: 2 }), fc.nat(3), fc.integer({ min: 1, max: 7 }))
  const repeated = <T>(item: fc.Arbitrary<T>): fc.Arbitrary<T[]> =>
    fc.array(item, { minLength: 1, maxLength: 3 * MAX_SIDE, size: 'max' })
  return fc
    .record({
      width: fc.integer({ min: 2, max: MAX_SIDE }),
      height: fc.integer({ min: 1, max: MAX_SIDE }),
      spot: fc.nat(MAX_SIDE * MAX_SIDE),
      legs: fc.array(leg, { maxLength: MAX_LEGS, size: 'max' }),
      fill: repeated(land),
      digits: fc.option(repeated(fc.nat(6)), { freq: 2 }),
    })
    .map(({ width, height, spot, legs, fill, digits }) => {
      const canvas = drawRoads(width, height, spot, legs)
      const write = (charOf: (road: string, i: number) => unknown): string[] =>
        canvas.map((row, y) => row.map((road, x) => charOf(road, y * width + x)).join(' '))
      // The corners always have land, so that the level is as large as its text.
      const isCorner = (i: number): boolean => i === 0 || i === width * height - 1
      const landAt = (i: number): string =>
        fill[i % fill.length].replace('_', isCorner(i) ? '.' : '_')
      return {
        rows: write((road, i) => road || landAt(i)),
        ...(digits && { heights: write((_, i) => digits[i % digits.length]) }),
        ...(grounds.length > 0 && { legend }),
      }
    })
}
