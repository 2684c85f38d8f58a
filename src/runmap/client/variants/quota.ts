// An unfinished deal. It accepts a variant only if the rest of the deal can still meet every `rows`
// and `count`.

import { fail } from '../../../core/errors'
import { show } from '../../../core/show'
import { locationCount } from '../../rules/words'
import type { MapLocation } from '../../types'
import { isAllowedInRow, type Pool, type ResolvedVariant } from './pool'

/** In place of a variant's number: the place has none yet. */
export const EMPTY = -1

const BLANK = { name: undefined, weight: 0, chance: 0, firstRow: 0, lastRow: Infinity, metAt: 0 }

/** Places that follow each other and allow the same variants. */
interface Zone {
  first: MapLocation
  allowed: number[]
  empty: number
}

/** A place is a location of the pool's type, by its index among those. A variant is its index too. */
export class Quota {
  /** The pool's variants, followed by the blank. */
  readonly variants: ResolvedVariant[]
  /** By place. */
  readonly dealt: number[]
  readonly zoneOf: Zone[]
  /** By variant. */
  readonly totals: number[]
  readonly zones: Zone[] = []
  /** The zones of each variant that has any, with the variants in the order in which those end. */
  private readonly spans: { variant: number; from: number; to: number }[]
  private readonly hasCounts: boolean

  /** Throws `unsatisfiable` if no deal keeps the rows and counts. */
  constructor(pool: Pool, type: string, places: readonly MapLocation[]) {
    const blank = { ...BLANK, min: 0, max: 0 }
    const variants = [...pool.variants, blank]
    this.variants = variants
    this.dealt = places.map(() => EMPTY)
    this.totals = variants.map(() => 0)
    this.hasCounts = pool.given.some(({ count }) => count !== undefined)
    const edges = variants.flatMap(({ firstRow, lastRow }) => [firstRow, lastRow + 1])
    let nextEdge = 0
    this.zoneOf = places.map((first) => {
      if (first.row >= nextEdge) {
        const allowed = [...variants.keys()].filter((i) => isAllowedInRow(variants[i], first.row))
        this.zones.push({ first, allowed, empty: 0 })
        nextEdge = Math.min(...edges.filter((edge) => edge > first.row))
      }
      const zone = this.zones[this.zones.length - 1]
      zone.empty++
      return zone
    })
    this.spans = variants
      .map((one, variant) => {
        const isIn = this.zones.map(({ first }) => isAllowedInRow(one, first.row))
        return { variant, from: isIn.indexOf(true), to: isIn.lastIndexOf(true) }
      })
      .filter(({ from }) => from >= 0)
      .sort((a, b) => a.to - b.to)

    this.checkMinimums(pool, type)
    const gaps = this.leftEmpty((variant) => this.supplyOf(variant))
    blank.max = sum(gaps)
    const mayLeaveGaps = pool.given.every(({ count, chance }) => (count ?? chance) !== undefined)
    if (blank.max > 0 && !mayLeaveGaps) this.failForGap(pool, type, gaps)
  }

  /** Changes a place without a check. */
  set(place: number, variant: number): void {
    const old = this.dealt[place]
    this.zoneOf[place].empty += Number(variant === EMPTY) - Number(old === EMPTY)
    if (old !== EMPTY) this.totals[old]--
    if (variant !== EMPTY) this.totals[variant]++
    this.dealt[place] = variant
  }

  /** Gives an empty place a variant, unless its rows or the counts rule that out. */
  take(place: number, variant: number): boolean {
    if (!this.zoneOf[place].allowed.includes(variant)) return false
    this.set(place, variant)
    const fits = this.totals[variant] <= this.variants[variant].max && this.canFinish()
    if (!fits) this.set(place, EMPTY)
    return fits
  }

  /** The variants that are left to fill a place with. */
  choicesAt(place: number): number[] {
    return this.zoneOf[place].allowed.filter((variant) => this.supplyOf(variant) > 0)
  }

  /** Whether a place's variant can be replaced without breaking a minimum. */
  isSpare(place: number): boolean {
    const { name, min } = this.variants[this.dealt[place]]
    return name !== undefined && this.totals[this.dealt[place]] > min
  }

  private needOf(variant: number): number {
    return Math.max(this.variants[variant].min - this.totals[variant], 0)
  }

  /** How many more places it can be relied on to fill. A chance fills none beyond its minimum. */
  private supplyOf(variant: number): number {
    const { chance, max } = this.variants[variant]
    return chance > 0 ? this.needOf(variant) : max - this.totals[variant]
  }

  /**
   * By zone: the places that stay empty if each variant fills up to `amountOf` places. Variants
   * whose rows end first go first, and each takes the earliest places. No other order fills more.
   */
  private leftEmpty(amountOf: (variant: number) => number): number[] {
    const left = this.zones.map(({ empty }) => empty)
    const after = left.map((_, zone) => zone + 1)
    for (const { variant, from, to } of this.spans) {
      for (let zone = from, rest = amountOf(variant); zone <= to && rest > 0; zone = after[zone]) {
        const filled = Math.min(rest, left[zone])
        left[zone] -= filled
        rest -= filled
        if (left[after[zone]] === 0) after[zone] = after[after[zone]]
      }
    }
    return left
  }

  /** How many places the minimums of the variants up to `last` lack. */
  private shortfall(last: number): number {
    const needOf = (variant: number): number => (variant <= last ? this.needOf(variant) : 0)
    const filled = sum(this.zones.map(({ empty }) => empty)) - sum(this.leftEmpty(needOf))
    return sum(this.variants.map((_, variant) => needOf(variant))) - filled
  }

  /**
   * If the minimums can be met, and the places filled, then one deal does both
   * (Mendelsohn-Dulmage).
   */
  private canFinish(): boolean {
    if (!this.hasCounts) return true
    const gaps = this.leftEmpty((variant) => this.supplyOf(variant))
    return sum(gaps) === 0 && this.shortfall(Infinity) === 0
  }

  private checkMinimums(pool: Pool, type: string): void {
    for (const [i, { name, min }] of this.variants.entries()) {
      const lacking = min > 0 ? this.shortfall(i) : 0
      if (lacking === 0) continue
      const path = `${pool.path}[${i}].count`
      const room = `its rows and the earlier counts leave ${min - lacking} (the map has ${this.dealt.length})`
      const message = `${path}: ${show(name)} needs ${locationCount(min, type)}, but ${room}: lower a count, or allow more rows`
      fail('unsatisfiable', message, { rule: 'count', type, path })
    }
  }

  private failForGap({ path }: Pool, type: string, gaps: readonly number[]): never {
    const { first, allowed } = this.zones[gaps.findIndex((gap) => gap > 0)]
    const { row, col } = first
    const isUsedUp = allowed.some((i) => this.variants[i].name && this.supplyOf(i) > 0)
    const hasChance = allowed.some((i) => this.variants[i].chance > 0)
    const fault = isUsedUp
      ? `the counts are too low to fill every ${type} location from row ${row} on: raise a count, or add a variant without a count`
      : hasChance
        ? `a location in row ${row} gets no variant if every chance roll fails: add a variant without a chance`
        : `no variant is allowed in row ${row}: allow more rows, or add a variant`
    const message = `${path}: ${fault}`
    return fail('unsatisfiable', message, {
      rule: isUsedUp ? 'count' : 'rows',
      type,
      row,
      col,
      path,
    })
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
