// The quick search on a game's own layout, which it may not change and does not connect.

import type { Key } from '../../rng/key'
import { SEARCH_STEPS } from '../limits'
import { cellAt, type RowMask } from '../model/row-mask'
import type { Fault } from '../rules/table'
import type { MapSpec } from '../spec/map-spec'
import type { GridPosition } from '../types'
import { assignTypes, isLongMap } from './assign/assign'
import { meetRequirements } from './assign/exhaustive'
import { drawTargets, topUp } from './assign/targets'
import { explain } from './explain'
import { type Assignment, newAssignment, typeAt } from './state/assignment'
import { newSearch, type Obstacle, type Search } from './state/search'

/** The usual tries first, then a search of every way, and more tries if that cannot be finished. */
function findAssignment(search: Search, layout: readonly RowMask[]): Assignment | undefined {
  let found = assignTypes(search, layout, false)
  if (!found && !isLongMap(search.spec)) {
    const exhaustive: Search = { ...search, steps: SEARCH_STEPS }
    const assignment = newAssignment(exhaustive, layout)
    if (meetRequirements(assignment)) {
      topUp(assignment, drawTargets(search, layout))
      return assignment
    }
    const hasTriedEveryWay = exhaustive.steps > 0
    if (hasTriedEveryWay) return undefined
  }
  while (!found && search.steps > 0) found = assignTypes(search, layout, false)
  return found
}

/** The type of each of the layout's `positions`, or why none were found. */
export function searchTypes(
  spec: MapSpec,
  layout: readonly RowMask[],
  key: Key,
  positions: readonly GridPosition[],
): string[] | Fault {
  const search = newSearch(spec, key)
  const found = findAssignment(search, layout)
  if (!found) return explain(spec, search.obstacle as Obstacle)
  return positions.map(({ row, col }) => spec.names[typeAt(found, row, cellAt(col))])
}
