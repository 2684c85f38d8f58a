// Two fields of route rules that no single route can keep together. Each field limits a total. If
// even the cheapest type of every row takes the sum of two totals past the sum of their limits,
// then every route breaks one of the two.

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

/** Whether every route is past the limits of these totals, each taken so many times. */
function isPast(groups: readonly RowGroup[], ...terms: [total: Total, times: number][]): boolean {
  let excess = 0
  for (const [{ most }, times] of terms) excess -= times * most
  for (const { row, types, size } of groups) {
    const counted = terms.filter(([{ guarantee }]) => isInRows(guarantee, row))
    const costOf = (type: number): number =>
      counted.reduce((sum, [{ costs }, times]) => sum + times * costs[type], 0)
    excess += size * Math.min(...types.map(costOf))
  }
  return excess > 0
}

/** The first two fields that contradict each other, though each could hold alone. */
export function findContradiction(spec: MapSpec): PlainClash | undefined {
  const all = spec.guarantees.flatMap(totalsOf)
  if (all.length < 2) return undefined
  const groups = rowGroupsOf(spec)
  const totals = all.filter((total) => !isPast(groups, [total, 1]))
  const heaviest = ({ costs }: Total): number => Math.max(...costs.map(Math.abs))
  for (const [i, a] of totals.entries()) {
    for (const b of totals.slice(0, i)) {
      // Two `some` rules may be kept by two different routes.
      if (a.guarantee.some && b.guarantee.some && a.guarantee !== b.guarantee) continue
      // The second test scales the totals so that their heaviest types cancel out.
      if (!isPast(groups, [a, 1], [b, 1]) && !isPast(groups, [a, heaviest(b)], [b, heaviest(a)]))
        continue
      const other = [...b.guarantee.path, b.field]
      const fault = `cannot hold on one route together with ${pathText(other)}: loosen one`
      return routeClash(a.guarantee, a.field, fault, [['route', other]])
    }
  }
  return undefined
}
