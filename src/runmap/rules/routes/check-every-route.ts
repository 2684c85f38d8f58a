// `route`, for a rule that applies to every route. Each field is checked by itself, on its worst
// route.

import { pathText } from '../../model/option-path'
import { zeros } from '../../model/row-mask'
import type { Guarantee } from '../../spec/guarantee'
import { placeOf } from '../fault'
import type { ReportViolation } from '../rule'
import type { Graph } from '../survey/graph'
import { greatestTotals, isFollower, needsFollower, weightsOf } from '../survey/route-totals'
import { locationCount } from '../words'
import { type Bound, rowRangeText } from './route-words'

/** The greatest of a figure over the starts. */
function atStarts({ locations }: Graph, figures: readonly number[]): number {
  let greatest = -Infinity
  for (let id = 0; id < locations.length; id++) {
    if (locations[id].row === 0) greatest = Math.max(greatest, figures[id])
  }
  return greatest
}

function longestStreak({ next }: Graph, weights: readonly number[]): number {
  const streaks = zeros(next.length)
  let longest = 0
  for (let id = next.length - 1; id >= 0; id--) {
    if (weights[id] === 0) continue
    for (const to of next[id]) streaks[id] = Math.max(streaks[id], streaks[to] + 1)
    longest = Math.max(longest, streaks[id])
  }
  return longest
}

/** By id: the `pick` of the numbers of steps that its routes take to their next goal, or `Infinity`. */
function stepsTo(
  { next }: Graph,
  isGoal: (id: number) => boolean,
  pick: (a: number, b: number) => number,
): number[] {
  const steps = new Array<number>(next.length).fill(Infinity)
  for (let id = next.length - 1; id >= 0; id--) {
    for (const [i, to] of next[id].entries()) {
      const thisWay = isGoal(to) ? 1 : steps[to] + 1
      steps[id] = i === 0 ? thisWay : pick(steps[id], thisWay)
    }
  }
  return steps
}

function checkGaps(
  graph: Graph,
  guarantee: Guarantee,
  weights: readonly number[],
  report: ReportViolation,
): void {
  const fewestSteps = stepsTo(graph, (id) => weights[id] > 0, Math.min)
  for (const [id, steps] of fewestSteps.entries()) {
    if (weights[id] === 0 || steps > guarantee.gap) continue
    const path = [...guarantee.path, 'gap']
    const found = `${locationCount(steps - 1)} before the next ${guarantee.types.join(' or ')}`
    const words = `a route from here has ${found}, but ${pathText(path)} is ${guarantee.gap}`
    report({ ...placeOf(graph.locations[id]), path }, words)
  }
}

function checkFollowers(graph: Graph, guarantee: Guarantee, report: ReportViolation): void {
  const mostSteps = stepsTo(graph, (id) => isFollower(graph, guarantee, id), Math.max)
  for (const [id, steps] of mostSteps.entries()) {
    if (steps <= guarantee.within || !needsFollower(graph, guarantee, id)) continue
    const { types, within } = guarantee
    const at = { ...placeOf(graph.locations[id]), path: [...guarantee.path, 'after'] }
    const soon = `within ${within} ${within === 1 ? 'step' : 'steps'}, but ${pathText(at.path)} requires one`
    report(at, `a route from this ${at.type} has no ${types.join(' or ')} ${soon}`)
  }
}

export function checkEveryRoute(graph: Graph, guarantee: Guarantee, report: ReportViolation): void {
  const { min, max, maxStreak } = guarantee
  const weights = weightsOf(graph, guarantee)
  const reportWorst = (field: Bound, worst: number): void => {
    const streak = field === 'maxStreak' ? 'consecutive ' : ''
    const count = locationCount(worst, streak + guarantee.types.join(' or '))
    const total = guarantee.isWeighted ? `a total weight of ${worst}` : count
    const found = `a route has ${total}${rowRangeText(guarantee, graph.rows)}`
    report({ path: [...guarantee.path, field] }, `${found}, but ${field} is ${guarantee[field]}`)
  }
  if (min !== undefined) {
    const lowest = -atStarts(graph, greatestTotals(graph, weights, -1))
    if (lowest < min) reportWorst('min', lowest)
  }
  if (max !== undefined) {
    const highest = atStarts(graph, greatestTotals(graph, weights, 1))
    if (highest > max) reportWorst('max', highest)
  }
  if (maxStreak !== undefined) {
    const longest = longestStreak(graph, weights)
    if (longest > maxStreak) reportWorst('maxStreak', longest)
  }
  if (guarantee.gap > 0) checkGaps(graph, guarantee, weights, report)
  if (guarantee.after.length > 0) checkFollowers(graph, guarantee, report)
}
