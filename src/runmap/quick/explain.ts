import { optionFault } from '../rules/fault'
import { routeClash } from '../rules/routes/route-words'
import type { Fault } from '../rules/table'
import { typeClash } from '../rules/words'
import type { MapSpec } from '../spec/map-spec'
import type { Obstacle } from './state/search'

/** The words for a search that found nothing. */
export function explain({ cols, rows }: MapSpec, [rule, culprit]: Obstacle): Fault {
  const noRoom = `, and no map of ${cols} by ${rows} was found with room for it: loosen it`
  if (rule === 'route') {
    const helpers = culprit.helpers.map(({ name }) => name).join(' or ')
    const more = helpers && `, allow more ${helpers}`
    const clash = `must hold on every route${noRoom}${more}, or lower perRow`
    return optionFault(rule, routeClash(culprit.guarantee, culprit.field, clash))
  }
  const requirement = rule === 'count' ? `count ${culprit.min}` : `everyRows ${culprit.everyRows}`
  const needs = `${requirement}${noRoom} or its maxPerRow, rowGap, notAdjacentTo and routes, use a larger map`
  return optionFault(rule, typeClash(culprit, needs))
}
