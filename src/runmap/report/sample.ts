import { readArgument } from '../../core/read'
import { fields, leaf, optional, size } from '../../core/shape'
import { keyOf } from '../../rng/key'
import { findFallback, findRunMap } from '../find'
import { MAX_SAMPLE_SEEDS } from '../limits'
import type { RunMapOptions } from '../options/definition'
import type { UnknownNames } from '../options/unknown-names'
import { faultsOfFailure } from '../refusal/unsatisfiable'
import { readSpec } from '../resolve'
import type { BuiltInType } from '../types'
import { MapSample } from './sample-maps'
import type { RunMapReport, SampleOptions, SeedFailure } from './sample-types'

const SAMPLE_SHAPE = fields(
  {
    seeds: size(1, MAX_SAMPLE_SEEDS),
    onProgress: optional(
      leaf<SampleOptions['onProgress']>('a function', (input) => typeof input === 'function'),
    ),
  },
  'option',
)

/**
 * Generates the maps of seeds 0, 1, 2 and so on, and returns statistics about them. Use it to tune
 * options, and assert `neverFails` in your tests. Tight rules make each seed slow, so start with a
 * few.
 *
 * @param options - An object, or a JSON string. For a string or `any`, the type names are `string`.
 * @throws `invalid-options` for invalid options.
 * @throws `unsatisfiable` if counting shows that rules clash. If only the search shows it, the
 * report has `neverFails: false` instead.
 * @throws `invalid-argument` for an invalid `sample`.
 * @throws `limit-exceeded` if an option or `seeds` is past its limit.
 *
 * @example
 * ```ts
 * import { PRESETS, sampleRunMaps } from 'rulesmith/runmap'
 *
 * const report = sampleRunMaps(PRESETS.spire, { seeds: 200 })
 * console.log(report.neverFails, report.routes.median, report.types.shop?.counts)
 * ```
 */
export function sampleRunMaps<K extends string = never, F extends string = never, Options = never>(
  options: RunMapOptions<K, F> | Extract<Options, string> | undefined,
  sample: SampleOptions<NoInfer<K | F | BuiltInType | UnknownNames<Options>>>,
): RunMapReport<K | F | BuiltInType | UnknownNames<Options>>
export function sampleRunMaps(options: unknown, sample: SampleOptions): RunMapReport {
  const spec = readSpec(options)
  const { seeds, onProgress } = readArgument(SAMPLE_SHAPE, sample, 'sample')
  const fallback = findFallback(spec)
  const neverFails = 'map' in fallback
  const faults = neverFails ? [] : faultsOfFailure({ spec }, fallback)
  const maps = new MapSample(spec)
  const failures: SeedFailure[] = []
  const reserveSeeds: number[] = []
  let done = 0
  const report = (): RunMapReport => ({
    seeds: done,
    failures: [...failures],
    neverFails,
    reserveSeeds: [...reserveSeeds],
    ...maps.figures(),
  })
  for (let seed = 0; seed < seeds; seed++) {
    const found = findRunMap(spec, keyOf(seed))
    if ('map' in found) {
      if (found.isFallback) reserveSeeds.push(seed)
      maps.add(found.map)
    } else {
      failures.push({ seed, violations: faults.map((fault) => ({ ...fault })) })
    }
    done++
    onProgress?.(done, report)
  }
  return report()
}
