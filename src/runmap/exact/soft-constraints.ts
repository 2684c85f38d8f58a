// Soft constraints: what a map should have if the rules let it, as literals of its formula.

import type { Random } from '../model/draws'
import { freeRows, inRow, wholeCount } from '../rules/encoding/counts'
import type { Path, Variables } from '../rules/encoding/variables'
import type { Count } from '../sat/formula'
import { FALSE, type Literal, not } from '../sat/literal'
import type { MapSpec } from '../spec/map-spec'
import type { PlacedType } from '../spec/placed-type'
import { NONE } from '../spec/type-numbers'
import type { MapLocation } from '../types'
import { shuffle } from './draft/shuffle'
import { amountOf, rowsWithType, SHARE_SLACK, type Targets } from './draft/targets'

/** What a seed asks of one formula. */
export interface Request {
  spec: MapSpec
  draft: readonly MapLocation[]
  targets: Targets
  /**
   * The types whose target shares are out of reach. The solver still tries, but with little effort.
   */
  unreachable: readonly number[]
  random: Random
}

/** The rows from `first` up to but not including `end`. Other rows before `settled` stay as solved. */
export interface Window {
  first: number
  end: number
  settled: number
}

export interface SoftConstraints {
  /** Counts, then bands, then shares. Each is a list of steps towards its goal, the easiest first. */
  firm: Literal[][]
  /**
   * The types in each row, and `prefer.after`. The solver drops these sooner, starting with the
   * last.
   */
  loose: Literal[]
}

/** How far above its target a type is still counted, and so brought down. */
const COUNTED_EXCESS = 4
/** A `rowShare` above this leaves so few rows out that it is spread without help. */
const DENSE_ROW_SHARE = 0.5

/** Steps that bring a count into a range from either side, the easiest first. */
function stepsInto(count: Count, least: number, most: number, cap: number): Literal[] {
  const steps: Literal[] = []
  for (let n = 1; n <= Math.min(least, cap); n++) steps.push(count.atLeast(n))
  for (let n = cap; n > most; n--) steps.push(not(count.atLeast(n)))
  return steps
}

/** By row, for each place that a leader may have: it is not there, or this type follows it. */
function following(map: Variables, { type, leader, within, reachable }: PlacedType): Literal[][] {
  const { formula, cells, rows } = map
  if (leader === NONE) return []
  if (!reachable) {
    const later = (row: number): Literal[] => map.rowsWith(type).slice(row + 1, row + 1 + within)
    return map.rowsWith(leader).map((leads, row) => [formula.any([not(leads), ...later(row)])])
  }
  let reaches = cells.map(() => FALSE)
  for (let steps = 0; steps < within; steps++) {
    const nearer = reaches
    const leadsOn = ({ exists, to }: Path): Literal =>
      formula.all([exists, formula.any([to.is[type], nearer[to.id]])])
    reaches = cells.map(({ exits }) => formula.any(exits.map(leadsOn)))
  }
  return rows.map((row) => row.map(({ id, is }) => formula.any([not(is[leader]), reaches[id]])))
}

/** A planned row keeps its draft's single location, and the types that the draft chose for it. */
function plannedRows(map: Variables, { draft }: Request, { first, end }: Window): Literal[] {
  const { plan, names } = map.spec
  return plan.flatMap((planned, row) => {
    if (!planned || row < first || row >= end) return []
    const drafted = draft.filter((location) => location.row === row)
    const hub = map.rows[row].filter(({ col }) => drafted.length === 1 && col === drafted[0].col)
    if (planned.odds) {
      // Each location keeps its own draw. To ask for variety would flatten the odds.
      return drafted.flatMap(({ col, type }) =>
        map.rows[row].filter((cell) => cell.col === col).map(({ is }) => is[names.indexOf(type)]),
      )
    }
    const types = planned.oneOf && [
      ...drafted.map(({ type }) => names.indexOf(type)),
      ...planned.oneOf,
    ]
    return [
      ...hub.map(({ exists }) => exists),
      ...(types ?? []).map((type) => map.rowsWith(type)[row]),
    ]
  })
}

/** @param keepsRows - Whether the draft's rows for counted types are firm constraints too. */
export function softConstraintsOf(
  map: Variables,
  request: Request,
  window: Window,
  keepsRows: boolean,
): SoftConstraints {
  const { formula } = map
  const { spec, draft, targets, unreachable, random } = request
  const { first, end, settled } = window
  const counts: Literal[][] = []
  const bands: Literal[][] = []
  const shares: Literal[][] = []
  const loose = plannedRows(map, request, window)
  const loosest: Literal[] = []
  const isInWindow = (row: number): boolean => row >= first && row < end

  for (const placed of spec.placedTypes) {
    const { type, isCounted, rowShare, band } = placed
    const rowsWith = map.rowsWith(type)
    const groupIn = (row: number): Literal[] => (rowShare ? [rowsWith[row]] : inRow(map, type, row))
    const rows = placed.rows.filter(isInWindow)
    const drafted = rowsWithType(spec, placed, draft)

    // A window gets the amount that the draft has up to its end, minus what the solved rows already
    // have.
    const later = drafted.filter((row) => row >= Math.max(end, settled)).length
    const pace = later && later / drafted.length
    const solved = placed.rows
      .filter((row) => row < settled && !isInWindow(row))
      .flatMap(groupIn)
      .filter((literal) => formula.holds(literal)).length
    const [least, due, most] = [-SHARE_SLACK, 0, SHARE_SLACK].map((slack) =>
      Math.max(Math.round((1 - pace) * amountOf(placed, targets, draft.length, slack)) - solved, 0),
    )
    const whole = isCounted && end - first === spec.rows && wholeCount(map, placed)
    const cap = Math.min(whole ? placed.max : most + COUNTED_EXCESS, map.cells.length)
    const count = whole || formula.count(rows.map(groupIn), cap)
    const countedRows = whole ? freeRows(map) : rows

    // The draft's rows come first. Where one cannot be kept, any other row is as likely as the
    // next.
    const drawnRows: Literal[] = []
    const otherRows: Literal[] = []
    for (const row of shuffle(random, [...rows])) {
      const amount = drafted.filter((other) => other === row).length
      const atLeast = (n: number): Literal => count.inGroup(countedRows.indexOf(row), n)
      // This clause follows from the others, but without it the solver is slow to see a full count.
      if (atLeast(1) !== FALSE) formula.define(not(rowsWith[row]), atLeast(1))
      if (amount > 0) drawnRows.push(atLeast(amount))
      else if (band && (row < band[0] || row > band[1])) bands.push([not(rowsWith[row])])
      else otherRows.push(rowsWith[row])
    }

    const followers = map.once(`following ${type}`, () => following(map, placed))
    const exact = stepsInto(count, due, due, cap)
    const isSpread = rowShare > DENSE_ROW_SHARE
    const isReachable = !unreachable.includes(type)
    const list = isReachable ? loose : loosest
    if (isReachable) (isCounted ? counts : shares).push(stepsInto(count, least, most, cap))
    list.push(...shuffle(random, followers.slice(first, end).flat()))
    if (!isReachable || !isSpread) list.push(...exact)
    if (keepsRows && isCounted) shares.push(drawnRows)
    if (!isSpread) list.push(...drawnRows, ...otherRows)
  }
  return { firm: [...counts, ...bands, ...shares], loose: [...loose, ...loosest] }
}
