// The `min` and `max` of a route rule. A `min` is a `max` on the negated weights.

import type { AddClause } from '../../sat/formula'
import { FALSE, type Literal, not, TRUE } from '../../sat/literal'
import { type Carried, carried, type Routes } from './along-routes'
import { isLong } from './stretches'
import type { Cell, Variables } from './variables'

/**
 * On a long map, a route's total may differ from an even pace by this many of its heaviest steps.
 */
const PACE_SLACK = 4
/**
 * If a total is tight, routes are asked to stay this far ahead of an even pace. Each value is tried
 * in turn.
 */
const PACE_LEADS = [-1, 0, 1, 2, 3]

/** The weights that a cell may have, from the least up, each with a literal for "this or more". */
export type Weights = readonly { weight: number; isReached: Literal }[]

/** By cell: the least or the greatest total that a route can gather on one side of it. */
function extremes(
  cells: readonly Cell[],
  neighbours: (cell: Cell) => Cell[],
  weightOf: (cell: Cell) => number,
  pick: (a: number, b: number) => number,
): number[] {
  const totals = cells.map(() => 0)
  for (const cell of cells) {
    const ways = neighbours(cell).map((other) => totals[other.id] + weightOf(other))
    if (ways.length > 0) totals[cell.id] = ways.reduce((a, b) => pick(a, b))
  }
  return totals
}

/** What is known of the total with which routes arrive at a cell. */
interface Bounds {
  lightest: number
  heaviest: number
  /**
   * Every route has at least `least`, none has more than `most`, and none may have more than
   * `allowed`.
   */
  least: number
  most: number
  allowed: number
}

function boundsOf({ cells }: Variables, weights: readonly Weights[], limit: number): Bounds[] {
  const lightest = ({ id }: Cell): number => weights[id][0].weight
  const heaviest = ({ id }: Cell): number => weights[id][weights[id].length - 1].weight
  const earlier = ({ entries }: Cell): Cell[] => entries.map(({ from }) => from)
  const later = ({ exits }: Cell): Cell[] => exits.map(({ to }) => to)
  const least = extremes(cells, earlier, lightest, Math.min)
  const most = extremes(cells, earlier, heaviest, Math.max)
  const leastAfter = extremes([...cells].reverse(), later, lightest, Math.min)
  return cells.map((cell) => ({
    lightest: lightest(cell),
    heaviest: heaviest(cell),
    least: least[cell.id],
    most: most[cell.id],
    allowed: limit - lightest(cell) - leastAfter[cell.id],
  }))
}

/** The total with which routes reach a cell if they use up the limit at an even pace. */
function evenTotal(all: readonly Bounds[], { least, most }: Bounds): number {
  const goal = all[all.length - 1]
  return least + ((goal.allowed - goal.least) / (goal.most - goal.least || 1)) * (most - least)
}

/**
 * A long map has too many possible totals. So totals far below an even pace are rounded up, and
 * totals far above it are forbidden.
 */
function keepPace(map: Variables, all: Bounds[], evenTotals: readonly number[]): void {
  const goal = all[all.length - 1]
  const slack =
    PACE_SLACK *
    all.reduce((widest, { lightest, heaviest }) => Math.max(widest, heaviest - lightest), 0)
  if (Math.min(goal.allowed - goal.least, goal.most - goal.allowed) <= 2 * slack) return
  map.isNarrowed = true
  for (const { id, row } of map.cells) {
    const bounds = all[id]
    // The total must be within the limit at the last row, so the allowed lead shrinks towards it.
    const lead = Math.round(slack * (1 - row / map.rows.length))
    const even = Math.round(evenTotals[id])
    bounds.least = Math.max(bounds.least, Math.min(even - slack, bounds.allowed))
    bounds.allowed = Math.min(bounds.allowed, even + lead)
  }
}

/** On no route do the weights add up to more than `limit`. */
export function limitTotal(
  { map, visits, takes }: Routes,
  weights: readonly Weights[],
  limit: number,
  addClause: AddClause,
): void {
  const { formula } = map
  const bounds = boundsOf(map, weights, limit)
  const evenTotals = bounds.map((own) => evenTotal(bounds, own))
  if (isLong(map.spec)) keepPace(map, bounds, evenTotals)
  const arrivesWith: Carried = carried(map, (cell, total) => {
    const { least, most, allowed } = bounds[cell.id]
    if (total <= least) return TRUE
    if (total > most) return FALSE
    if (total > Math.max(allowed, least) + 1) return arrivesWith(cell, Math.max(allowed, least) + 1)
    const arrives = total > allowed ? FALSE : formula.variable()
    for (const path of cell.entries)
      addClause(not(takes(path)), not(leavesWith(path.from, total)), arrives)
    return arrives
  })
  const leavesWith: Carried = carried(map, (cell, total) => {
    const { least, most, allowed, lightest, heaviest } = bounds[cell.id]
    if (total <= least + lightest) return TRUE
    if (total > most + heaviest) return FALSE
    const leaves = total > allowed + lightest ? FALSE : formula.variable()
    for (const { weight, isReached } of weights[cell.id]) {
      addClause(not(visits(cell)), not(isReached), not(arrivesWith(cell, total - weight)), leaves)
    }
    return leaves
  })
  for (const cell of map.rows[map.rows.length - 1])
    addClause(not(visits(cell)), not(leavesWith(cell, limit + 1)))
  map.paces.push((cells) =>
    PACE_LEADS.flatMap((lead) =>
      cells.map((cell) => not(arrivesWith(cell, Math.ceil(evenTotals[cell.id]) + 1 - lead))),
    ),
  )
}
