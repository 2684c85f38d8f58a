// The quick search on a game's own layout, which it may not change and does not connect.

import { SEARCH_STEPS } from '../limits'
import { cellAt, type RowMask } from '../model/row-mask'
import { runMapOf } from '../model/run-map'
import type { Fault } from '../rules/table'
import type { MapLocation, RunMap } from '../types'
import { assignTypes, isLongMap } from './assign/assign'
import { meetRequirements } from './assign/exhaustive'
import { drawTargetAmounts, topUp } from './assign/targets'
import { explain } from './explain'
import { type Assignment, newAssignment, typeAt } from './state/assignment'
import type { Obstacle, Search } from './state/search'

/** The usual tries first, then a search of every way, and more tries if that cannot be finished. */
function findAssignment(search: Search, layout: readonly RowMask[]): Assignment | undefined {
  let found = assignTypes(search, layout, false)
  if (!found && !isLongMap(search.spec)) {
    const exhaustive: Search = { ...search, steps: SEARCH_STEPS }
    const assignment = newAssignment(exhaustive, layout)
    if (meetRequirements(assignment)) {
      topUp(assignment, drawTargetAmounts(search, layout))
      return assignment
    }
    const hasTriedEveryWay = exhaustive.steps > 0
    if (hasTriedEveryWay) return undefined
  }
  while (!found && search.steps > 0) found = assignTypes(search, layout, false)
  return found
}

/** The layout's locations with their types, or why none were found. */
export function searchTypes(
  search: Search,
  layout: readonly RowMask[],
  given: readonly MapLocation[],
): RunMap | Fault {
  const { spec } = search
  const found = findAssignment(search, layout)
  if (!found) return explain(spec, search.obstacle as Obstacle)
  const typed = given.map((location) => ({
    ...location,
    type: spec.names[typeAt(found, location.row, cellAt(location.col))],
  }))
  return runMapOf(spec.cols, spec.rows, typed)
}
