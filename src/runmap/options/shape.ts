// What one layer of options may hold. What depends on other fields is checked after merging.
import { isRecord } from '../../core/data'
import {
  either,
  fields,
  flag,
  keyLike,
  listOf,
  name,
  numberOrRange,
  oneOf,
  optional,
  optionalFields,
  orFalse,
  range,
  real,
  recordOf,
  type Shape,
  size,
  tupleOf,
  whole,
} from '../../core/shape'
import {
  MAX_COLS,
  MAX_ROUTE_RULES,
  MAX_ROWS,
  MAX_TYPES,
  MAX_WALKS,
  MAX_WEIGHT,
  MAX_WITHIN,
  MIN_COLS,
  MIN_ROWS,
} from '../limits'
import type { RunMapOptions } from './types'

/** A list may name a type twice, so it may be longer than there are names. */
const MAX_NAMES_IN_LIST = 2 * MAX_TYPES
const MAX_PRIORITY = 1_000_000
const MAX_TOTAL = MAX_WEIGHT * MAX_ROWS

const NAMES = listOf(name(), MAX_NAMES_IN_LIST)
const SOME_NAMES = listOf(name(), MAX_NAMES_IN_LIST, 1)
const ROW = whole(-MAX_ROWS, MAX_ROWS)
const ROW_KEY = keyLike('a row, such as 8 or -1', /^(0|-?[1-9][0-9]{0,4})$/)
const WITHIN = whole(1, MAX_WITHIN)

function countsFromBothEnds(input: unknown): boolean {
  if (!Array.isArray(input)) return false
  const [first, last] = input
  return Number.isFinite(first) && Number.isFinite(last) && first < 0 !== last < 0
}

/** One row or two. Rows that count from opposite ends have no order until the map has a size. */
export const ROWS = either(countsFromBothEnds, tupleOf(ROW, 2), numberOrRange(ROW))

const PREFERENCE = optionalFields({
  band: range(real()),
  after: fields({ type: name(), rows: optional(WITHIN), reachable: optional(flag()) }, 'option'),
})

const TYPE_RULE = optionalFields({
  priority: orFalse(real(-MAX_PRIORITY, MAX_PRIORITY)),
  count: orFalse(numberOrRange(whole(0))),
  share: orFalse(real()),
  rowShare: orFalse(real()),
  rows: orFalse(ROWS),
  maxPerRow: orFalse(whole(1)),
  wideRow: orFalse(whole(2)),
  rowGap: orFalse(whole(0)),
  rowGapFrom: orFalse(whole(0)),
  everyRows: orFalse(whole(1)),
  notAdjacentTo: orFalse(NAMES),
  notAfter: orFalse(NAMES),
  prefer: orFalse(PREFERENCE),
})

const WEIGHTS = recordOf(whole(-MAX_WEIGHT, MAX_WEIGHT), MAX_TYPES)

function routeRule(
  types: Shape<unknown>,
  weights: Shape<unknown>,
  bound: Shape<number>,
): Shape<unknown> {
  const entries = {
    types,
    weights,
    min: optional(bound),
    max: optional(bound),
    maxStreak: optional(whole(1)),
    rows: optional(ROWS),
    gap: optional(whole(0)),
    after: optional(SOME_NAMES),
    within: optional(WITHIN),
    some: optional(flag()),
  }
  return fields(entries, 'option')
}

/** A rule without weights needs types, and only a total of weights can be below 0. */
const ROUTE_RULE = either(
  (input) => isRecord(input) && input.weights !== undefined,
  routeRule(optional(SOME_NAMES), WEIGHTS, whole(-MAX_TOTAL)),
  routeRule(SOME_NAMES, optional(WEIGHTS), whole(0)),
)

const ROW_PLAN = optionalFields({
  size: numberOrRange(whole(1, MAX_COLS)),
  oneOf: SOME_NAMES,
  every: whole(1),
})

export const OPTIONS_SHAPE = optionalFields({
  cols: size(MIN_COLS, MAX_COLS),
  rows: size(MIN_ROWS, MAX_ROWS),
  perRow: numberOrRange(whole(2)),
  starts: numberOrRange(whole(1)),
  extraPaths: real(),
  defaultType: name(),
  types: recordOf(orFalse(TYPE_RULE), MAX_TYPES),
  droppedTypes: NAMES,
  fixedRows: recordOf(orFalse(name()), MAX_ROWS, ROW_KEY),
  routes: listOf(ROUTE_RULE, MAX_ROUTE_RULES),
  walks: orFalse(size(2, MAX_WALKS)),
  rowPlan: recordOf(orFalse(ROW_PLAN), MAX_ROWS, ROW_KEY),
  exits: orFalse(numberOrRange(whole(1, MAX_COLS))),
  crossings: flag(),
  defaultInRow: flag(),
  maxCorridor: orFalse(whole(0)),
  forks: oneOf(['any', 'mixed', 'distinct']),
  search: oneOf(['quick', 'exact']),
}) as Shape<RunMapOptions>
