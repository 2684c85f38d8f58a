// The preferences of a type, which are given up one by one. With `prefer.after`, the type
// is a follower, and the one that it should come after is its leader.

import { anyCell, type Random } from '../../model/draws'
import { addPath, noPaths, type Paths } from '../../model/paths'
import {
  ALL_CELLS,
  around,
  firstCell,
  firstCol,
  type RowMask,
  withoutFirst,
} from '../../model/row-mask'
import type { PlacedType } from '../../spec/placed-type'
import { NONE } from '../../spec/type-numbers'
import { type Assignment, cellsWith, isInBand, openCells } from '../state/assignment'
import { STEPS } from '../state/steps'

/** A set of the three preferences below, one bit each. A greater number is the better set to meet. */
export type Preferences = number
/** A place soon after a leader that has no follower yet. */
export const FOLLOW: Preferences = 4
/** A place in the band. */
const IN_BAND: Preferences = 2
/** Leave room for the types that would follow this one. */
const LEAD: Preferences = 1
export const NO_PREFERENCES: Preferences = 0

export function preferencesOf({ leader, band, followers }: PlacedType): Preferences {
  return (leader === NONE ? 0 : FOLLOW) | (band ? IN_BAND : 0) | (followers.length > 0 ? LEAD : 0)
}

/**
 * The next best set of a type's preferences after these. After the empty set it is below
 * `NO_PREFERENCES`.
 */
export function fewerPreferences(placed: PlacedType, preferences: Preferences): Preferences {
  return preferences === NO_PREFERENCES
    ? NO_PREFERENCES - 1
    : (preferences - 1) & preferencesOf(placed)
}

/**
 * The locations of `row` that lie one step from `cells` in a row beside it: those that a path could
 * join, or all of them if the follower need not be reachable.
 */
function stepTo(
  { layout, search }: Assignment,
  follower: PlacedType,
  cells: RowMask,
  row: number,
): RowMask {
  search.steps -= STEPS.followPreference
  if (follower.reachable) return around(cells) & layout[row]
  return cells ? layout[row] : 0
}

/** The cells of a row after which `follower` comes within this many rows. */
function followedCells(
  assignment: Assignment,
  follower: PlacedType,
  row: number,
  within: number,
): RowMask {
  let cells = 0
  for (let later = Math.min(row + within, assignment.spec.rows - 1); later > row; later--) {
    cells = stepTo(
      assignment,
      follower,
      cells | cellsWith(assignment, follower.type, later),
      later - 1,
    )
  }
  return cells
}

/** The cells of a row in which `follower` would follow a leader that has no follower yet. */
function cellsAfterLeader(assignment: Assignment, follower: PlacedType, row: number): RowMask {
  const { leader, within } = follower
  let cells = 0
  for (let earlier = Math.max(row - within, 0); earlier < row; earlier++) {
    const leaders = cellsWith(assignment, leader, earlier)
    if (leaders) cells |= leaders & ~followedCells(assignment, follower, earlier, within)
    cells = stepTo(assignment, follower, cells, earlier + 1)
  }
  return cells
}

/** Those of `cells` that are more than one column from at least one of `spots`. */
function cellsAwayFrom(cells: RowMask, spots: RowMask): RowMask {
  let found = 0
  for (let rest = cells; rest; rest = withoutFirst(rest)) {
    if (spots & ~around(firstCell(rest))) found |= firstCell(rest)
  }
  return found
}

/** Those of `cells` after which `follower` comes already or, if it is yet to be placed, could. */
function cellsBeforeFollower(
  assignment: Assignment,
  follower: PlacedType,
  cells: RowMask,
  row: number,
): RowMask {
  const { spec, counts } = assignment
  const { type, within, apart, leader, reachable } = follower
  let leading = 0
  for (let later = Math.min(row + within, spec.rows - 1); cells && later > row; later--) {
    const spots =
      counts[type] > 0 ? cellsWith(assignment, type, later) : openCells(assignment, follower, later)
    // A follower that is kept apart from its leader can be in the next row only out of its reach.
    const mustKeepAway = later === row + 1 && apart.includes(leader)
    leading = stepTo(assignment, follower, mustKeepAway ? leading : leading | spots, later - 1)
    if (mustKeepAway && !reachable) leading |= cellsAwayFrom(cells, spots)
  }
  return cells & leading
}

/**
 * The cells of a row that are open to a type, and that meet the route rules and all of
 * `preferences`.
 */
export function preferredCells(
  assignment: Assignment,
  placed: PlacedType,
  row: number,
  preferences: Preferences,
): RowMask {
  if (preferences & IN_BAND && !isInBand(placed, row)) return 0
  let cells = preferences & FOLLOW ? cellsAfterLeader(assignment, placed, row) : ALL_CELLS
  if (cells) cells &= openCells(assignment, placed, row)
  if (preferences & LEAD) {
    for (const follower of placed.followers) {
      cells = cellsBeforeFollower(assignment, follower, cells, row)
    }
  }
  return assignment.guard ? assignment.guard.safeForType(row, cells, placed) : cells
}

/** How many more of its locations could have met the preferences of a type. */
export function missedPreferences(assignment: Assignment, placed: PlacedType): number {
  if (!(preferencesOf(placed) & (FOLLOW | IN_BAND))) return 0
  const { spec, counts } = assignment
  const { type, leader, within } = placed
  let outsideBand = 0
  let unfollowed = 0
  let notFollowing = counts[type]
  for (let row = 0; row < spec.rows - 1; row++) {
    if (cellsWith(assignment, type, row) && !isInBand(placed, row) && spec.fixed[row] === NONE) {
      outsideBand++
    }
    const leaders = leader === NONE ? 0 : cellsWith(assignment, leader, row)
    if (leaders && leaders & followedCells(assignment, placed, row, within)) notFollowing--
    else if (leaders) unfollowed++
  }
  return outsideBand + Math.max(Math.min(unfollowed, notFollowing), 0)
}

/** Adds the paths from the leader in one cell to a follower, if one is within reach. */
function addPathsToFollower(
  assignment: Assignment,
  random: Random,
  paths: Paths,
  follower: PlacedType,
  leaderRow: number,
  leaderCell: RowMask,
): void {
  const last = leaderRow + follower.within
  let cell = leaderCell
  for (let row = leaderRow; cell & followedCells(assignment, follower, row, last - row); row++) {
    const found = around(cell) & cellsWith(assignment, follower.type, row + 1)
    const ends =
      found || around(cell) & followedCells(assignment, follower, row + 1, last - row - 1)
    const next = anyCell(random, ends)
    addPath(paths, row, firstCol(cell), firstCol(next))
    cell = found ? 0 : next
  }
}

/** The paths that lead from each leader to a follower that should be reachable from it. */
export function wantedPaths(assignment: Assignment, random: Random): Paths {
  const { placedTypes, rows } = assignment.spec
  const paths = noPaths(rows)
  for (const follower of placedTypes) {
    if (!follower.reachable || follower.leader === NONE) continue
    for (let row = 0; row < rows; row++) {
      for (
        let rest = cellsWith(assignment, follower.leader, row);
        rest;
        rest = withoutFirst(rest)
      ) {
        addPathsToFollower(assignment, random, paths, follower, row, firstCell(rest))
      }
    }
  }
  return paths
}
