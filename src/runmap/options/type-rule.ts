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

/** Where a type should be if possible. A preference is a soft constraint: rules come first. */
export interface TypePreference<Name extends string = string> {
  /**
   * The preferred part of the map, as `[from, to]` from 0 to 1. It covers the rows from
   * `floor(from * rows)` to `ceil(to * rows) - 1`. At least one of them must be allowed for the
   * type.
   */
  band?: readonly [from: number, to: number] | undefined
  /**
   * Prefers a location of this type soon after each location of another type. For a guarantee, use
   * `after` in a route rule.
   */
  after?:
    | {
        /** The type to come after. It must be another type. */
        type: Name
        /** The maximum distance in rows, from 1 to 32. Default: 1. */
        rows?: number | undefined
        /**
         * Whether the player should be able to walk from the other type to this one. Default:
         * false. A built-in tavern cannot be adjacent to an elite, so it needs `rows` of at least 2
         * for this.
         */
        reachable?: boolean | undefined
      }
    | undefined
}

/**
 * How one type of location is placed. A rule needs exactly one of `count`, `share` and `rowShare`.
 * Setting one of them replaces the one that a built-in rule or an earlier layer has. `false` for
 * any field removes the earlier value.
 *
 * Rules are always met. After them, the search tries to reach the count that it picked from the
 * range, then the preferences, and then the target shares. Unless a rule says otherwise, a type is
 * spread over the map.
 */
export interface TypeRule<Name extends string = string> {
  /**
   * Types with a lower number are placed first, and ties are sorted by name. It is from -1,000,000
   * to 1,000,000. Default: 10 for elite, 20 for tavern, 40 for event and 30 for any other
   * type.
   */
  priority?: number | false | undefined
  /**
   * The number of locations of this type on a map, not counting fixed rows. If the count that is
   * picked from a range does not fit, another count from the range is used. Rule `count`.
   */
  count?: number | IntRange | false | undefined
  /** The target share of all locations that have this type, from 0 to 1. It is not guaranteed. */
  share?: number | false | undefined
  /**
   * The target share of its allowed rows that have this type, from 0 to 1. It is not guaranteed. It
   * puts one location in a row, even if `maxPerRow` allows more. A wide row gets a second one with
   * the same chance.
   */
  rowShare?: number | false | undefined
  /**
   * The rows in which this type is allowed. A negative row counts from the end. The first and the
   * last row are never allowed: use `fixedRows` for those. Default: `[2, -3]` for elite, and
   * `[1, -2]` for any other type. Rule `rows`.
   */
  rows?: number | IntRange | false | undefined
  /** The maximum number of locations of this type in one row. Rule `max-per-row`. */
  maxPerRow?: number | false | undefined
  /**
   * A row with at least this many locations is wide, and can have one more of this type than
   * `maxPerRow`. It is at least 2, and needs `maxPerRow` or `rowShare`.
   */
  wideRow?: number | false | undefined
  /**
   * The minimum number of rows between two rows that have this type. Two locations can still be in
   * the same row: set `maxPerRow` to 1 to prevent that. It does not apply between two fixed rows.
   * Rule `row-gap`.
   */
  rowGap?: number | false | undefined
  /**
   * `rowGap` applies only on maps with at least this many rows. It needs `rowGap`. To use your own
   * `rowGap` for elites on fewer than 10 rows, set this to `false`.
   */
  rowGapFrom?: number | false | undefined
  /**
   * With a value of n, any n consecutive allowed rows have at least one location of this type.
   * Fixed rows are skipped. Rule `every-rows`.
   */
  everyRows?: number | false | undefined
  /**
   * Types that are never in the eight cells around this type, with or without a path. It applies to
   * both types, but not between two fixed rows. It cannot include the default type. Rule
   * `adjacent`.
   */
  notAdjacentTo?: readonly Name[] | false | undefined
  /**
   * No path leads directly from one of these types to this type, unless both rows are fixed. The
   * opposite order is still allowed. It can include the default type. For a longer distance, use
   * `gap` in a route rule. It needs the exact search. Rule `not-after`.
   */
  notAfter?: readonly Name[] | false | undefined
  /**
   * Locks every location of this type. The key is the name of another type, or `{ "item": name }`
   * for something that your game hands out.
   *
   * If the key is a type, each lock comes after a key on at least one route. That route can pass a
   * lock with a different key. If the key's type is removed, so is the lock. A type keeps its lock
   * in a `oneOf` row.
   *
   * A player is never stuck: at least one start, and one exit of every location, is not locked. So
   * a whole row, such as a boss, cannot be locked. It needs the exact search. Rule `lock`.
   */
  needs?:
    | Name
    | {
        /** The name of a key that your game hands out. It cannot be the name of a type. */
        item: string
      }
    | false
    | undefined
  /**
   * Where this type should be if possible. It replaces the whole `prefer` of a built-in rule or an
   * earlier layer.
   */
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
