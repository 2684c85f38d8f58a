// The quick search: place the locations, assign their types, connect them, and check the result.
// It tries layout after layout until one can be typed or its steps run out.

import { randomFor } from '../model/draws'
import { exits, type Paths } from '../model/paths'
import {
  countLeftOf,
  countOf,
  firstCell,
  firstCol,
  hasSeveral,
  type RowMask,
  withoutFirst,
} from '../model/row-mask'
import { runMapOf } from '../model/run-map'
import { placeLocations } from '../place'
import { ALL_RULES, firstBroken } from '../rules/apply'
import type { Fault } from '../rules/table'
import type { MapLocation, RunMap } from '../types'
import { assignTypes } from './assign/assign'
import { connectLocations } from './connect'
import { explain } from './explain'
import { type Assignment, typeAt } from './state/assignment'
import type { Obstacle, Search } from './state/search'

/**
 * The ids of up to three `ends` within three columns, in a row of `cells`, whose first location has
 * `firstId`.
 */
function idsOf(ends: RowMask, cells: RowMask, firstId: number): number[] {
  if (!ends) return []
  // An array literal takes a third of the memory of an array that grows.
  const id = firstId + countLeftOf(cells, firstCell(ends))
  const others = withoutFirst(ends)
  if (!others) return [id]
  if (hasSeveral(others)) return [id, id + 1, id + 2]
  return [id, firstId + countLeftOf(cells, others)]
}

/** The plain map. */
export function toRunMap(assignment: Assignment, paths: Paths): RunMap {
  const { layout } = assignment
  const { cols, rows, names } = assignment.spec
  const locations: MapLocation[] = []
  for (let row = 0; row < rows; row++) {
    const nextRow = row < rows - 1 ? layout[row + 1] : 0
    const firstOfNextRow = locations.length + countOf(layout[row])
    for (let rest = layout[row]; rest; rest = withoutFirst(rest)) {
      const cell = firstCell(rest)
      const next = idsOf(exits(paths, row, cell), nextRow, firstOfNextRow)
      const type = names[typeAt(assignment, row, cell)]
      locations.push({ id: locations.length, row, col: firstCol(cell), type, next })
    }
  }
  return runMapOf(cols, rows, locations)
}

/**
 * The stages should meet every rule. This check stops a bug in one of them from reaching a game.
 */
function passesFinalCheck(search: Search, map: RunMap): boolean {
  const rule = firstBroken(ALL_RULES, search.spec, map)
  if (rule) search.rejection = { rule, message: `no map was found that meets ${rule}` }
  return !rule
}

/** Runs a search to its end. Each stage draws from a stream of its own. */
export function runSearch(search: Search): RunMap | Fault {
  const { spec, key } = search
  const placing = randomFor(key, 'place')
  const connecting = randomFor(key, 'connect')
  // Every try costs steps, because it starts with a new assignment.
  while (search.steps > 0) {
    const assignment = assignTypes(search, placeLocations(spec, placing), true)
    if (!assignment) continue
    const map = toRunMap(assignment, connectLocations(assignment, connecting))
    if (passesFinalCheck(search, map)) return map
  }
  return search.rejection ?? explain(spec, search.obstacle as Obstacle)
}
