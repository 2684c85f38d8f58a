// Before version 3 of the format, `needs` was a name that a game could use for a field of its own.
import { type MapLocation, type RunMap, VERSION } from '../types'

/** The last version of the format without locks. */
const VERSION_WITHOUT_LOCKS = 2

/** The key that a location needs, if it has a lock. */
export function lockOf(map: Pick<RunMap, 'version'>, location: MapLocation): string | undefined {
  return map.version <= VERSION_WITHOUT_LOCKS ? undefined : location.needs
}

/** The version for a copy of a map: the latest, unless a game's own field would then become a lock. */
export function versionOfCopy({
  version,
  locations,
}: Pick<RunMap, 'version' | 'locations'>): RunMap['version'] {
  const hasOwnField =
    version <= VERSION_WITHOUT_LOCKS && locations.some(({ needs }) => needs !== undefined)
  return hasOwnField ? VERSION_WITHOUT_LOCKS : VERSION
}
