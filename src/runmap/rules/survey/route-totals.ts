// What locations and routes add up to under one route rule. There are far too many routes to list,
// so each figure is carried back from the last location to the first.
import type { Guarantee } from '../../spec/guarantee'
import { NONE } from '../../spec/type-numbers'
import type { Graph } from './graph'

export function isInRows({ firstRow, lastRow }: Guarantee, row: number): boolean {
  return row >= firstRow && row <= lastRow
}

/** By id: what it adds to a route's total. Outside the rule's rows that is nothing. */
export function weightsOf({ locations, types }: Graph, guarantee: Guarantee): number[] {
  return locations.map(({ row }, id) =>
    types[id] !== NONE && isInRows(guarantee, row) ? guarantee.weights[types[id]] : 0,
  )
}

/** Whether a location of the rule's types must follow this one. */
export function needsFollower(
  { locations, types }: Graph,
  guarantee: Guarantee,
  id: number,
): boolean {
  return isInRows(guarantee, locations[id].row) && guarantee.after.includes(types[id])
}

/** Whether this location serves as a follower. It may lie past the rule's rows, but not in the last. */
export function isFollower(
  { rows, locations, types }: Graph,
  guarantee: Guarantee,
  id: number,
): boolean {
  return types[id] !== NONE && guarantee.counts[types[id]] && locations[id].row < rows - 1
}

/**
 * By id: the greatest total of the weights, each times `sign`, from this location to the last row,
 * itself included. At a dead end it is `-Infinity`. With a sign of -1 it is the least total,
 * negated.
 */
export function greatestTotals(
  { rows, locations, next }: Graph,
  weights: readonly number[],
  sign: 1 | -1,
): number[] {
  const totals = new Array<number>(locations.length)
  for (let id = locations.length - 1; id >= 0; id--) {
    const exits = next[id]
    let ahead = locations[id].row === rows - 1 ? 0 : -Infinity
    for (let i = 0; i < exits.length; i++) ahead = Math.max(ahead, totals[exits[i]])
    totals[id] = ahead + sign * weights[id]
  }
  return totals
}
