// The keys that a game has put on the map itself, such as `walked`. They can have any value.
import type { RunMap } from '../types'
import { MAX_GAME_DEPTH } from './game-fields'

/** The map type `Made`, plus the keys that your game has added to the map type `Given`. */
export type WithOwnKeys<Made, Given> = keyof Given extends keyof RunMap
  ? Made
  : Made & Omit<Given, keyof RunMap>

/** Copies lists and plain objects. Anything else, such as an instance of a class, is kept as it is. */
function copyPlain(value: unknown, copies: Map<unknown, unknown>, depth: number): unknown {
  if (typeof value !== 'object' || value === null || depth > MAX_GAME_DEPTH) return value
  if (copies.has(value)) return copies.get(value)
  const isList = Array.isArray(value)
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return value
  const copy = (isList ? value.slice() : { ...value }) as Record<string, unknown>
  copies.set(value, copy)
  for (const key of Object.keys(copy)) copy[key] = copyPlain(copy[key], copies, depth + 1)
  return copy
}

/** `made`, with a copy of each key that the game has added to `given`. */
export function withOwnKeys(made: RunMap, given: RunMap): RunMap {
  const own = Object.entries(given).filter(([key]) => !Object.hasOwn(made, key))
  return { ...made, ...(copyPlain(Object.fromEntries(own), new Map(), 0) as object) }
}
