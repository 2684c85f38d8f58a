// How messages speak of a route rule.

import { MAX_WEIGHT, MAX_WITHIN } from '../../limits'
import { pathText } from '../../model/option-path'
import type { Guarantee } from '../../spec/guarantee'
import type { MapSpec } from '../../spec/map-spec'
import type { Constraint } from '../encoding/variables'
import { downTo, type Ladder, upTo } from '../looser'
import type { PlainClash } from '../rule'
import { namesOf } from '../words'

/** The fields that limit a number which a route carries along. */
export type Bound = 'min' | 'max' | 'maxStreak'
export type RouteField = Bound | 'gap' | 'after'

/** ` in rows 1 to 6`, or nothing for a rule about all the inner rows of a map of `rows` rows. */
export function rowWords({ firstRow, lastRow }: Guarantee, rows: number): string {
  return firstRow === 1 && lastRow === rows - 2 ? '' : ` in rows ${firstRow} to ${lastRow}`
}

/** A clash of one bound. `fault` completes "routes[0].min: 2 of tavern ...". */
export function routeClash(guarantee: Guarantee, field: Bound, fault: string): PlainClash {
  const path = [...guarantee.path, field]
  const bound = `${guarantee[field]} ${guarantee.isWeighted ? 'by the weights ' : ''}of`
  return { path, message: `${pathText(path)}: ${bound} ${guarantee.types.join(', ')} ${fault}` }
}

/** One field of a route rule, as a clash names it. */
export function routeConstraint(
  spec: MapSpec,
  guarantee: Guarantee,
  field: RouteField,
): Constraint {
  const { rows } = spec
  const { path, min = 0, max = 0, maxStreak = 0, gap, within, after } = guarantee
  const types = `${guarantee.isWeighted ? 'by the weights ' : ''}of ${guarantee.types.join(', ')}`
  const longest = MAX_WEIGHT * rows
  const fields: Record<RouteField, [asks: string, looser: () => Ladder]> = {
    min: [`at least ${min} ${types}`, () => downTo(Math.min(min, longest), min > 0 ? 0 : -longest)],
    max: [
      `at most ${max} ${types}`,
      () => upTo(Math.max(max, -longest), Math.min(Math.max(max, 0) + 2 * rows, longest)),
    ],
    maxStreak: [`a streak of at most ${maxStreak} ${types}`, () => upTo(maxStreak, rows)],
    gap: [`a gap of ${gap} between two ${types}`, () => downTo(gap, 0)],
    after: [
      `one ${types} within ${within} of each ${namesOf(spec, after)}`,
      () => upTo(within, Math.min(rows, MAX_WITHIN)),
    ],
  }
  const [asks, looser] = fields[field]
  return {
    path: [...path, field],
    asks: `${asks}${rowWords(guarantee, rows)} on ${guarantee.some ? 'some' : 'every'} route`,
    easedBy: [...path, field === 'after' ? 'within' : field],
    looser: () => [looser()],
  }
}
