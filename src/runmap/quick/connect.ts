// The last stage. A whole row is joined at once: take every path that the grid and the guarantees
// allow, choose some to keep, undo the crossings, and drop those that are neither kept nor needed.

import { below, type Random, someCells } from '../model/draws'
import { LEFT, type Paths, RIGHT, STRAIGHT, slot } from '../model/paths'
import { movedLeft, movedRight, type RowMask } from '../model/row-mask'
import { wantedPaths } from './assign/preferences'
import type { Assignment } from './state/assignment'

/** Paths from one row to the next: for each way, the cells that one leaves from. */
interface RowPaths {
  left: RowMask
  straight: RowMask
  right: RowMask
}

/** Every order of the three ways. A seed picks one by its place, so this order is fixed. */
const ORDERS_OF_WAYS = [
  [LEFT, STRAIGHT, RIGHT],
  [STRAIGHT, RIGHT, LEFT],
  [RIGHT, LEFT, STRAIGHT],
  [LEFT, RIGHT, STRAIGHT],
  [STRAIGHT, LEFT, RIGHT],
  [RIGHT, STRAIGHT, LEFT],
]

/** Those of the row's locations that may have a path this way, given the cells that have an end. */
function allowedStarts(
  { layout, guard }: Assignment,
  row: number,
  way: number,
  withEnd: RowMask,
): RowMask {
  const starts = layout[row] & withEnd
  return guard ? guard.safeForPath(row, starts, way) : starts
}

function allowedPaths(assignment: Assignment, row: number): RowPaths {
  const ends = assignment.layout[row + 1]
  return {
    left: allowedStarts(assignment, row, LEFT, movedRight(ends)),
    straight: allowedStarts(assignment, row, STRAIGHT, ends),
    right: allowedStarts(assignment, row, RIGHT, movedLeft(ends)),
  }
}

/**
 * The paths to keep even if they are spare: those that the sweep laid, those that a preference
 * wants, and by the chance of `extraPaths` any other that crosses no wanted one.
 */
function pathsToKeep(
  { spec, paths: laid }: Assignment,
  random: Random,
  row: number,
  allowed: RowPaths,
  wanted: Paths,
): RowPaths {
  const { extraPaths } = spec
  const left = someCells(random, allowed.left & ~movedRight(wanted[slot(row, RIGHT)]), extraPaths)
  const straight = someCells(random, allowed.straight, extraPaths)
  const right = someCells(random, allowed.right & ~movedLeft(wanted[slot(row, LEFT)]), extraPaths)
  return {
    left: left | laid[slot(row, LEFT)] | wanted[slot(row, LEFT)],
    straight: straight | laid[slot(row, STRAIGHT)] | wanted[slot(row, STRAIGHT)],
    right: right | laid[slot(row, RIGHT)] | wanted[slot(row, RIGHT)],
  }
}

/**
 * Removes one of each two paths that cross. Both cells have another exit, so either path can go. A
 * kept path is preferred, and otherwise the choice is random.
 */
function uncross(paths: RowPaths, kept: RowPaths, random: Random): void {
  // Each mask here marks a crossing by its left cell, from which the path to the right leaves.
  const crossings = paths.right & movedLeft(paths.left)
  const onlyOneKept = kept.right ^ movedLeft(kept.left)
  const rightWins = (onlyOneKept & kept.right) | (~onlyOneKept & random.next())
  paths.right &= ~(crossings & ~rightWins)
  paths.left &= ~movedRight(crossings & rightWins)
}

/** The cells from which a path this way is spare: its start has another exit, its end another entry. */
function spareStarts({ left, straight, right }: RowPaths, way: number): RowMask {
  if (way === LEFT) return (straight | right) & movedRight(straight | movedRight(right))
  if (way === RIGHT) return (straight | left) & movedLeft(straight | movedLeft(left))
  return (left | right) & (movedLeft(left) | movedRight(right))
}

/** Paths of one way share no cell, so all the spare ones of a way can go together. */
function dropSparePaths(paths: RowPaths, kept: RowPaths, random: Random): void {
  const order = ORDERS_OF_WAYS[below(random, ORDERS_OF_WAYS.length)]
  for (let i = 0; i < order.length; i++) {
    const way = order[i]
    const needed = ~spareStarts(paths, way)
    if (way === LEFT) paths.left &= kept.left | needed
    else if (way === RIGHT) paths.right &= kept.right | needed
    else paths.straight &= kept.straight | needed
  }
}

/** Completes the paths of an assignment. */
export function connectLocations(assignment: Assignment, random: Random): Paths {
  const { spec, paths, guard } = assignment
  const wanted = wantedPaths(assignment, random)
  for (let row = 0; row < spec.rows - 1; row++) {
    const leaving = allowedPaths(assignment, row)
    const kept = pathsToKeep(assignment, random, row, leaving, wanted)
    uncross(leaving, kept, random)
    dropSparePaths(leaving, kept, random)
    paths[slot(row, LEFT)] = leaving.left
    paths[slot(row, STRAIGHT)] = leaving.straight
    paths[slot(row, RIGHT)] = leaving.right
    guard?.changed(row + 1)
  }
  return paths
}
