// Every option of a run map: its type, and below that its schema and its default.

import { deepFreeze } from '../../core/data'
import type { IntRange } from '../../core/range'
import {
  flag,
  name,
  numberOrRange,
  oneOf,
  optionalFields,
  orFalse,
  type Read,
  real,
  recordOf,
  type Shape,
  size,
  whole,
} from '../../core/shape'
import { MAX_COLS, MAX_ROWS, MAX_TYPES, MAX_WALKS, MIN_COLS, MIN_ROWS } from '../limits'
import type { BuiltInType } from '../types'
import { NAMES, type NoFields, ROW_KEY, type Uncovered } from './fields'
import { type NamedRouteRules, ROUTES, type RouteRule } from './route-rule'
import { ROW_PLAN, type RowPlan } from './row-plan'
import { BUILT_IN_RULES, TYPE_RULE, type TypeRule } from './type-rule'

/**
 * The values of the `forks` option. `any`: no rule. `mixed`: the exits of a location are not all of
 * one type. `distinct`: no two exits of a location have the same type.
 */
export type ForkRule = 'any' | 'mixed' | 'distinct'

/**
 * The algorithm that generates a map. Both have a step limit and no time limit, so a seed gives the
 * same result on every machine.
 *
 * **`quick`** supports the basic rules, on up to 10,000 rows. Adding a type often leaves the
 * locations and paths as they were. Its random choices are uneven in three cases, so use `exact`
 * for those:
 *
 * - A type with a `share` that helps to meet a route rule can far exceed its share.
 * - A type that a route rule's `min` needs gathers in the first rows.
 * - If only part of a `count` range fits, the largest count that fits is the most common.
 *
 * **`exact`** supports every rule. It makes a draft from the seed, and a SAT solver changes the
 * draft until it meets every rule. It can prove that no map exists. A small change to the options
 * can change the whole map.
 *
 * - Each count in a range is equally likely, among those that fit.
 * - A type leaves its `band` only as far as it must.
 * - Each map is within 8% of a target share, after rounding, if the rules allow it. To get there,
 *   the solver first removes paths, and then locations down to the minimum of `perRow`.
 * - Types are spread evenly over their rows. A tight route rule can move them to the first rows.
 * - On more than 32 rows, large route totals must be spread evenly along the map. If that fails,
 *   the result is `undecided` and never `impossible`.
 *
 * The exact search supports up to 256 rows, and route rules up to a total size of 24,000. The size
 * of a rule is its rows, times the maximum locations in a row, times the sum of its `min`, `max`,
 * `maxStreak`, `gap` and `within`. Each of those counts as 1 to 8, and `some` adds 3.
 */
export type SearchKind = 'quick' | 'exact'

/**
 * The options of a run map. They are plain JSON, and each one is optional.
 *
 * - A range is `[min, max]` with both ends included, or a single number.
 * - A negative row counts from the end: -1 is the last row.
 * - An inner row is any row except the first and the last.
 * - A name has 1 to 64 characters, and cannot be a property of every object, such as `constructor`.
 *   Names are compared exactly, including their Unicode form. Two type names cannot differ only by
 *   case or surrounding spaces.
 * - The options can name at most 64 types, including fixed and removed ones.
 * - An option that would have no effect throws `invalid-options`, unless it equals its default.
 *   Examples are `perRow` with `walks`, and a type whose `rows` the map does not have. A limit that
 *   the map meets anyway is accepted.
 *
 * Paths within a row, two-way paths and dead ends are not supported.
 *
 * @typeParam K - The keys of `types`.
 * @typeParam F - The names in `fixedRows`, `rowPlan` and `defaultType`.
 */
