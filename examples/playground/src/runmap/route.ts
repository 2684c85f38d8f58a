import { checkRoute, type RunMap } from 'rulesmith/runmap'
import type { Store } from '../common/state/store'
import { itemsOf, keysAfter } from './keys'
import { type FIELDS, goodOptions, type State } from './state'

/** The route that the player last had on the seed and options of a state. */
export function lastRouteOn(store: Store<typeof FIELDS>, start: State): string | undefined {
  const options = goodOptions(start)
  return store.latest((state) => state.seed === start.seed && goodOptions(state) === options)?.route
}

/** The route that a link gives as `0.2.5`, or none and the reason. */
export function parseRoute(map: RunMap, text = ''): { route: number[]; fault?: string } {
  const ids = text ? text.split('.').map((id) => (/^\d+$/.test(id) ? Number(id) : id)) : []
  // The player may have had an item at its lock, and have given it up since.
  const verdict = checkRoute(map, ids, { held: (walked) => keysAfter(map, walked, itemsOf(map)) })
  return verdict.ok
    ? { route: verdict.locations.map(({ id }) => id) }
    : { route: [], fault: `The link's route is not valid: ${verdict.message}` }
}

export function makeRoute(ids: readonly number[]): string | undefined {
  return ids.join('.') || undefined
}
