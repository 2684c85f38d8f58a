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

/** Every rule of a run map, by id. */
export const RULES = /* @__PURE__ */ Object.freeze({
  'unique-position': 'Locations lie on the grid, each on its own cell, listed by row and column.',
  endpoints:
    'A run starts in the first row and ends in the last, where a lone location is in the middle.',
  'row-size':
    'An inner row with no planned size holds perRow locations, within 2 of such neighbours.',
  'row-plan': 'A row has the size, and holds only the types, that rowPlan gives it.',
  walks:
    'The map is the union of its walks, from two starts or more that lead to different places.',
  exits: 'As many paths leave a location as exits says, or as the next row has locations.',
  corridor: 'No route has more than maxCorridor consecutive inner locations with one exit.',
  'path-step':
    'A path goes to the next row, at most one column aside, and is listed once. Under walks or rowPlan, the only location of a row joins any column.',
  'path-crossing': 'No two paths cross, unless crossings allows it.',
  orphan: 'Every location lies on a route from the first row to the last.',
  count: 'A map holds as many of a type as its count says.',
  rows: 'A type appears only in its allowed rows.',
  'max-per-row': 'A row holds at most maxPerRow of a type, or one more if it is wide.',
  'row-gap': 'At least rowGap rows lie between two rows that hold a type.',
  'every-rows': 'Every run of everyRows allowed rows holds the type.',
  adjacent: 'Types that are kept apart are never within one row and one column.',
  'not-after': 'No path leads to a type from one in its notAfter, unless both rows are fixed.',
  fork: 'The exits of a location differ in type as forks says.',
  lock: 'Every location has an exit that is not locked, and some route meets a key before each of its locks.',
  'default-in-row': 'Every inner row that is not fixed holds the default type.',
  'unknown-type': 'Every type is one that the options name.',
  'fixed-row': 'A fixed row holds only its type.',
  route: 'Every route keeps each of the route rules, and some route keeps each that is marked so.',
  'unknown-location': 'A route is a list of ids of locations on the map.',
})

/** The id of a rule in {@link RULES}. */
export type RunMapRule = keyof typeof RULES

export type Fault = Violation<RunMapRule>

/**
 * From the most general rule to the most particular: a clash names the last first. Clauses are
 * written in this order, so moving an entry changes the maps of the exact search.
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
