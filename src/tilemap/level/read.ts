import type { Point } from '../types'
import { checkStage, nameOfPlace } from './faults'
import { type LevelRoad, traceRoads } from './roads'
import type { LevelNames } from './signs'
import { type LevelTiles, placesOf, readTiles } from './tiles'
import type { Level } from './types'

/** A level that has been checked, with its base and its paths. */
export interface LevelPlan extends LevelTiles {
  readonly base: Point
  readonly roads: readonly LevelRoad[]
}

/**
 * Reads the level at `path` in the options, which has passed `LEVEL_SHAPE`. It takes time in proportion
 * to the tiles. Throws `invalid-options`, with the row and column of each fault, or `limit-exceeded`.
 */
export function readLevel(level: Level, names: LevelNames, path = 'start'): LevelPlan {
  const tiles = readTiles(level, names, path)
  const bases = placesOf(tiles, ({ type }) => type === 'base')
  const base: Point = bases.next().value
  checkStage(path, (report) => {
    if (!base) report('rows', 'the level has no base: mark one tile with B')
    for (const other of bases) {
      report('rows', `there is already a base at ${nameOfPlace(base)}`, other)
    }
  })
  return { ...tiles, base, roads: traceRoads(tiles, base, path) }
}
