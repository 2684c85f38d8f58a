import { isRecord, mergeDefined } from '../../core/data'
import { suggest } from '../../core/suggest'
import { failOnIdle } from './idle'
import type { NamedRouteRules, RouteRule } from './route-rule'

type Routes = readonly RouteRule[] | NamedRouteRules

function mergeRouteRule(base: Partial<RouteRule>, change: Partial<RouteRule>): RouteRule {
  const { types, weights, ...rest } = base
  return mergeDefined<object>(change.types || change.weights ? rest : base, change) as RouteRule
}

/**
 * The `routes` of one layer over those below. Named rules over a list give a list. Over nothing or
 * other named rules they stay named, with each `false`, so that they can still be laid over a list.
 */
export function mergeRoutes(base: Routes = {}, layer: Routes): Routes {
  if (!isRecord(layer)) return layer
  const changes = Object.entries(layer as NamedRouteRules)
  if (isRecord(base)) {
    const named = { ...(base as NamedRouteRules) }
    for (const [name, rule] of changes)
      named[name] = rule && mergeRouteRule(named[name] || {}, rule)
    return named
  }
  const rules = [...(base as RouteRule[])]
  for (const [name, rule] of changes) {
    const found = rules.findIndex((other) => other.name === name)
    if (found < 0 && !(rule !== false && (rule?.types || rule?.weights))) {
      const hint = suggest(
        name,
        rules.flatMap((other) => other.name ?? []),
      )
      const cause = `no lower layer has a rule of that name${hint}${rule ? ', and a new one needs types or weights' : ''}`
      failOnIdle([{ path: ['routes', name], cause }])
    }
    if (!rule) rules.splice(found, 1)
    else
      rules[found < 0 ? rules.length : found] = {
        ...mergeRouteRule(rules[found] ?? {}, rule),
        name,
      }
  }
  return rules
}
