import { failArgument } from '../core/arguments'
import type { Label, RandomSource, Seed } from './types'

/** A hashed seed: 128 bits, as four signed 32-bit words. A stream and its forks derive from it. */
export type Key = readonly [number, number, number, number]

/** The initial key for hashing a seed: the first hexadecimal digits of pi's fraction. */
const ROOT: Key = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344]
/** Added in each round, so that an all-zero key does not stay all zeros. */
const GOLDEN_RATIO = 0x9e3779b9

/** MurmurHash3's finaliser: a one-to-one hash in which each input bit affects every output bit. */
export function mix32(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}

/**
 * Hashes text into a key, two characters per round. The last round hashes the length. That makes
 * `['ab', 'c']` differ from `['a', 'bc']`, and spreads the last characters to all four words.
 */
export function absorb(key: Key, text: string): Key {
  let a = key[0]
  let b = key[1]
  let c = key[2]
  let d = key[3]
  for (let i = 0; i < text.length + 2; i += 2) {
    const second = i + 1 < text.length ? text.charCodeAt(i + 1) : 0
    const word = i < text.length ? text.charCodeAt(i) | (second << 16) : ~text.length
    a = mix32(((a ^ word) + d + GOLDEN_RATIO) | 0)
    b = mix32((b + a) | 0)
    c = mix32((c + b) | 0)
    d = mix32((d + c) | 0)
  }
  return [a, b, c, d]
}

function textOf(part: unknown, name: string): string {
  if (typeof part === 'string') return part.normalize('NFC')
  if (Number.isFinite(part)) return `${part}`
  const source = name === 'seed' ? ', or an object with a next() method' : ''
  const expected = `a finite number, a string or a flat array of numbers and strings${source}`
  return failArgument(name, expected, part)
}

/** Returns the key of the fork that `label` names. `name` is the argument's name in errors. */
export function deriveKey(key: Key, label: Label, name = 'label'): Key {
  if (!Array.isArray(label)) return absorb(key, textOf(label, name))
  if (label.length === 0) failArgument(name, 'an array of length 1 or more', label)
  let derived = key
  for (const part of label) derived = absorb(derived, textOf(part, name))
  return derived
}

function draw(source: RandomSource): number {
  const bits = source.next()
  if (Number.isInteger(bits) && bits >= -0x80000000 && bits <= 0xffffffff) return bits | 0
  return failArgument('seed.next()', 'a 32-bit whole number', bits)
}

/** Returns the key of a seed. This advances a source four times, so check other arguments first. */
export function keyOf(seed: Seed): Key {
  const source = seed as RandomSource | undefined
  if (typeof source?.next !== 'function') return deriveKey(ROOT, seed as Label, 'seed')
  return [draw(source), draw(source), draw(source), draw(source)]
}
