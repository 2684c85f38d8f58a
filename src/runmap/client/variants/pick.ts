import { shuffle } from '../../exact/draft/shuffle'
import { fraction, type Random } from '../../model/draws'

/**
 * Lays the shares end to end from 0, and returns the item at `point`, or `undefined` past the end.
 */
export function itemAt<T>(
  items: readonly T[],
  shareOf: (item: T) => number,
  point: number,
): T | undefined {
  let end = 0
  return items.find((item) => {
    end += shareOf(item)
    return point < end
  })
}

/** One of the items, in proportion to their weights. If all weigh 0, it is the first. */
export function pickByWeight<T>(
  random: Random,
  items: readonly T[],
  weightOf: (item: T) => number,
): T {
  const total = items.reduce((sum, item) => sum + weightOf(item), 0)
  return itemAt(items, weightOf, fraction(random) * total) ?? items[0]
}

/** The items with the lowest score. */
export function lowest<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  const least = items.reduce((low, item) => Math.min(low, scoreOf(item)), Infinity)
  return items.filter((item) => scoreOf(item) === least)
}

/** The numbers from 0 to `length - 1`, in a random order. */
export function randomOrder(random: Random, length: number): number[] {
  return shuffle(
    random,
    Array.from({ length }, (_, i) => i),
  )
}
