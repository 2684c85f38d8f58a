// The locations and paths of a draft under `walks`. All walkers step together, listed from left to
// right.

import { below, between, type Random } from '../../model/draws'
import {
  cellAt,
  countOf,
  firstCol,
  hasSeveral,
  type RowMask,
  withoutFirst,
} from '../../model/row-mask'
import type { MapSpec } from '../../spec/map-spec'
import { DraftGraph } from './draft-graph'
import { evenCells } from './planned'

/** Draws of a row, for one of the size that it must have. The solver repairs a row that gets none. */
const ROW_TRIES = 32
/**
 * Far more comparisons than it takes to uncross 32 walkers. The solver repairs any crossing that is
 * left.
 */
const MAX_UNCROSS_LOOKS = 32_768

function cellsOf(walkers: readonly number[]): RowMask {
  let cells = 0
  for (let i = 0; i < walkers.length; i++) cells |= cellAt(walkers[i])
  return cells
}

/** This many walkers, shared out among these cells, if there are any and each gets one. */
function evenly(cells: RowMask, walkers: number): number[] | undefined {
  if (!cells || countOf(cells) > walkers) return undefined
  const cols: number[] = []
  for (let rest = cells; rest; rest = withoutFirst(rest)) cols.push(firstCol(rest))
  return Array.from(
    { length: walkers },
    (_, i) => cols[Math.floor(((i + 0.5) * cols.length) / walkers)],
  )
}

/** Walkers whose paths would cross meet instead, in the column that either of them was going to. */
function uncross(random: Random, from: readonly number[], to: number[]): void {
  for (let i = 1, looks = 0; i < to.length && looks < MAX_UNCROSS_LOOKS; i++, looks++) {
    const [left, right] = [to[i], to[i - 1]]
    if (left >= right) continue
    const meets = from[i - 1] !== from[i]
    to[i] = meets && below(random, 2) ? left : right
    to[i - 1] = meets ? to[i] : left
    // The walker further left may now be crossed in turn.
    i = Math.max(i - 2, 0)
  }
}

/** Where each walker goes. */
function step(
  { cols, crossings }: MapSpec,
  random: Random,
  from: readonly number[],
  mayLeap: boolean,
): number[] {
  const to = from.map((col) =>
    mayLeap
      ? below(random, cols)
      : between(random, Math.max(col - 1, 0), Math.min(col + 1, cols - 1)),
  )
  if (mayLeap) to.sort((a, b) => a - b)
  else if (!crossings) uncross(random, from, to)
  return to
}

function drawRow(spec: MapSpec, random: Random, row: number, from: readonly number[]): number[] {
  const { cols, rows, plan } = spec
  const planned = plan[row]?.size
  const isEnd = row === 0 || row === rows - 1
  const size = planned ? between(random, ...planned) : 0
  if (planned ? size === 1 : row === rows - 1) return from.map(() => cols >> 1)
  const mayLeap =
    row === 0 || (spec.plan[row - 1]?.size !== undefined && !hasSeveral(cellsOf(from)))
  const even = evenly(evenCells(spec, row), from.length)
  if (even?.every((col, i) => mayLeap || Math.abs(col - from[i]) <= 1)) return even
  const [fewest, most] = planned ?? [2, cols]
  let to = step(spec, random, from, mayLeap)
  for (let tries = 0; tries < ROW_TRIES; tries++) {
    const found = countOf(cellsOf(to))
    if (found >= Math.max(fewest, isEnd ? 2 : 1) && found <= most) break
    to = step(spec, random, from, mayLeap)
  }
  return to
}

/** Two starts never lead to one location: a walker who meets another there takes the other's start. */
function shareStarts(
  random: Random,
  starts: readonly number[],
  second: readonly number[],
): number[] {
  const keepsLeft = below(random, 2)
  return second.map((col) => starts[keepsLeft ? second.indexOf(col) : second.lastIndexOf(col)])
}

export function drawWalks(spec: MapSpec, random: Random): DraftGraph {
  const graph = new DraftGraph(spec)
  let from = new Array<number>(spec.walks).fill(0)
  let to = from
  for (let tries = 0; tries < ROW_TRIES; tries++) {
    const starts = drawRow(spec, random, 0, from)
    to = drawRow(spec, random, 1, starts)
    from = shareStarts(random, starts, to)
    if (countOf(cellsOf(from)) >= Math.min(spec.plan[0]?.size?.[0] ?? 2, spec.cols)) break
  }
  graph.layout[0] = cellsOf(from)
  for (let row = 1; row < spec.rows; row++) {
    if (row > 1) to = drawRow(spec, random, row, from)
    graph.layout[row] = cellsOf(to)
    for (let i = 0; i < from.length; i++) graph.addPath(row - 1, from[i], to[i])
    from = to
  }
  return graph
}
