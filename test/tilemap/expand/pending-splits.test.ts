import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import { TileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { playTo } from '../support'

/** Three splits are rolled in the first three waves, when the map is too small for them all. */
const earlySplits = (laterMost) => ({
  depth: [1],
  splits: [
    { fromWave: 1, chance: 1, maxPaths: 9 },
    { fromWave: 4, chance: 0, maxPaths: laterMost },
  ],
})

test('a split that does not fit comes later, once, also after a save', () => {
  let late = 0
  fc.assert(
    fc.property(anySeed(), fc.constantFrom('north', 'east', 'south', 'west'), (seed, side) => {
      const map = new TileMap(seed, earlySplits(9))
      while (map.wave <= 3) map.expand(side)
      if (map.paths.length < 4) late++
      const resumed = playTo(TileMap.fromJSON(JSON.stringify(map)), 45)
      expect([resumed.paths.length, resumed.hash()]).toEqual([4, playTo(map, 45).hash()])
    }),
    { numRuns: 30 },
  )
  expect(late).toBeGreaterThan(5)
})

test('a split that waits keeps to the limit of the wave in which it fits', () => {
  const maps = Array.from({ length: 10 }, (_, seed) => playTo(new TileMap(seed, earlySplits(1)), 3))
  const counts = maps.map(({ paths }) => paths.length)
  expect(Math.min(...counts)).toBeLessThan(4)
  expect(maps.map((map) => playTo(map, 25).paths.length)).toEqual(counts)
})