export interface RunMapOptions<K extends string = string, F extends string = string> {
  /** The path or URL of the JSON Schema, for your editor. The library ignores it. */
  $schema?: string | undefined
  /** The number of columns, from 2 to 32. Default: 7. */
  cols?: number | undefined
  /**
   * The number of rows, including the first and the last: from 3 to 10,000, or to 256 with the
   * exact search. Default: 15. Counts do not grow with the map, so raise them for a long map.
   */
  rows?: number | undefined
  /**
   * The number of locations in an inner row, capped at `cols`. Default: `[2, 5]`.
   *
   * Neighbouring inner rows differ by at most 2. A row has fewer than the minimum only if this,
   * `exits` or the reach of paths forces it. For example, at most 3 locations fit next to a single
   * start.
   *
   * A minimum of 1 allows rows with one location, and needs the exact search. `defaultInRow` does
   * not apply in such a row. Use `rowPlan` to put one in a certain place.
   */
  perRow?: number | IntRange | undefined
  /**
   * The number of locations in the first row. A single start is in the middle column, and several
   * starts can be in any columns. Default: 1.
   */
  starts?: number | IntRange | undefined
  /**
   * The chance of each path that is allowed but not needed, from 0 to 1. An extra path never breaks
   * a rule. It cannot be used with `walks`, or if `exits` is a single number. Default: 0.5.
   */
  extraPaths?: number | undefined
  /**
   * The type of every location that gets no other type. It cannot have a rule in `types`.
   * Default: `combat`.
   */
  defaultType?: F | undefined
  /**
   * The rule of each type, by name. A rule for `elite`, `tavern` or `event` is merged into its
   * built-in rule, field by field.
   *
   * `false` removes a type. References to a removed type are ignored, and it can still fill a fixed
   * row. `false` is refused for the default type, for a type that only fills fixed rows, and for a
   * name that no preset, earlier layer or other rule has.
   */
  types?:
    | { readonly [Name in K]?: TypeRule<NoInfer<K | F | BuiltInType>> | false | undefined }
    | undefined
  /**
   * Your own types that an earlier layer had, and that `types` sets to `false`.
   * {@link mergeRunMapOptions} fills this in. Without it, `false` for your own type is refused as a
   * typo.
   */
  droppedTypes?: readonly string[] | undefined
  /**
   * Rows in which every location has the same type, such as `{ "-1": "boss" }`. The key is the row,
   * and a negative row counts from the end. `false` removes the entry of an earlier layer with the
   * same key. There are no fixed rows by default.
   *
   * The type needs no entry in `types`. The rule of a type does not apply in a fixed row, except
   * for `needs`. Locations in a fixed row do not count towards `count` or `everyRows`. `rowGap`,
   * `notAdjacentTo` and `notAfter` still apply between a fixed row and a row that is not fixed.
   *
   * A row that the map does not have, or two keys that give one row different types, throw
   * `unsatisfiable`.
   */
  fixedRows?: { readonly [row: number]: F | false | undefined } | undefined
  /**
   * Rules that every route must meet, at most 16. There are none by default.
   *
   * An array replaces all the rules of earlier layers. An object changes rules by name, and keeps
   * the others.
   */
  routes?:
    | readonly RouteRule<NoInfer<K | F | BuiltInType>>[]
    | NamedRouteRules<NoInfer<K | F | BuiltInType>>
    | undefined
  /**
   * Builds the map from this many random walks from the first row to the last, from 2 to 32. The
   * map is wide where walks run side by side, and narrow where they merge. It is off by default.
   *
   * There are at least two starts, unless `rowPlan` sets the size of the first row. No two starts
   * lead to the same location. The only location of a row can connect to any column.
   *
   * It cannot be used with `perRow`, `starts` or `extraPaths`, and needs the exact search. Rule
   * `walks`.
   */
  walks?: number | false | undefined
  /**
   * Sets the size and the types of single or repeating rows. The key is the row, and a negative row
   * counts from the end. `false` excludes a row from any repeat, and removes the entry of an
   * earlier layer. There is no plan by default.
   *
   * With a plan, the only location of a row can connect to any column. A row that the map does not
   * have, or two keys that plan one row differently, throw `unsatisfiable`. It needs the exact
   * search.
   */
  rowPlan?:
    | { readonly [row: number]: RowPlan<F, NoInfer<K | BuiltInType>> | false | undefined }
    | undefined
  /**
   * The number of paths that leave each location, including the start: from 1 to 32. A location has
   * fewer if the next row has fewer locations. By default any number is allowed.
   *
   * A location has at most three neighbours in the next row, unless it is the only one in its row
   * and `rowPlan` or `walks` is set. A minimum of 2 usually needs `crossings`. With 1 and a single
   * start, the map is a line, which needs `defaultInRow: false` to have other types.
   *
   * It needs the exact search. Rule `exits`.
   */
  exits?: number | IntRange | false | undefined
  /** Whether paths can cross. `true` needs the exact search. Default: false. */
  crossings?: boolean | undefined
  /**
   * Whether each inner row that is not fixed must have a location of the default type. `false`
   * needs the exact search. Default: true. Rule `default-in-row`.
   */
  defaultInRow?: boolean | undefined
  /**
   * The maximum number of consecutive inner locations that have only one exit. A location before a
   * row with one location does not count, and ends the corridor. There is no limit by default. It
   * needs the exact search. Rule `corridor`.
   */
  maxCorridor?: number | false | undefined
  /**
   * Makes each fork a real choice. With `mixed`, the exits of a location are not all of one type.
   * With `distinct`, no two exits have the same type. Both need the exact search. Default:
   * `any`.
   *
   * It does not apply to the choice between starts, or to exits into a row that allows only one
   * type. A map with few forks meets it easily, so set `maxCorridor` too. Rule `fork`.
   */
  forks?: ForkRule | undefined
  /**
   * The algorithm that generates the map. By default, the quick search runs first, and the exact
   * search takes over if it fails. `exact` uses the exact search from the start. `quick` never uses
   * it.
   *
   * These options need the exact search, and cannot be used with `quick`: `walks`, `rowPlan`,
   * `exits`, `crossings`, `maxCorridor`, `forks`, `defaultInRow: false`, a `perRow` from 1, a
   * type's `notAfter` or `needs`, and a route rule's `weights`, `rows`, `gap`, `after` or `some`.
   */
  search?: SearchKind | undefined
}

