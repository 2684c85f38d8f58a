// Route rules that no map can keep, by counting alone. Each test is a bound that holds for every
// layout, so what it lets through is left to a search, and what it refuses has no map.

import type { Guarantee } from '../../spec/guarantee'
import { type MapSpec, typesAllowedIn } from '../../spec/map-spec'
import type { PlacedType } from '../../spec/placed-type'
import { DEFAULT, NONE } from '../../spec/type-numbers'
import type { PlainClash } from '../rule'
import { type Bound, routeClash } from './route-words'

/** One bound of a rule, as a limit on costs. A minimum is a limit on the negated weights. */
interface CostLimit {
  spec: MapSpec
  guarantee: Guarantee
  field: Bound
  /** By type. */
  costs: number[]
  /** The placed types that cost less than the default type. */
  helpers: PlacedType[]
}

const BOUNDS: readonly Bound[] = ['min', 'max', 'maxStreak']

/** The least that a row costs a route which meets no placed type there. */
function baseCost({ spec, costs }: CostLimit, row: number): number {
  if (spec.fixed[row] === NONE) return costs[DEFAULT]
  return Math.min(...typesAllowedIn(spec, row).map((type) => costs[type]))
}

/** What helpers must take off every route: off its total, or for a streak in breaks. */
function shortfallOf(limit: CostLimit): number {
  const { firstRow, lastRow, min = 0, max = 0, maxStreak = 0 } = limit.guarantee
  let total = 0
  let run = 0
  let breaks = 0
  for (let row = firstRow; row <= lastRow; row++) {
    const cost = baseCost(limit, row)
    total += cost
    run = cost > 0 ? run + 1 : 0
    if (run > maxStreak) {
      breaks++
      run = 0
    }
  }
  return { min: total + min, max: total - max, maxStreak: breaks }[limit.field]
}

/** Whether each helper is passed by on some route that must keep the rule, as its row holds the default type too. */
function isEachHelperAvoidable({ spec, guarantee }: CostLimit): boolean {
  return spec.defaultInRow && !guarantee.some
}

/** The most that helpers can take off every route, were there any number of them. */
function mostHelp(limit: CostLimit): number {
  const { spec, guarantee, costs, helpers } = limit
  let total = 0
  let greatest = 0
  for (let row = guarantee.firstRow; row <= guarantee.lastRow; row++) {
    let help = 0
    for (const { type, firstRow, lastRow } of spec.fixed[row] === NONE ? helpers : []) {
      if (row >= firstRow && row <= lastRow) help = Math.max(help, costs[DEFAULT] - costs[type])
    }
    total += help
    greatest = Math.max(greatest, help)
  }
  return isEachHelperAvoidable(limit) ? total - greatest : total
}

/** Where no one helper is on every route, two routes share none, and each needs its own. */
function tooFewHelpers(limit: CostLimit, shortfall: number): string | undefined {
  const { helpers } = limit
  const isTwice = isEachHelperAvoidable(limit)
  const needed = isTwice ? 2 * shortfall : shortfall
  const supply = helpers.reduce((sum, { max }) => sum + max, 0)
  if (supply >= needed) return undefined
  const why = isTwice
    ? 'one can never cover every route, since its row also holds the default type'
    : 'raise it'
  return `needs count ${needed} of ${helpers.map(({ name }) => name).join(' or ')}, not ${supply}: ${why}`
}

/** With nothing to spare, a type that must stand in the rule's rows takes some route past the bound. */
function barredType({ spec, guarantee, costs }: CostLimit): string | undefined {
  const barred = spec.placedTypes.find(
    ({ type, min, rows, everyRows }) =>
      costs[type] > costs[DEFAULT] &&
      (min > 0 || rows.length >= everyRows) &&
      rows.every((row) => row >= guarantee.firstRow && row <= guarantee.lastRow),
  )
  return barred && `leaves no room for the count or everyRows of ${barred.name}: loosen one`
}

function clashOf(limit: CostLimit): string | undefined {
  const { guarantee, field } = limit
  const shortfall = shortfallOf(limit)
  if (shortfall > mostHelp(limit)) {
    const routes = guarantee.some ? 'any route' : 'every route'
    return `cannot hold on ${routes} with these rows, types and fixedRows: loosen it`
  }
  if (guarantee.isWeighted) return undefined
  if (shortfall > 0) return tooFewHelpers(limit, shortfall)
  const hasNoSlack = shortfall === 0 && field !== 'maxStreak' && !guarantee.some
  return hasNoSlack ? barredType(limit) : undefined
}

export function findRouteClashes(spec: MapSpec): PlainClash[] {
  const faults: PlainClash[] = []
  for (const guarantee of spec.guarantees) {
    for (const field of BOUNDS) {
      if (guarantee[field] === undefined) continue
      const costs = guarantee.weights.map((weight) => (field === 'min' ? -weight : weight))
      const helpers = spec.placedTypes.filter(({ type }) => costs[type] < costs[DEFAULT])
      const clash = clashOf({ spec, guarantee, field, costs, helpers })
      if (clash) faults.push(routeClash(guarantee, field, clash))
    }
  }
  return faults
}
