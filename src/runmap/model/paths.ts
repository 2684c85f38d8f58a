import { cellAt, type IntArray, movedLeft, movedRight, type RowMask, zeros } from './row-mask'

/**
 * The paths of a map. Each row has one mask for each way: the cells with a path in that direction.
 */
export type Paths = IntArray

/** A way is the direction of a path to the next row, as the change of column. */
export const LEFT = -1
export const STRAIGHT = 0
export const RIGHT = 1
const WAYS = RIGHT - LEFT + 1

export function noPaths(rows: number): Paths {
  return zeros(WAYS * rows)
}

/** Where the mask of a row and a way is kept. */
export function slot(row: number, way: number): number {
  return WAYS * row + way - LEFT
}

/** The cells of the next row that paths from these cells lead to. */
export function exits(paths: Paths, row: number, cells: RowMask): RowMask {
  return (
    movedLeft(paths[slot(row, LEFT)] & cells) |
    (paths[slot(row, STRAIGHT)] & cells) |
    movedRight(paths[slot(row, RIGHT)] & cells)
  )
}

/** The cells of the row before whose paths lead to these. */
export function entries(paths: Paths, row: number, cells: RowMask): RowMask {
  return (
    (paths[slot(row - 1, LEFT)] & movedRight(cells)) |
    (paths[slot(row - 1, STRAIGHT)] & cells) |
    (paths[slot(row - 1, RIGHT)] & movedLeft(cells))
  )
}

/** Whether a path between two columns, from `row` to the next, would cross one that is there. */
export function crosses(paths: Paths, row: number, from: number, to: number): boolean {
  return from !== to && (paths[slot(row, from - to)] & cellAt(to)) !== 0
}

export function addPath(paths: Paths, row: number, from: number, to: number): void {
  paths[slot(row, to - from)] |= cellAt(from)
}

/** Removes the paths that leave a row. */
export function clearPaths(paths: Paths, row: number): void {
  for (let way = LEFT; way <= RIGHT; way++) paths[slot(row, way)] = 0
}

/** A copy of the paths that leave a row, as the paths of a map of that row alone. */
export function pathsFrom(paths: Paths, row: number): Paths {
  return [paths[slot(row, LEFT)], paths[slot(row, STRAIGHT)], paths[slot(row, RIGHT)]]
}

/** Puts back what {@link pathsFrom} gave. */
export function setPathsFrom(paths: Paths, row: number, copy: Paths): void {
  for (let way = LEFT; way <= RIGHT; way++) paths[slot(row, way)] = copy[slot(0, way)]
}
