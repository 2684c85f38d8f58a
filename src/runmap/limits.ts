export const MIN_COLS = 2
/** A row is one 32-bit mask. */
export const MAX_COLS = 32
export const MIN_ROWS = 3
export const MAX_ROWS = 10_000
export const MAX_LOCATIONS = 320_000
/** Every name that the options give, in `types`, `fixedRows` and `defaultType` together. */
export const MAX_TYPES = 64
export const MAX_ROUTE_RULES = 16
export const MAX_SAMPLE_SEEDS = 1_000_000
/** The work after which a search starts no further try. */
export const SEARCH_STEPS = 1_500_000
