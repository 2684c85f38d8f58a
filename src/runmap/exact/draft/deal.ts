// The types of a draft: fixed rows, then counts, then what forks need, then the rest of the aims.
import { anyCell, below, between, type Dice, fraction } from '../../model/draws'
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
import { CHOICE, type CompiledType, DEFAULT, NONE } from '../../options/rulebook'
import type { Hand } from './hand'
import { shuffle } from './shuffle'

/**
 * An aim is first dealt blind, and what a rule bars is dropped, so that a crowded type is not pressed
 * into every gap that is left. Only below this part of the aim are such gaps looked for.
 */
const NEAR_ENOUGH = 0.85
/** The rows, for each one of a type, over which those that routes must meet are spread. */
const ROWS_FOR_ONE = 2
/** The weight, beside one for each that is still to come, of a type that has reached its aim. */
const SPARE_WEIGHT = 1 / 64

/** By type: its drawn count, or its aim in locations or, for a `rowShare`, in rows. */
export type Goals = readonly number[]

export function drawGoals({ book, shape }: Hand, dice: Dice): Goals {
  let locations = 0
  for (let row = 0; row < book.rows; row++) locations += countOf(shape.layout[row])
  const goals = [0]
  for (const { isCounted, min, max, share, rowShare, rows } of book.placedTypes) {
    const aim = share * locations + rowShare * rows.length
    const [least, most] = [Math.min(min, locations), Math.min(max, locations)]
    goals.push(isCounted ? between(dice, least, most) : Math.floor(aim + fraction(dice)))
  }
  return goals
}

/** The types of a `oneOf` go round, so that the row is a real choice. */
function dealFixedRows(hand: Hand, dice: Dice): void {
  const { rows, fixed, plan } = hand.book
  for (let row = 0; row < rows; row++) {
    if (fixed[row] >= 0) hand.give(fixed[row], row, hand.free[row])
    if (fixed[row] !== CHOICE) continue
    const types = shuffle(dice, [...(plan[row]?.oneOf ?? [])])
    for (let i = 0; hand.free[row]; i++)
      hand.give(types[i % types.length], row, firstCell(hand.free[row]))
  }
}

function lacking(hand: Hand, { type, rowShare, rows }: CompiledType, goals: Goals): number {
  const dealt = rowShare ? rows.filter((row) => hand.held(type, row)).length : hand.counts[type]
  return goals[type] - dealt
}

function dealIn(
  hand: Hand,
  dice: Dice,
  placed: CompiledType,
  row: number,
  among: RowMask,
): boolean {
  const cell = anyCell(dice, hand.openCells(placed, row) & among)
  if (cell) hand.give(placed.type, row, cell)
  return cell !== 0
}

/** Cuts the rows into equal stretches, and deals one in each that has room. Returns how many. */
function spread(
  hand: Hand,
  dice: Dice,
  placed: CompiledType,
  rows: readonly number[],
  count: number,
  isBlind = false,
): number {
  let dealt = 0
  const offset = fraction(dice)
  for (let i = 0; i < count && rows.length > 0; i++) {
    const first = Math.floor(((i + offset) * rows.length) / count)
    const length = Math.max(Math.floor(((i + 1 + offset) * rows.length) / count) - first, 1)
    const start = length > 1 ? below(dice, length) : 0
    for (let tries = 0; tries < length; tries++) {
      const row = rows[(first + ((start + tries) % length)) % rows.length]
      if (placed.rowShare && hand.held(placed.type, row)) continue
      const isDealt = dealIn(
        hand,
        dice,
        placed,
        row,
        isBlind ? anyCell(dice, hand.free[row]) : ALL_CELLS,
      )
      if (isDealt) dealt++
      if (isDealt || isBlind) break
    }
  }
  return dealt
}

/** Deals one after each leader, while there are any to deal. */
function follow(hand: Hand, dice: Dice, placed: CompiledType, goals: Goals): void {
  const { book, shape } = hand
  for (let row = 0; row < book.rows; row++) {
    let reached = hand.held(placed.leader, row)
    if (!reached || lacking(hand, placed, goals) <= 0) continue
    for (let at = row + 1; at <= row + placed.within && at < book.rows; at++) {
      reached = placed.reachable ? shape.after(at - 1, reached) : ALL_CELLS
      if (hand.held(placed.type, at) & reached || dealIn(hand, dice, placed, at, reached)) break
    }
  }
}

