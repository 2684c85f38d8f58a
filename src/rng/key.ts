import { failArgument } from '../core/arguments'
import type { Label, RandomSource, Seed } from './types'

/** The 128 bits that a stream and all its forks come from, as four signed 32-bit words. */
export type Key = readonly [number, number, number, number]

/** The key from which labels are hashed: the first hexadecimal digits of pi's fraction. */
const ROOT: Key = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344]
/** Added in each round, so that a key of zeros does not stay one. */
const GOLDEN_RATIO = 0x9e3779b9

/** MurmurHash3's finaliser: a one-to-one map of 32 bits in which each bit moves all the others. */
export function mix32(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}

/**
 * Hashes text into a key, two characters a round, through four chained lanes. The last round takes
 * the length, which keeps the parts of a label apart and carries each character into every lane.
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
  return failArgument(
    name,
    `a finite number, a string or a flat array of numbers and strings${source}`,
    part,
  )
}

/** The key of the stream that `label` names under `key`. */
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

/** The key of a seed. A source moves on by four draws, so check every other argument first. */
export function keyOf(seed: Seed): Key {
  const source = seed as RandomSource | undefined
  if (typeof source?.next !== 'function') return deriveKey(ROOT, seed as Label, 'seed')
  return [draw(source), draw(source), draw(source), draw(source)]
}
