// `route`, for a rule that one route must meet. Its fields apply together, so this is a depth-first
// search. It remembers what the rule needs to know of a route so far, and tries each such state
// once.

import { fail } from '../../../core/errors'
import { MAX_ROUTE_STATES, MAX_WEIGHT } from '../../limits'
import { pathText } from '../../model/option-path'
import type { Guarantee } from '../../spec/guarantee'
import type { ReportViolation } from '../rule'
import type { Graph } from '../survey/graph'
import { greatestTotals, isFollower, needsFollower, weightsOf } from '../survey/route-totals'
import { rowRangeText } from './route-words'

/** A route as it arrives at a location. */
interface Arrival {
  id: number
  /** The total of the locations before this one. */
  total: number
  /** How many that count it has just passed. With a `gap` it is never more than 1, and is not kept. */
  streak: number
  /** How many more other locations the `gap` asks for. */
  wait: number
  /** The steps that are left to reach a follower, this one included, or 0 if none is due. */
  due: number
}

/** What a route carries on from its location, or `undefined` if it breaks the rule there. */
function passThrough(
  graph: Graph,
  guarantee: Guarantee,
  weight: number,
  arrival: Arrival,
): Arrival | undefined {
  const { id, total } = arrival
  const { maxStreak, gap, within } = guarantee
  const counts = weight !== 0
  const streak = counts && maxStreak !== undefined && gap === 0 ? arrival.streak + 1 : 0
  const stillDue = isFollower(graph, guarantee, id) ? 0 : arrival.due
  if (streak > (maxStreak ?? 0) || (counts && arrival.wait > 0) || stillDue === 1) return undefined
  const newlyDue = needsFollower(graph, guarantee, id) ? within : 0
  return {
    id,
    total: total + weight,
    streak,
    wait: counts ? gap : Math.max(arrival.wait - 1, 0),
    due: stillDue > 0 ? stillDue - 1 : newlyDue,
  }
}

/** One number for each arrival. Only one of `streak` and `wait` is ever in use. */
function keyOf({ rows, locations }: Graph, { within }: Guarantee, arrival: Arrival): number {
  const { id, total, streak, wait, due } = arrival
  return ((total * (rows + 1) + streak + wait) * (within + 1) + due) * locations.length + id
}

function hasRoute(graph: Graph, guarantee: Guarantee): boolean {
  const { rows, locations, next } = graph
  const { min = guarantee.isWeighted ? -MAX_WEIGHT * rows : 0, max = Infinity } = guarantee
  const weights = weightsOf(graph, guarantee)
  const most = greatestTotals(graph, weights, 1)
  const least = greatestTotals(graph, weights, -1).map((total) => -total)
  const seen = new Set<number>()
  const stack: Arrival[] = []
  const arrive = (id: number, { total, streak, wait, due }: Omit<Arrival, 'id'>): void => {
    if (total + most[id] < min || total + least[id] > max) return
    // All totals with which no way on can leave the bounds are as good as the lowest of them.
    const isSafe = total + least[id] >= min && total + most[id] <= max
    const arrival = { id, total: isSafe ? min - least[id] : total, streak, wait, due }
    const key = keyOf(graph, guarantee, arrival)
    if (seen.has(key)) return
    seen.add(key)
    stack.push(arrival)
  }
  for (const [id, { row }] of locations.entries()) {
    if (row === 0) arrive(id, { total: 0, streak: 0, wait: 0, due: 0 })
  }
  for (let arrival = stack.pop(); arrival; arrival = stack.pop()) {
    const onward = passThrough(graph, guarantee, weights[arrival.id], arrival)
    if (!onward) continue
    if (locations[arrival.id].row === rows - 1 && onward.due === 0) return true
    for (const to of next[arrival.id]) arrive(to, onward)
    if (seen.size > MAX_ROUTE_STATES) {
      const path = pathText([...guarantee.path, 'some'])
      const message = `${path}: checking this rule is past the limit of ${MAX_ROUTE_STATES} states: give it fewer fields or rows`
      fail('limit-exceeded', message, { path })
    }
  }
  return false
}

export function checkSomeRoute(graph: Graph, guarantee: Guarantee, report: ReportViolation): void {
  if (hasRoute(graph, guarantee)) return
  const about = `${guarantee.types.join(', ')}${rowRangeText(guarantee, graph.rows)}`
  report({ path: [...guarantee.path, 'some'] }, `no route meets this rule for ${about}`)
}
