import * as fc from 'fast-check'
import { failArgument } from '../core/arguments'
import { isRecord } from '../core/data'
import type { LegendEntry, Level } from '../tilemap/level/types'

const MOST_SIDE = 14
const MOST_LEGS = 16
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const
const FEATURE_SIGNS = {
  mana_crystal: 'c',
  house: 'h',
  iron_vein: 'i',
  grave: 'g',
  occult_shrine: 's',
}
/** No built-in sign is among these. */
const GROUND_SIGNS = 'abdefjklmnopqr'

type Place = readonly [x: number, y: number]
/** A straight piece of road. It starts at the newest road tile, or at an older one. */
type Leg = [from: number | null, heading: number, length: number]
/** The signs of the road, and `''` elsewhere. */
type Canvas = string[][]

function moved([x, y]: Place, heading: number, steps = 1): Place {
  return [x + steps * STEPS[heading % 4][0], y + steps * STEPS[heading % 4][1]]
}

function signAt(canvas: Canvas, [x, y]: Place): string | undefined {
  return canvas[y]?.[x]
}

function roadsBeside(canvas: Canvas, place: Place): number {
  return STEPS.filter((_, heading) => signAt(canvas, moved(place, heading))).length
}

/** The tiles by which a road can go on: one, or three across another road, or none. */
function wayOn(canvas: Canvas, from: Place, heading: number): Place[] {
  const [near, middle, far] = [1, 2, 3].map((steps) => moved(from, heading, steps))
  const isFree = (place: Place, roads: number): boolean =>
    signAt(canvas, place) === '' && roadsBeside(canvas, place) === roads
  if (isFree(near, 1)) return [near]
  const isAcross =
    signAt(canvas, middle) === '#' &&
    [1, 3].every((turn) => signAt(canvas, moved(middle, heading + turn)))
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
      for (const place of wayOn(canvas, end, heading)) {
        canvas[place[1]][place[0]] = signAt(canvas, place) ? 'X' : '#'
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

/** What {@link anyLevel} reads of a map's options. */
export interface LevelOptions<G extends string> {
  /** The kinds of ground that the level may use. */
  readonly grounds?: Readonly<Record<G, unknown>> | undefined
  /** The kinds of feature that the level may use. */
  readonly features?: Readonly<Record<string, unknown>> | undefined
}

/**
 * A valid level of up to 14 by 14 tiles, with forks, crossings, holes and features, and sometimes with
 * heights. It uses the `grounds` of the options, and is written as `tileMapToText` prints it.
 */
export function anyLevel<G extends string = never>(
  options: LevelOptions<G> = {},
): fc.Arbitrary<Level<never, G>> {
  if (!isRecord(options as unknown)) failArgument('options', 'an object', options)
  const grounds = (Object.keys(options.grounds ?? {}) as G[]).slice(0, GROUND_SIGNS.length)
  const legend: Record<string, LegendEntry<never, G>> = Object.fromEntries(
    grounds.map((ground, i) => [GROUND_SIGNS[i], { ground }]),
  )
  const features = Object.entries(FEATURE_SIGNS)
    .filter(([name]) => options.features?.[name] !== false)
    .map(([, sign]) => sign)
  const land = fc.constantFrom(...'......~~__', ...features, ...Object.keys(legend))
  const leg = fc.tuple(fc.option(fc.nat(), { freq: 2 }), fc.nat(3), fc.integer({ min: 1, max: 7 }))
  const repeated = <T>(item: fc.Arbitrary<T>): fc.Arbitrary<T[]> =>
    fc.array(item, { minLength: 1, maxLength: 3 * MOST_SIDE, size: 'max' })
  return fc
    .record({
      width: fc.integer({ min: 2, max: MOST_SIDE }),
      height: fc.integer({ min: 1, max: MOST_SIDE }),
      spot: fc.nat(MOST_SIDE * MOST_SIDE),
      legs: fc.array(leg, { maxLength: MOST_LEGS, size: 'max' }),
      fill: repeated(land),
      digits: fc.option(repeated(fc.nat(6)), { freq: 2 }),
    })
    .map(({ width, height, spot, legs, fill, digits }) => {
      const canvas = drawRoads(width, height, spot, legs)
      const write = (signOf: (road: string, i: number) => unknown): string[] =>
        canvas.map((row, y) => row.map((road, x) => signOf(road, y * width + x)).join(' '))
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
