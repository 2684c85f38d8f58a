// The types of a draft: fixed rows, then counts, then what forks need, then the rest of the
// targets.

import { anyCell, below, fraction, type Random } from '../../model/draws'
import {
  ALL_CELLS,
  cellAt,
  countOf,
  firstCell,
  firstCol,
  hasSeveral,
  type RowMask,
  withoutFirst,
} from '../../model/row-mask'
import type { PlacedType } from '../../spec/placed-type'
import { CHOICE, DEFAULT, NONE } from '../../spec/type-numbers'
import type { Kept } from '../task'
import type { DraftTypes } from './draft-types'
import { shuffle } from './shuffle'

/**
 * The weight of a type that has reached its share. A type that needs one more location has weight
 * 1.
 */
const SPARE_WEIGHT = 1 / 64

/** By type: its drawn count, or its target in locations or, for a `rowShare`, in rows. */
export type Goals = readonly number[]

/** Picks an index at random, in proportion to its weight. */
function byWeight(random: Random, weights: readonly number[]): number {
  let rest = fraction(random) * weights.reduce((sum, weight) => sum + weight)
  let index = 0
  for (; index < weights.length - 1 && rest >= weights[index]; index++) rest -= weights[index]
  return index
}

/**
 * The types of a `oneOf` are picked by weight. Without weights they take turns, which gives a real
 * choice.
 */
function dealFixedRows(draftTypes: DraftTypes, random: Random): void {
  const { rows, fixed, plan } = draftTypes.spec
  for (let row = 0; row < rows; row++) {
    if (fixed[row] >= 0) draftTypes.give(fixed[row], row, draftTypes.free[row])
    if (fixed[row] !== CHOICE) continue
    const { oneOf = [], odds } = plan[row] ?? {}
    const types = odds ? oneOf : shuffle(random, [...oneOf])
    for (let i = 0; draftTypes.free[row]; i++) {
      const type = types[odds ? byWeight(random, odds) : i % types.length]
      draftTypes.give(type, row, firstCell(draftTypes.free[row]))
    }
  }
}

function lacking(
  draftTypes: DraftTypes,
  { type, rowShare, rows }: PlacedType,
  goals: Goals,
): number {
  const dealt = rowShare
    ? rows.filter((row) => draftTypes.cellsWith(type, row)).length
    : draftTypes.counts[type]
  return goals[type] - dealt
}

function dealIn(
  draftTypes: DraftTypes,
  random: Random,
  placed: PlacedType,
  row: number,
  among: RowMask,
): boolean {
  const cell = anyCell(random, draftTypes.openCells(placed, row) & among)
  if (cell) draftTypes.give(placed.type, row, cell)
  return cell !== 0
}

/** Cuts the rows into equal stretches, and deals one in each that has room. Returns how many. */
function spread(
  draftTypes: DraftTypes,
  random: Random,
  placed: PlacedType,
  allowedRows: readonly number[],
  count: number,
): number {
  // A row with no room would pass its turn to the next, which would then get more than its part.
  const rows = count > 0 ? allowedRows.filter((row) => draftTypes.roomIn(placed, row)) : []
  // To try another row would favour the rows with easy neighbours. The solver can change those.
  const keepsRow = placed.isCounted || !(placed.rowShare || draftTypes.spec.walks)
  let dealt = 0
  // The stretches start anywhere, and wrap around, so that no row is always dealt first.
  const offset = fraction(random) * count
  for (let i = 0; i < count && rows.length > 0; i++) {
    const first = Math.floor(((i + offset) * rows.length) / count)
    const length = Math.max(Math.floor(((i + 1 + offset) * rows.length) / count) - first, 1)
    const start = length > 1 ? below(random, length) : 0
    for (let tries = 0; tries < length; tries++) {
      const row = rows[(first + ((start + tries) % length)) % rows.length]
      if (placed.rowShare && draftTypes.cellsWith(placed.type, row)) continue
      const cells =
        draftTypes.openCells(placed, row) || (keepsRow ? draftTypes.roomIn(placed, row) : 0)
      if (!cells) continue
      draftTypes.give(placed.type, row, anyCell(random, cells))
      dealt++
      break
    }
  }
  return dealt
}

