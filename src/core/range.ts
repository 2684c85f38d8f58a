/** The whole numbers from `min` to `max`, both included. */
export type IntRange = readonly [min: number, max: number]

/** Options take one number for a range that holds only that number. */
export function toRange(value: number | IntRange): IntRange {
  return typeof value === 'number' ? [value, value] : value
}
