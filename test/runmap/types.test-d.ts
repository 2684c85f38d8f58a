import type fc from 'fast-check'
import { anyRunMap } from 'rulesmith/arbitraries'
import {
  assignLocationTypes,
  BUILT_IN_TYPES,
  type BuiltInType,
  checkRoute,
  dealVariants,
  editRunMap,
  generateRunMap,
  type MapLocation,
  mergeRunMapOptions,
  nextLocations,
  PRESETS,
  type ResolvedRunMapOptions,
  type RouteRule,
  type RunMap,
  type RunMapOptions,
  type RunMapReport,
  reachableFrom,
  resolveRunMapOptions,
  restoreRunMap,
  retypeRunMap,
  type routeStats,
  sampleRunMaps,
  type TypeNameOf,
  validateRunMap,
} from 'rulesmith/runmap'
import { expectTypeOf, test } from 'vitest'

type Spire = BuiltInType | 'shop' | 'treasure' | 'boss'

test("a map's type names are inferred from its options", () => {
  expectTypeOf(generateRunMap(1)).toEqualTypeOf<RunMap<BuiltInType>>()
  expectTypeOf(generateRunMap(1, { rows: 9 })).toEqualTypeOf<RunMap<BuiltInType>>()
  expectTypeOf(generateRunMap(1, PRESETS.fair)).toEqualTypeOf<RunMap<BuiltInType>>()
  expectTypeOf(generateRunMap(1, PRESETS.spire)).toEqualTypeOf<RunMap<Spire>>()
  expectTypeOf(anyRunMap(PRESETS.spire)).toEqualTypeOf<fc.Arbitrary<RunMap<Spire>>>()
  const map = generateRunMap(1, {
    defaultType: 'fight',
    types: {
      shop: {
        count: [1, 2],
        notAdjacentTo: ['boss', 'elite'],
        prefer: { after: { type: 'treasure' } },
      },
      event: false,
    },
    fixedRows: { 8: 'treasure', '-1': 'boss', 3: false },
    routes: [{ types: ['shop', 'fight'], min: 1 }],
  })
  expectTypeOf(map).toEqualTypeOf<RunMap<Spire | 'fight'>>()
})

test('a misspelt option or type does not compile', () => {
  // @ts-expect-error
  generateRunMap(1, { colums: 7 })
  // @ts-expect-error
  generateRunMap(1, { types: { shop: { count: 1, rowgap: 1 } } })
  // @ts-expect-error
  generateRunMap(1, { types: { shop: { count: 1, notAdjacentTo: ['elit'] } } })
  // @ts-expect-error
  generateRunMap(1, { types: { shop: { count: 1, prefer: { after: { type: 'boss' } } } } })
  // @ts-expect-error
  generateRunMap(1, { routes: [{ types: ['tavrn'], min: 1 }] })
  // @ts-expect-error
  validateRunMap(generateRunMap(1), { routes: [{ types: ['tavrn'], min: 1 }] })
  // @ts-expect-error
  mergeRunMapOptions(PRESETS.spire, { routes: [{ types: ['shp'], min: 1 }] })
  // @ts-expect-error
  mergeRunMapOptions(PRESETS.spire, { row: 9 })
})

test('the names in oneOf are inferred, and the rules that name types are checked', () => {
  const options = {
    rowPlan: { 1: { oneOf: ['card', 'altar'], every: 3 }, 2: { size: [1, 2] }, 3: false },
    types: { elite: { notAfter: ['card'] } },
    routes: [
      { weights: { altar: -1, elite: 3 }, max: 4, some: true },
      { types: ['tavern'], after: ['altar'], within: 2, rows: [1, 6] },
    ],
  } as const
  type Names = BuiltInType | 'card' | 'altar'
  expectTypeOf<TypeNameOf<typeof options>>().toEqualTypeOf<Names>()
  expectTypeOf(generateRunMap(1, options)).toEqualTypeOf<RunMap<Names>>()
  expectTypeOf(generateRunMap(1, resolveRunMapOptions(options))).toEqualTypeOf<RunMap<Names>>()
  expectTypeOf(
    generateRunMap(1, { rowPlan: { 1: { oneOf: ['card'] }, 2: { oneOf: ['altar'] } } }),
  ).toEqualTypeOf<RunMap<Names>>()
  expectTypeOf(generateRunMap(1, mergeRunMapOptions(PRESETS.spireStrict, options))).toEqualTypeOf<
    RunMap<Names | Spire>
  >()
  expectTypeOf(generateRunMap(1, PRESETS.choices)).toEqualTypeOf<RunMap<BuiltInType>>()
  expectTypeOf(generateRunMap(1, PRESETS.spireStrict)).toEqualTypeOf<RunMap<Spire>>()
  // @ts-expect-error
  generateRunMap(1, { routes: [{ weights: { elit: 2 }, max: 4 }] })
  // @ts-expect-error
  generateRunMap(1, { routes: [{ types: ['tavern'], after: ['elit'] }] })
  // @ts-expect-error
  generateRunMap(1, { types: { elite: { notAfter: ['shop'] } } })
  // @ts-expect-error
  generateRunMap(1, { forks: 'different' })
})

