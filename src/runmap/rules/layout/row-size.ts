import { MAX_SIZE_STEP } from '../../limits'
import { countOf } from '../../model/row-mask'
import type { AddClause, Count } from '../../sat/formula'
import { FALSE, type Literal, not, TRUE } from '../../sat/literal'
import { type MapSpec, reachOf } from '../../spec/map-spec'
import { NONE } from '../../spec/type-numbers'
import { existing } from '../encoding/counts'
import type { Variables } from '../encoding/variables'
import { widened } from '../looser'
import { none, type Rule } from '../rule'
import type { Survey } from '../survey/survey'
import { amount, locationCount } from '../words'

function followsPerRow({ walks, rows, plan }: MapSpec, row: number): boolean {
  return !walks && row > 0 && row < rows - 1 && !plan[row]?.size
}

/**
 * A row may be smaller than `perRow` only if its neighbours force it. Only `exits` can force it
 * below 2.
 */
function leastSize(map: Survey, row: number): number {
  const { spec, cells } = map
  const reachable = reachOf(spec, cells[row - 1]) & reachOf(spec, cells[row + 1])
  let room = Math.min(spec.perRow[0], countOf(reachable))
  for (const other of [row - 1, row + 1]) {
    if (followsPerRow(spec, other)) room = Math.min(room, map.sizeOf(other) + MAX_SIZE_STEP)
  }
  return Math.min(Math.max(room, 2), spec.exits[1] * Math.max(map.sizeOf(row - 1), 1))
}

/** How many cells of a row could be joined to both its neighbours. */
function joinableCells(map: Variables, row: number): Count {
  const { spec, formula } = map
  const joins = (other: number, col: number): Literal => {
    const near = map.rows[other].filter((cell) => Math.abs(cell.col - col) <= 1)
    const isHub = spec.hubs ? not(map.size(other).atLeast(2)) : FALSE
    return formula.any([isHub, ...existing(near)])
  }
  const joined = (_: unknown, col: number): Literal =>
    formula.all([joins(row - 1, col), joins(row + 1, col)])
  return formula.count([Array.from({ length: spec.cols }, joined)], spec.perRow[0])
}

function encodeRow(map: Variables, row: number, addClause: AddClause): void {
  const { cols, perRow, exits } = map.spec
  const size = map.size(row)
  const beside = [row - 1, row + 1]
    .filter((other) => followsPerRow(map.spec, other))
    .map((other) => map.size(other))
  addClause(not(size.atLeast(perRow[1] + 1)))
  for (const other of beside) {
    for (let n = MAX_SIZE_STEP + 1; n <= cols; n++) {
      addClause(not(size.atLeast(n)), other.atLeast(n - MAX_SIZE_STEP))
    }
  }
  // A row falls short only where its neighbours, or the exits before it, leave room for no more.
  const room = perRow[0] > 2 && size.atLeast(perRow[0]) !== TRUE && joinableCells(map, row)
  for (let n = 2; n <= perRow[0]; n++) {
    const hasRoom =
      room && n > 2
        ? [room.atLeast(n), ...beside.map((other) => other.atLeast(n - MAX_SIZE_STEP))]
        : []
    const hasExits = map.size(row - 1).atLeast(Math.ceil(n / exits[1]))
    addClause(size.atLeast(n), not(hasExits), ...hasRoom.map(not))
  }
}

export const rowSizeRule: Rule = {
  subject: 'layout',
  check(map, report) {
    const { spec } = map
    const { rows, perRow } = spec
    let sizeBefore = NONE
    for (let row = 1; row < rows - 1; row++) {
      const size = followsPerRow(spec, row) ? map.sizeOf(row) : NONE
      const isJump = sizeBefore !== NONE && Math.abs(size - sizeBefore) > MAX_SIZE_STEP
      sizeBefore = size
      if (size === NONE) continue
      if (isJump || size > perRow[1] || (size < perRow[0] && size < leastSize(map, row))) {
        const wanted = `${locationCount(amount(perRow))} and differ from the previous row by at most ${MAX_SIZE_STEP}`
        report({ row }, `must have ${wanted}, but has ${size}`)
      }
    }
  },
  exactOnly: ({ perRow }) => (perRow[0] === 1 ? [['perRow']] : []),
  encode(map, clausesFor) {
    const { rows, cols, perRow } = map.spec
    if (map.spec.walks) return
    const addClause = clausesFor({
      path: ['perRow'],
      looser: () => widened(perRow, 2, cols),
    })
    for (let row = 1; row < rows - 1; row++) {
      if (followsPerRow(map.spec, row)) encodeRow(map, row, addClause)
    }
  },
  findClashes: none,
}
