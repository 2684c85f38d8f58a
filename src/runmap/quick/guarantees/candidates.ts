// One row of a sweep: a few random candidates of its types and of the paths into it, of which the
// one that leaves routes in the least danger is kept.

import { anyCell, below, fraction } from '../../model/draws'
import { type Paths, pathsFrom, setPathsFrom } from '../../model/paths'
import {
  around,
  firstCell,
  firstCol,
  type IntArray,
  type RowMask,
  withoutFirst,
  zeros,
} from '../../model/row-mask'
import type { PlacedType } from '../../spec/placed-type'
import { NONE } from '../../spec/type-numbers'
import { type Assignment, cellsWith, isAllowed, openCells, toggle } from '../state/assignment'
import { STEPS } from '../state/steps'
import type { Tally } from '../state/tally'
import { joinRow } from './join'
import { BROKEN, danger, HORIZON, type Pressure } from './pressure'
import { BEHIND, carry, weightedCells } from './worst'

/** The maximum number of candidates of a row. */
const CANDIDATES = 5
/** Until the sweep meets a dead end, this many will do if one of them breaks no rule. */
const EASY_CANDIDATES = 2
/** The chance that a candidate has a helper where routes are in danger, and then each further one. */
const HELPER_CHANCE = 0.7
/** The danger that a helper must save to be worth placing, once its type is ahead of its target. */
const HELPER_PRICE = 10

/** A type that the sweep places: the tallies that it is spent on, and how many there should be. */
export interface Job {
  placed: PlacedType
  helps: readonly Tally[]
  goal: number
}

/** A sweep under way. */
export interface Sweep {
  assignment: Assignment
  pressures: readonly Pressure[]
  jobs: readonly Job[]
  /** By job and row: how many allowed rows have gone by since the last that holds the type. */
  rowsWithout: IntArray[]
  /** How many dead ends it has met since it last reached a new row. */
  deadEnds: number
}

/** Places some of a type where routes in danger would meet it. Returns their price. */
function placeHelpers({ assignment, pressures }: Sweep, job: Job, row: number): number {
  const { spec, random, counts } = assignment
  const { placed, goal, helps } = job
  const { type, isCounted } = placed
  let useful = 0
  let most = isCounted ? 0 : Infinity
  for (const pressure of pressures) {
    if (!helps.includes(pressure.tally)) continue
    most = Math.max(most, goal * (pressure.allowance[row] ?? 1))
    useful |= pressure.threatened
  }
  let price = 0
  for (let tries = 0; tries <= spec.cols && useful && counts[type] < most; tries++) {
    if (fraction(random) >= HELPER_CHANCE) break
    useful &= openCells(assignment, placed, row)
    const isAheadOfTarget = !isCounted && counts[type] * spec.rows > goal * row
    if (useful && isAheadOfTarget) price += HELPER_PRICE
    toggle(assignment, placed, row, anyCell(random, useful))
  }
  return price
}

/**
 * Places one in the last row that `everyRows` allows or, by chance, in an earlier one. False if it
 * is due and has no cell.
 */
function placeIfDue(
  sweep: Sweep,
  { placed, goal }: Job,
  row: number,
  rowsWithout: number,
): boolean {
  const { assignment } = sweep
  const { random, counts } = assignment
  const { type, everyRows, lastRow } = placed
  const rowsLeft = everyRows - rowsWithout
  const canSpare = sweep.deadEnds > 0 || counts[type] + (lastRow - row) / everyRows < goal
  const isEarly = canSpare && row + rowsLeft - 1 <= lastRow && below(random, rowsLeft) === 0
  if (rowsLeft === 1 || isEarly) {
    toggle(assignment, placed, row, anyCell(random, openCells(assignment, placed, row)))
  }
  return rowsLeft > 1 || cellsWith(assignment, type, row) !== 0
}

/** Places each job's type in a row at random, where it would help or is due. Returns the price. */
function drawTypes(sweep: Sweep, row: number): number {
  const { assignment, jobs, rowsWithout } = sweep
  let total = 0
  for (let i = 0; i < jobs.length; i++) {
    const { placed } = jobs[i]
    if (!isAllowed(assignment.spec, placed, row)) continue
    const price = placeHelpers(sweep, jobs[i], row)
    if (cellsWith(assignment, placed.type, row)) {
      total += price
    } else if (!placeIfDue(sweep, jobs[i], row, rowsWithout[i][row - 1])) {
      assignment.search.obstacle = ['every-rows', placed]
      total += BROKEN
    }
  }
  return total
}

