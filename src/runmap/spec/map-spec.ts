// Options, worked out for one size of map: names become numbers, and rows count from the start.
// The searches and the checks of the rules read this, and never the options themselves.
import { type IntRange, toRange } from '../../core/range'
import { MAX_COLS } from '../limits'
import type { OptionPath } from '../model/option-path'
import { around, cellsBetween, hasSeveral, type RowMask } from '../model/row-mask'
import { fromStart } from '../model/rows'
import type { ForkRule } from '../options/definition'
import { typeNames } from '../options/names'
import type { ResolvedRunMapOptions } from '../options/resolved'
import { routePath } from '../options/route-rule'
import { hasRowPlan, type PlannedRow, planOf } from '../options/row-plan'
import { type Guarantee, guaranteeOf } from './guarantee'
import { type PlacedType, placedTypesOf } from './placed-type'
import { CHOICE, DEFAULT, NONE } from './type-numbers'

export interface MapSpec {
  cols: number
  rows: number
  perRow: IntRange
  starts: IntRange
  extraPaths: number
  /** By type: the default type, then `placedTypes`, then those that only fixed rows hold. */
  names: string[]
  /** In the order of placing. */
  placedTypes: PlacedType[]
  /** By row: its fixed type, `CHOICE`, or `NONE` if it is not fixed. */
  fixed: number[]
  /** For each row of `fixedRows`: the entry that fixes it. */
  fixedBy: Map<number, OptionPath>
  /** By row. It has a `oneOf` exactly where `fixed` is `CHOICE`. */
  plan: (PlannedRow | undefined)[]
  guarantees: Guarantee[]
  /** How many walks make up the map, or 0 if it is not made of walks. */
  walks: number
  /** True if the only location of a row, a hub, joins any column of the rows beside it. */
  hubs: boolean
  crossings: boolean
  /** Without an `exits` option, `exits` allows any number. */
  hasExitRule: boolean
  exits: IntRange
  defaultInRow: boolean
  /** True if `perRow` starts at 1. A row of one location is then exempt from `defaultInRow`. */
  allowsRowsOfOne: boolean
  /** `Infinity` if there is no limit. */
  maxCorridor: number
  forks: ForkRule
  /**
   * For a given map, by id: a lock's key, or `false` for no lock, if that must not change with the
   * type.
   */
  fixedLocks?: readonly (string | false | undefined)[]
}

const ANY_EXITS: IntRange = [1, MAX_COLS]

/** Applies `fixedRows`. It overrides a plan's `oneOf`, which is then removed from the plan. */
function fixRows(
  options: ResolvedRunMapOptions,
  names: string[],
  plan: MapSpec['plan'],
): Pick<MapSpec, 'fixed' | 'fixedBy'> {
  const fixed = plan.map((planned): number => (planned?.oneOf ? CHOICE : NONE))
  const fixedBy = new Map<number, OptionPath>()
  for (const [key, name] of Object.entries(options.fixedRows)) {
    const row = fromStart(Number(key), plan.length)
    if (!name || row < 0 || row >= plan.length) continue
    fixed[row] = names.indexOf(name)
    fixedBy.set(row, ['fixedRows', key])
    const planned = plan[row]
    if (planned) plan[row] = { ...planned, oneOf: undefined, odds: undefined }
  }
  return { fixed, fixedBy }
}

export function specOf(options: ResolvedRunMapOptions, cols: number, rows: number): MapSpec {
  const { perRow, walks, exits, maxCorridor } = options
  const names = typeNames(options)
  const plan = planOf(options, names, rows)
  const { fixed, fixedBy } = fixRows(options, names, plan)
  return {
    cols,
    rows,
    perRow: [Math.min(perRow[0], cols), Math.min(perRow[1], cols)],
    starts: options.starts,
    extraPaths: options.extraPaths,
    names,
    placedTypes: placedTypesOf(options, names, fixed),
    fixed,
    fixedBy,
    plan,
    // A rule that names only dropped types is dropped with them.
    guarantees: options.routes
      .map((rule, i) => guaranteeOf(rule, routePath(rule, i), names, rows))
      .filter(({ counts }) => counts.includes(true)),
    walks: walks || 0,
    hubs: Boolean(walks) || hasRowPlan(options),
    crossings: options.crossings,
    hasExitRule: exits !== false,
    exits: exits ? toRange(exits) : ANY_EXITS,
    defaultInRow: options.defaultInRow,
    allowsRowsOfOne: perRow[0] === 1,
    maxCorridor: maxCorridor === false ? Infinity : maxCorridor,
    forks: options.forks,
  }
}

/** The types that a row may have. A first or last row that is not fixed holds the default type. */
export function typesAllowedIn({ fixed, plan, placedTypes }: MapSpec, row: number): number[] {
  if (fixed[row] !== NONE) return plan[row]?.oneOf ?? [fixed[row]]
  const placed = placedTypes.filter(
    ({ firstRow, lastRow, max }) => row >= firstRow && row <= lastRow && max > 0,
  )
  return [DEFAULT, ...placed.map(({ type }) => type)]
}

/** By row: whether it allows more than one type. */
export function rowsWithChoice(spec: MapSpec): boolean[] {
  return spec.fixed.map((_, row) => typesAllowedIn(spec, row).length > 1)
}

/** The cells of a neighbouring row that paths can join to a row of these. */
export function reachOf({ cols, hubs }: MapSpec, cells: RowMask): RowMask {
  const wholeRow = cellsBetween(0, cols - 1)
  return hubs && !hasSeveral(cells) ? wholeRow : around(cells) & wholeRow
}
