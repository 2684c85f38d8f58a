import { keyOf } from '../rng/key'
import type { Seed } from '../rng/types'
import { findRunMap } from './find'
import type { RunMapOptions } from './options/definition'
import type { UnknownNames } from './options/unknown-names'
import { failUnsatisfiable } from './refusal/unsatisfiable'
import { readSpec } from './resolve'
import { addLocks } from './spec/locks'
import type { BuiltInType, RunMap } from './types'

/**
 * Generates a run map. Every map is checked against {@link RULES} before it is returned.
 *
 * The same seed and options give the same map within one minor version of the library. A later
 * version can give another map, so save the map and not only its seed.
 *
 * Whether the options give a map does not depend on the seed: if one seed works, all seeds work. To
 * decide this, the first call with new options also generates a **fallback map**, so it takes two
 * to five times as long as later calls. The result is cached for resolved options, and for the last
 * 64 other sets of options. If the search fails for one seed, that seed gets a variation of the
 * fallback map.
 *
 * @param options - An object, or a JSON string. TypeScript infers the type names from an object.
 * For a string or `any`, they are `string`. If you generate many maps, call
 * {@link resolveRunMapOptions} once and pass its result.
 * @throws `invalid-options` with a violation for each mistake in the options.
 * @throws `invalid-argument` for an invalid seed.
 * @throws `limit-exceeded` if an option is past its limit.
 * @throws `unsatisfiable` if no map was found. If the error's `status` is `impossible`, its
 * `violations` are the rules that clash. If it is `undecided`, the search reached its step limit
 * and a map may still exist. This error can take seconds.
 *
 * @example
 * ```ts
 * import { generateRunMap, runMapToText } from 'rulesmith/runmap'
 *
 * const map = generateRunMap('2026-01-01', {
 *   types: { tavern: { count: [2, 3] }, shop: { count: 2, rowGap: 3 } },
 *   fixedRows: { '-1': 'boss' },
 *   routes: [{ types: ['tavern'], min: 1 }],
 * })
 * console.log(runMapToText(map))
 * ```
 */
export function generateRunMap<K extends string = never, F extends string = never, Options = never>(
  seed: Seed,
  options?: RunMapOptions<K, F> | Extract<Options, string>,
): RunMap<K | F | BuiltInType | UnknownNames<Options>>
export function generateRunMap(seed: Seed, options?: unknown): RunMap {
  const spec = readSpec(options)
  const found = findRunMap(spec, keyOf(seed))
  if (!('map' in found)) failUnsatisfiable({ spec }, found)
  addLocks(spec, found.map)
  return found.map
}