/** Notes the cells of a row that routes in danger reach. False if none can be in danger there. */
function findThreats(
  { spec, layout, search }: Assignment,
  pressure: Pressure,
  row: number,
): boolean {
  const { tally, worst } = pressure
  let peak = -spec.rows
  pressure.threatened = 0
  for (let rest = layout[row - 1]; rest; rest = withoutFirst(rest)) {
    const value = worst[(row - 1) * spec.cols + firstCol(rest)]
    if (danger(spec, pressure, value, row - 1) > 0) pressure.threatened |= around(firstCell(rest))
    peak = Math.max(peak, value)
    search.steps -= STEPS.checkDanger
  }
  return danger(spec, pressure, peak + Math.max(tally.step, 0), row) > 0
}

/** Whether the next few rows may still get a helper of this tally. */
function hasHelperLeft({ assignment, jobs }: Sweep, pressure: Pressure, row: number): boolean {
  const allowed = pressure.allowance[row + HORIZON] ?? 1
  for (const { placed, helps, goal } of jobs) {
    const hasMore = !placed.isCounted || assignment.counts[placed.type] < goal * allowed
    if (hasMore && helps.includes(pressure.tally)) return true
  }
  return false
}

/** Lays the paths into a drawn row, unless no guarantee needs any. Returns their danger. */
function drawPaths(sweep: Sweep, active: readonly Pressure[], row: number, salt: number): number {
  const { assignment } = sweep
  for (const pressure of active) {
    pressure.weighted = weightedCells(assignment, pressure.tally, row)
    pressure.dangers = zeros(assignment.spec.cols)
    pressure.isSpent = pressure.tally.limit < 0 && !hasHelperLeft(sweep, pressure, row)
  }
  return sweep.pressures.length > 0 ? joinRow(assignment, active, row, salt) : 0
}

/** Takes the sweep's types off a row, and returns the cells of each job. */
export function clearRow({ assignment, jobs }: Sweep, row: number): RowMask[] {
  return jobs.map(({ placed }) => {
    const cells = assignment.spec.fixed[row] === NONE ? cellsWith(assignment, placed.type, row) : 0
    toggle(assignment, placed, row, cells)
    return cells
  })
}

function keepCandidate(
  sweep: Sweep,
  row: number,
  cellsByJob: readonly RowMask[],
  paths: Paths,
): void {
  const { assignment, jobs, rowsWithout } = sweep
  for (let i = 0; i < jobs.length; i++) {
    const { placed } = jobs[i]
    const passed = isAllowed(assignment.spec, placed, row) ? 1 : 0
    toggle(assignment, placed, row, cellsByJob[i])
    rowsWithout[i][row] = cellsByJob[i] ? 0 : rowsWithout[i][row - 1] + passed
  }
  setPathsFrom(assignment.paths, row - 1, paths)
  for (const { tally, worst } of sweep.pressures) carry(assignment, tally, worst, row, BEHIND)
}

/** Keeps the best of a few candidates of a row. False if each of them breaks a rule. */
export function settleRow(sweep: Sweep, row: number): boolean {
  const { assignment, jobs } = sweep
  const { random, search } = assignment
  // After a dead end the number is random, since the best of many may be the one that led there.
  const enough = sweep.deadEnds > 0 ? 1 + below(random, CANDIDATES) : EASY_CANDIDATES
  const active = sweep.pressures.filter((pressure) => findThreats(assignment, pressure, row))
  let bestCells: RowMask[] | undefined
  let bestPaths: Paths = []
  let least = BROKEN
  for (let candidate = 0; candidate < (bestCells ? enough : CANDIDATES) && least > 0; candidate++) {
    const salt = random.next()
    let cost = drawTypes(sweep, row)
    if (cost < least) cost += drawPaths(sweep, active, row, salt)
    const cells = clearRow(sweep, row)
    search.steps -= STEPS.drawRow(jobs.length)
    if (cost < least) {
      least = cost
      bestCells = cells
      bestPaths = pathsFrom(assignment.paths, row - 1)
    }
  }
  if (bestCells) keepCandidate(sweep, row, bestCells, bestPaths)
  return bestCells !== undefined
}
