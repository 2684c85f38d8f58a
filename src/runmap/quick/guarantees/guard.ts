// Once the sweep has laid paths that meet every guarantee, the guard says which further types and
// paths meet them too. It knows the worst tally behind each location and the worst ahead of it.

import { crosses } from '../../model/paths'
import { firstCell, firstCol, type RowMask, withoutFirst } from '../../model/row-mask'
import type { PlacedType } from '../../spec/placed-type'
import type { Assignment, Guard } from '../state/assignment'
import { STEPS } from '../state/steps'
import { isHarmedBy, type Tally } from '../state/tally'
import type { Pressure } from './pressure'
import { AHEAD, BEHIND, carry, type Worst, worstBeside } from './worst'

/** A type under a maximum is placed in batches of about this part of it. */
const BATCH_PART = 1 / 16

/**
 * What the guard knows of one tally. Rows are worked out only when they are asked about, so work in
 * row order is linear, and a tally that nobody asks about costs nothing.
 */
interface Watch {
  tally: Tally
  /** Over the routes that end at each cell. It is up to date as far as row `behindTo`. */
  behind: Worst
  behindTo: number
  /** Over the routes that start at each cell. It is up to date from row `aheadFrom` on. */
  ahead: Worst
  aheadFrom: number
}

function batchSizeUnder({ isStreak, weights, limit }: Tally, type: number): number {
  return !isStreak && weights[type] > 0 ? 1 + Math.floor(limit * BATCH_PART) : Infinity
}

export function guardOf(assignment: Assignment, pressures: readonly Pressure[]): Guard {
  const { spec, paths, search } = assignment
  const { rows, cols } = spec
  const watches = pressures.map(
    ({ tally, worst }): Watch => ({
      tally,
      behind: worst,
      behindTo: rows - 1,
      ahead: new Int16Array(rows * cols),
      aheadFrom: rows - 1,
    }),
  )

  /** Brings what lies behind `row`, itself included, and what lies ahead of it up to date. */
  function catchUp(watch: Watch, row: number): void {
    const { tally, behind, ahead } = watch
    while (watch.behindTo < row) carry(assignment, tally, behind, ++watch.behindTo, BEHIND)
    while (watch.aheadFrom > row + 1) carry(assignment, tally, ahead, --watch.aheadFrom, AHEAD)
  }

  function safeForType(row: number, cells: RowMask, placed: PlacedType): RowMask {
    let safe = cells
    for (const watch of watches) {
      if (!safe || !isHarmedBy(watch.tally, placed)) continue
      catchUp(watch, row)
      for (let rest = safe; rest; rest = withoutFirst(rest)) {
        const cell = firstCell(rest)
        const before = worstBeside(assignment, watch.behind, row, cell, BEHIND)
        const after = worstBeside(assignment, watch.ahead, row, cell, AHEAD)
        if (before + 1 + after > watch.tally.limit) safe &= ~cell
        search.steps -= STEPS.guardCell
      }
    }
    return safe
  }

  function safeForPath(row: number, cells: RowMask, way: number): RowMask {
    let safe = cells
    for (const watch of watches) {
      if (!safe) break
      catchUp(watch, row)
      for (let rest = safe; rest; rest = withoutFirst(rest)) {
        const col = firstCol(rest)
        const through = watch.behind[row * cols + col] + watch.ahead[(row + 1) * cols + col + way]
        const isUnsafe = through > watch.tally.limit || crosses(paths, row, col, col + way)
        if (isUnsafe) safe &= ~firstCell(rest)
        search.steps -= STEPS.guardCell
      }
    }
    return safe
  }

  function changed(row: number): void {
    for (const watch of watches) {
      watch.behindTo = Math.min(watch.behindTo, row - 1)
      watch.aheadFrom = Math.max(watch.aheadFrom, row + 1)
    }
  }

  const batchSizes = spec.names.map((_, type) =>
    Math.min(...watches.map(({ tally }) => batchSizeUnder(tally, type))),
  )
  return { batchSizes, safeForType, safeForPath, changed }
}
