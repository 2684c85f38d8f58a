import { fail } from '../core/errors'

/** The maximum number of tiles along a side of the map. */
export const MAX_SIDE = 4096
/**
 * The maximum number of tiles that one call lists. Each is an object, and this many take about 140
 * MB.
 */
export const MAX_LISTED_TILES = 2_097_152
/**
 * The maximum for each of these on one map: path steps, features, tiles under buildings, edited
 * tiles.
 */
export const MAX_PIECES = 500_000
export const MAX_PATHS = 64
export const MAX_ELEVATION = 6
/** The minimum number of tiles of a branch beyond its fork. */
export const MIN_BRANCH_STEPS = 3

/** Throws `limit-exceeded`, with advice, for more tiles than one call may list. */
export function checkListed(tiles: number, advice: string): void {
  if (tiles <= MAX_LISTED_TILES) return
  const cause = `${tiles} tiles is past the limit of ${MAX_LISTED_TILES} for one call`
  fail('limit-exceeded', `${cause}: ${advice}`)
}

/** Throws `limit-exceeded` for more of something than a map may hold. */
export function checkPieces(count: number, noun: string): void {
  if (count <= MAX_PIECES) return
  fail('limit-exceeded', `a map with ${count} ${noun} is past the limit of ${MAX_PIECES}`)
}

/**
 * The maximum number of characters of JSON in the data of all buildings: half of the longest save
 * that is read.
 */
export const MAX_DATA_LENGTH = 32 * 1024 * 1024