test('resolved options have the names of what they were given', () => {
  type BuiltIn = ResolvedRunMapOptions<BuiltInType>
  expectTypeOf(resolveRunMapOptions()).toEqualTypeOf<BuiltIn>()
  expectTypeOf(resolveRunMapOptions({ rows: 9 })).toEqualTypeOf<BuiltIn>()
  expectTypeOf(resolveRunMapOptions({ routes: [] })).toEqualTypeOf<BuiltIn>()
  expectTypeOf(resolveRunMapOptions(PRESETS.fair)).toEqualTypeOf<BuiltIn>()
  expectTypeOf(resolveRunMapOptions(mergeRunMapOptions(PRESETS.fair))).toEqualTypeOf<BuiltIn>()
  expectTypeOf(resolveRunMapOptions('{}')).toEqualTypeOf<ResolvedRunMapOptions>()
  expectTypeOf(resolveRunMapOptions(JSON.parse('{}'))).toEqualTypeOf<ResolvedRunMapOptions>()
  expectTypeOf(resolveRunMapOptions({} as unknown)).toEqualTypeOf<ResolvedRunMapOptions>()
  expectTypeOf(resolveRunMapOptions({} as RunMapOptions)).toEqualTypeOf<ResolvedRunMapOptions>()
})

test('a route rule has either types or weights', () => {
  const [rule] = resolveRunMapOptions(PRESETS.fair).routes
  expectTypeOf(rule).toEqualTypeOf<Readonly<RouteRule<BuiltInType>>>()
  // @ts-expect-error
  rule.types.join()
  if (!rule.weights) expectTypeOf(rule.types).toEqualTypeOf<readonly BuiltInType[]>()
  // @ts-expect-error
  generateRunMap(1, { routes: [{ min: 1 }] })
  // @ts-expect-error
  generateRunMap(1, { routes: [{ types: ['elite'], weights: { elite: 2 }, max: 4 }] })
})

test('a preset can be spread, and its routes added to', () => {
  const map = generateRunMap(1, {
    ...PRESETS.choices,
    types: { ...PRESETS.choices.types, shop: { count: 2 } },
    routes: [...PRESETS.choices.routes, { types: ['shop'], gap: 2 }],
  })
  expectTypeOf(map).toEqualTypeOf<RunMap<BuiltInType | 'shop'>>()
})

test('undefined may stand for any default', () => {
  generateRunMap(1, { rows: undefined, types: { elite: { count: undefined }, tavern: undefined } })
})

test('names survive merging and resolving', () => {
  const act = mergeRunMapOptions(PRESETS.spire, undefined, {
    types: { curse: { count: 1, notAdjacentTo: ['shop'] } },
    fixedRows: { 4: 'gate' },
  })
  const hard = mergeRunMapOptions(act, {
    types: { ambush: { share: 0.1 } },
    fixedRows: { 2: 'toll' },
    routes: [{ types: ['curse', 'gate'], max: 1 }],
  })
  expectTypeOf<TypeNameOf<typeof PRESETS.spire>>().toEqualTypeOf<Spire>()
  expectTypeOf(generateRunMap(1, resolveRunMapOptions({ defaultType: 'fight' }))).toEqualTypeOf<
    RunMap<BuiltInType | 'fight'>
  >()
  type Names = Spire | 'curse' | 'gate' | 'ambush' | 'toll'
  expectTypeOf(generateRunMap(1, hard)).toEqualTypeOf<RunMap<Names>>()
  expectTypeOf(generateRunMap(1, resolveRunMapOptions(hard))).toEqualTypeOf<RunMap<Names>>()
  expectTypeOf(generateRunMap(1, resolveRunMapOptions())).toEqualTypeOf<RunMap<BuiltInType>>()
  const over = mergeRunMapOptions(resolveRunMapOptions(PRESETS.spire), {
    types: { curse: { count: 1 } },
  })
  expectTypeOf(generateRunMap(1, over)).toEqualTypeOf<RunMap<Spire | 'curse'>>()
})

