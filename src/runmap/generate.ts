import { keyOf } from '../rng/key'
import type { Seed } from '../rng/types'
import { findRunMap } from './find'
import type { RunMapOptions } from './options/definition'
import { failUnsatisfiable } from './refusal/unsatisfiable'
import { readSpec } from './resolve'
import { addLocks } from './spec/locks'
import type { BuiltInType, RunMap } from './types'

/**
 * Makes a run map: places its locations, assigns their types, connects them, and checks the result
 * against every rule in {@link RULES}. One seed and one set of options always give one map.
 *
 * @throws `invalid-options` with every fault; `limit-exceeded`; `invalid-argument` for a bad seed;
 * `unsatisfiable` with the rules that clash and a way out. Its message starts with `undecided` if
 * the search only ran out of steps.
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
export function generateRunMap<K extends string = never, F extends string = never>(
  seed: Seed,
  options?: RunMapOptions<K, F>,
): RunMap<K | F | BuiltInType>
export function generateRunMap(seed: Seed, options?: unknown): RunMap {
  const spec = readSpec(options)
  const found = findRunMap(spec, keyOf(seed))
  if (!('map' in found)) failUnsatisfiable({ spec }, found)
  addLocks(spec, found.map)
  return found.map
}
