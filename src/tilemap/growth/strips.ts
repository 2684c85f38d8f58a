// Shared by the growth modes that add strips of land. Their maps fill their bounds, except for a
// level's holes.

import {
  boundsAround,
  contains,
  DX,
  DY,
  forEachIn,
  HEADINGS,
  type Heading,
  keyAt,
  stripBeyond,
  type TileKey,
  tileCount,
} from '../geometry'
import { isClearable, TERRAIN, withType } from '../grid/cell'
import { type Random, randomOf, rollOf } from '../grid/random'
import { checkListed, MAX_LISTED_TILES, MAX_SIDE } from '../limits'
import { markLane, roadOrTrailBits } from '../model/paving'
import { draftOf, fillLand } from '../model/state'
import type { Draft, Grown, Inspection, Report, TileMapState } from '../model/types'
import { entryAt } from '../options/defaults'
import { DIRECTIONS, type ExpandMove } from '../types'

/**
 * The rolls that do not depend on the side, so that a player cannot avoid them by picking another.
 */
export interface WaveRolls {
  readonly rows: number
  /** The splits that are due: this wave's, and those that found no room before. */
  readonly splits: number
}

export function rollWave({ key, options, wave, tracks, pendingSplits }: TileMapState): WaveRolls {
  const random = randomOf(key, `${wave}`)
  const rows = rollOf(random, options.depth)
  const split = entryAt(options.splits, wave)
  const due = pendingSplits + (split && random() < split.chance ? 1 : 0)
  const room = Math.max((split?.maxPaths ?? 1) - tracks.length, 0)
  return { rows, splits: Math.min(due, room) }
}

/** The rolls of one side in this wave. */
export function randomFor({ key, wave }: TileMapState, edge: Heading): Random {
  return randomOf(key, DIRECTIONS[edge] + wave)
}

/** How many of `rows` fit beyond an edge, within `maxSize`. */
export function rowsThatFit({ options, grid }: TileMapState, edge: Heading, rows: number): number {
  const { maxSize } = options
  if (!maxSize) return rows
  const { width, height } = grid.bounds
  return Math.min(rows, DX[edge] ? maxSize[0] - width : maxSize[1] - height)
}

/** An expand move for each side that can move out in this wave, within `maxSize` and the limits. */
export function stripExpansions(state: TileMapState): ExpandMove[] {
  const { width, height } = state.grid.bounds
  const { rows } = rollWave(state)
  return HEADINGS.filter((edge) => {
    const [along, across] = DX[edge] ? [width, height] : [height, width]
    const added = rowsThatFit(state, edge, rows)
    return added > 0 && along + added <= MAX_SIDE && added * across <= MAX_LISTED_TILES
  }).map((edge) => ({ type: 'expand', direction: DIRECTIONS[edge] }))
}

/** Moves an edge out, and lengthens the lanes that run to it. Throws `limit-exceeded`. */
export function addStrip(state: TileMapState, edge: Heading, rows: number): Grown {
  const { grid: old, landAt } = state
  const strip = stripBeyond(old.bounds, edge, rows)
  const bounds = boundsAround(old.bounds, strip)
  checkListed(tileCount(strip), 'use a smaller depth')
  const draft = draftOf(state, bounds)
  const dx = DX[edge]
  const dy = DY[edge]
  const way = roadOrTrailBits(state)
  /** A path on the old edge clears the new land around it, as if that had been there all along. */
  const isNearRoad = (x: number, y: number): boolean =>
    contains(old.bounds, x, y) &&
    ((old.get(x, y) | old.get(x + dy, y + dx) | old.get(x - dy, y - dx)) & way) !== 0
  const newLand: TileKey[] = []
  for (let y = strip.minY; y <= strip.maxY; y++) {
    for (let x = strip.minX; x <= strip.maxX; x++) {
      const cell = landAt(x, y)
      const isCleared = isClearable(cell) && isNearRoad(x - dx, y - dy)
      draft.grid.set(x, y, isCleared ? withType(cell, TERRAIN) : cell)
      newLand.push(keyAt(x, y))
    }
  }
  for (const track of draft.tracks) if (track.lane === edge) markLane(draft, track, true, rows)
  return { draft, newLand }
}

export function fillBounds(draft: Draft): void {
  fillLand(draft, draft.grid.bounds)
}

/** Reports each place in the bounds that has no tile. The validator checks the level's box itself. */
export function checkFilled(map: Inspection, report: Report): void {
  const { bounds, start } = map
  if (map.tileCount === tileCount(bounds) - start.holes) return
  forEachIn(bounds, (x, y) => {
    if (map.tileAt(x, y) || contains(start.bounds, x, y)) return
    report('land', 'there is no tile here, but the land must fill the bounds', { x, y })
  })
}
