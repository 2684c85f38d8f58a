// Finds route rules that no map can meet, by counting. Each test is a bound that is true for every
// layout. So a rule that fails a test has no map, and any other rule is left to the search.

import type { Guarantee } from '../../spec/guarantee'
import { type MapSpec, typesAllowedIn } from '../../spec/map-spec'
import type { PlacedType } from '../../spec/placed-type'
import { DEFAULT, NONE } from '../../spec/type-numbers'
import type { Blamed, PlainClash } from '../rule'
import { isInRows } from '../survey/route-totals'
import { locationCount, typeField } from '../words'
import { findContradiction } from './contradictions'
import { type Bound, routeClash } from './route-words'

/** One bound of a rule, as a limit on costs. A minimum is a limit on the negated weights. */
interface CostLimit {
  spec: MapSpec
  guarantee: Guarantee
  field: Bound
  /** By type. */
  costs: number[]
  /** The placed types that cost less than the default type, and so help a route to meet the bound. */
  helpers: PlacedType[]
}

/** A clash names no more fixed rows than this. */
const MAX_FIXED_ROWS = 4
const BOUNDS: readonly Bound[] = ['min', 'max', 'maxStreak']

/** The least that a row costs a route which meets no placed type there. */
function baseCost({ spec, costs }: CostLimit, row: number): number {
  if (spec.fixed[row] === NONE) return costs[DEFAULT]
  return Math.min(...typesAllowedIn(spec, row).map((type) => costs[type]))
}

/** How much helpers must lower every route's total by or, for a streak, how many breaks it needs. */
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

/**
 * True if every route must meet the rule, and can avoid any one helper through the default type in
 * its row.
 */
function isEachHelperAvoidable({ spec, guarantee }: CostLimit): boolean {
  return spec.defaultInRow && !spec.allowsRowsOfOne && !guarantee.some
}

/**
 * The maximum by which helpers can lower the total of every route, if their counts had no limit.
 */
function maxHelp(limit: CostLimit): number {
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

/** If any one helper can be avoided, two routes share no helper, so the map needs twice as many. */
function tooFewHelpers(limit: CostLimit, shortfall: number): PlainClash | false {
  const { guarantee, field, helpers } = limit
  const isTwice = isEachHelperAvoidable(limit)
  const needed = isTwice ? 2 * shortfall : shortfall
  const supply = helpers.reduce((sum, { max }) => sum + max, 0)
  if (supply >= needed) return false
  const why = isTwice ? ' (a route can avoid any single one)' : ''
  const names = helpers.map(({ name }) => name).join(' or ')
  const counts = helpers.map((helper) => typeField(helper, 'count'))
  return routeClash(
    guarantee,
    field,
    `needs ${locationCount(needed, names)} on the map${why}, but count allows ${supply}: raise count`,
    counts,
  )
}

/** If a bound has no slack, a type that must appear in the rule's rows takes some route past it. */
function blockedType({ spec, guarantee, field, costs }: CostLimit): PlainClash | false {
  const barred = spec.placedTypes.find(
    ({ type, min, rows, everyRows }) =>
      costs[type] > costs[DEFAULT] &&
      (min > 0 || rows.length >= everyRows) &&
      rows.every((row) => row >= guarantee.firstRow && row <= guarantee.lastRow),
  )
  if (!barred) return false
  const cause = barred.min > 0 ? 'count' : 'everyRows'
  const fault = `leaves no room for the ${cause} of ${barred.name}: relax one of them`
  return routeClash(guarantee, field, fault, [typeField(barred, cause)])
}

/** The fixed rows and the helpers' rows that keep a route from meeting a bound. */
function rowOptions({ spec, guarantee, costs, helpers }: CostLimit): Blamed[] {
  const cheapest = Math.min(costs[DEFAULT], ...helpers.map(({ type }) => costs[type]))
  const fixedRows = [...spec.fixedBy].filter(
    ([row]) => isInRows(guarantee, row) && costs[spec.fixed[row]] > Math.min(cheapest, 0),
  )
  return [
    ...helpers.map((helper) => typeField(helper, 'rows')),
    ...fixedRows.slice(0, MAX_FIXED_ROWS).map(([, path]): Blamed => ['fixed-row', path]),
  ]
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b)
}

function clashOf(limit: CostLimit): PlainClash | false {
  const { guarantee, field } = limit
  const shortfall = shortfallOf(limit)
  if (shortfall > maxHelp(limit)) {
    const routes = guarantee.some ? 'any route' : 'every route'
    const fault = `cannot be met on ${routes} with these rows, types and fixedRows: relax it`
    return routeClash(guarantee, field, fault, rowOptions(limit))
  }
  if (guarantee.isWeighted) {
    const { weights, min, max = Infinity } = guarantee
    const step = weights.reduce(commonDivisor, 0)
    const isBetweenSteps = field === 'min' && step > 1 && Math.ceil(Number(min) / step) * step > max
    const fault = `cannot be met together with max ${max}, because every weight is a multiple of ${step}`
    return (
      isBetweenSteps && routeClash(guarantee, field, fault, [['route', [...guarantee.path, 'max']]])
    )
  }
  if (shortfall > 0) return tooFewHelpers(limit, shortfall)
  return shortfall === 0 && field !== 'maxStreak' && !guarantee.some && blockedType(limit)
}

/** Rules that contradict each other are named alone, because no other option can mend that. */
export function findRouteClashes(spec: MapSpec): PlainClash[] {
  const clashes: PlainClash[] = []
  for (const guarantee of spec.guarantees) {
    for (const field of BOUNDS) {
      if (guarantee[field] === undefined) continue
      const costs = guarantee.weights.map((weight) => (field === 'min' ? -weight : weight))
      const helpers = spec.placedTypes.filter(({ type }) => costs[type] < costs[DEFAULT])
      const clash = clashOf({ spec, guarantee, field, costs, helpers })
      if (clash) clashes.push(clash)
    }
  }
  const contradiction = findContradiction(spec)
  return contradiction ? [contradiction] : clashes
}
