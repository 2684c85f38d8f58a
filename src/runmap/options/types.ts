import type { IntRange } from '../../core/range'
import type { BuiltInType } from '../types'

/** Where a type would rather stand. A preference gives way to every rule. */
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
  /** An aim: this part of all locations, from 0 to 1. */
  share?: number | false | undefined
  /** An aim: this part of its allowed rows hold one, from 0 to 1. */
  rowShare?: number | false | undefined
  /** Its allowed rows; a negative one counts from the end. The default is `[1, -2]`. Rule `rows`. */
  rows?: number | IntRange | false | undefined
  /** The most in one row. Rule `max-per-row`. */
  maxPerRow?: number | false | undefined
  /** A row with at least this many locations may hold one more than `maxPerRow`. */
  wideRow?: number | false | undefined
  /** The least number of rows between two rows that hold it. Rule `row-gap`. */
  rowGap?: number | false | undefined
  /** `rowGap` binds only on maps with at least this many rows. */
  rowGapFrom?: number | false | undefined
  /** Every run of this many allowed rows holds one. Rule `every-rows`. */
  everyRows?: number | false | undefined
  /** Types that never stand within one row and one column of it. Binds both. Rule `adjacent`. */
  notAdjacentTo?: readonly Name[] | false | undefined
  /** No path leads straight from one of these to it, unless both rows are fixed. Rule `not-after`. */
  notAfter?: readonly Name[] | false | undefined
  /** Where it would rather stand. It replaces the default's whole. */
  prefer?: TypePreference<Name> | false | undefined
}

/**
 * A promise about every route, or with `some` about one, counted over the inner rows. It needs one of
 * `types` and `weights`, and at least one of `min`, `max`, `maxStreak`, `gap` and `after`. Rule `route`.
 */
export interface AnyRouteRule<Name extends string = string> {
  /** The types that count. */
  types?: readonly Name[] | undefined
  /** What each type adds to a total for `min` and `max`: a whole number from -16 to 16. */
  weights?: { readonly [Type in Name]?: number | undefined } | undefined
  /** Every route holds at least this many, or this total. */
  min?: number | undefined
  /** No route holds more than this many, or this total. */
  max?: number | undefined
  /** No route holds more than this many running. */
  maxStreak?: number | undefined
  /** The rows that count; a negative one counts from the end. The default is `[1, -2]`. */
  rows?: number | IntRange | undefined
  /** At least this many other locations lie between two that count. */
  gap?: number | undefined
  /** One that counts follows each location of these types, whichever way the player goes. */
  after?: readonly Name[] | undefined
  /** It follows within this many steps, 1 to 32. The default is 1. */
  within?: number | undefined
  /** If true, it is enough that one route keeps the whole of this rule. The default is false. */
  some?: boolean | undefined
}

/** A route rule that counts `types`. {@link AnyRouteRule} may have `weights` in their place. */
export interface RouteRule<Name extends string = string> extends AnyRouteRule<Name> {
  /** The types that count. */
  types: readonly Name[]
}

