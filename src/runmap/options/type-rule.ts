// The entries of the `types` option.

import { isRecord } from '../../core/data'
import type { IntRange } from '../../core/range'
import {
  either,
  fields,
  flag,
  name,
  numberOrRange,
  optional,
  optionalFields,
  orFalse,
  range,
  real,
  whole,
} from '../../core/shape'
import { NAMES, ROWS, type SchemasOf, WITHIN } from './fields'

/** Where a type should preferably be. A preference gives way to every rule. */
export interface TypePreference<Name extends string = string> {
  /** A stretch of the map, in fractions: rows `floor(from * rows)` to `ceil(to * rows) - 1`. */
  band?: readonly [from: number, to: number] | undefined
  /** One of this type soon after each of another. */
  after?:
    | {
        /** The type to follow. */
        type: Name
        /** Within this many rows, 1 to 32. The default is 1. */
        rows?: number | undefined
        /** Whether paths should lead from the one to the other. The default is false. */
        reachable?: boolean | undefined
      }
    | undefined
}

/**
 * How one type of location is placed. It needs one of `count`, `share` and `rowShare`, and giving
 * one drops the default's. `false` in place of any value removes the default's.
 */
export interface TypeRule<Name extends string = string> {
  /** Lower is placed first, ties by name: elite 10, tavern 20, event 40 and any other 30. */
  priority?: number | false | undefined
  /** How many a map holds, fixed rows aside. Rule `count`. */
  count?: number | IntRange | false | undefined
  /** A target: this part of all locations, from 0 to 1. */
  share?: number | false | undefined
  /** A target: this part of its allowed rows hold one, from 0 to 1. */
  rowShare?: number | false | undefined
  /** Its allowed rows; a negative one counts from the end. The default is `[1, -2]`. Rule `rows`. */
  rows?: number | IntRange | false | undefined
  /** The most in one row. Rule `max-per-row`. */
  maxPerRow?: number | false | undefined
  /** A row with at least this many locations may hold one more than `maxPerRow`. */
  wideRow?: number | false | undefined
  /** The least number of rows between two rows that hold it. Rule `row-gap`. */
  rowGap?: number | false | undefined
  /** `rowGap` applies only on maps with at least this many rows. */
  rowGapFrom?: number | false | undefined
  /** Every run of this many allowed rows holds one. Rule `every-rows`. */
  everyRows?: number | false | undefined
  /** Types that are never within one row and one column of it. It applies to both. Rule `adjacent`. */
  notAdjacentTo?: readonly Name[] | false | undefined
  /** No path leads straight from one of these to it, unless both rows are fixed. Rule `not-after`. */
  notAfter?: readonly Name[] | false | undefined
  /**
   * Locks its locations. The key is a type, which some route meets before each of them, or an `item`
   * that the game hands out. Every location keeps an exit that is not locked. Rule `lock`.
   */
  needs?:
    | Name
    | {
        /** The name of a key that no location gives. */
        item: string
      }
    | false
    | undefined
  /** Where it should preferably be. It replaces the default's whole. */
  prefer?: TypePreference<Name> | false | undefined
}

const MAX_PRIORITY = 1_000_000

/** The priority of a type that gives none: after taverns and before events. */
export const DEFAULT_PRIORITY = 30

const PREFERENCE = optionalFields({
  band: range(real()),
  after: fields({ type: name(), rows: optional(WITHIN), reachable: optional(flag()) }, 'option'),
} satisfies SchemasOf<TypePreference>)

export const TYPE_RULE = optionalFields({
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
  needs: orFalse(either(isRecord, fields({ item: name() }, 'option'), name())),
  prefer: orFalse(PREFERENCE),
} satisfies SchemasOf<TypeRule>)

/** The rules of the built-in types, which are nothing but this data. */
export const BUILT_IN_RULES: Record<string, TypeRule> = {
  elite: {
    priority: 10,
    count: [1, 2],
    rows: [2, -3],
    maxPerRow: 1,
    rowGap: 1,
    rowGapFrom: 10,
    notAdjacentTo: ['elite'],
    prefer: { band: [1 / 3, 2 / 3] },
  },
  tavern: {
    priority: 20,
    count: [1, 3],
    rowGap: 1,
    notAdjacentTo: ['elite'],
    prefer: { after: { type: 'elite' } },
  },
  event: {
    priority: 40,
    rowShare: 0.75,
    maxPerRow: 1,
    wideRow: 8,
    everyRows: 3,
    notAdjacentTo: ['event'],
  },
}
