import type { MapSpec } from '../../spec/map-spec'

/**
 * The maximum number of rows that are solved in one piece, and the maximum number of cells that a
 * target is counted over.
 */
const LONG_MAP = 32
const STRETCH_CELLS = 224

export function isLong({ rows }: MapSpec): boolean {
  return rows > LONG_MAP
}

/** Cuts rows into stretches of about one length. */
export function stretchesOf({ cols }: MapSpec, rows: readonly number[]): number[][] {
  const count = Math.ceil((rows.length * cols) / STRETCH_CELLS)
  const start = (i: number): number => Math.floor((i * rows.length) / count)
  return Array.from({ length: count }, (_, i) => rows.slice(start(i), start(i + 1)))
}
