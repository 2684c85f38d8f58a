// Two or three fields of route rules that no single route can keep together. Each field limits a
// total. If even the cheapest type of every row takes the sum of the totals past the sum of their
// limits, then every route breaks one of them.

import { pathText } from '../../model/option-path'
import type { Guarantee } from '../../spec/guarantee'
import { type MapSpec, typesAllowedIn } from '../../spec/map-spec'
import type { PlainClash } from '../rule'
import { isInRows } from '../survey/route-totals'
import { type Bound, routeClash } from './route-words'

/** One field of a route rule, as a limit on the total of `costs` over the rule's rows. */
interface Total {
  guarantee: Guarantee
  field: Bound | 'gap'
  /** By type. */
  costs: readonly number[]
  most: number
}

/** Rows that allow the same types and count for the same rules. */
interface RowGroup {
  row: number
  types: number[]
  size: number
}

/** Sets of three are tried among this many fields at most, because their number grows fast. */
const MAX_FOR_TRIPLES = 12

function totalsOf(guarantee: Guarantee): Total[] {
  const { weights, min, max, maxStreak, gap, firstRow, lastRow } = guarantee
  const rows = Math.max(lastRow - firstRow + 1, 0)
  const totals: Total[] = []
  const add = (field: Total['field'], most: number, costs = weights): void => {
    totals.push({ guarantee, field, costs, most })
  }
  if (min !== undefined)
    add(
      'min',
      -min,
      weights.map((weight) => -weight),
    )
  if (max !== undefined) add('max', max)
  if (maxStreak !== undefined) add('maxStreak', rows - Math.floor(rows / (maxStreak + 1)))
  if (gap > 0) add('gap', Math.ceil(rows / (gap + 1)))
  return totals
}

/** Grouping keeps the test quick on a map of thousands of rows. */
function rowGroupsOf(spec: MapSpec): RowGroup[] {
  const groups = new Map<string, RowGroup>()
  for (let row = 1; row < spec.rows - 1; row++) {
    const types = typesAllowedIn(spec, row)
    const key = `${types} ${spec.guarantees.map((guarantee) => isInRows(guarantee, row))}`
    const group = groups.get(key) ?? { row, types, size: 0 }
    group.size++
    groups.set(key, group)
  }
  return [...groups.values()]
}

/** Whether every route is past the limits of these totals, each taken this many times. */
function isPast(
  groups: readonly RowGroup[],
  totals: readonly Total[],
  times: (total: Total) => number,
): boolean {
  let excess = 0
  for (const total of totals) excess -= times(total) * total.most
  for (const { row, types, size } of groups) {
    const counted = totals.filter(({ guarantee }) => isInRows(guarantee, row))
    const costOf = (type: number): number =>
      counted.reduce((sum, total) => sum + times(total) * total.costs[type], 0)
    excess += size * Math.min(...types.map(costOf))
  }
  return excess > 0
}

function contradict(groups: readonly RowGroup[], totals: readonly Total[]): boolean {
  // Two `some` rules may be kept by two different routes.
  const chosen = totals.map(({ guarantee }) => guarantee).filter(({ some }) => some)
  if (chosen.some((guarantee) => guarantee !== chosen[0])) return false
  // The second test scales the totals so that their heaviest types cancel out.
  const heaviest = ({ costs }: Total): number => Math.max(...costs.map(Math.abs)) || 1
  const product = totals.reduce((all, total) => all * heaviest(total), 1)
  return (
    isPast(groups, totals, () => 1) ||
    (product > 1 && isPast(groups, totals, (total) => product / heaviest(total)))
  )
}

/** The first fields that contradict each other, though each could hold alone. */
export function findContradiction(spec: MapSpec): PlainClash | undefined {
  const all = spec.guarantees.flatMap(totalsOf)
  if (all.length < 2) return undefined
  const groups = rowGroupsOf(spec)
  const totals = all.filter((total) => !contradict(groups, [total]))
  const withEarlier = (set: Total[]): Total[][] =>
    totals.slice(0, totals.indexOf(set[set.length - 1])).map((total) => [...set, total])
  const pairs = totals.flatMap((total) => withEarlier([total]))
  const triples = totals.length > MAX_FOR_TRIPLES ? [] : pairs.flatMap(withEarlier)
  const [first, ...others] = [...pairs, ...triples].find((set) => contradict(groups, set)) ?? []
  if (!first) return undefined
  const paths = others.map(({ guarantee, field }) => [...guarantee.path, field])
  const fault = `cannot be met together with ${paths.map(pathText).join(' and ')} on the same route: relax one of them`
  return routeClash(
    first.guarantee,
    first.field,
    fault,
    paths.map((path) => ['route', path]),
  )
}
