import { type RouteRule, routePath } from '../../options/route-rule'
import type { Rule } from '../rule'
import { checkEveryRoute } from './check-every-route'
import { checkSomeRoute } from './check-some-route'
import { findRouteClashes } from './route-clashes'
import { encodeGuarantee } from './route-clauses'

/** By field of a route rule: whether only the exact search keeps it. A new field must say so here. */
const IS_EXACT_ONLY: Record<keyof RouteRule, boolean> = {
  name: false,
  types: false,
  min: false,
  max: false,
  maxStreak: false,
  within: false,
  weights: true,
  rows: true,
  gap: true,
  after: true,
  some: true,
}

/** Of the fields that need the exact search, only `rows` has an effect when it is 0. */
function exactFieldsOf(rule: RouteRule): string[] {
  return (Object.keys(rule) as (keyof RouteRule)[]).filter(
    (field) => IS_EXACT_ONLY[field] && (rule[field] || (field === 'rows' && rule.rows === 0)),
  )
}

export const routeRule: Rule = {
  subject: 'routes',
  check(map, report) {
    for (const guarantee of map.spec.guarantees) {
      if (guarantee.some) checkSomeRoute(map.graph, guarantee, report)
      else checkEveryRoute(map.graph, guarantee, report)
    }
  },
  exactOnly: ({ routes }) =>
    routes.flatMap((rule, i) => exactFieldsOf(rule).map((field) => [...routePath(rule, i), field])),
  encode(map, clausesFor) {
    for (const guarantee of map.spec.guarantees) encodeGuarantee(map, guarantee, clausesFor)
  },
  findClashes: findRouteClashes,
}
