import { type Level, levelFromTiled } from 'rulesmith/tilemap'
import { expectTypeOf, test } from 'vitest'

test('a level from Tiled has the grounds that its options name', () => {
  const grounds = { lake: 'water', main: { 3: 'pad', 4: 'blocked' } } as const
  expectTypeOf(levelFromTiled({}, { road: 'road', grounds })).toEqualTypeOf<
    Level<never, 'water' | 'pad'>
  >()
  expectTypeOf(levelFromTiled({}, { road: 'road', grounds: { lake: 'water' } })).toEqualTypeOf<
    Level<never, 'water'>
  >()
  expectTypeOf(levelFromTiled({}, { road: 'road' })).toEqualTypeOf<Level<never, never>>()
})
