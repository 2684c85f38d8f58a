import { below, type Random } from '../../model/draws'

/** Puts the items in a random order, in place. */
export function shuffle<T>(random: Random, items: T[]): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const other = below(random, i + 1)
    const item = items[i]
    items[i] = items[other]
    items[other] = item
  }
  return items
}
