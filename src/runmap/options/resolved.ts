import type { IntRange } from '../../core/range'
import type { BuiltInType } from '../types'
import type { RunMapOptions, SearchKind } from './definition'
import type { RouteRule } from './route-rule'
import type { RowPlan } from './row-plan'
import type { TypeRule } from './type-rule'

/**
 * Options that are checked, complete and frozen. Every call takes them without checking again. An
 * option that was left out has its default.
 *
 * @typeParam Name - The types that a map may hold.
 */
export type ResolvedRunMapOptions<Name extends string = string> = {
  readonly [Key in keyof RunMapOptions as Exclude<
    Key,
    | '$schema'
    | 'perRow'
    | 'starts'
    | 'defaultType'
    | 'types'
    | 'droppedTypes'
    | 'fixedRows'
    | 'routes'
    | 'rowPlan'
    | 'search'
  >]-?: Exclude<RunMapOptions[Key], undefined>
} & {
  /** The locations in an inner row, before it is cut to `cols`. */
  readonly perRow: IntRange
  /** The locations in the first row. */
  readonly starts: IntRange
  /** The type of every location that gets no other. */
  readonly defaultType: Name
  /** Each type's whole rule, or `false` for one that was dropped. */
  readonly types: { readonly [Type in Name]?: Readonly<TypeRule<Name>> | false }
  /** The game's own types that were dropped, if it was given. */
  readonly droppedTypes?: readonly string[]
  /** Rows that hold one type only. */
  readonly fixedRows: { readonly [row: number]: Name | false }
  /** Promises about every route. */
  readonly routes: readonly Readonly<RouteRule<Name>>[]
  /** The size and the types of single or repeating rows. */
  readonly rowPlan: { readonly [row: number]: Readonly<RowPlan<Name>> | false }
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
              ? Plan extends { oneOf?: infer Choices }
                ? 'oneOf' extends keyof Plan
                  ? Choices extends readonly (infer Name extends string)[]
                    ? Name
                    : Extract<keyof Choices, string>
                  : never
                : never
              : never)
      : string
