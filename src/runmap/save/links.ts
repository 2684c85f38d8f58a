// The checks of positions and paths that every saved map must pass, whatever its options were.

import type { Report } from '../../core/faults'
import { lockOf } from '../model/locks'
import { faultAt, type Place, placeOf } from '../rules/fault'
import {
  checkCrossings,
  checkOrphans,
  checkPositions,
  checkSteps,
  traceLinks,
} from '../rules/survey/links'
import type { Fault, RunMapRule } from '../rules/table'
import type { MapLocation, RunMap } from '../types'

export function badPath(from: MapLocation, to: number): Fault {
  const words = `the path to id ${to} must go to a later row, and must not be a duplicate`
  return faultAt('path-step', placeOf(from), words)
}

/** In version 1, each path goes one row on and at most one column sideways, and crosses no other. */
export function checkVersion1Links(map: RunMap, report: Report<RunMapRule>): void {
  const under =
    (rule: RunMapRule) =>
    (at: Place, words: string): void =>
      report(faultAt(rule, at, words))
  const links = traceLinks(map, [], { crossings: false, hubs: false })
  checkPositions(map, under('unique-position'))
  checkSteps(links, under('path-step'))
  checkCrossings(links, under('path-crossing'))
  checkOrphans(map, links, under('orphan'))
}

/** Reports each place where every way on is locked. */
function checkStuck(map: RunMap, report: Report<RunMapRule>): void {
  const { locations } = map
  const isLocked = (id: number): boolean =>
    id in locations && lockOf(map, locations[id]) !== undefined
  const stuck = 'is locked, so a player without the key is stuck'
  const starts = locations.slice(0, map.cols).flatMap(({ row }, id) => (row === 0 ? id : []))
  if (starts.length > 0 && starts.every(isLocked))
    report(faultAt('lock', { row: 0 }, `every start ${stuck}`))
  for (const location of locations) {
    if (location.next.length === 0 || !location.next.every(isLocked)) continue
    report(faultAt('lock', placeOf(location), `every exit ${stuck}`))
  }
}

/** Since version 2, a path may lead to any location in a later row. */
export function checkFreeLinks(map: RunMap, report: Report<RunMapRule>): void {
  const { locations, rows } = map
  checkPositions(map, (at, words) => report(faultAt('unique-position', at, words)))
  const hasEntry = new Uint8Array(locations.length)
  const hasExit = new Uint8Array(locations.length)
  locations.forEach((from, index) => {
    from.next.forEach((id, i) => {
      if (locations[id]?.row > from.row && from.next.indexOf(id) === i) {
        hasExit[index] = 1
        hasEntry[id] = 1
      } else {
        report(badPath(from, id))
      }
    })
  })
  // If each location has an entry and an exit, each lies on a route.
  locations.forEach((location, index) => {
    const lacksEntry = location.row > 0 && !hasEntry[index]
    const lacksExit = location.row < rows - 1 && !hasExit[index]
    if (!lacksEntry && !lacksExit) return
    const needed = lacksEntry ? 'from an earlier row' : 'to a later row'
    report(
      faultAt(
        'orphan',
        placeOf(location),
        `the location is not on any route: it needs a path ${needed}`,
      ),
    )
  })
  checkStuck(map, report)
}