/** Deals one after each leader, while there are any to deal. */
function follow(draftTypes: DraftTypes, random: Random, placed: PlacedType, goals: Goals): void {
  const { spec, graph } = draftTypes
  for (let row = 0; row < spec.rows; row++) {
    let reached = draftTypes.cellsWith(placed.leader, row)
    if (!reached || lacking(draftTypes, placed, goals) <= 0) continue
    for (let at = row + 1; at <= row + placed.within && at < spec.rows; at++) {
      reached = placed.reachable ? graph.after(at - 1, reached) : ALL_CELLS
      if (
        draftTypes.cellsWith(placed.type, at) & reached ||
        dealIn(draftTypes, random, placed, at, reached)
      )
        break
    }
  }
}

function dealType(draftTypes: DraftTypes, random: Random, placed: PlacedType, goals: Goals): void {
  const { type, rows, band, rowShare, wideRow } = placed
  if (placed.leader !== NONE) follow(draftTypes, random, placed, goals)
  let missing = lacking(draftTypes, placed, goals)
  if (band) {
    const inBand = rows.filter((row) => row >= band[0] && row <= band[1])
    missing -= spread(draftTypes, random, placed, inBand, missing)
  }
  for (let dealt = 1; dealt > 0 && missing > 0; missing -= dealt)
    dealt =
      spread(draftTypes, random, placed, rows, missing) ||
      spread(draftTypes, random, placed, rows, 1)
  for (const row of rowShare && wideRow <= draftTypes.spec.cols ? rows : []) {
    const mayHoldTwo =
      countOf(draftTypes.graph.layout[row]) >= wideRow &&
      countOf(draftTypes.cellsWith(type, row)) === 1
    if (mayHoldTwo && fraction(random) < rowShare)
      dealIn(draftTypes, random, placed, row, ALL_CELLS)
  }
}

/**
 * Gives one of these cells a type with a share. It strongly favours the types with many locations
 * still to come, so that a rare type is spread over its rows and does not gather where the forks
 * are.
 */
function vary(
  draftTypes: DraftTypes,
  random: Random,
  row: number,
  cells: RowMask,
  goals: Goals,
): boolean {
  let chosen: PlacedType | undefined
  let total = 0
  for (const placed of draftTypes.spec.placedTypes) {
    const toCome = goals[placed.type] - draftTypes.counts[placed.type]
    if (placed.isCounted || !(draftTypes.openCells(placed, row) & cells)) continue
    const weight = toCome > 0 ? toCome * toCome : SPARE_WEIGHT
    total += weight
    if (fraction(random) * total < weight) chosen = placed
  }
  return chosen !== undefined && dealIn(draftTypes, random, chosen, row, cells)
}

function dealForks(draftTypes: DraftTypes, random: Random, goals: Goals): void {
  const { spec, graph } = draftTypes
  // The rows that come last find the shares used up, so any row may come first.
  const innerRows = spec.rows - 2
  const offset = below(random, innerRows)
  for (let i = 0; i < innerRows; i++) {
    const row = 1 + ((offset + i) % innerRows)
    for (let rest = graph.layout[row - 1]; rest; rest = withoutFirst(rest)) {
      const exits = graph.exitsOf(row - 1, firstCol(rest))
      for (let left = countOf(exits); left > 1; left--) {
        const alike = exits & draftTypes.cellsWith(DEFAULT, row)
        const lacksChoice = hasSeveral(alike) && (spec.forks === 'distinct' || alike === exits)
        if (!lacksChoice || !vary(draftTypes, random, row, alike, goals)) break
      }
    }
  }
}

export function dealTypes(
  draftTypes: DraftTypes,
  random: Random,
  goals: Goals,
  kept: readonly Kept[],
): void {
  const { placedTypes, forks, walks } = draftTypes.spec
  for (const { row, col, type } of kept) draftTypes.give(type, row, cellAt(col))
  dealFixedRows(draftTypes, random)
  const dealt: PlacedType[] = []
  // A type that prefers to follow another is dealt after it, whatever their priorities.
  const deal = (placed: PlacedType | undefined): void => {
    if (!placed || dealt.includes(placed)) return
    dealt.push(placed)
    deal(placedTypes[placed.leader - 1])
    dealType(draftTypes, random, placed, goals)
  }
  for (const placed of placedTypes) {
    if (placed.isCounted || placed.band || placed.leader !== NONE) deal(placed)
  }
  // Only a draft of walks has so few forks that it is likely to meet that rule without the solver.
  if (forks !== 'any' && walks) dealForks(draftTypes, random, goals)
  for (const placed of placedTypes) deal(placed)
}
