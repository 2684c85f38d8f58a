import { maskRunMap, type RunMap } from 'rulesmith/runmap'
import type { State } from './state'

/** The map as the player sees it. The page draws and saves only this, as a game's client would. */
export function inFog(map: RunMap, route: readonly number[], fog: State['fog']): RunMap {
  if (fog === 'none') return map
  const as = nameForFog(map)
  if (fog !== 'events') return maskRunMap(map, route, { as, sight: Number(fog) })
  const hidden = map.locations.some(({ type }) => type === 'event') ? ['event'] : []
  return maskRunMap(map, route, { as, hidden })
}

/** A type for hidden locations that differs from every type of the map by more than its case. */
function nameForFog({ locations }: RunMap): string {
  const taken = new Set(locations.map(({ type }) => type.trim().toLowerCase()))
  let name = 'fog'
  while (taken.has(name)) name += '?'
  return name
}
