import { deepFreeze } from '../../core/data'
import { fail, failOn } from '../../core/errors'
import { type IntRange, toRange } from '../../core/range'
import { readOptions } from '../../core/read'
import { MAX_EXACT_ROWS } from '../limits'
import { findClashes } from './clashes'
import { checkConsistency } from './consistency'
import { DEFAULT_OPTIONS } from './defaults'
import { checkRowsExist } from './idle'
import { mergeLayer } from './merge'
import { type Rulebook, rulebookOf } from './rulebook'
import { exactOptionPaths } from './search-choice'
import { OPTIONS_SHAPE } from './shape'
import type { AnyRouteRule, ResolvedRunMapOptions, RouteRule, TypeNameOf } from './types'

/** The rulebook of each object that `resolveRunMapOptions` gave out. They are frozen, so it holds. */
const resolved = new WeakMap<object, Rulebook>()
/** Stands for options that were left out, so that the defaults are worked out only once. */
const NO_OPTIONS = {}

function complete(input: unknown): ResolvedRunMapOptions {
  const merged = mergeLayer(DEFAULT_OPTIONS, readOptions(OPTIONS_SHAPE, input))
  merged.perRow = toRange(merged.perRow as IntRange)
  merged.starts = toRange(merged.starts as IntRange)
  const options = merged as ResolvedRunMapOptions
  checkConsistency(options)
  return options
}

/** Checks and completes options, but for what depends on the size of the map. */
export function readRunMapOptions(input: unknown = NO_OPTIONS): ResolvedRunMapOptions {
  return resolved.get(input as object)?.options ?? complete(input)
}

/** The rulebook for a map that has a size of its own. It looks for no clash. */
export function readRulebookFor(cols: number, rows: number, input: unknown = NO_OPTIONS): Rulebook {
  const known = resolved.get(input as object)
  const fits = known?.cols === cols && known.rows === rows
  return fits ? known : rulebookOf(readRunMapOptions(input), cols, rows)
}

/** Throws `limit-exceeded` if the options need the exact search on a map too long for it. */
export function checkExactLimit({ search, rows, options }: Rulebook): void {
  if (search === 'quick' || rows <= MAX_EXACT_ROWS) return
  const [cause = 'search'] = exactOptionPaths(options)
  const message = `rows: ${rows} is past the limit of ${MAX_EXACT_ROWS} for the exact search, which ${cause} asks for: use several shorter maps`
  fail('limit-exceeded', message, { path: 'rows' })
}

/** The rulebook for a map of the options' own size. Throws if it plainly cannot be kept. */
export function readRulebook(input: unknown = NO_OPTIONS): Rulebook {
  const known = resolved.get(input as object)
  if (known) return known
  const options = complete(input)
  const book = rulebookOf(options, options.cols, options.rows)
  checkExactLimit(book)
  checkRowsExist(book)
  failOn('unsatisfiable', findClashes(book))
  if (input === NO_OPTIONS) resolved.set(NO_OPTIONS, book)
  return book
}

/**
 * Checks options and fills in the defaults. The result is frozen, and calls that are given it skip
 * the checks, which take longer than making a map: resolve once, and generate many times.
 *
 * Its `routes` are typed as {@link AnyRouteRule} if the type of `options` shows a rule with `weights`,
 * and otherwise as {@link RouteRule}. In options from a file, look for `weights` before reading `types`.
 *
 * @param options - Anything: an object, or the JSON text of one.
 * @throws `invalid-options` with every fault; `limit-exceeded`; `unsatisfiable` for rules that
 * plainly clash.
 *
 * @example
 * ```ts
 * import { generateRunMap, resolveRunMapOptions } from 'rulesmith/runmap'
 *
 * const options = resolveRunMapOptions('{ "rows": 20, "types": { "shop": { "count": 2 } } }')
 * console.log(options.cols, generateRunMap(1, options).rows)
 * ```
 */
export function resolveRunMapOptions<const Options = undefined>(
  options?: Options,
): ResolvedRunMapOptions<
  TypeNameOf<Options>,
  [NonNullable<Options>] extends [{ routes?: readonly (infer Rule)[] | undefined }]
    ? [Extract<Rule, { weights: object }>] extends [never]
      ? RouteRule<TypeNameOf<Options>>
      : AnyRouteRule<TypeNameOf<Options>>
    : RouteRule<TypeNameOf<Options>>
>
export function resolveRunMapOptions(options?: unknown): ResolvedRunMapOptions {
  const book = readRulebook(options)
  resolved.set(deepFreeze(book.options), book)
  return book.options
}