test('options from a file have any names', () => {
  expectTypeOf(generateRunMap(1, resolveRunMapOptions({} as unknown))).toEqualTypeOf<RunMap>()
  expectTypeOf(
    generateRunMap(1, resolveRunMapOptions({} as Record<string, unknown>)),
  ).toEqualTypeOf<RunMap>()
  expectTypeOf(
    generateRunMap(1, resolveRunMapOptions({} as string | RunMapOptions)),
  ).toEqualTypeOf<RunMap>()
  expectTypeOf(
    generateRunMap(1, resolveRunMapOptions({ perRow: [2, 3] as number[] })),
  ).toEqualTypeOf<RunMap>()
  const loose: RunMapOptions = {}
  expectTypeOf(generateRunMap(1, resolveRunMapOptions('{}'))).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, resolveRunMapOptions(JSON.parse('{}')))).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, mergeRunMapOptions(PRESETS.spire, loose))).toEqualTypeOf<RunMap>()
})

test("the client's functions keep the names", () => {
  const map = generateRunMap(1, PRESETS.spire)
  const verdict = checkRoute(map, [])
  expectTypeOf(nextLocations(map, [])).toEqualTypeOf<MapLocation<Spire>[]>()
  expectTypeOf(reachableFrom(map, 0)).toEqualTypeOf<MapLocation<Spire>[]>()
  if (verdict.ok) expectTypeOf(verdict.locations).toEqualTypeOf<MapLocation<Spire>[]>()
  expectTypeOf<keyof ReturnType<typeof routeStats<Spire>>['types']>().toEqualTypeOf<Spire>()
  const { types } = sampleRunMaps(PRESETS.spire, { seeds: 1 })
  expectTypeOf<keyof typeof types>().toEqualTypeOf<Spire>()
  expectTypeOf(restoreRunMap('')).toEqualTypeOf<RunMap>()
  expectTypeOf(restoreRunMap('', { types: ['combat', 'boss'] })).toEqualTypeOf<
    RunMap<'combat' | 'boss'>
  >()
  const [room] = assignLocationTypes([{ row: 0, col: 0, lit: true, type: 1 }], 1, PRESETS.spire)
  expectTypeOf([room.lit, room.type] as const).toEqualTypeOf<readonly [boolean, Spire]>()
})

test('a restored map gets the names of a generated one, from an array or from the options', () => {
  const options = { types: { shop: { count: 2 } }, fixedRows: { '-1': 'boss' } } as const
  const map = generateRunMap(1, options)
  expectTypeOf(map).toEqualTypeOf<RunMap<BuiltInType | 'shop' | 'boss'>>()
  expectTypeOf(restoreRunMap('', { types: [...BUILT_IN_TYPES, 'shop', 'boss'] })).toEqualTypeOf(map)
  expectTypeOf(restoreRunMap<TypeNameOf<typeof options>>('')).toEqualTypeOf(map)
})

test('named route rules and weighted rows keep the names', () => {
  const hard = mergeRunMapOptions(PRESETS.choices, {
    types: { shop: { count: 2 } },
    routes: { streak: { maxStreak: 5 }, safeRoute: false, spend: { types: ['shop'], max: 1 } },
  })
  expectTypeOf(generateRunMap(1, hard)).toEqualTypeOf<RunMap<BuiltInType | 'shop'>>()
  // @ts-expect-error
  generateRunMap(1, { routes: { rest: { types: ['tavren'], min: 1 } } })

  const rowPlan = { 4: { oneOf: { shrine: 3, tavern: 1 } } }
  expectTypeOf(generateRunMap(1, { rowPlan })).toEqualTypeOf<RunMap<BuiltInType | 'shrine'>>()
  const withBoss = resolveRunMapOptions({ rowPlan, fixedRows: { '-1': 'boss' } })
  expectTypeOf(generateRunMap(1, withBoss)).toEqualTypeOf<RunMap<BuiltInType | 'shrine' | 'boss'>>()
})

