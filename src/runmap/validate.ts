import type { Violation } from '../core/violation'
import { checkShape } from './model/read-map'
import type { RunMapOptions } from './options/definition'
import { readSpecFor } from './resolve'
import { ALL_RULES, faultsOf } from './rules/apply'
import type { RunMapRule } from './rules/table'
import type { RunMap } from './types'

/**
 * Lists every rule that a map breaks, with where. It is for maps that were edited or came from
 * elsewhere: {@link generateRunMap} has checked its own. The size comes from the map, whatever
 * `cols` and `rows` the options give. Any rule of {@link RULES} but `unknown-location` may appear.
 * The list stops at 1,000 violations, and its last one then has `more: true`.
 *
 * @throws `invalid-argument` if `map` lacks the fields of one; `invalid-options`; `limit-exceeded`.
 *
 * @example
 * ```ts
 * import { generateRunMap, validateRunMap } from 'rulesmith/runmap'
 *
 * const map = generateRunMap(1)
 * for (const location of map.locations) if (location.row === 1) location.type = 'elite'
 * console.log(validateRunMap(map).map((violation) => violation.message))
 * ```
 */
export function validateRunMap<K extends string = never, F extends string = never>(
  map: RunMap,
  options?: RunMapOptions<K, F>,
): Violation<RunMapRule>[] {
  checkShape(map)
  return faultsOf(ALL_RULES, readSpecFor(map.cols, map.rows, options), map)
}
