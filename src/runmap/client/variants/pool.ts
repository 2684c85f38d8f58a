// One type's variants, worked out for one map: names become numbers, and rows become stretches.
import { fail } from '../../../core/errors'
import { type IntRange, toRange } from '../../../core/range'
import { pathOf } from '../../../core/read'
import { show } from '../../../core/show'
import { fromStart } from '../../model/rows'
import type { MapLocation, RunMap } from '../../types'
import type { Variant } from '../types'

/** A variant with every field filled in. Its number is its index in the pool. */
export interface CompiledVariant {
  /** `undefined` for the blank, which fills what a pool of counts leaves over. */
  name: string | undefined
  weight: number
  firstRow: number
  lastRow: number
  min: number
  max: number
}

/** Locations of the type, in rows that follow each other and allow the same variants. */
export interface Stretch {
  locations: MapLocation[]
  variants: number[]
}

export interface Pool {
  type: string
  /** Where it stands in the argument. */
  path: string
  variants: CompiledVariant[]
  /** Every location of the type. */
  locations: MapLocation[]
  stretches: Stretch[]
  /** Whether every variant has a count, so that some locations may be left without one. */
  isAllCounted: boolean
}

/** A variant with one count is laid where its cards fall, and not wherever it is the freshest. */
export function isRationed({ min, max }: CompiledVariant): boolean {
  return min === max
}

function compile({ name, weight = 1, rows, count }: Variant, mapRows: number): CompiledVariant {
  const [first, last]: IntRange = toRange(rows ?? [0, -1])
  const [min, max]: IntRange = toRange(count ?? [0, Infinity])
  return {
    name,
    weight,
    firstRow: fromStart(first, mapRows),
    lastRow: fromStart(last, mapRows),
    min,
    max: weight === 0 ? min : max,
  }
}

function stretchesOf(
  locations: readonly MapLocation[],
  variants: readonly CompiledVariant[],
): Stretch[] {
  const stretches: Stretch[] = []
  let endsBefore = 0
  for (const location of locations) {
    const { row } = location
    if (row >= endsBefore) {
      const allowed = [...variants.keys()].filter((i) => {
        const { firstRow, lastRow, max } = variants[i]
        return row >= firstRow && row <= lastRow && max > 0
      })
      const changes = variants.flatMap(({ firstRow, lastRow }) => [firstRow, lastRow + 1])
      endsBefore = Math.min(...changes.filter((change) => change > row))
      stretches.push({ locations: [], variants: allowed })
    }
    stretches[stretches.length - 1].locations.push(location)
  }
  return stretches
}

/** Throws `invalid-argument` if a name is listed twice. */
export function poolOf(map: RunMap, type: string, entries: readonly (string | Variant)[]): Pool {
  const path = pathOf('pools', [type])
  const given = entries.map((entry) => (typeof entry === 'string' ? { name: entry } : entry))
  given.forEach(({ name }, i) => {
    if (given.findIndex((other) => other.name === name) === i) return
    const fault = `${show(name)} is listed twice: list it once, with a weight`
    fail('invalid-argument', `${path}[${i}]: ${fault}`, { path: `${path}[${i}]` })
  })
  const variants = given.map((variant) => compile(variant, map.rows))
  const locations = map.locations.filter((location) => location.type === type)
  return {
    type,
    path,
    variants,
    locations,
    stretches: stretchesOf(locations, variants),
    isAllCounted: given.every(({ count }) => count !== undefined),
  }
}