/** What one row is like. It needs `size`, `oneOf` or both. Rule `row-plan`. */
export interface RowPlan<Name extends string = string> {
  /** How many locations it holds, from 1 to `cols`, whatever its neighbours hold. */
  size?: number | IntRange | undefined
  /** Makes it a fixed row with a choice: each of its locations has one of these types. */
  oneOf?: readonly Name[] | undefined
  /** Repeats this entry after so many rows, again and again, up to the last inner row. */
  every?: number | undefined
}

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
  /** The locations in an inner row: at least 2, cut to `cols`. The default is `[2, 5]`. */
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
  /** Promises about every route. There are none by default. */
  routes?: readonly AnyRouteRule<NoInfer<K | F | BuiltInType>>[] | undefined
  /**
   * Makes the map the union of this many walks from the first row, 2 to 32. `perRow`, `starts` and
   * `extraPaths` do not go with it. Rule `walks`.
   */
  walks?: number | false | undefined
  /** The size and the types of single or repeating rows, keyed like `fixedRows`. `false` frees one. */
  rowPlan?: { readonly [row: number]: RowPlan<F> | false | undefined } | undefined
  /** How many paths leave a location, cut to what the next row holds. Rule `exits`. */
  exits?: number | IntRange | false | undefined
  /** Whether paths may cross. The default is false. */
  crossings?: boolean | undefined
  /** Whether each inner row that is not fixed must hold the default type. The default is true. */
  defaultInRow?: boolean | undefined
  /** The most inner locations running that have only one exit. Rule `corridor`. */
  maxCorridor?: number | false | undefined
  /** A location's exits are not all of one type (`mixed`), or all differ (`distinct`). The default is `any`. */
  forks?: ForkRule | undefined
  /** Which search makes the map. Left out, it is `quick` unless an option needs `exact`. */
  search?: SearchKind | undefined
}

/**
 * Options that are checked, complete and frozen. Every call takes them without checking again.
 *
 * @typeParam Name - The types that a map may hold.
 * @typeParam Rule - What `routes` holds: {@link AnyRouteRule} if a rule may have `weights`.
 */
export interface ResolvedRunMapOptions<Name extends string = string, Rule = RouteRule<Name>> {
  /** The width of the grid. */
  readonly cols: number
  /** The length of the grid. */
  readonly rows: number
  /** The locations in an inner row, before it is cut to `cols`. */
  readonly perRow: IntRange
  /** The locations in the first row. */
  readonly starts: IntRange
  /** The chance of each path that is allowed but not needed. */
  readonly extraPaths: number
  /** The type of every location that gets no other. */
  readonly defaultType: Name
  /** Each type's whole rule, or `false` for one that was dropped. */
  readonly types: { readonly [Type in Name]?: Readonly<TypeRule<Name>> | false }
  /** The game's own types that were dropped, if it was given. */
  readonly droppedTypes?: readonly string[]
  /** Rows that hold one type only. */
  readonly fixedRows: { readonly [row: number]: Name | false }
  /** Promises about every route. */
  readonly routes: readonly Readonly<Rule>[]
  /** How many walks make up the map, if it was given. */
  readonly walks?: number | false
  /** The size and the types of single or repeating rows, if they were given. */
  readonly rowPlan?: { readonly [row: number]: Readonly<RowPlan<Name>> | false }
  /** How many paths leave a location, if it was given. */
  readonly exits?: number | IntRange | false
  /** Whether paths may cross, if it was given. */
  readonly crossings?: boolean
  /** Whether each inner row that is not fixed must hold the default type, if it was given. */
  readonly defaultInRow?: boolean
  /** The most inner locations running that have only one exit, if it was given. */
  readonly maxCorridor?: number | false
  /** How the exits of a location differ in type, if it was given. */
  readonly forks?: ForkRule
  /** Which search makes the map, if it was given. */
  readonly search?: SearchKind
}

/**
 * The types that a map of these options may hold, such as `TypeNameOf<typeof PRESETS.spire>`. For
 * options of unknown shape it is `string`.
 */
export type TypeNameOf<Options> = unknown extends Options
  ? string
  : Options extends undefined
    ? BuiltInType
    : Options extends RunMapOptions
      ?
          | BuiltInType
          | (string extends keyof Options ? string : never)
          | Extract<keyof NonNullable<Options['types']>, string>
          | Extract<Options['defaultType'], string>
          | Extract<
              NonNullable<Options['fixedRows']>[keyof NonNullable<Options['fixedRows']>],
              string
            >
          | (NonNullable<Options['rowPlan']>[keyof NonNullable<
              Options['rowPlan']
            >] extends infer Plan
              ? Plan extends { oneOf?: readonly (infer Name extends string)[] | undefined }
                ? 'oneOf' extends keyof Plan
                  ? Name
                  : never
                : never
              : never)
      : string
