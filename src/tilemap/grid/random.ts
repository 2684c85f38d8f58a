// Land must come out the same from whichever side it is reached, so rolls here are hashes of a key
// and a place or a count, not the state of a generator.

import type { IntRange } from '../../core/range'
import { absorb, type Key, mix32 } from '../../rng/key'

/** Each call gives the next roll, from 0 up to 1. */
export type Random = () => number

/** A number from 0 up to 1 that depends on these two whole numbers alone. */
export function rollAt(salt: number, place: number): number {
  return (mix32(mix32(place) ^ salt) >>> 0) / 0x1_0000_0000
}

/** The rolls of one stage of a run. */
export function randomOf(key: Key, label: string): Random {
  const words = absorb(key, label)
  let count = words[1] >> 2
  return () => rollAt(words[0], count++)
}

export function rollIn(random: Random, [min, max]: IntRange): number {
  return min + Math.floor(random() * (max - min + 1))
}

export function rollOf<T>(random: Random, items: readonly T[]): T {
  return items[rollIn(random, [0, items.length - 1])]
}

/**
 * Tries the items from the lowest rank up, until `attempt` gives true. Each is ranked once, and
 * ties keep their order. The first usually succeeds, so the rest are sorted only if it does not.
 */
export function tryByRank<T>(
  items: readonly T[],
  rankOf: (item: T) => number,
  attempt: (item: T) => boolean,
): void {
  const ranks = items.map((item) => rankOf(item))
  let first = 0
  for (let i = 1; i < ranks.length; i++) if (ranks[i] < ranks[first]) first = i
  if (items.length === 0 || attempt(items[first])) return
  const order = items.map((_, i) => i).sort((a, b) => ranks[a] - ranks[b])
  order.some((i) => i !== first && attempt(items[i]))
}