test('a JSON string or `any` gives names of `string`', () => {
  const text: string = '{}'
  const parsed = JSON.parse(text)
  const map = generateRunMap(1)
  const rooms = [{ row: 0, col: 0 }]
  expectTypeOf(generateRunMap(1, '{}')).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, text)).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, parsed)).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, text ? text : PRESETS.spire)).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, text ? text : undefined)).toEqualTypeOf<RunMap>()
  expectTypeOf(retypeRunMap(map, 1, text).locations[0].type).toEqualTypeOf<string>()
  expectTypeOf(retypeRunMap(map, 1, parsed).locations[0].type).toEqualTypeOf<string>()
  expectTypeOf(assignLocationTypes(rooms, 1, text)[0].type).toEqualTypeOf<string>()
  expectTypeOf(assignLocationTypes(rooms, 1, parsed)[0].type).toEqualTypeOf<string>()
  expectTypeOf(sampleRunMaps(text, { seeds: 1 })).toEqualTypeOf<RunMapReport>()
  expectTypeOf(sampleRunMaps(parsed, { seeds: 1 })).toEqualTypeOf<RunMapReport>()
  validateRunMap(map, text)
  dealVariants(map, 1, {}, { met: ['a', null, undefined] })
  editRunMap(map, { type: 'setType', id: 1, to: 'elite' }, text)
  // @ts-expect-error
  generateRunMap(1, 7)
})

test('one layer that is a JSON string or `any` gives names of `string`', () => {
  const text: string = '{}'
  const parsed = JSON.parse(text)
  const { spire } = PRESETS
  const needsShrine = { routes: [{ types: ['shrine'], min: 1 }] } as const
  expectTypeOf(generateRunMap(1, mergeRunMapOptions(spire, text))).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, mergeRunMapOptions('{}', spire))).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, mergeRunMapOptions(spire, parsed))).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, mergeRunMapOptions(parsed, needsShrine))).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, mergeRunMapOptions(text, needsShrine))).toEqualTypeOf<RunMap>()
  const acts = mergeRunMapOptions(spire, ...[text].slice(1), text ? text : undefined, {
    types: { shrine: { count: [3, 4], notAdjacentTo: ['altar'] } },
  })
  expectTypeOf(generateRunMap(1, acts)).toEqualTypeOf<RunMap>()
  expectTypeOf(generateRunMap(1, resolveRunMapOptions(acts))).toEqualTypeOf<RunMap>()
  // @ts-expect-error
  mergeRunMapOptions(text, { row: 9 })
  // @ts-expect-error
  mergeRunMapOptions(parsed, { rows: 9, types: { shop: { count: 1, rowgap: 1 } } })
  // @ts-expect-error
  mergeRunMapOptions(text, 7)
})

test('names survive spread layers, type arguments and a generic function', () => {
  const layers = [{ types: { curse: { count: 1 } } }] as const
  const spread = mergeRunMapOptions(PRESETS.spire, ...layers.slice(0, 1))
  expectTypeOf(generateRunMap(1, spread)).toEqualTypeOf<RunMap<Spire | 'curse'>>()
  expectTypeOf(generateRunMap(1, mergeRunMapOptions())).toEqualTypeOf<RunMap<BuiltInType>>()
  const named = mergeRunMapOptions<'shop', 'boss'>({ types: { shop: { count: 1 } } })
  expectTypeOf(generateRunMap(1, named)).toEqualTypeOf<RunMap<BuiltInType | 'shop' | 'boss'>>()
  const longer = <K extends string, F extends string>(options: RunMapOptions<K, F>) =>
    generateRunMap(1, mergeRunMapOptions(options, { rows: 20 }))
  expectTypeOf(longer(PRESETS.spire)).toEqualTypeOf<RunMap<Spire>>()
  // @ts-expect-error
  mergeRunMapOptions(PRESETS.spire, { rows: 9, colums: 7 })
})
