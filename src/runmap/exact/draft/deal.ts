// The types of a draft: fixed rows, then counts, then what forks need, then the rest of the targets.

import { anyCell, below, between, fraction, type Random } from '../../model/draws'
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
import type { DraftTypes } from './draft-types'
import { shuffle } from './shuffle'

/**
 * A target is first dealt blind, and what a rule bars is dropped, so that a crowded type is not pressed
 * into every gap that is left. Only below this part of the target are such gaps looked for.
 */
const NEAR_ENOUGH = 0.85
/** The rows, for each one of a type, over which those that routes must meet are spread. */
const ROWS_FOR_ONE = 2
/** The weight, beside one for each that is still to come, of a type that has reached its target. */
const SPARE_WEIGHT = 1 / 64

/** By type: its drawn count, or its target in locations or, for a `rowShare`, in rows. */
export type Goals = readonly number[]

export function drawGoals({ spec, graph }: DraftTypes, random: Random): Goals {
  let locations = 0
  for (let row = 0; row < spec.rows; row++) locations += countOf(graph.layout[row])
  const goals = [0]
  for (const { isCounted, min, max, share, rowShare, rows } of spec.placedTypes) {
    const target = share * locations + rowShare * rows.length
    const [least, most] = [Math.min(min, locations), Math.min(max, locations)]
    goals.push(isCounted ? between(random, least, most) : Math.floor(target + fraction(random)))
  }
  return goals
}

/** The types of a `oneOf` go round, so that the row is a real choice. */
function dealFixedRows(typing: DraftTypes, random: Random): void {
  const { rows, fixed, plan } = typing.spec
  for (let row = 0; row < rows; row++) {
    if (fixed[row] >= 0) typing.give(fixed[row], row, typing.free[row])
    if (fixed[row] !== CHOICE) continue
    const types = shuffle(random, [...(plan[row]?.oneOf ?? [])])
    for (let i = 0; typing.free[row]; i++)
      typing.give(types[i % types.length], row, firstCell(typing.free[row]))
  }
}

function lacking(typing: DraftTypes, { type, rowShare, rows }: PlacedType, goals: Goals): number {
  const dealt = rowShare ? rows.filter((row) => typing.held(type, row)).length : typing.counts[type]
  return goals[type] - dealt
}

function dealIn(
  typing: DraftTypes,
  random: Random,
  placed: PlacedType,
  row: number,
  among: RowMask,
): boolean {
  const cell = anyCell(random, typing.openCells(placed, row) & among)
  if (cell) typing.give(placed.type, row, cell)
  return cell !== 0
}

/** Cuts the rows into equal stretches, and deals one in each that has room. Returns how many. */
function spread(
  typing: DraftTypes,
  random: Random,
  placed: PlacedType,
  rows: readonly number[],
  count: number,
  isBlind = false,
): number {
  let dealt = 0
  const offset = fraction(random)
  for (let i = 0; i < count && rows.length > 0; i++) {
    const first = Math.floor(((i + offset) * rows.length) / count)
    const length = Math.max(Math.floor(((i + 1 + offset) * rows.length) / count) - first, 1)
    const start = length > 1 ? below(random, length) : 0
    for (let tries = 0; tries < length; tries++) {
      const row = rows[(first + ((start + tries) % length)) % rows.length]
      if (placed.rowShare && typing.held(placed.type, row)) continue
      const isDealt = dealIn(
        typing,
        random,
        placed,
        row,
        isBlind ? anyCell(random, typing.free[row]) : ALL_CELLS,
      )
      if (isDealt) dealt++
      if (isDealt || isBlind) break
    }
  }
  return dealt
}

/** Deals one after each leader, while there are any to deal. */
function follow(typing: DraftTypes, random: Random, placed: PlacedType, goals: Goals): void {
  const { spec, graph } = typing
  for (let row = 0; row < spec.rows; row++) {
    let reached = typing.held(placed.leader, row)
    if (!reached || lacking(typing, placed, goals) <= 0) continue
    for (let at = row + 1; at <= row + placed.within && at < spec.rows; at++) {
      reached = placed.reachable ? graph.after(at - 1, reached) : ALL_CELLS
      if (typing.held(placed.type, at) & reached || dealIn(typing, random, placed, at, reached))
        break
    }
  }
}

