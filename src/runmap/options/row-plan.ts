// The entries of the `rowPlan` option, and the plan with its repeats written out.

import { isRecord } from '../../core/data'
import { type IntRange, toRange } from '../../core/range'
import { either, numberOrRange, optionalFields, real, recordOf, whole } from '../../core/shape'
import { MAX_COLS, MAX_TYPES } from '../limits'
import type { OptionPath } from '../model/option-path'
import { fromStart } from '../model/rows'
import { type SchemasOf, SOME_NAMES } from './fields'

/**
 * The size and the types of one row. It needs `size`, `oneOf` or both. Rule `row-plan`.
 *
 * @typeParam Name - The types that the plan adds to the map.
 * @typeParam Known - The types that the map already has.
 */
export interface RowPlan<Name extends string = string, Known extends string = never> {
  /**
   * The number of locations in the row, from 1 to `cols`. `perRow` and the sizes of neighbouring
   * rows do not limit it. In the first row it replaces `starts`. In the last row it gives a choice
   * of bosses.
   */
  size?: number | IntRange | undefined
  /**
   * Makes this a fixed row in which each location has one of these types. It does not guarantee
   * that every type appears, or that a player can reach it.
   *
   * With an array, the types are about equally common. With an object, each location is picked by
   * weight, from 0 to 1,000,000. A weight of 0 excludes a type. If TypeScript does not know a name
   * that is only a key here, pass the options through `resolveRunMapOptions` first.
   *
   * `fixedRows` overrides the `oneOf` of a repeat, but not its `size`. If the row has its own
   * entry, `fixedRows` must name one of these types.
   */
  oneOf?: readonly Name[] | { readonly [Type in Name | Known]?: number | undefined } | undefined
  /**
   * Repeats this entry up to the last inner row. For example, an entry for row 1 with `every` of 3
   * plans rows 1, 4, 7 and so on. A row's own entry replaces a repeat completely. If two repeats
   * reach the same row, the one that starts later is used.
   */
  every?: number | undefined
}

const MAX_ODDS = 1_000_000

export const ROW_PLAN = optionalFields({
  size: numberOrRange(whole(1, MAX_COLS)),
  oneOf: either(isRecord, recordOf(real(0, MAX_ODDS), MAX_TYPES), SOME_NAMES),
  every: whole(1),
} satisfies SchemasOf<RowPlan>)

type RowPlans = { readonly rowPlan: { readonly [row: number]: RowPlan | false } }

/** What `rowPlan` says of one row. */
export interface PlannedRow {
  /** The entry that it comes from, such as `['rowPlan', '3']`. */
  path: OptionPath
  size: IntRange | undefined
  /** The numbers of the types that it may have. */
  oneOf: number[] | undefined
  /** The weight of each of those, if weights were given. */
  odds: number[] | undefined
}

/** The types that a plan's `oneOf` allows. A weight of 0 leaves a type out. */
export function choicesOf({ oneOf = [] }: RowPlan): string[] {
  if (!isRecord(oneOf)) return [...new Set(oneOf as string[])]
  return Object.keys(oneOf).filter((name) => oneOf[name])
}

export function plannedRowOf(key: string, plan: RowPlan, names: string[]): PlannedRow {
  const { size, oneOf } = plan
  const choices = choicesOf(plan)
  return {
    path: ['rowPlan', key],
    size: size === undefined ? undefined : toRange(size),
    oneOf: oneOf && choices.map((name) => names.indexOf(name)),
    odds: isRecord(oneOf) ? choices.map((name) => oneOf[name] as number) : undefined,
  }
}

/**
 * The plan of each row, if any. A row's own entry overrides a repeat, and a later repeat overrides
 * an earlier one.
 */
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
