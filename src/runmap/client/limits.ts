/** The maximum weight in a score, positive or negative. Sums of whole weights then stay exact. */
export const MAX_SCORE_WEIGHT = 1e9
/**
 * The maximum number of locations and paths together in a view. The largest generated map has
 * 950,000.
 */
export const MAX_VIEWED = 1_000_000
/** The maximum number of locations and paths together in an SVG. */
export const MAX_DRAWN = 200_000
/** The maximum number of characters of a title, a caption, a colour or a symbol. */
export const MAX_CAPTION_LENGTH = 200
/** The maximum number of types on a map that open locks, where routes are compared. Each is one bit. */
export const MAX_KEYS = 30
/** The maximum number of pairs of a location and a set of keys that reaches it. */
export const MAX_STOPS = 500_000
/** The maximum number of variants in one pool. */
export const MAX_VARIANTS = 256
export const MAX_VARIANT_WEIGHT = 1e9
/**
 * The maximum size of a deal: the number of locations and paths, times the variants of all pools.
 */
export const MAX_DEAL_SIZE = 32_000_000
