// Brings one type up to a number of locations, spread along the map, with as many preferences met
// as fit.

import { anyCell, below, between, fraction } from '../../model/draws'
import { countOf, type IntArray, zeros } from '../../model/row-mask'
import type { PlacedType } from '../../spec/placed-type'
import { type Assignment, cellsWith, isWide, toggle } from '../state/assignment'
import { STEPS } from '../state/steps'
import {
  FOLLOW,
  fewerPreferences,
  NO_PREFERENCES,
  type Preferences,
  preferencesOf,
  preferredCells,
} from './preferences'

/** In place of a distance between rows: a row may get a second one. */
const SHARED_ROWS = -1
/** How many distances between rows `fill` tries. */
const DISTANCES = 3
/** How often a type below its minimum is placed again, with steps left and without. */
const REFILLS = 4
const REFILLS_WITHOUT_STEPS = 2

/** Puts one in a cell of the row that meets all of `preferences`. False if there is none. */
export function placeOne(
  assignment: Assignment,
  placed: PlacedType,
  row: number,
  preferences: Preferences,
): boolean {
  const cell = anyCell(assignment.random, preferredCells(assignment, placed, row, preferences))
  toggle(assignment, placed, row, cell)
  return cell !== 0
}

/** Its rows that are not yet ruled out, and lie more than `distance` rows from any that holds it. */
function candidateRows(
  assignment: Assignment,
  placed: PlacedType,
  isRuledOut: IntArray,
  distance: number,
): number[] {
  const rows: number[] = []
  let clearFrom = 0
  for (let i = 0; i < placed.rows.length; i++) {
    const row = placed.rows[i]
    if (distance !== SHARED_ROWS && cellsWith(assignment, placed.type, row)) {
      while (rows.length > 0 && rows[rows.length - 1] >= row - distance) rows.pop()
      clearFrom = row + distance + 1
    } else if (row >= clearFrom && !isRuledOut[row]) {
      rows.push(row)
    }
  }
  assignment.search.steps -= STEPS.listRows(placed)
  return rows
}

/** How many to place in one pass. Under a guard it is a few, and a quarter of those on the map. */
function batchSize({ guard, counts }: Assignment, { type }: PlacedType): number {
  return guard ? guard.batchSizes[type] + (counts[type] >> 2) : Infinity
}

/**
 * Cuts `rows` into equal stretches and puts one in each, trying its rows in random order. A row
 * without a cell is ruled out, since placing more opens none. Returns how many it placed.
 */
function scatter(
  assignment: Assignment,
  placed: PlacedType,
  preferences: Preferences,
  rows: number[],
  missing: number,
  isRuledOut: IntArray,
): number {
  const { random } = assignment
  const stretches = Math.min(missing, batchSize(assignment, placed), rows.length)
  const offset = below(random, stretches)
  let added = 0
  for (let i = 1, from = 0; i <= stretches; i++) {
    const to = ((i * rows.length + offset) / stretches) | 0
    for (; from < to; from++) {
      const at = between(random, from, to - 1)
      if (placeOne(assignment, placed, rows[at], preferences)) break
      isRuledOut[rows[at]] = 1
      rows[at] = rows[from]
    }
    if (from < to) added++
    from = to
  }
  return added
}

/** Gives each wide row that has one a second, with the chance of the type's `rowShare`. */
function fillWideRows(assignment: Assignment, placed: PlacedType): void {
  for (const row of placed.rows) {
    const hasRoom =
      isWide(assignment, placed, row) && countOf(cellsWith(assignment, placed.type, row)) === 1
    if (hasRoom && fraction(assignment.random) < placed.rowShare) {
      placeOne(assignment, placed, row, NO_PREFERENCES)
    }
  }
}

/** Brings a type up to `goal` locations, or rows for a `rowShare`. Returns how many it lacks. */
export function fill(assignment: Assignment, placed: PlacedType, goal: number): number {
  const { spec, counts } = assignment
  const { type, rows, rowShare } = placed
  const placedSoFar = rowShare
    ? rows.filter((row) => cellsWith(assignment, type, row)).length
    : counts[type]
  let missing = goal - placedSoFar
  let preferences = preferencesOf(placed)
  while (missing > 0 && preferences >= NO_PREFERENCES) {
    const isRuledOut = zeros(spec.rows)
    const isFollowing = (preferences & FOLLOW) !== 0
    // First well apart, then in any row without one, and at last in rows that have one.
    let distance = isFollowing ? 0 : Math.floor(rows.length / (2 * goal))
    const leastDistance = rowShare || isFollowing ? 0 : SHARED_ROWS
    // Each pass places a location, rules out a row, or moves on to the next distance.
    const mostPasses = missing + rows.length + DISTANCES
    for (let pass = 0; pass < mostPasses && missing > 0 && distance >= leastDistance; pass++) {
      const found = candidateRows(assignment, placed, isRuledOut, distance)
      missing -= scatter(assignment, placed, preferences, found, missing, isRuledOut)
      if (found.length === 0) distance = Math.min(distance - 1, 0)
    }
    preferences = fewerPreferences(placed, preferences)
  }
  if (rowShare && placed.wideRow <= spec.cols) fillWideRows(assignment, placed)
  return Math.max(missing, 0)
}

/**
 * Places each location as early as an even spread allows. That fits more than random placement
 * does.
 */
function packEvenly(assignment: Assignment, placed: PlacedType): void {
  const { type, rows, min } = placed
  for (let i = 0; i < rows.length; i++) {
    while (assignment.counts[type] * rows.length < min * (i + 1)) {
      if (!placeOne(assignment, placed, rows[i], NO_PREFERENCES)) break
    }
  }
}

/**
 * Removes and places a type again while it is below its minimum, because the first locations can
 * block the rest. Every second try is packed evenly.
 */
export function refill(assignment: Assignment, placed: PlacedType): void {
  const { search, counts } = assignment
  const { type, rows, min } = placed
  for (let tries = 0; tries < (search.steps > 0 ? REFILLS : REFILLS_WITHOUT_STEPS); tries++) {
    if (counts[type] >= min || fill(assignment, placed, min) === 0) return
    for (const row of rows) toggle(assignment, placed, row, cellsWith(assignment, type, row))
    if (tries % 2 === 1) packEvenly(assignment, placed)
  }
}
