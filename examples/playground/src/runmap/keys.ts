import type { RunMap } from 'rulesmith/runmap'

/** The keys that the locks of a map need. */
export function keysOf({ locations }: RunMap): string[] {
  return [...new Set(locations.flatMap(({ needs }) => needs ?? []))]
}

/** The keys that are not locations on the map. A game hands them out. */
export function itemsOf(map: RunMap): string[] {
  return keysOf(map).filter((key) => !map.locations.some(({ type }) => type === key))
}

/** The keys of a player who has walked a route, and who carries some items. */
export function keysAfter(
  map: RunMap,
  route: readonly number[],
  carried: readonly string[],
): string[] {
  const met = route.map((id) => map.locations[id]?.type)
  const items = itemsOf(map).filter((item) => carried.includes(item))
  return keysOf(map).filter((key) => met.includes(key) || items.includes(key))
}
