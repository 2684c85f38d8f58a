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
import { checkRowsExist } from '../spec/idle-rows'
import { warningsOnMaps } from './map-warnings'
import { type RunMapWarning, warningsOnNames } from './warnings'

/** Whether a set of options can be met, and what is odd about it. */
export interface RunMapDiagnosis {
  /**
   * `possible`: every seed gives a map. `impossible`: it is proved that there is none. `undecided`:
   * the steps ran out, and every seed is refused.
   */
  status: 'possible' | 'impossible' | 'undecided'
  /**
   * If it is impossible: rules that cannot hold together, each with the `path` of its option. Without
   * any one of them the others can. A message gives advice only where a map was found by it.
   */
  clash: Violation<RunMapRule>[]
  /** What is allowed, but is seldom meant. */
  warnings: Violation<RunMapWarning>[]
}

/** The steps that a refusal has and that are not used where counting has the answer already. */
const SPARED_SHARE = 3 / 4

/** Counting may blame more options than clash, or miss one, so the solver is asked for the fewest. */
function sharpen(spec: FullSpec, plain: Fault[]): Fault[] {
  const isOffGrid = ['fixed-row', 'row-plan', 'endpoints'].includes(plain[0].rule)
  if (isOffGrid || !fitsExactSearch(spec)) return plain
  const spent = SPARED_SHARE * budgetFor('refusal', spec).steps
  return clashOf({ spec }, { status: 'impossible', spent }, plain)
}

/**
 * Tells whether options can be met, names the fewest rules that clash if not, and warns of likely
 * slips. It is for tools and tests: it can take a second or two, and always gives the same answer.
 *
 * @param options - Anything: an object, or the JSON text of one.
 * @throws `invalid-options` with every fault; `limit-exceeded`. Never `unsatisfiable`.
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
  const warnings = warningsOnNames(spec)
  const plain = explainClashes(spec)
  if (plain.length > 0) return { status: 'impossible', clash: sharpen(spec, plain), warnings }
  const fallback = findFallback(spec)
  if ('map' in fallback)
    return { status: 'possible', clash: [], warnings: [...warnings, ...warningsOnMaps(spec)] }
  const { status } = fallback
  return { status, clash: status === 'impossible' ? clashOf({ spec }, fallback) : [], warnings }
}
