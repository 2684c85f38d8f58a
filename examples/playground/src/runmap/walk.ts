import {
  checkRoute,
  nextLocations,
  type RouteStats,
  type RunMap,
  reachableFrom,
  routeStats,
} from 'rulesmith/runmap'

/** A route so far, and what it leaves open. */
export interface Walk {
  route: readonly number[]
  choices: readonly number[]
  /** All that can still be reached; `undefined` before the first step, when everything can. */
  ahead: ReadonlySet<number> | undefined
  stats: RouteStats
}

export function walkOf(map: RunMap, route: readonly number[]): Walk {
  const here = route.at(-1)
  return {
    route,
    choices: nextLocations(map, route).map(({ id }) => id),
    ahead: here === undefined ? undefined : new Set(reachableFrom(map, here).map(({ id }) => id)),
    stats: routeStats(map, here),
  }
}

/** The route that a link gives as `0.2.5`, or none and the reason. */
export function readRoute(map: RunMap, text: string): { route: number[]; fault?: string } {
  const ids = text ? text.split('.').map((id) => (/^\d+$/.test(id) ? Number(id) : id)) : []
  const verdict = checkRoute(map, ids)
  return verdict.ok
    ? { route: verdict.locations.map(({ id }) => id) }
    : { route: [], fault: `The link's route cannot be walked: ${verdict.message}` }
}
