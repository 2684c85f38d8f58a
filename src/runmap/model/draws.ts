// Draws for the hot path. They take 32 bits at a time, with none of the checks that `Rng` makes.
import { Bits } from '../../rng/bits'
import { absorb, type Key } from '../../rng/key'
import { countOf, firstCell, hasSeveral, type RowMask, withoutFirst } from './row-mask'

/** A seeded stream of random bits. */
export type Random = Bits

/** The key of the search that decides for all seeds whether options have a map: the fallback map. */
export const FALLBACK_KEY: Key = [0, 0, 0, 0]

/** How many values one draw has. */
export const DRAW_RANGE = 0x100000000

/** The maximum number of binary digits of a chance that are compared with a random fraction. */
const MAX_DIGITS = 64

/** The stream of one stage. */
export function randomFor(key: Key, stage: string): Random {
  return new Bits(absorb(key, stage))
}

/** From 0 up to but not including 1. */
export function fraction(random: Random): number {
  return (random.next() >>> 0) / DRAW_RANGE
}

/** A whole number from 0 to `bound - 1`. */
export function below(random: Random, bound: number): number {
  return (((random.next() >>> 0) * bound) / DRAW_RANGE) | 0
}

export function between(random: Random, min: number, max: number): number {
  return min + below(random, max - min + 1)
}

/** One of the cells, or none if there are none. */
export function anyCell(random: Random, cells: RowMask): RowMask {
  if (!hasSeveral(cells)) return cells
  let rest = cells
  for (let skip = below(random, countOf(cells)); skip > 0; skip--) rest = withoutFirst(rest)
  return firstCell(rest)
}

/**
 * Each of the cells with this chance. All cells compare a random fraction with it at once, one
 * binary digit a draw, and drop out at the first digit that differs.
 */
export function someCells(random: Random, cells: RowMask, chance: number): RowMask {
  let chosen = 0
  let undecided = cells
  for (let digit = 0, rest = chance * 2; digit < MAX_DIGITS && rest > 0 && undecided; digit++) {
    const differing = undecided & random.next()
    undecided ^= differing
    if (rest >= 1) {
      chosen |= differing
      rest--
    }
    rest *= 2
  }
  return chosen
}
