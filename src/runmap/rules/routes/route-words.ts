// How messages refer to a route rule.

import { MAX_WEIGHT, MAX_WITHIN } from '../../limits'
import { pathText } from '../../model/option-path'
import type { Guarantee } from '../../spec/guarantee'
import type { MapSpec } from '../../spec/map-spec'
import type { Constraint } from '../encoding/variables'
import { downTo, type LooserValues, upTo } from '../looser'
import type { Blamed, PlainClash } from '../rule'

/** The fields that limit a number which a route carries along. */
export type Bound = 'min' | 'max' | 'maxStreak'
export type RouteField = Bound | 'gap' | 'after'

/** ` in rows 1 to 6`, or nothing for a rule about all the inner rows of a map of `rows` rows. */
export function rowRangeText({ firstRow, lastRow }: Guarantee, rows: number): string {
  return firstRow === 1 && lastRow === rows - 2 ? '' : ` in rows ${firstRow} to ${lastRow}`
}

/** A clash of one bound. `fault` completes "routes[0].min (2 for tavern) ...". */
export function routeClash(
  guarantee: Guarantee,
  field: Bound | 'gap',
  fault: string,
  others: readonly Blamed[] = [],
): PlainClash {
  const path = [...guarantee.path, field]
  const isWeight = guarantee.isWeighted && (field === 'min' || field === 'max')
  const value = `${isWeight ? 'a total weight of ' : ''}${guarantee[field]}`
  const message = `${pathText(path)} (${value} for ${guarantee.types.join(', ')}) ${fault}`
  return { path, message, others }
}

/** One field of a route rule, as a clash names it. */
export function routeConstraint(
  { rows }: MapSpec,
  guarantee: Guarantee,
  field: RouteField,
): Constraint {
  const { path, min = 0, max = 0, maxStreak = 0, gap, within } = guarantee
  const longest = MAX_WEIGHT * rows
  const looser: Record<RouteField, () => LooserValues> = {
    min: () => downTo(Math.min(min, longest), min > 0 ? 0 : -longest),
    max: () => upTo(Math.max(max, -longest), Math.min(Math.max(max, 0) + 2 * rows, longest)),
    maxStreak: () => upTo(maxStreak, rows),
    gap: () => downTo(gap, 0),
    after: () => upTo(within, Math.min(rows, MAX_WITHIN)),
  }
  return {
    path: [...path, field],
    relaxedBy: [...path, field === 'after' ? 'within' : field],
    looser: () => [looser[field]()],
  }
}
