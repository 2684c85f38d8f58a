// To add a rule, give it a sentence in `RULES` and an entry in `RULE_TABLE`.
import type { Violation } from '../../core/violation'
import { corridorRule } from './layout/corridor'
import { endpointsRule } from './layout/endpoints'
import { exitsRule } from './layout/exits'
import { rowPlanRule } from './layout/row-plan'
import { rowSizeRule } from './layout/row-size'
import {
  orphanRule,
  pathCrossingRule,
  pathStepRule,
  uniquePositionRule,
  unknownLocationRule,
} from './layout/structure'
import { walksRule } from './layout/walks'
import { forkRule } from './routes/fork'
import { lockRule } from './routes/lock'
import { notAfterRule } from './routes/not-after'
import { routeRule } from './routes/route'
import type { Rule } from './rule'
import { adjacentRule } from './types/adjacent'
import { countRule } from './types/count'
import { defaultInRowRule } from './types/default-in-row'
import { everyRowsRule } from './types/every-rows'
import { fixedRowRule } from './types/fixed-row'
import { maxPerRowRule } from './types/max-per-row'
import { rowGapRule } from './types/row-gap'
import { rowsRule } from './types/rows'
import { unknownTypeRule } from './types/unknown-type'

/**
 * A description of every rule of a run map, by id. A violation has one of these ids as its `rule`.
 */
export const RULES = /* @__PURE__ */ Object.freeze({
  'unique-position':
    'Each location is in its own cell of the grid. Locations are sorted by row and then by column, and each id is the index in the array.',
  endpoints:
    'A route starts in the first row and ends in the last row. A single start or end is in the middle column.',
  'row-size':
    'An inner row without a planned size has perRow locations. Two such neighbouring rows differ by at most 2 locations.',
  'row-plan': 'A row has the size and the types that rowPlan sets for it.',
  walks:
    'Every path is part of one of the walks. There are at least two starts, and no two starts lead to the same location.',
  exits:
    'Each location has the number of exits that the exits option sets, or fewer if the next row is too small.',
  corridor: 'A route has at most maxCorridor consecutive inner locations that have only one exit.',
  'path-step':
    'A path goes to the next row, at most one column sideways, and is listed once. With walks or rowPlan, the only location of a row can connect to any column.',
  'path-crossing': 'Paths do not cross, unless crossings is true.',
  orphan: 'Every location is on a route from the first row to the last row.',
  count: 'The number of locations of a type is within its count.',
  rows: 'A type appears only in its allowed rows.',
  'max-per-row': 'A row has at most maxPerRow locations of a type. A wide row can have one more.',
  'row-gap': 'There are at least rowGap rows between two rows that have a type.',
  'every-rows': 'A type appears at least once in every everyRows consecutive allowed rows.',
  adjacent: 'A type is never in one of the eight cells around a type in its notAdjacentTo.',
  'not-after': 'No path leads to a type from a type in its notAfter, unless both rows are fixed.',
  fork: 'The exits of a location lead to different types, as the forks option requires.',
  lock: 'At least one start and one exit of every location are not locked. If a key is a type, each of its locks comes after a key on some route.',
  'default-in-row':
    'Every inner row that is not fixed has a location of the default type, unless defaultInRow is false.',
  'unknown-type': 'Every type on the map is named in the options.',
  'fixed-row': 'Every location in a row of fixedRows has the type of that row.',
  route: 'Every route meets every route rule. For a rule with some, one route is enough.',
  'unknown-location': 'A route is an array of ids of locations on the map.',
})

/** The id of a rule in {@link RULES}. */
export type RunMapRule = keyof typeof RULES

export type Fault = Violation<RunMapRule>

/**
 * Sorted from the most general rule to the most specific. A clash lists them in reverse. Clauses
 * are written in this order, so moving an entry changes the maps of the exact search.
 */
export const RULE_TABLE: Record<RunMapRule, Rule> = {
  'unknown-location': unknownLocationRule,
  'unique-position': uniquePositionRule,
  'path-step': pathStepRule,
  orphan: orphanRule,
  endpoints: endpointsRule,
  'row-plan': rowPlanRule,
  'row-size': rowSizeRule,
  'path-crossing': pathCrossingRule,
  exits: exitsRule,
  corridor: corridorRule,
  walks: walksRule,
  'unknown-type': unknownTypeRule,
  'fixed-row': fixedRowRule,
  'default-in-row': defaultInRowRule,
  'not-after': notAfterRule,
  fork: forkRule,
  rows: rowsRule,
  'max-per-row': maxPerRowRule,
  'row-gap': rowGapRule,
  adjacent: adjacentRule,
  'every-rows': everyRowsRule,
  count: countRule,
  lock: lockRule,
  route: routeRule,
}
