export const MIN_COLS = 2
/** A row is stored as the bits of one 32-bit number. */
export const MAX_COLS = 32
export const MIN_ROWS = 3
export const MAX_ROWS = 10_000
/** The longest map that the exact search takes on. */
export const MAX_EXACT_ROWS = 256
/** The most by which two neighbouring rows that follow `perRow` differ in size. */
export const MAX_SIZE_STEP = 2
/** The largest size of route rules that the exact search takes on. See `sizeOfRouteRules`. */
export const MAX_ROUTE_SIZE = 24_000
export const MAX_LOCATIONS = MAX_COLS * MAX_ROWS
/** Every name that the options give, in `types`, `fixedRows`, `rowPlan` and `defaultType`. */
export const MAX_TYPES = 64
/** The most types that an argument names. One table may serve the maps of many sets of options. */
export const MAX_NAMED_TYPES = 16 * MAX_TYPES
export const MAX_ROUTE_RULES = 16
export const MAX_WALKS = 32
/** The most that one location adds to a route's total, or takes from it. */
export const MAX_WEIGHT = 16
/** The most rows by which one type may be asked to follow another. */
export const MAX_WITHIN = 32
/** The most states that the validator tries in its search for a route that keeps a `some` rule. */
export const MAX_ROUTE_STATES = 1_000_000
export const MAX_SAMPLE_SEEDS = 1_000_000
/** The work after which a search starts no further try. */
export const SEARCH_STEPS = 1_500_000
