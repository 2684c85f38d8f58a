import { checkLimit } from '../../core/arguments'
import { deepFreeze } from '../../core/data'
import { type ErrorCode, failOn, RulesmithError } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import { readOptions } from '../../core/read'
import { rulesetOf } from '../growth/table'
import { DEFAULT_OPTIONS } from '../options/defaults'
import { type GivenOptions, mergeOptions, type ReportOption } from '../options/merge'
import { MAX_ENTRIES, OPTIONS_SHAPE } from '../options/shape'
import {
  areDefaultMilestones,
  chosenMilestones,
  mostSpawned,
  spawnForMilestones,
  withSpawns,
} from '../options/spawn'
import type { FeatureSpawn, KindsIn, ResolvedTileMapOptions } from '../options/types'
import { checkStart } from './check-start'
import { checkEffects, type Merge } from './effects'

/** Throws `code` with every fault that `check` reports, each under `root`. */
export function failOnOptions(
  code: ErrorCode,
  root: string,
  check: (report: ReportOption) => void,
): void {
  const faults = collectFaults((report) =>
    check((path, message) =>
      report({ rule: code, message: `${root}${path}: ${message}`, path: root + path }),
    ),
  )
  failOn(code, faults)
}

/** Reads the level of complete options. For a faulty one it throws `code`, with paths under `root`. */
function checkLevel(options: ResolvedTileMapOptions, code: ErrorCode, root: string): void {
  try {
    rulesetOf(options)
  } catch (error) {
    if (!(error instanceof RulesmithError && error.code === 'invalid-options')) throw error
    failOn(
      code,
      error.violations.map((fault) => ({
        ...fault,
        rule: code,
        message: root + fault.message,
        path: root + fault.path,
      })),
    )
  }
}

/** Completes the options that a save or a snapshot holds. They mean just what they say. */
export function storedOptions(
  stored: GivenOptions,
  code: ErrorCode,
  root = '',
): ResolvedTileMapOptions {
  let options = DEFAULT_OPTIONS
  failOnOptions(code, root, (report) => {
    options = mergeOptions(stored, DEFAULT_OPTIONS, root, report)
  })
  checkLevel(options, code, root)
  return deepFreeze(options)
}

/** Lifts the defaults that would hold back the caller's own caps and milestones, or add to a level. */
function withDefaultsLifted({ given, base, options }: Merge): ResolvedTileMapOptions {
  const features = { ...options.features }
  const spawns = new Map<string, FeatureSpawn>()
  for (let [name, rule] of Object.entries(features)) {
    if (!rule) continue
    const own = given.features?.[name] || {}
    if (!own.spawn && !given.phases?.some((phase) => phase.spawns[name])) {
      const spawn = spawnForMilestones(options.phases, name, chosenMilestones(name, own))
      if (spawn) spawns.set(name, spawn)
    } else if (
      !own.milestones &&
      areDefaultMilestones(name, rule.milestones) &&
      mostSpawned(options.phases, name) > mostSpawned(DEFAULT_OPTIONS.phases, name)
    ) {
      rule = { ...rule, milestones: [] }
    }
    if (given.start && !base.start && !own.initial) rule = { ...rule, initial: [0, 0] }
    features[name] = rule
  }
  const phases = withSpawns(options.phases, spawns)
  checkLimit('phases', phases.length, MAX_ENTRIES, 'entries, with those that milestones add,')
  return { ...options, features, phases }
}

/** Leaves out a game's own kinds that were dropped, and its slots that no building takes now. */
function withoutDropped(options: ResolvedTileMapOptions): ResolvedTileMapOptions {
  const taken = Object.values(options.buildings).map((rule) => rule !== false && rule.slot)
  const kept = (option: 'features' | 'buildings' | 'slots'): never =>
    Object.fromEntries(
      Object.entries(options[option]).filter(
        ([name, rule]) =>
          name in DEFAULT_OPTIONS[option] || (option === 'slots' ? taken.includes(name) : rule),
      ),
    ) as never
  return {
    ...options,
    features: kept('features'),
    buildings: kept('buildings'),
    slots: kept('slots'),
  }
}

/** Reads a caller's options, and merges them into `base`. Throws `invalid-options`. */
export function callersOptions(input: unknown, base = DEFAULT_OPTIONS): ResolvedTileMapOptions {
  const given = readOptions(OPTIONS_SHAPE, input)
  let options = base
  failOnOptions('invalid-options', '', (report) => {
    options = withDefaultsLifted({ given, base, options: mergeOptions(given, base, '', report) })
    checkEffects({ given, base, options }, report)
  })
  failOnOptions('invalid-options', '', (report) => checkStart(rulesetOf(options), given, report))
  // A save keeps every name that it has had.
  return deepFreeze(base === DEFAULT_OPTIONS ? withoutDropped(options) : options)
}

/**
 * Checks options, given as an object or as JSON text, and fills in the defaults.
 *
 * @throws `invalid-options` with every fault; `limit-exceeded` for a size past its limit.
 *
 * @example
 * ```ts
 * import { resolveTileMapOptions, TileMap } from 'rulesmith/tilemap'
 *
 * const options = resolveTileMapOptions('{ "depth": [2, 3], "slots": { "tower": 20 } }')
 * console.log(new TileMap(1, options).options.slots)
 * ```
 */
export function resolveTileMapOptions<const Options = undefined>(
  options?: Options,
): ResolvedTileMapOptions<
  KindsIn<Options, 'features'>,
  KindsIn<Options, 'buildings'>,
  KindsIn<Options, 'grounds'>
>
export function resolveTileMapOptions(options?: unknown): ResolvedTileMapOptions {
  if (options === undefined) return DEFAULT_OPTIONS
  return callersOptions(options)
}
