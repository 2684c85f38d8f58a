import type { Violation } from '../core/violation'
import { checkShape } from './model/read-map'
import type { RunMapOptions } from './options/definition'
import { readSpecFor } from './resolve'
import { ALL_RULES, faultsOf } from './rules/apply'
import type { RunMapRule } from './rules/table'
import type { RunMap } from './types'

/**
 * Returns a violation for each place where a map breaks a rule, or an empty array. Use it for a map
 * that was edited or that came from elsewhere. {@link generateRunMap} checks its own maps.
 *
 * - The size comes from the map. `cols` and `rows` in the options are ignored.
 * - A violation has `rule` and `message`, and `row`, `col`, `type` and `path` where they apply.
 *   `path` names the option, such as `routes[0].min`.
 * - The rule can be any of {@link RULES} except `unknown-location`.
 * - The array has at most 1,000 violations. If there are more, the last one has `more: true`.
 * - A path that skips a row breaks `path-step`. The other rules ignore that path.
 * - The map's own locks are checked. If it has none, it is checked as if it had the locks that the
 *   options give to its types.
 *
 * @param options - The rules to check, as an object or a JSON string. Without it, the map is
 * checked against the defaults.
 * @throws `invalid-argument` if a field of `map` is missing or has the wrong type.
 * @throws `invalid-options` for invalid options.
 * @throws `limit-exceeded` if the map is too large, or if checking a route rule with `some` takes
 * more than 1,000,000 states.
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
  options?: RunMapOptions<K, F> | string,
): Violation<RunMapRule>[] {
  checkShape(map)
  return faultsOf(ALL_RULES, readSpecFor(map.cols, map.rows, options), map)
}
