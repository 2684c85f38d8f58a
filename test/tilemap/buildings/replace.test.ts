import fc from 'fast-check'
import { anyTileMap } from 'rulesmith/arbitraries'
import { expect, test } from 'vitest'
import { ruleIsNamed } from '../../support/rules'
import { fixed } from '../level/maps'
import { ALL, FEW, SIEGE, withTower } from '../support'

test('replace is a demolition and a build, or nothing at all', () => {
  const outcomes = new Set()
  fc.assert(
    fc.property(anyTileMap(SIEGE), fc.constantFrom('tower', 'keep', 'spikes'), (map, kind) => {
      for (const old of map.buildings.slice(0, 3)) {
        const [before, inSteps] = [map.hash(), map.clone()]
        inSteps.demolish(old.x, old.y)
        const built = inSteps.build(kind, old.x, old.y, { level: 2 })
        expect(map.replace(kind, old.x, old.y, { level: 2 })).toEqual(
          built.ok ? { ...built, replaced: old } : built,
        )
        expect(map.hash()).toBe(built.ok ? inSteps.hash() : before)
        outcomes.add(built.ok)
      }
    }),
    FEW,
  )
  expect(outcomes.size).toBe(2)
})

test("it is one change, needs no second slot, and takes the old building's corner", () => {
  const map = fixed(['B#@', '...', '...'], { slots: { tower: 1 } }, ['000', '000', '000'])
  map.build('keep', 0, 1)
  expect([map.replace('tower', 1, 2).building, map.revision]).toEqual([
    { kind: 'tower', x: 0, y: 1 },
    2,
  ])
})

test('a client may replace, but not with data', () => {
  const move = { type: 'replace', kind: 'tower', x: 0, y: 0 }
  const map = withTower({ level: 1 })
  expect([map.check(move).ok, map.check({ ...move, data: 9 }).rule]).toEqual([true, 'not-allowed'])
  expect(map.apply({ ...move, data: 9 }, ALL).building.data).toBe(9)
})

ruleIsNamed('no-building', 'a replacement of nothing', () => withTower().replace('tower', 0, 1))
