import type { OptionPath } from '../model/option-path'
import type { ResolvedRunMapOptions } from '../options/resolved'
import type { AddClause } from '../sat/formula'
import type { MapSpec } from '../spec/map-spec'
import type { Constraint, Variables } from './encoding/variables'
import type { Place } from './fault'
import type { Survey } from './survey/survey'

/** Takes one violation: where it is, and the rest of its message. */
export type ReportViolation = (at: Place, words: string) => void

/** Starts the clauses of one option, and returns the function that adds them. */
export type ClausesFor = (constraint: Constraint) => AddClause

export type Blamed = readonly [rule: string, path: OptionPath]

/** A clash that counting finds, without a search. */
export interface PlainClash {
  path: OptionPath
  message: string
  /**
   * The other options in the clash, each with the id of its rule. Those that are not set are left
   * out.
   */
  others?: readonly Blamed[]
}

/** What `findClashes` may use beside the spec. */
export interface ClashContext {
  options: ResolvedRunMapOptions
  /** The maximum number of locations in any inner row that is not fixed. */
  widestRow: number
}

/**
 * What a rule is about. A game's own map is taken as it is, so `layout` rules do not apply to it.
 * `types` rules need no paths. `routes` rules are about the types along paths.
 */
export type Subject = 'layout' | 'types' | 'routes'

/** Everything that the engine knows about one rule. */
export interface Rule {
  subject: Subject
  /** The validator's part: reports each place where a map breaks the rule. The map may be damaged. */
  check(map: Survey, report: ReportViolation): void
  /** The quick search's part: the options that are on and that it does not support. */
  exactOnly(options: ResolvedRunMapOptions): OptionPath[]
  /**
   * The exact search's part: clauses that allow exactly the maps that `check` accepts. A rule that
   * is off must add no variable and no clause, because they decide which map a seed gets.
   */
  encode(map: Variables, clausesFor: ClausesFor): void
  /**
   * Refuses, before any search, options that cannot be kept. It may miss some, but is never wrong.
   * A `false` in the list is skipped.
   */
  findClashes(spec: MapSpec, context: ClashContext): (PlainClash | false)[]
  /** The part about types of a rule whose subject is `layout`. */
  typePart?: Pick<Rule, 'check' | 'encode' | 'findClashes'>
}

/** For a part of a rule that has nothing to do. */
export function none(): never[] {
  return []
}

/**
 * Says that code in `quick/` meets a rule under any options: `openCells` for where a type may be,
 * and `place.ts` and `connect.ts` for the layout. If it does not, the final check rejects its maps.
 */
export const keptByQuickSearch = none