/** The options that have no value unless they are given. */
type UnsetOption = 'droppedTypes' | 'search'

type Definitions = {
  [Key in Exclude<keyof RunMapOptions, '$schema'>]: {
    schema: Shape<Exclude<RunMapOptions[Key], undefined>>
    default: Key extends UnsetOption ? undefined : Exclude<RunMapOptions[Key], undefined>
  }
}

/** What depends on other options is checked after merging, in `consistency.ts`. */
const DEFINITIONS = {
  cols: { schema: size(MIN_COLS, MAX_COLS), default: 7 },
  rows: { schema: size(MIN_ROWS, MAX_ROWS), default: 15 },
  perRow: { schema: numberOrRange(whole(1)), default: [2, 5] },
  starts: { schema: numberOrRange(whole(1)), default: 1 },
  extraPaths: { schema: real(), default: 0.5 },
  defaultType: { schema: name(), default: 'combat' },
  types: { schema: recordOf(orFalse(TYPE_RULE), MAX_TYPES), default: BUILT_IN_RULES },
  droppedTypes: { schema: NAMES, default: undefined },
  fixedRows: { schema: recordOf(orFalse(name()), MAX_ROWS, ROW_KEY), default: {} },
  routes: { schema: ROUTES, default: [] },
  walks: { schema: orFalse(size(2, MAX_WALKS)), default: false },
  rowPlan: { schema: recordOf(orFalse(ROW_PLAN), MAX_ROWS, ROW_KEY), default: {} },
  exits: { schema: orFalse(numberOrRange(whole(1, MAX_COLS))), default: false },
  crossings: { schema: flag(), default: false },
  defaultInRow: { schema: flag(), default: true },
  maxCorridor: { schema: orFalse(whole(0)), default: false },
  forks: { schema: oneOf(['any', 'mixed', 'distinct']), default: 'any' },
  search: { schema: oneOf(['quick', 'exact']), default: undefined },
} satisfies Definitions

/** This does not compile if a schema refuses a form of value that the option's type allows. */
export type SchemasAreComplete = NoFields<
  | Uncovered<
      RunMapOptions,
      { [Key in keyof Definitions]: Read<(typeof DEFINITIONS)[Key]['schema']> }
    >
  | Uncovered<TypeRule, Read<typeof TYPE_RULE>>
  | Uncovered<RowPlan, Read<typeof ROW_PLAN>>
>

function partOfEach(part: 'schema' | 'default'): Record<string, unknown> {
  const parts = Object.entries(DEFINITIONS).map(([key, option]) => [key, option[part]])
  return Object.fromEntries(parts.filter(([, value]) => value !== undefined))
}

/** What one layer of options may have. */
export const OPTIONS_SHAPE: Shape<RunMapOptions> = optionalFields(
  partOfEach('schema') as Record<string, Shape<unknown>>,
)

/** The lowest layer of all options. */
export const DEFAULT_OPTIONS: RunMapOptions = deepFreeze(partOfEach('default'))
