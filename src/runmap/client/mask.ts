import { readArgument } from '../../core/read'
import { leaf, listOf, name, optionalFields, whole } from '../../core/shape'
import { MAX_LOCATIONS, MAX_NAMED_TYPES } from '../limits'
import { lockOf, versionOfCopy } from '../model/locks'
import { typesOn, walkable } from '../model/read-map'
import { runMapOf } from '../model/run-map'
import { copyGameFields } from '../save/game-fields'
import type { MapLocation, RunMap } from '../types'
import { checkNames } from './arguments'
import { isAmount, locationOf } from './position'
import type { MaskOptions } from './types'

const WALKED_SHAPE = listOf(whole(0), MAX_LOCATIONS)
const MASK_SHAPE = optionalFields({
  sight: leaf<number>('a whole number of at least 0', isAmount),
  hidden: listOf(name(), MAX_NAMED_TYPES),
  as: name(),
})

/**
 * Fog of war: returns a copy of the map that is safe to send to a client. Every function that walks
 * or draws a map accepts the copy.
 *
 * A location is hidden if it is more than `sight` rows ahead, or if it has a `hidden` type and is
 * not in `walked`. A hidden location keeps only `id`, `row`, `col`, `next` and its lock. Other
 * locations keep their `data`. The copy has none of your own keys of the map.
 *
 * Keep the real map, its seed and its variants on the server: a client with the seed can generate
 * the map again. A player who knows your rules can still guess. **A lock is always visible**, so it
 * can reveal a type. If only one type is `hidden`, each hidden location in sight has that type.
 *
 * @param walked - The ids of the locations where the player has been, with the current one last.
 * They do not have to form a route. With a single id, earlier locations of a `hidden` type are
 * hidden again.
 * @throws `invalid-argument` for an invalid map, id or option.
 * @throws `limit-exceeded` if the map or its data is too large.
 *
 * @example
 * ```ts
 * import { generateRunMap, maskRunMap, runMapToText } from 'rulesmith/runmap'
 *
 * const seen = maskRunMap(generateRunMap(1), [0], { sight: 3, hidden: ['event'] })
 * console.log(runMapToText(seen))
 * ```
 */
export function maskRunMap<T extends string, As extends string = 'unknown'>(
  map: RunMap<T>,
  walked: readonly number[] | number,
  options?: MaskOptions<NoInfer<T>, As>,
): RunMap<T | NoInfer<As>>
export function maskRunMap(map: RunMap, walked: unknown, options: unknown = {}): RunMap {
  const locations = walkable(map)
  const {
    sight = Infinity,
    hidden = [],
    as = 'unknown',
  } = readArgument(MASK_SHAPE, options, 'options')
  const types = typesOn(map)
  checkNames(types, hidden, (_, i) => `options.hidden[${i}]`)
  checkNames(types, [as], () => 'options.as')
  const route =
    typeof walked === 'number'
      ? [locationOf(locations, walked, 'walked')]
      : readArgument(WALKED_SHAPE, walked, 'walked').map((id, i) =>
          locationOf(locations, id, `walked[${i}]`),
        )
  const lastRowSeen = (route[route.length - 1]?.row ?? -1) + sight
  const visited = new Set(route)
  const hiddenTypes = new Set(hidden)

  const masked = locations.map((location): MapLocation => {
    const { id, row, col, type } = location
    const next = location.next.slice()
    const isHidden = row > lastRowSeen || (hiddenTypes.has(type) && !visited.has(location))
    if (!isHidden) return { ...location, next }
    const needs = lockOf(map, location)
    return needs === undefined
      ? { id, row, col, type: as, next }
      : { id, row, col, type: as, next, needs }
  })
  const version = versionOfCopy({ version: map.version, locations: masked })
  const copy = { ...runMapOf(map.cols, map.rows, masked), version }
  copyGameFields(copy, 'invalid-argument', 'map.locations')
  return copy
}
