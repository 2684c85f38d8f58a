// How many of each type a seed asks for. This is drawn once, and all the seed's drafts share it.
// If each draft drew its own, the counts that are easy to place would crowd out the others.

import { between, fraction, type Random } from '../../model/draws'
import type { MapSpec } from '../../spec/map-spec'
import type { PlacedType } from '../../spec/placed-type'
import { NONE } from '../../spec/type-numbers'
import type { MapLocation } from '../../types'

/** By type: its count or, for a share, the random fraction that rounds it up or down. */
export type Targets = readonly number[]

/**
 * The relative amount by which one map may miss a share. With less, tight rules remove too many
 * forks.
 */
export const SHARE_SLACK = 0.08

export function drawTargets({ placedTypes, cols }: MapSpec, random: Random): Targets {
  const draw = ({ isCounted, min, max, rows }: PlacedType): number =>
    isCounted ? between(random, min, Math.min(max, min + rows.length * cols)) : fraction(random)
  return [0, ...placedTypes.map(draw)]
}

/**
 * The target on a map of this many locations, with `slack` added to a share. A `rowShare` counts
 * rows.
 */
export function amountOf(
  { type, isCounted, share, rowShare, rows }: PlacedType,
  targets: Targets,
  locations: number,
  slack = 0,
): number {
  const asked = share * locations + rowShare * rows.length
  return isCounted ? targets[type] : Math.floor(asked * (1 + slack) + targets[type])
}

/** The row of each location of a type outside the fixed rows. A `rowShare` lists a row only once. */
export function rowsWithType(
  { fixed }: MapSpec,
  { name, rowShare }: PlacedType,
  locations: readonly MapLocation[],
): number[] {
  const rows: number[] = []
  for (const { row, type } of locations) {
    if (type === name && fixed[row] === NONE && !(rowShare && rows[rows.length - 1] === row))
      rows.push(row)
  }
  return rows
}

/** How many more of a type the locations hold than its target allows. Below 0, how many too few. */
export function excessOf(
  spec: MapSpec,
  placed: PlacedType,
  targets: Targets,
  locations: readonly MapLocation[],
): number {
  const present = rowsWithType(spec, placed, locations).length
  const over = (slack: number): number =>
    present - amountOf(placed, targets, locations.length, slack)
  return Math.max(over(SHARE_SLACK), 0) + Math.min(over(-SHARE_SLACK), 0)
}

/**
 * Picks each count that the nearest map missed again, from the part of its range that is in reach.
 * Keeping that map's count would make the largest possible count far too common.
 */
export function redrawMissedCounts(
  spec: MapSpec,
  random: Random,
  targets: Targets,
  nearest: readonly MapLocation[],
): Targets {
  const redraw = (placed: PlacedType): number => {
    const { type, isCounted, min, max } = placed
    const excess = isCounted && excessOf(spec, placed, targets, nearest)
    if (!excess) return targets[type]
    const reached = targets[type] + excess
    return excess < 0
      ? between(random, min, reached)
      : between(random, reached, Math.min(max, nearest.length))
  }
  return [0, ...spec.placedTypes.map(redraw)]
}
