import type { Violation } from '../../core/violation'
import { budgetFor } from '../exact/budget'
import { findFallback } from '../find'
import { clashOf } from '../refusal/unsatisfiable'
import {
  checkExactLimit,
  explainClashes,
  type FullSpec,
  fitsExactSearch,
  fullSpecOf,
  readRunMapOptions,
} from '../resolve'
import type { Fault, RunMapRule } from '../rules/table'
import { checkRowsExist } from '../spec/missing-rows'
import { warningsOnIgnoredRules } from './ignored-rules'
import { warningsOnMaps } from './map-warnings'
import { type RunMapWarning, warningsOnNames } from './warnings'

/** The result of {@link diagnoseRunMapOptions}. */
export interface RunMapDiagnosis {
  /**
   * - `possible`: every seed gives a map.
   * - `impossible`: it is proved that no map exists.
   * - `undecided`: the search reached its step limit. A map may exist, but every seed is refused.
   *   Relax the tightest rule, or make the map smaller.
   */
  status: 'possible' | 'impossible' | 'undecided'
  /**
   * The rules that cannot be met together, each with the `path` of its option. It is empty unless
   * `status` is `impossible`. Without any one of these rules, the others can be met.
   *
   * Your own options come before the defaults. `rows` comes last, if the clash does not occur with
   * another number of rows. A message says "there is a map if" only if a map was found with that
   * one change.
   *
   * If the search reached its step limit, the messages say that a smaller set may also clash. The
   * array then has at most eight rules, besides `rows`.
   */
  clash: Violation<RunMapRule>[]
  /** Things that are allowed, but are probably mistakes. See {@link RunMapWarning}. */
  warnings: Violation<RunMapWarning>[]
}

/** The share of a refusal's steps that is not used if counting has already found a clash. */
const UNUSED_SHARE = 3 / 4

/** Counting can name too many options, or miss one. So the solver is asked for a minimal clash. */
function minimizeClash(spec: FullSpec, plain: Fault[]): Fault[] {
  const isOffGrid = ['fixed-row', 'row-plan', 'endpoints'].includes(plain[0].rule)
  if (isOffGrid || !fitsExactSearch(spec)) return plain
  const spent = UNUSED_SHARE * budgetFor('refusal', spec).steps
  return clashOf({ spec }, { status: 'impossible', spent }, plain)
}

/**
 * Checks whether options give a map. If not, it finds the rules that clash. It also warns about
 * likely mistakes. The same options always give the same result.
 *
 * Use it in tools and tests. It can take about two seconds at 25 rows, and several seconds at 256.
 *
 * @param options - An object, or a JSON string.
 * @throws `invalid-options` or `limit-exceeded` for invalid options. It never throws
 * `unsatisfiable`.
 *
 * @example
 * ```ts
 * import { diagnoseRunMapOptions } from 'rulesmith/runmap'
 *
 * const { status, clash } = diagnoseRunMapOptions({ types: { shop: { count: 50 } } })
 * console.log(status, clash.map(({ path }) => path))
 * ```
 */
export function diagnoseRunMapOptions(options?: unknown): RunMapDiagnosis {
  const whole = readRunMapOptions(options)
  const spec = fullSpecOf(whole, whole.cols, whole.rows)
  checkExactLimit(spec)
  checkRowsExist(spec, whole)
  const warnings = [...warningsOnNames(spec), ...warningsOnIgnoredRules(spec)]
  const plain = explainClashes(spec)
  if (plain.length > 0) return { status: 'impossible', clash: minimizeClash(spec, plain), warnings }
  const fallback = findFallback(spec)
  if ('map' in fallback)
    return { status: 'possible', clash: [], warnings: [...warnings, ...warningsOnMaps(spec)] }
  const { status } = fallback
  return { status, clash: status === 'impossible' ? clashOf({ spec }, fallback) : [], warnings }
}
