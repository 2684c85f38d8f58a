export const MIN_COLS = 2
/** A row is stored as the bits of one 32-bit number. */
export const MAX_COLS = 32
export const MIN_ROWS = 3
export const MAX_ROWS = 10_000
/** The maximum number of rows for the exact search. */
export const MAX_EXACT_ROWS = 256
/** The maximum difference in size between two neighbouring rows that follow `perRow`. */
export const MAX_SIZE_STEP = 2
/** The maximum size of the route rules for the exact search. See `sizeOfRouteRules`. */
export const MAX_ROUTE_SIZE = 24_000
export const MAX_LOCATIONS = MAX_COLS * MAX_ROWS
/** The maximum number of names in `types`, `fixedRows`, `rowPlan` and `defaultType` together. */
export const MAX_TYPES = 64
/** The maximum number of types in an argument. One object may serve maps with different options. */
export const MAX_NAMED_TYPES = 16 * MAX_TYPES
export const MAX_ROUTE_RULES = 16
export const MAX_WALKS = 32
/** The maximum weight of a type in a route rule, positive or negative. */
export const MAX_WEIGHT = 16
/** The maximum distance in rows at which one type can be required to follow another. */
export const MAX_WITHIN = 32
/** The maximum number of states that the validator tries for one route rule with `some`. */
export const MAX_ROUTE_STATES = 1_000_000
export const MAX_SAMPLE_SEEDS = 1_000_000
/** After this many steps, the quick search starts no new try. */
export const SEARCH_STEPS = 1_500_000
