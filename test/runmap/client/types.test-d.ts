import {
  type BuiltInType,
  bestRoute,
  dealVariants,
  drawVariant,
  editRunMap,
  generateRunMap,
  maskRunMap,
  PRESETS,
  type RunMap,
  routeStats,
  runMapToSvg,
  viewRunMap,
} from 'rulesmith/runmap'
import { expectTypeOf, test } from 'vitest'

const map = generateRunMap(1)

test('an edit keeps the names of the types, and adds the one that it sets', () => {
  const cut = editRunMap(map, { type: 'cutPath', from: 0, to: 1 }, PRESETS.fair)
  if (cut.ok) expectTypeOf(cut.map).toEqualTypeOf<RunMap<BuiltInType>>()
  const set = editRunMap(map, { type: 'setType', id: 0, to: 'shop' })
  if (set.ok) expectTypeOf(set.map).toEqualTypeOf<RunMap<BuiltInType | 'shop'>>()
})

test('a deal has the names of its variants', () => {
  const deal = dealVariants(map, 1, {
    combat: ['rat', { name: 'bat', rows: [0, 3] }],
    elite: ['ogre'],
  })
  expectTypeOf(deal).toEqualTypeOf<('rat' | 'bat' | 'ogre' | undefined)[]>()
})

test('a pool with a mode, and a single draw, have the names too', () => {
  const deal = dealVariants(
    map,
    1,
    { event: { variants: ['well'], repeats: 'allow' } },
    { met: ['x'] },
  )
  expectTypeOf(deal).toEqualTypeOf<('well' | undefined)[]>()
  expectTypeOf(drawVariant(['a', { name: 'b', chance: 0.1 }], 1)).toEqualTypeOf<
    'a' | 'b' | undefined
  >()
})

test('a masked map has the type of what is hidden too', () => {
  expectTypeOf(maskRunMap(map, [])).toEqualTypeOf<RunMap<BuiltInType | 'unknown'>>()
  expectTypeOf(maskRunMap(map, [], { as: 'fog' })).toEqualTypeOf<RunMap<BuiltInType | 'fog'>>()
  // @ts-expect-error
  maskRunMap(map, [], { hidden: ['evnt'] })
})

test('a view has the names of the types', () => {
  expectTypeOf(viewRunMap(map, []).paths[0].to.type).toEqualTypeOf<BuiltInType>()
})

test('a misspelt type does not compile', () => {
  // @ts-expect-error
  dealVariants(map, 1, { combta: ['rat'] })
  // @ts-expect-error
  bestRoute(map, { elit: 1 })
  // @ts-expect-error
  routeStats(map, 0, { weights: { elit: 1 } })
  // @ts-expect-error
  runMapToSvg(map, { colors: { elit: 'red' } })
})
