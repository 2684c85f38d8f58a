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

/** How the exits of a location differ in type: in any way, not all alike, or no two alike. */
export type ForkRule = 'any' | 'mixed' | 'distinct'

/** The search that makes a map: `quick` for the basic rules, or `exact` for all of them. */
export type SearchKind = 'quick' | 'exact'

/**
 * The options of a run map, all plain JSON.
 *
 * @typeParam K - The keys of `types`.
 * @typeParam F - The names in `fixedRows`, `rowPlan` and `defaultType`.
 */
export interface RunMapOptions<K extends string = string, F extends string = string> {
  /** Where an editor finds the JSON Schema. It is ignored. */
  $schema?: string | undefined
  /** The width of the grid, 2 to 32. The default is 7. */
  cols?: number | undefined
  /** The length of the grid, 3 to 10,000, or to 256 for the exact search. The default is 15. */
  rows?: number | undefined
  /** The locations in an inner row, cut to `cols`. Rows of 1 need the exact search. The default is `[2, 5]`. */
  perRow?: number | IntRange | undefined
  /** The locations in the first row. The default is 1. */
  starts?: number | IntRange | undefined
  /** The chance of each path that is allowed but not needed. The default is 0.5. */
  extraPaths?: number | undefined
  /** The type of every location that gets no other. The default is `combat`. */
  defaultType?: F | undefined
  /** Each type's rule, merged field by field into the built-in ones. `false` drops a type. */
  types?:
    | { readonly [Name in K]?: TypeRule<NoInfer<K | F | BuiltInType>> | false | undefined }
    | undefined
  /**
   * Your own types that a lower layer had, and that `types` drops. {@link mergeRunMapOptions} fills
   * it in. Without it, `false` under a name of your own is refused as a slip.
   */
  droppedTypes?: readonly string[] | undefined
  /** Rows that hold one type only, by row; a negative one counts from the end. `false` frees one. */
  fixedRows?: { readonly [row: number]: F | false | undefined } | undefined
  /**
   * Promises about every route. There are none by default. A list replaces the rules below it, and a
   * record changes them by name.
   */
  routes?:
    | readonly RouteRule<NoInfer<K | F | BuiltInType>>[]
    | NamedRouteRules<NoInfer<K | F | BuiltInType>>
    | undefined
  /**
   * Makes the map the union of this many walks from the first row, 2 to 32. `perRow`, `starts` and
   * `extraPaths` do not go with it. Rule `walks`.
   */
  walks?: number | false | undefined
  /** The size and the types of single or repeating rows, keyed like `fixedRows`. `false` frees one. */
  rowPlan?:
    | { readonly [row: number]: RowPlan<F, NoInfer<K | BuiltInType>> | false | undefined }
    | undefined
  /** How many paths leave a location, cut to what the next row holds. Rule `exits`. */
  exits?: number | IntRange | false | undefined
  /** Whether paths may cross. The default is false. */
  crossings?: boolean | undefined
  /** Whether each inner row that is not fixed must hold the default type. The default is true. */
  defaultInRow?: boolean | undefined
  /** The most consecutive inner locations that have only one exit. Rule `corridor`. */
  maxCorridor?: number | false | undefined
  /** A location's exits are not all of one type (`mixed`), or all differ (`distinct`). The default is `any`. */
  forks?: ForkRule | undefined
  /** Which search makes the map. Left out, it is `quick` unless an option needs `exact`. */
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

/** What one layer of options may hold. */
export const OPTIONS_SHAPE: Shape<RunMapOptions> = optionalFields(
  partOfEach('schema') as Record<string, Shape<unknown>>,
)

/** The lowest layer of all options. */
export const DEFAULT_OPTIONS: RunMapOptions = deepFreeze(partOfEach('default'))
