// The clauses of a route rule. One with `some` is the same rule on a route that the solver chooses.

import type { AddClause } from '../../sat/formula'
import { FALSE, type Literal, not, TRUE } from '../../sat/literal'
import type { Guarantee } from '../../spec/guarantee'
import {
  chooseRoute,
  everyRoute,
  keepApart,
  leadsTo,
  limitRuns,
  type Routes,
} from '../encoding/along-routes'
import { limitTotal, type Weights } from '../encoding/totals'
import type { Variables } from '../encoding/variables'
import type { ClausesFor } from '../rule'
import { type RouteField, routeConstraint } from './route-words'

/** By cell: whether it lies in these rows and has one of these types. */
function hasTypeInRows(
  map: Variables,
  types: readonly number[],
  firstRow: number,
  lastRow: number,
): Literal[] {
  const has = map.isAnyOf(types)
  return map.cells.map(({ id, row }) => (row >= firstRow && row <= lastRow ? has[id] : FALSE))
}

function typesWhere({ weights }: Guarantee, test: (weight: number) => boolean): number[] {
  return [...weights.keys()].filter((type) => test(weights[type]))
}

/** By cell: the weights that it may have, times `sign`. */
function weightsOf(map: Variables, guarantee: Guarantee, sign: number): Weights[] {
  const { firstRow, lastRow } = guarantee
  const steps = [...new Set(guarantee.weights)]
    .map((weight) => sign * weight)
    .sort((a, b) => a - b)
    .map((weight) => {
      const types = typesWhere(guarantee, (other) => sign * other === weight)
      // The literal is built from the types with a weight. They are usually few, and other rules
      // share it.
      const isBelow = weight <= 0
      const named = typesWhere(guarantee, (other) => sign * other < weight === isBelow)
      return { weight, types, isBelow, has: map.isAnyOf(named) }
    })
  return map.cells.map(({ id, row, is }) => {
    if (row < firstRow || row > lastRow) return [{ weight: 0, isReached: TRUE }]
    return steps
      .filter(({ types }) => types.some((type) => is[type] !== FALSE))
      .map(({ weight, isBelow, has }, i) => ({
        weight,
        isReached: i === 0 ? TRUE : isBelow ? not(has[id]) : has[id],
      }))
  })
}

function followers(
  routes: Routes,
  guarantee: Guarantee,
  types: number[],
  addClause: AddClause,
): void {
  const { map } = routes
  const { after, within, firstRow, lastRow } = guarantee
  const needsOne = hasTypeInRows(map, after, firstRow, lastRow)
  const leads = leadsTo(routes, hasTypeInRows(map, types, 1, map.spec.rows - 2), addClause)
  for (const cell of map.cells) {
    if (needsOne[cell.id] !== FALSE)
      addClause(not(routes.visits(cell)), not(needsOne[cell.id]), leads(cell, within))
  }
}

export function encodeGuarantee(
  map: Variables,
  guarantee: Guarantee,
  clausesFor: ClausesFor,
): void {
  const { min, max, maxStreak, gap, after, firstRow, lastRow } = guarantee
  const routes = guarantee.some ? chooseRoute(map) : everyRoute(map)
  const rule = (field: RouteField): AddClause =>
    clausesFor(routeConstraint(map.spec, guarantee, field))
  const types = typesWhere(guarantee, (weight) => weight !== 0)
  const counts = (): Literal[] => hasTypeInRows(map, types, firstRow, lastRow)
  if (min !== undefined) limitTotal(routes, weightsOf(map, guarantee, -1), -min, rule('min'))
  if (max !== undefined) limitTotal(routes, weightsOf(map, guarantee, 1), max, rule('max'))
  if (maxStreak !== undefined) limitRuns(routes, counts(), maxStreak, rule('maxStreak'))
  if (gap > 0) keepApart(routes, counts(), gap, rule('gap'))
  if (after.length > 0) followers(routes, guarantee, types, rule('after'))
}
