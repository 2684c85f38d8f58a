// A pool as the caller writes it, and with every field filled in.

import { isRecord } from '../../../core/data'
import { fail } from '../../../core/errors'
import { type IntRange, toRange } from '../../../core/range'
import {
  either,
  fields,
  leaf,
  listOf,
  name,
  numberOrRange,
  oneOf,
  optional,
  real,
  type Shape,
  whole,
} from '../../../core/shape'
import { show } from '../../../core/show'
import { fromStart } from '../../model/rows'
import { ROWS } from '../../options/fields'
import { MAX_VARIANT_WEIGHT, MAX_VARIANTS } from '../limits'
import type { Variant, VariantPool } from '../types'

const VARIANT = fields({
  name: name(),
  weight: optional(real(0, MAX_VARIANT_WEIGHT)),
  chance: optional(real()),
  rows: optional(ROWS as Shape<number | IntRange>),
  count: optional(numberOrRange(whole(0))),
})
const VARIANTS = listOf(either(isRecord, VARIANT, name()), MAX_VARIANTS, 1)

/** The maximum number of entries in `met`. */
const MAX_MET = 10_000

export const POOL_SHAPE = either(
  isRecord,
  fields({ variants: VARIANTS, repeats: optional(oneOf(['avoid', 'allow'])) }),
  VARIANTS,
)
/** A deal has gaps, and JSON turns them into null. */
const GAP = leaf<null | undefined>('null', (input) => input == null)
export const MET_SHAPE = listOf(
  either((input) => input == null, GAP, name()),
  MAX_MET,
)

/** Lets chances such as 0.1, 0.2 and 0.7 add up to 1. */
const ROUNDING = 1e-9

/** The variants that were seen, oldest first. A gap matches no name. */
type Met = readonly (string | null | undefined)[]

export interface ResolvedVariant {
  /** `undefined` for the blank: a placeholder for a location that gets no variant. */
  name: string | undefined
  /** It is 0 for a variant with a chance. */
  weight: number
  chance: number
  firstRow: number
  lastRow: number
  min: number
  max: number
  /** Its last place in `met`, counted from 1, or 0 if it was not met. */
  metAt: number
}

export interface Pool {
  /** The path of its variants in the arguments. */
  path: string
  given: Variant[]
  variants: ResolvedVariant[]
  avoidsRepeats: boolean
}

export function isAllowedInRow({ firstRow, lastRow }: ResolvedVariant, row: number): boolean {
  return row >= firstRow && row <= lastRow
}

export function failVariant({ path }: Pool, index: number, fault: string): never {
  return fail('invalid-argument', `${path}[${index}]: ${fault}`, { path: `${path}[${index}]` })
}

function resolveVariant(variant: Variant, rows: number, met: Met): ResolvedVariant {
  const { name, chance = 0, weight = variant.chance === undefined ? 1 : 0 } = variant
  const [firstRow, lastRow] = toRange(variant.rows ?? [0, -1]).map((row) => fromStart(row, rows))
  const [min, most] = toRange(variant.count ?? [0, Infinity])
  const max = weight + chance > 0 ? most : min
  return { name, weight, chance, firstRow, lastRow, min, max, metAt: met.lastIndexOf(name) + 1 }
}

function checkVariants(pool: Pool): void {
  const { given, variants } = pool
  for (const [i, { name, weight, chance }] of given.entries()) {
    if (given.findIndex((other) => other.name === name) < i) {
      failVariant(pool, i, `${show(name)} is listed twice: list it once, with a weight`)
    }
    if (chance === undefined) continue
    if (weight !== undefined) failVariant(pool, i, 'has both a weight and a chance: remove one')
    const sameRow = variants.filter((other) => isAllowedInRow(other, variants[i].firstRow))
    if (sameRow.reduce((sum, other) => sum + other.chance, 0) > 1 + ROUNDING) {
      failVariant(
        pool,
        i,
        'the chances of variants that share a row add up to more than 1: lower one',
      )
    }
  }
}

/**
 * A pool allows repeats by default if its weights differ, or if it has chances and fewer than two
 * other variants.
 */
function avoidsByDefault(variants: readonly ResolvedVariant[]): boolean {
  const weights = variants.map(({ weight }) => weight).filter((weight) => weight > 0)
  const isChancesAlone = weights.length < 2 && variants.some(({ chance }) => chance > 0)
  return new Set(weights).size < 2 && !isChancesAlone
}

/**
 * The pool for a map of this many rows. Throws `invalid-argument` if its variants do not fit
 * together.
 */
export function resolvePool(input: VariantPool, root: string, rows: number, met: Met): Pool {
  const { variants: entries, repeats } = 'variants' in input ? input : { variants: input }
  const given = entries.map((entry) => (typeof entry === 'string' ? { name: entry } : entry))
  const variants = given.map((variant) => resolveVariant(variant, rows, met))
  const path = entries === input ? root : `${root}.variants`
  const pool = {
    path,
    given,
    variants,
    avoidsRepeats: repeats ? repeats === 'avoid' : avoidsByDefault(variants),
  }
  checkVariants(pool)
  return pool
}
