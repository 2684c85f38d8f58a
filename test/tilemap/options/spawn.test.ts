import fc from 'fast-check'
import { getSpawnRules, resolveTileMapOptions, TileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { GOLD_RUSH, playTo } from '../support'

const RULE = { spawnChance: 0.3, maxTotal: 5 }

test('spawn sets one kind from its first wave on, and leaves the others as they were', () => {
  const base = fc.constantFrom({}, { phases: [] }, { phases: GOLD_RUSH.phases.slice(1) })
  const wave = fc.integer({ min: 1, max: 40 })
  fc.assert(
    fc.property(
      base,
      fc.constantFrom('gold', 'house'),
      fc.option(wave, { nil: undefined }),
      wave,
      (given, name, fromWave, now) => {
        const options = resolveTileMapOptions({
          ...given,
          features: { gold: {}, [name]: { spawn: { ...RULE, fromWave } } },
        })
        const { [name]: _, ...others } = getSpawnRules(now, { ...given, features: { gold: {} } })
        expect(getSpawnRules(now, options)).toEqual(
          now >= (fromWave ?? 1) ? { ...others, [name]: RULE } : others,
        )
        expect(JSON.stringify(resolveTileMapOptions(options))).toBe(JSON.stringify(options))
      },
    ),
    { numRuns: 60 },
  )
})

test('a kind with spawn and milestones is paced up to them', () => {
  const gold = { spawn: { ...RULE, fromWave: 10 }, milestones: [{ wave: 30, count: [4, 4] }] }
  const map = new TileMap(1, { features: { gold } })
  expect([9, 14, 30].map((wave) => playTo(map, wave).stats().features.gold)).toEqual([0, 2, 4])
})

test('a spawn that lacks a field is refused, as is one that makes too many phases', () => {
  const spawning = (spawn, phases) =>
    thrown(() => new TileMap(1, { phases, features: { gold: { spawn } } }))
  expect(spawning({ spawnChance: 0.1 }).message).toBe('features.gold.spawn.maxTotal: is missing')
  const phases = Array.from({ length: 1000 }, (_, i) => ({ fromWave: i + 2, spawns: {} }))
  expect(spawning(RULE, phases).code).toBe('limit-exceeded')
})
