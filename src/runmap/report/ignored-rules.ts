// Warnings for the route rules and locks that a removed type turns off.

import { quote } from '../../core/show'
import { type OptionPath, pathText } from '../model/option-path'
import { routePath } from '../options/route-rule'
import type { FullSpec } from '../resolve'
import type { Warning } from './warnings'

/** A warning if an option names only removed types. `effect` says what is turned off. */
function warnIfRemoved(
  { names }: FullSpec,
  option: OptionPath,
  types: readonly string[],
  effect: string,
): Warning[] {
  if (types.length === 0 || types.some((type) => names.includes(type))) return []
  const path = pathText(option)
  const removed = types.map((type) => quote(type)).join(' and ')
  const cause = `${removed} ${types.length > 1 ? 'were' : 'was'} removed`
  const message = `${path}: ${effect}, because ${cause}: name another type, or remove this option`
  return [{ rule: 'ignored-rule', message, path, type: types[0] }]
}

export function warningsOnIgnoredRules(spec: FullSpec): Warning[] {
  const { routes, types } = spec.options
  const onRoutes = routes.flatMap((rule, i) => {
    const path = routePath(rule, i)
    const counted = rule.types ?? Object.keys(rule.weights)
    const onRule = warnIfRemoved(spec, path, counted, 'this route rule is ignored')
    if (onRule.length > 0) return onRule
    const effect = 'this part of the route rule is ignored'
    return warnIfRemoved(spec, [...path, 'after'], rule.after ?? [], effect)
  })
  const onLocks = Object.entries(types).flatMap(([name, rule]) => {
    const { needs } = rule || {}
    if (typeof needs !== 'string') return []
    return warnIfRemoved(spec, ['types', name, 'needs'], [needs], `${name} has no lock`)
  })
  return [...onRoutes, ...onLocks]
}
