import { type IntRange, toRange } from '../../core/range'
import { MAX_COLS } from '../limits'
import type { OptionPath } from '../model/option-path'
import { innerRowsOf, rowRangeOf } from '../model/rows'
import type { ResolvedRunMapOptions } from '../options/resolved'
import type { TypeRule } from '../options/type-rule'
import { DEFAULT, NONE, numbersOf } from './type-numbers'

/** A type that has a rule, with every field filled in. */
export interface PlacedType {
  type: number
  name: string
  /** The path of its rule in the options. */
  path: OptionPath
  /** True if it has a count. If not it has a target share, and `min` and `max` limit nothing. */
  isCounted: boolean
  min: number
  max: number
  share: number
  rowShare: number
  /** Its allowed rows as the options give them, and then cut to the inner rows. */
  range: IntRange
  firstRow: number
  lastRow: number
  /** Its allowed rows that are not fixed. */
  rows: number[]
  maxPerRow: number
  wideRow: number
  rowGap: number
  everyRows: number
  /** The types that its own rule keeps it apart from. */
  notAdjacentTo: number[]
  /** The types that it is kept apart from, by its own rule or by theirs. */
  apart: number[]
  /** The types from which no path leads to it. */
  notAfter: number[]
  /** The key that its locations need: a type's name, or any other name for an item. */
  needs: string | undefined
  band: IntRange | undefined
  /** The type that it prefers to follow, or `NONE`. */
  leader: number
  within: number
  reachable: boolean
  /** The types that prefer to follow it. */
  followers: PlacedType[]
}

/** Keeps a product such as 0.28 * 25 from rounding to the far side of a whole number. */
const ROUNDING = 1e-9

/** A lock whose key is a dropped type is dropped with it. */
function keyNeeded({ needs }: TypeRule, names: readonly string[]): string | undefined {
  return typeof needs === 'object' ? needs.item : names.find((name) => name === needs)
}

function placedTypeOf(name: string, rule: TypeRule, names: string[], fixed: number[]): PlacedType {
  const size = fixed.length
  const isCounted = rule.count !== undefined && rule.count !== false
  const [min, max] = isCounted ? toRange(rule.count || 0) : [0, MAX_COLS * size]
  const range = rowRangeOf(rule.rows)
  const [firstRow, lastRow] = innerRowsOf(range, size)
  const rows = []
  for (let row = firstRow; row <= lastRow; row++) if (fixed[row] === NONE) rows.push(row)
  const { band, after } = rule.prefer || {}
  return {
    type: names.indexOf(name),
    name,
    path: ['types', name],
    isCounted,
    min,
    max,
    share: rule.share || 0,
    rowShare: rule.rowShare || 0,
    range,
    firstRow,
    lastRow,
    rows,
    maxPerRow: rule.maxPerRow || MAX_COLS,
    wideRow: rule.wideRow || MAX_COLS + 1,
    rowGap: size >= (rule.rowGapFrom || 0) ? Math.min(rule.rowGap || 0, size) : 0,
    everyRows: rule.everyRows || size,
    notAdjacentTo: numbersOf(rule.notAdjacentTo, names),
    apart: [],
    notAfter: numbersOf(rule.notAfter, names),
    needs: keyNeeded(rule, names),
    band: band && [Math.floor(band[0] * size + ROUNDING), Math.ceil(band[1] * size - ROUNDING) - 1],
    leader: after ? names.indexOf(after.type) : NONE,
    within: after?.rows ?? 1,
    reachable: after?.reachable ?? false,
    followers: [],
  }
}

export function placedTypesOf(
  options: ResolvedRunMapOptions,
  names: string[],
  fixed: number[],
): PlacedType[] {
  const types: PlacedType[] = []
  for (const name of names) {
    const rule = options.types[name]
    if (rule) types.push(placedTypeOf(name, rule, names, fixed))
  }
  for (const placed of types) {
    for (let type = 0; type < names.length; type++) {
      const other: PlacedType | undefined = type === DEFAULT ? undefined : types[type - 1]
      if (placed.notAdjacentTo.includes(type) || other?.notAdjacentTo.includes(placed.type)) {
        placed.apart.push(type)
      }
      if (other?.leader === placed.type) placed.followers.push(other)
    }
  }
  return types
}
