import * as fc from 'fast-check'
import {
  type BuiltInType,
  generateRunMap,
  type RouteRule,
  RulesmithError,
  type RunMap,
  type RunMapOptions,
  resolveRunMapOptions,
  type SearchKind,
  sampleRunMaps,
  type TypeRule,
} from 'rulesmith/runmap'
import { failArgument } from '../core/arguments'
import { isRecord } from '../core/data'
import type { IntRange } from '../core/range'
import { anySeed } from './seed'

const PLACED_TYPES = ['elite', 'tavern', 'event'] as const

function whole(min: number, max: number): fc.Arbitrary<number> {
  return fc.integer({ min, max })
}

function percent(max = 100): fc.Arbitrary<number> {
  return fc.nat(max).map((hundredths) => hundredths / 100)
}

function rangeOf(item: fc.Arbitrary<number>): fc.Arbitrary<IntRange> {
  return fc.tuple(item, item).map(([a, b]) => [Math.min(a, b), Math.max(a, b)])
}

/** Generates a plain object with any subset of these fields. Shrinks towards `{}`. */
function someOf<T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }): fc.Arbitrary<Partial<T>> {
  const entries = Object.entries<fc.Arbitrary<unknown>>(model).map(([key, value]) =>
    fc.oneof(
      { withCrossShrink: true },
      fc.constant([]),
      value.map((chosen) => [[key, chosen]]),
    ),
  )
  return fc.tuple(...entries).map((chosen) => Object.fromEntries(chosen.flat()))
}

function anyTypeRule(): fc.Arbitrary<TypeRule> {
  const other = fc.constantFrom(...PLACED_TYPES)
  const limits = {
    priority: whole(0, 50),
    rows: fc.tuple(whole(1, 2), whole(-3, -2)),
    maxPerRow: whole(1, 2),
    wideRow: whole(4, 8),
    rowGap: whole(0, 2),
    rowGapFrom: whole(0, 20),
    notAdjacentTo: fc.uniqueArray(other, { maxLength: 2 }),
    prefer: someOf({
      band: rangeOf(percent()),
      after: fc.record(
        { type: other, rows: whole(1, 3), reachable: fc.boolean() },
        { noNullPrototype: true },
      ),
    }),
  }
  const targetShare = fc.oneof(
    percent(20).map((share) => ({ share })),
    percent().map((rowShare) => ({ rowShare })),
  )
  const amount = fc.oneof(
    rangeOf(whole(0, 2)).map((count) => ({ count })),
    fc
      .tuple(targetShare, someOf({ everyRows: whole(5, 8) }))
      .map(([one, every]) => ({ ...one, ...every })),
  )
  return fc.tuple(amount, someOf(limits)).map(([how, where]) => ({ ...how, ...where }))
}

function anyRouteRule(): fc.Arbitrary<RouteRule> {
  return fc.oneof(
    whole(1, 2).map((max) => ({ types: ['elite'], max })),
    whole(4, 7).map((maxStreak) => ({ types: ['combat', 'elite'], maxStreak })),
    whole(1, 2).map((maxStreak) => ({ types: ['event', 'tavern'], maxStreak })),
    whole(1, 3).map((min) => ({ types: ['combat'], min })),
    fc.constant({ types: ['event', 'tavern'], min: 1 }),
    fc.constant({ types: ['tavern'], min: 1, max: 2 }),
  )
}

/** Options that are generated one by one may conflict, or leave one of them without effect. */
function neverFails(options: RunMapOptions): boolean {
  try {
    return sampleRunMaps(options, { seeds: 1 }).neverFails
  } catch (error) {
    if (error instanceof RulesmithError && error.code !== 'limit-exceeded') return false
    throw error
  }
}

function anyQuickOptions(): fc.Arbitrary<RunMapOptions> {
  const rest = someOf({
    perRow: fc.tuple(whole(2, 4), whole(0, 6)).map(([min, more]): IntRange => [min, min + more]),
    starts: rangeOf(whole(1, 3)),
    extraPaths: percent(),
    types: someOf({
      elite: someOf({ count: rangeOf(whole(0, 2)), rowGap: whole(0, 2) }),
      tavern: someOf({ count: rangeOf(whole(2, 4)), maxPerRow: whole(1, 2) }),
      event: someOf({ rowShare: percent(), everyRows: whole(2, 5), wideRow: whole(4, 8) }),
      shop: anyTypeRule(),
      mystery: anyTypeRule(),
    }),
    fixedRows: someOf({
      4: fc.constantFrom('treasure', 'tavern', 'combat'),
      '-1': fc.constant('boss'),
    }),
    routes: fc.array(anyRouteRule(), { maxLength: 2 }),
  })
  return fc
    .tuple(whole(8, 24), whole(3, 12), rest)
    .map(([rows, cols, others]) => ({ rows, cols, ...others }) as RunMapOptions)
    .filter((options) => neverFails({ ...options, search: 'quick' }))
}

function anyExactRouteRule(): fc.Arbitrary<RouteRule> {
  return fc.oneof(
    whole(5, 7).map((last): RouteRule => ({ types: ['shop'], min: 1, rows: [1, last] })),
    whole(1, 3).map((gap) => ({ types: ['shop', 'tavern'], gap })),
    whole(2, 4).map((within) => ({ types: ['tavern'], after: ['elite'], within })),
    whole(1, 4).map((min) => ({ weights: { combat: 1, elite: 3, tavern: -1 }, min, max: min + 6 })),
    fc.constant({ types: ['elite'], max: 0, some: true }),
    anyRouteRule(),
  )
}

