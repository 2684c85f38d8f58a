// The entries of the `rowPlan` option, and the plan with its repeats written out.
import { type IntRange, toRange } from '../../core/range'
import { numberOrRange, optionalFields, whole } from '../../core/shape'
import { MAX_COLS } from '../limits'
import type { OptionPath } from '../model/option-path'
import { fromStart } from '../model/rows'
import { type SchemasOf, SOME_NAMES } from './fields'

/** What one row is like. It needs `size`, `oneOf` or both. Rule `row-plan`. */
export interface RowPlan<Name extends string = string> {
  /** How many locations it holds, from 1 to `cols`, whatever its neighbours hold. */
  size?: number | IntRange | undefined
  /** Makes it a fixed row with a choice: each of its locations has one of these types. */
  oneOf?: readonly Name[] | undefined
  /** Repeats this entry after so many rows, again and again, up to the last inner row. */
  every?: number | undefined
}

export const ROW_PLAN = optionalFields({
  size: numberOrRange(whole(1, MAX_COLS)),
  oneOf: SOME_NAMES,
  every: whole(1),
} satisfies SchemasOf<RowPlan>)

type RowPlans = { readonly rowPlan: { readonly [row: number]: RowPlan | false } }

/** What `rowPlan` says of one row. */
export interface PlannedRow {
  /** The entry that it comes from, such as `['rowPlan', '3']`. */
  path: OptionPath
  size: IntRange | undefined
  /** The numbers of the types that it may hold. */
  oneOf: number[] | undefined
}

export function plannedRowOf(key: string, { size, oneOf }: RowPlan, names: string[]): PlannedRow {
  return {
    path: ['rowPlan', key],
    size: size === undefined ? undefined : toRange(size),
    oneOf: oneOf && [...new Set(oneOf)].map((name) => names.indexOf(name)),
  }
}

/** By row: its plan, if it has one. A row's own entry beats a repeat, and a later repeat an earlier. */
export function planOf(
  { rowPlan }: RowPlans,
  names: string[],
  rows: number,
): (PlannedRow | undefined)[] {
  const plan = new Array<PlannedRow | undefined>(rows).fill(undefined)
  const freed: number[] = []
  const entries: { row: number; every: number; planned: PlannedRow }[] = []
  for (const [key, entry] of Object.entries(rowPlan)) {
    const row = fromStart(Number(key), rows)
    if (row < 0 || row >= rows) continue
    if (!entry) freed.push(row)
    else entries.push({ row, every: entry.every ?? rows, planned: plannedRowOf(key, entry, names) })
  }
  entries.sort((a, b) => a.row - b.row)
  for (const { row, every, planned } of entries) {
    for (let again = row + every; again < rows - 1; again += every) plan[again] = planned
  }
  for (const row of freed) plan[row] = undefined
  for (const { row, planned } of entries) plan[row] = planned
  return plan
}

export function hasRowPlan({ rowPlan }: RowPlans): boolean {
  return Object.values(rowPlan).some((entry) => entry)
}
