import { optionFault } from '../rules/fault'
import { routeClash } from '../rules/routes/route-words'
import type { Fault } from '../rules/table'
import { typeClash } from '../rules/words'
import type { MapSpec } from '../spec/map-spec'
import type { Obstacle } from './state/search'

/** The violation for a quick search that found no map. */
export function explain({ cols, rows }: MapSpec, [rule, culprit]: Obstacle): Fault {
  const notFound = `no such map of ${cols} columns by ${rows} rows was found`
  if (rule === 'route') {
    const helpers = culprit.helpers.map(({ name }) => name).join(' or ')
    const more = helpers && `, allow more ${helpers}`
    const clash = `must be met on every route, but ${notFound}: relax it${more}, or lower perRow`
    return optionFault(rule, routeClash(culprit.guarantee, culprit.field, clash))
  }
  const requirement =
    rule === 'count' ? `a count of ${culprit.min}` : `a location every ${culprit.everyRows} rows`
  const needs = `${requirement}, but ${notFound}: relax its rules or the route rules, use a larger map`
  return optionFault(rule, typeClash(culprit, needs))
}
