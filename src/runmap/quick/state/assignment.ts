// A layout with types on it, and where the rules allow one more of a type.

import type { Random } from '../../model/draws'
import { noPaths, type Paths } from '../../model/paths'
import {
  around,
  countOf,
  hasSeveral,
  type IntArray,
  type RowMask,
  zeros,
} from '../../model/row-mask'
import type { MapSpec } from '../../spec/map-spec'
import type { PlacedType } from '../../spec/placed-type'
import { DEFAULT, NONE } from '../../spec/type-numbers'
import type { Search } from './search'
import { STEPS } from './steps'

/** Says which further types and paths meet the route guarantees, once some paths meet them all. */
export interface Guard {
  /** By type: how many to place at once, so that the first rows do not use up a route's maximum. */
  batchSizes: number[]
  /** Those of `cells` that can take the type. */
  safeForType(row: number, cells: RowMask, placed: PlacedType): RowMask
  /** Those of `cells` that a path can leave this way. */
  safeForPath(row: number, cells: RowMask, way: number): RowMask
  /** Notes a change to a row's types, or to the paths into it. */
  changed(row: number): void
}

/** One try at giving types to a layout. */
export interface Assignment {
  spec: MapSpec
  random: Random
  search: Search
  /** By row: the cells that have a location. */
  layout: RowMask[]
  /** By type: how many were placed. Fixed rows add nothing. */
  counts: IntArray
  /** By type and row: the cells that have it. A cell is free while the default type holds it. */
  masks: IntArray
  /** By type and row: how many other rows hold it within its `rowGap`. */
  crowding: IntArray
  /** Empty until the last stage, but for those that route guarantees need. */
  paths: Paths
  guard: Guard | undefined
}

/** Tells the rows within a type's `rowGap` that `row` has come to hold it (1), or ceased to (-1). */
function updateCrowding(
  { spec, crowding }: Assignment,
  { type, rowGap }: PlacedType,
  row: number,
  change: number,
): void {
  const last = Math.min(row + rowGap, spec.rows - 1)
  for (let near = Math.max(row - rowGap, 0); near <= last; near++) {
    if (near !== row) crowding[type * spec.rows + near] += change
  }
}

/** An assignment in which only the fixed rows have their types. */
export function newAssignment(search: Search, layout: readonly RowMask[]): Assignment {
  const { spec, random } = search
  const { rows, names, fixed, placedTypes } = spec
  const assignment: Assignment = {
    spec,
    random,
    search,
    layout: layout.slice(),
    counts: zeros(names.length),
    masks: zeros(names.length * rows),
    crowding: zeros(names.length * rows),
    paths: noPaths(rows),
    guard: undefined,
  }
  for (let row = 0; row < rows; row++) {
    const type = fixed[row] === NONE ? DEFAULT : fixed[row]
    assignment.masks[type * rows + row] = layout[row]
    // The placed types have the numbers from 1 on.
    const isPlaced = type !== DEFAULT && type <= placedTypes.length
    if (isPlaced) updateCrowding(assignment, placedTypes[type - 1], row, 1)
  }
  search.steps -= STEPS.newAssignment(spec)
  return assignment
}

/** The cells of a row that have a type. */
export function cellsWith({ spec, masks }: Assignment, type: number, row: number): RowMask {
  return masks[type * spec.rows + row]
}

export function typeAt(assignment: Assignment, row: number, cell: RowMask): number {
  const lastType = assignment.spec.names.length - 1
  let type = DEFAULT
  while (type < lastType && !(cellsWith(assignment, type, row) & cell)) type++
  return type
}

export function isAllowed({ fixed }: MapSpec, placed: PlacedType, row: number): boolean {
  return row >= placed.firstRow && row <= placed.lastRow && fixed[row] === NONE
}

export function isInBand({ band }: PlacedType, row: number): boolean {
  return !band || (row >= band[0] && row <= band[1])
}

export function isWide({ layout }: Assignment, placed: PlacedType, row: number): boolean {
  return countOf(layout[row]) >= placed.wideRow
}

/** The cells of a row where one more of a type would break no rule about types. */
export function openCells(assignment: Assignment, placed: PlacedType, row: number): RowMask {
  const { spec, crowding, counts } = assignment
  const { type, apart } = placed
  const free = cellsWith(assignment, DEFAULT, row)
  assignment.search.steps -= STEPS.openCells(placed)
  // The last free cell of a row stays with the default type.
  if (!hasSeveral(free) || !isAllowed(spec, placed, row)) return 0
  if (crowding[type * spec.rows + row] > 0 || counts[type] >= placed.max) return 0
  const own = cellsWith(assignment, type, row)
  if (own && countOf(own) >= placed.maxPerRow + (isWide(assignment, placed, row) ? 1 : 0)) return 0
  let avoided = 0
  for (let i = 0; i < apart.length; i++) {
    const other = apart[i]
    avoided |=
      cellsWith(assignment, other, row - 1) |
      cellsWith(assignment, other, row) |
      cellsWith(assignment, other, row + 1)
  }
  return free & ~around(avoided)
}

/** Gives these free cells of a row to a type, or frees them if it has them. */
export function toggle(
  assignment: Assignment,
  placed: PlacedType,
  row: number,
  cells: RowMask,
): void {
  if (!cells) return
  const { spec, masks } = assignment
  const before = cellsWith(assignment, placed.type, row)
  const change = before & cells ? -1 : 1
  masks[placed.type * spec.rows + row] ^= cells
  masks[DEFAULT * spec.rows + row] ^= cells
  assignment.counts[placed.type] += change * countOf(cells)
  if (!before || before === cells) updateCrowding(assignment, placed, row, change)
  assignment.guard?.changed(row)
}

/** Gives a row other locations, among them all that have a type. The others are free. */
export function replaceRow(assignment: Assignment, row: number, cells: RowMask): void {
  const { spec, layout, masks } = assignment
  masks[DEFAULT * spec.rows + row] = cells & ~typedCells(assignment, row)
  layout[row] = cells
}

/** The cells of a row that are not free. */
export function typedCells(assignment: Assignment, row: number): RowMask {
  return assignment.layout[row] & ~cellsWith(assignment, DEFAULT, row)
}