function anyRowPlan(): fc.Arbitrary<RunMapOptions['rowPlan']> {
  const size = rangeOf(whole(1, 3))
  const oneOf = fc.subarray(['shop', 'tavern', 'treasure'], { minLength: 1 })
  const repeating = fc.tuple(size, someOf({ oneOf, every: whole(3, 5) }))
  return someOf({
    0: size.map((size) => ({ size })),
    3: repeating.map(([size, rest]) => ({ size, ...rest })),
    '-2': fc
      .oneof(
        oneOf,
        whole(1, 5).map((tavern) => ({ tavern, treasure: 1 })),
      )
      .map((oneOf) => ({ oneOf })),
    '-1': fc.constant({ size: [1, 2], oneOf: ['boss'] } as const),
  })
}

function anyExactOptions(): fc.Arbitrary<RunMapOptions> {
  const paths = fc.oneof(
    someOf({
      starts: rangeOf(whole(1, 3)),
      extraPaths: percent(),
      crossings: fc.boolean(),
      perRow: whole(3, 5).map((max): IntRange => [1, max]),
    }),
    fc.tuple(whole(2, 6), fc.boolean()).map(([walks, crossings]) => ({ walks, crossings })),
    rangeOf(whole(1, 3)).map((exits) => ({ exits, crossings: true })),
  )
  const shop = someOf({
    notAfter: fc.subarray(['shop', ...PLACED_TYPES]),
    needs: fc.constantFrom<TypeRule['needs']>('event', { item: 'coin' }),
  })
  const rest = someOf({
    rowPlan: anyRowPlan(),
    defaultInRow: fc.boolean(),
    maxCorridor: whole(2, 5),
    forks: fc.constantFrom('any', 'mixed', 'distinct'),
    routes: fc.oneof(
      fc.array(anyExactRouteRule(), { maxLength: 2 }),
      someOf({ first: anyExactRouteRule(), second: anyExactRouteRule() }),
    ),
  })
  return fc
    .tuple(whole(8, 13), whole(3, 7), paths, shop, rest)
    .map(([rows, cols, paths, shop, rest]): RunMapOptions => {
      const types = { tavern: { count: [2, 4] }, shop: { count: [1, 4], ...shop } } as const
      return { search: 'exact', rows, cols, types, ...paths, ...rest }
    })
    .filter(neverFails)
}

/**
 * Generates options for `generateRunMap` that give a map for every seed.
 *
 * By default they are for the quick search, with up to 24 rows by 12 columns. Some have a `shop`
 * type, a `mystery` type, fixed rows or route rules. They shrink towards the default options on 8
 * rows by 3 columns.
 *
 * With `{ search: 'exact' }` they have up to 13 rows by 7 columns. They may also use `walks`,
 * `rowPlan`, `exits`, `crossings`, `forks`, `maxCorridor`, rows with one location, locks, and every
 * kind of route rule.
 *
 * @throws `invalid-argument` if `settings` is not an object, or `search` is not `quick` or `exact`.
 *
 * @example
 * ```ts
 * import * as fc from 'fast-check'
 * import { anyRunMapOptions, anySeed } from 'rulesmith/arbitraries'
 * import { generateRunMap, routeStats } from 'rulesmith/runmap'
 *
 * await fc.assert(
 *   fc.property(anySeed(), anyRunMapOptions(), (seed, options) => {
 *     return routeStats(generateRunMap(seed, options)).count >= 2
 *   }),
 * )
 * ```
 */
export function anyRunMapOptions(
  settings: {
    /** The search that the options are for. Default: `'quick'`. */
    search?: SearchKind | undefined
  } = {},
): fc.Arbitrary<RunMapOptions> {
  if (!isRecord(settings)) failArgument('settings', 'an object', settings)
  const { search = 'quick' } = settings
  if (search === 'quick') return anyQuickOptions()
  return search === 'exact'
    ? anyExactOptions()
    : failArgument('settings.search', '"quick" or "exact"', search)
}

/**
 * Generates a run map from the given options and any seed. Without options, it uses the default
 * rules on 5 to 30 rows by 3 to 12 columns, and shrinks towards 5 rows by 3 columns.
 *
 * @throws `invalid-options`, `limit-exceeded` or `unsatisfiable`, as `generateRunMap` does. If only
 * some seeds fail, the error is thrown later, while the property runs.
 *
 * @example
 * ```ts
 * import * as fc from 'fast-check'
 * import { anyRunMap } from 'rulesmith/arbitraries'
 * import { PRESETS, routeStats } from 'rulesmith/runmap'
 *
 * await fc.assert(fc.property(anyRunMap(PRESETS.fair), (map) => routeStats(map).types.tavern?.min !== 0))
 * ```
 */
export function anyRunMap<K extends string = never, F extends string = never>(
  options?: RunMapOptions<K, F>,
): fc.Arbitrary<RunMap<K | F | BuiltInType>>
export function anyRunMap(options?: RunMapOptions): fc.Arbitrary<RunMap> {
  const anyOptions: fc.Arbitrary<RunMapOptions> =
    options === undefined
      ? fc.record({ rows: whole(5, 30), cols: whole(3, 12) })
      : fc.constant(resolveRunMapOptions(options))
  return fc.tuple(anyOptions, anySeed()).map(([chosen, seed]) => generateRunMap(seed, chosen))
}
