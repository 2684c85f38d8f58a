import { maskRunMap, type RunMap } from 'rulesmith/runmap'
import type { State } from './state'

/** The map as the player may see it. The page draws, counts and saves only this, as a game's client would. */
export function inFog(map: RunMap, route: readonly number[], fog: State['fog']): RunMap {
  if (fog === 'none') return map
  if (fog !== 'events') return maskRunMap(map, route, { sight: Number(fog) })
  const hidden = map.locations.some(({ type }) => type === 'event') ? ['event'] : []
  return maskRunMap(map, route, { hidden })
}
