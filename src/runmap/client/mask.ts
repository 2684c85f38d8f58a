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
 * Fog of war: a copy of the map that is safe to send to a client. A location is hidden if it is more
 * than `sight` rows ahead, or has a `hidden` type and is not walked yet. It keeps only its id, place,
 * paths and lock. The copy has none of the keys that a game has put on the map itself.
 *
 * @param walked - The ids where the player has been, however they got there. They stand on the last.
 * @throws `invalid-argument` for a bad map, id or option; `limit-exceeded`.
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
