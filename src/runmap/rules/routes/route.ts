// The rule behind the `routes` option. Each of its parts is long enough for a file of its own.
import type { Rule } from '../rule'
import { checkEveryRoute } from './check-every-route'
import { checkSomeRoute } from './check-some-route'
import { findRouteClashes } from './route-clashes'
import { encodeGuarantee } from './route-clauses'

/** The fields of a route rule that the quick search does not know. */
const EXACT_FIELDS = ['weights', 'rows', 'gap', 'after', 'some'] as const

export const routeRule: Rule = {
  subject: 'routes',
  check(map, report) {
    for (const guarantee of map.spec.guarantees) {
      if (guarantee.some) checkSomeRoute(map.graph, guarantee, report)
      else checkEveryRoute(map.graph, guarantee, report)
    }
  },
  exactOnly: ({ routes }) =>
    routes.flatMap((rule, i) =>
      // Of these fields, only `rows` has an effect when it is 0.
      EXACT_FIELDS.filter((field) => rule[field] || (field === 'rows' && rule.rows === 0)).map(
        (field) => ['routes', i, field],
      ),
    ),
  encode(map, clausesFor) {
    for (const guarantee of map.spec.guarantees) encodeGuarantee(map, guarantee, clausesFor)
  },
  findClashes: findRouteClashes,
}
