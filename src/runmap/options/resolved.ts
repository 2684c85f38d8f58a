import type { IntRange } from '../../core/range'
import type { BuiltInType } from '../types'
import type { RunMapOptions, SearchKind } from './definition'
import type { RouteRule } from './route-rule'
import type { RowPlan } from './row-plan'
import type { TypeRule } from './type-rule'

/**
 * Options from {@link resolveRunMapOptions}: checked, frozen, and with every default filled in.
 * Functions accept them without checking them again.
 *
 * @typeParam Name - The types that a map can have.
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
  /** The number of locations in an inner row, before it is capped at `cols`. */
  readonly perRow: IntRange
  /** The number of locations in the first row. */
  readonly starts: IntRange
  /** The type of every location that gets no other type. */
  readonly defaultType: Name
  /** The complete rule of each type, or `false` for a type that was removed. */
  readonly types: { readonly [Type in Name]?: Readonly<TypeRule<Name>> | false }
  /** Your own types that were removed. It is present only if the options had it. */
  readonly droppedTypes?: readonly string[]
  /** The rows in which every location has the same type. */
  readonly fixedRows: { readonly [row: number]: Name | false }
  /** The route rules, always as an array. */
  readonly routes: readonly Readonly<RouteRule<Name>>[]
  /** The size and the types of single or repeating rows. */
  readonly rowPlan: { readonly [row: number]: Readonly<RowPlan<Name>> | false }
  /** The algorithm that generates the map. It is present only if the options had it. */
  readonly search?: SearchKind
}

/**
 * The union of the type names that a map with these options can have, such as
 * `TypeNameOf<typeof PRESETS.spire>`. Declare your own options `as const`, or the names in
 * `fixedRows` and `oneOf` become `string`. For options of unknown shape, it is `string`.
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
