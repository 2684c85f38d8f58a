import { isRecord, mergeDefined } from '../../core/data'
import { failOn } from '../../core/errors'
import { show } from '../../core/show'
import { suggest } from '../../core/suggest'
import { valueAt } from '../model/option-path'
import type { RunMapOptions } from './definition'
import { otherCaseOf } from './names'
import { failOnNoEffect, invalidOption } from './no-effect'
import type { NamedRouteRules, RouteRule } from './route-rule'

type RoutesOption = readonly RouteRule[] | NamedRouteRules

function mergeRouteRule(base: Partial<RouteRule>, change: Partial<RouteRule>): RouteRule {
  const { types, weights, ...rest } = base
  return mergeDefined<object>(change.types || change.weights ? rest : base, change) as RouteRule
}

/**
 * Merges the `routes` of a layer over earlier ones. Named rules over an array give an array.
 * Otherwise they stay named and keep each `false`, so that they can still be merged over an array
 * later.
 */
export function mergeRoutes(base: RoutesOption = {}, layer: RoutesOption): RoutesOption {
  if (!isRecord(layer)) return layer
  const changes = Object.entries(layer as NamedRouteRules)
  for (const [name, rule] of changes) {
    if (rule === false || (rule?.name ?? name) === name) continue
    failOnNoEffect([
      { path: ['routes', name, 'name'], cause: 'the key is the name of the rule: remove name' },
    ])
  }
  if (isRecord(base)) {
    const named = { ...(base as NamedRouteRules) }
    for (const [name, rule] of changes)
      named[name] = rule && mergeRouteRule(named[name] || {}, rule)
    return named
  }
  const rules = [...(base as RouteRule[])]
  for (const [name, rule] of changes) {
    const names = rules.map((other) => other.name ?? '')
    const found = names.indexOf(name)
    const twin = otherCaseOf(name, names)
    if (twin)
      failOn('invalid-options', [
        invalidOption(['routes', name], `differs from ${show(twin)} only by case`),
      ])
    if (found < 0 && !(rule !== false && (rule?.types || rule?.weights))) {
      const hint = suggest(name, names)
      const cause = `no earlier layer has a rule with that name${hint}${rule ? ': a new rule needs types or weights' : ''}`
      failOnNoEffect([{ path: ['routes', name], cause }])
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

/** A layer without each `false` for a route rule that the layers below it have removed already. */
export function withoutSecondRemovals(
  layer: RunMapOptions,
  below: readonly RunMapOptions[],
): RunMapOptions {
  if (!isRecord(layer.routes)) return layer
  const isRemoved = (name: string): boolean =>
    below
      .map((other) => valueAt(other, ['routes', name]))
      .filter((rule) => rule !== undefined)
      .pop() === false
  const entries = Object.entries(layer.routes as NamedRouteRules)
  const routes = entries.filter(([name, rule]) => rule !== false || !isRemoved(name))
  return { ...layer, routes: Object.fromEntries(routes) }
}