/** The few of a type that every route must meet can only do so if they stand close together. */
function rowsToDealIn(
  { spec }: DraftTypes,
  random: Random,
  { type, rows, max }: PlacedType,
): readonly number[] {
  const rule = spec.guarantees.find(
    ({ weights, min = 0, some }) => !some && min > 0 && weights[type] > 0,
  )
  if (!rule || rule.isWeighted || max * ROWS_FOR_ONE >= rows.length) return rows
  const counted = rows.filter((row) => row >= rule.firstRow && row <= rule.lastRow)
  const first = below(random, Math.max(counted.length - ROWS_FOR_ONE * max, 0) + 1)
  return counted.length > 0 ? counted.slice(first, first + ROWS_FOR_ONE * max) : rows
}

function dealType(typing: DraftTypes, random: Random, placed: PlacedType, goals: Goals): void {
  const { type, rows, band, share, rowShare, wideRow } = placed
  if (placed.leader !== NONE) follow(typing, random, placed, goals)
  let missing = lacking(typing, placed, goals)
  if (band) {
    const inBand = rows.filter((row) => row >= band[0] && row <= band[1])
    missing -= spread(typing, random, placed, inBand, missing)
  }
  const tolerance = share ? (1 - NEAR_ENOUGH) * goals[type] : 0
  missing -= spread(
    typing,
    random,
    placed,
    rowsToDealIn(typing, random, placed),
    missing,
    share > 0,
  )
  for (let dealt = 1; dealt > 0 && missing > tolerance; missing -= dealt) {
    dealt =
      spread(typing, random, placed, rows, Math.ceil(missing - tolerance)) ||
      spread(typing, random, placed, rows, 1)
  }
  for (const row of rowShare && wideRow <= typing.spec.cols ? rows : []) {
    const mayHoldTwo =
      countOf(typing.graph.layout[row]) >= wideRow && countOf(typing.held(type, row)) === 1
    if (mayHoldTwo && fraction(random) < rowShare) dealIn(typing, random, placed, row, ALL_CELLS)
  }
}

/** Gives one of these cells a type with a target, each as likely as it has locations still to come. */
function vary(
  typing: DraftTypes,
  random: Random,
  row: number,
  cells: RowMask,
  goals: Goals,
): boolean {
  let chosen: PlacedType | undefined
  let total = 0
  for (const placed of typing.spec.placedTypes) {
    const toCome = goals[placed.type] - typing.counts[placed.type]
    if (placed.isCounted || !(typing.openCells(placed, row) & cells)) continue
    const weight = Math.max(toCome, SPARE_WEIGHT)
    total += weight
    if (fraction(random) * total < weight) chosen = placed
  }
  return chosen !== undefined && dealIn(typing, random, chosen, row, cells)
}

function dealForks(typing: DraftTypes, random: Random, goals: Goals): void {
  const { spec, graph } = typing
  for (let row = 1; row < spec.rows - 1; row++) {
    for (let rest = graph.layout[row - 1]; rest; rest = withoutFirst(rest)) {
      const exits = graph.exitsOf(row - 1, firstCol(rest))
      for (let left = countOf(exits); left > 1; left--) {
        const alike = exits & typing.held(DEFAULT, row)
        const isDull = hasSeveral(alike) && (spec.forks === 'distinct' || alike === exits)
        if (!isDull || !vary(typing, random, row, alike, goals)) break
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

export function dealTypes(
  typing: DraftTypes,
  random: Random,
  goals: Goals,
  kept: readonly Kept[],
): void {
  const { placedTypes, forks } = typing.spec
  for (const { row, col, type } of kept) typing.give(type, row, cellAt(col))
  dealFixedRows(typing, random)
  const isDealtFirst = ({ isCounted, band, leader }: PlacedType): boolean =>
    isCounted || band !== undefined || leader !== NONE
  for (const placed of placedTypes)
    if (isDealtFirst(placed)) dealType(typing, random, placed, goals)
  if (forks !== 'any') dealForks(typing, random, goals)
  for (const placed of placedTypes)
    if (!isDealtFirst(placed)) dealType(typing, random, placed, goals)
}
