/** The whole numbers from `min` to `max`, both included. */
export type IntRange = readonly [min: number, max: number]

/** In options, one number `n` is short for the range `[n, n]`. */
export function toRange(value: number | IntRange): IntRange {
  return typeof value === 'number' ? [value, value] : value
}