/** The few of a type that every route must meet can only do so if they stand close together. */
function rowsToDealIn(
  { book }: Hand,
  dice: Dice,
  { type, rows, max }: CompiledType,
): readonly number[] {
  const rule = book.guarantees.find(
    ({ weights, min = 0, some }) => !some && min > 0 && weights[type] > 0,
  )
  if (!rule || rule.isWeighted || max * ROWS_FOR_ONE >= rows.length) return rows
  const counted = rows.filter((row) => row >= rule.firstRow && row <= rule.lastRow)
  const first = below(dice, Math.max(counted.length - ROWS_FOR_ONE * max, 0) + 1)
  return counted.length > 0 ? counted.slice(first, first + ROWS_FOR_ONE * max) : rows
}

function dealType(hand: Hand, dice: Dice, placed: CompiledType, goals: Goals): void {
  const { type, rows, band, share, rowShare, wideRow } = placed
  if (placed.leader !== NONE) follow(hand, dice, placed, goals)
  let missing = lacking(hand, placed, goals)
  if (band) {
    const inBand = rows.filter((row) => row >= band[0] && row <= band[1])
    missing -= spread(hand, dice, placed, inBand, missing)
  }
  const bearable = share ? (1 - NEAR_ENOUGH) * goals[type] : 0
  missing -= spread(hand, dice, placed, rowsToDealIn(hand, dice, placed), missing, share > 0)
  for (let dealt = 1; dealt > 0 && missing > bearable; missing -= dealt) {
    dealt =
      spread(hand, dice, placed, rows, Math.ceil(missing - bearable)) ||
      spread(hand, dice, placed, rows, 1)
  }
  for (const row of rowShare && wideRow <= hand.book.cols ? rows : []) {
    const mayHoldTwo =
      countOf(hand.shape.layout[row]) >= wideRow && countOf(hand.held(type, row)) === 1
    if (mayHoldTwo && fraction(dice) < rowShare) dealIn(hand, dice, placed, row, ALL_CELLS)
  }
}

/** Gives one of these cells a type with an aim, each as likely as it has locations still to come. */
function vary(hand: Hand, dice: Dice, row: number, cells: RowMask, goals: Goals): boolean {
  let chosen: CompiledType | undefined
  let total = 0
  for (const placed of hand.book.placedTypes) {
    const toCome = goals[placed.type] - hand.counts[placed.type]
    if (placed.isCounted || !(hand.openCells(placed, row) & cells)) continue
    const weight = Math.max(toCome, SPARE_WEIGHT)
    total += weight
    if (fraction(dice) * total < weight) chosen = placed
  }
  return chosen !== undefined && dealIn(hand, dice, chosen, row, cells)
}

function dealForks(hand: Hand, dice: Dice, goals: Goals): void {
  const { book, shape } = hand
  for (let row = 1; row < book.rows - 1; row++) {
    for (let rest = shape.layout[row - 1]; rest; rest = withoutFirst(rest)) {
      const exits = shape.exitsOf(row - 1, firstCol(rest))
      for (let left = countOf(exits); left > 1; left--) {
        const alike = exits & hand.held(DEFAULT, row)
        const isDull = hasSeveral(alike) && (book.forks === 'distinct' || alike === exits)
        if (!isDull || !vary(hand, dice, row, alike, goals)) break
      }
    }
  }
}

/** A location whose type is not to change. */
export interface Kept {
  row: number
  col: number
  type: number
}

export function dealTypes(hand: Hand, dice: Dice, goals: Goals, kept: readonly Kept[]): void {
  const { placedTypes, forks } = hand.book
  for (const { row, col, type } of kept) hand.give(type, row, cellAt(col))
  dealFixedRows(hand, dice)
  const isChoosy = ({ isCounted, band, leader }: CompiledType): boolean =>
    isCounted || band !== undefined || leader !== NONE
  for (const placed of placedTypes) if (isChoosy(placed)) dealType(hand, dice, placed, goals)
  if (forks !== 'any') dealForks(hand, dice, goals)
  for (const placed of placedTypes) if (!isChoosy(placed)) dealType(hand, dice, placed, goals)
}
