import { deepFreeze } from '../../core/data'
import { type ErrorCode, failOn } from '../../core/errors'
import { collectFaults } from '../../core/faults'
import { readOptions } from '../../core/read'
import { rulesetOf } from '../growth/table'
import { withCode } from '../level/faults'
import { DEFAULT_OPTIONS } from '../options/defaults'
import { isSame } from '../options/json'
import { type GivenOptions, mergeOptions, type ReportOption } from '../options/merge'
import { OPTIONS_SHAPE } from '../options/shape'
import type { KindsIn, ResolvedTileMapOptions } from '../options/types'
import { checkStart } from './check-start'
import { checkEffects } from './effects'
import { withDefaultsLifted } from './lift-defaults'

/**
 * Options that the library has resolved. They are accepted again unchecked, even those of an old
 * save.
 */
const complete = /* @__PURE__ */ new WeakSet<object>()

export function markResolved(options: ResolvedTileMapOptions): ResolvedTileMapOptions {
  complete.add(options)
  return options
}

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

/**
 * Completes the options that a save or a snapshot holds. No defaults are adjusted, as they are for
 * a caller.
 */
export function storedOptions(
  stored: GivenOptions,
  code: ErrorCode,
  root = '',
): ResolvedTileMapOptions {
  let options = DEFAULT_OPTIONS
  failOnOptions(code, root, (report) => {
    options = mergeOptions(stored, DEFAULT_OPTIONS, root, report)
  })
  withCode(code, root, () => rulesetOf(options))
  return markResolved(deepFreeze(options))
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

/** What is new in a caller's options. A run keeps what it was saved with, even if that has no effect. */
function newIn(given: object, base: object): GivenOptions {
  const entries = Object.entries(given).filter(
    ([key, value]) => !isSame(value, (base as never)[key]),
  )
  return Object.fromEntries(entries)
}

/** Reads a caller's options, and merges them into `base`. Throws `invalid-options`. */
export function callersOptions(input: unknown, base = DEFAULT_OPTIONS): ResolvedTileMapOptions {
  const given = readOptions(OPTIONS_SHAPE, input)
  const added = base === DEFAULT_OPTIONS ? given : newIn(given, base)
  let options = base
  failOnOptions('invalid-options', '', (report) => {
    options = withDefaultsLifted({ given, base, options: mergeOptions(given, base, '', report) })
    checkEffects({ given: added, base, options }, report)
  })
  failOnOptions('invalid-options', '', (report) => checkStart(rulesetOf(options), added, report))
  // A save keeps every name that it has had.
  const mayDrop = base === DEFAULT_OPTIONS && (given.features || given.buildings)
  return markResolved(deepFreeze(mayDrop ? withoutDropped(options) : options))
}

/**
 * Checks options, and returns a frozen copy with the defaults filled in. It takes an object or a
 * JSON string. The string can have comments and trailing commas.
 *
 * @throws `invalid-options`, with a violation for each mistake. `limit-exceeded` for a size above
 * its limit.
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
  if (complete.has(options as object)) return options as ResolvedTileMapOptions
  return callersOptions(options)
}
