// Looser values for an option, which a refusal tries in order to give advice.
import type { IntRange } from '../../core/range'

/** Values for one option, from the smallest change to the greatest. */
export type LooserValues = readonly unknown[]

/** The whole numbers after `from`, up to `to`. */
export function upTo(from: number, to: number): number[] {
  return Array.from({ length: Math.max(to - from, 0) }, (_, i) => from + i + 1)
}

/** The whole numbers before `from`, down to `to`. */
export function downTo(from: number, to: number): number[] {
  return Array.from({ length: Math.max(from - to, 0) }, (_, i) => from - i - 1)
}

/** A range with its lower end brought down to `least`, and with its upper end raised to `most`. */
export function widened([min, max]: IntRange, least: number, most: number): LooserValues[] {
  const lower = downTo(Math.min(min, most + 1), least).map((n) => [n, max])
  return [lower, upTo(max, most).map((n) => [min, n])]
}

export function switchedOff(): LooserValues[] {
  return [[false]]
}
