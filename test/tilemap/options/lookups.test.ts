import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import {
  calculateSpawnRate,
  calculateSplitChance,
  getMaxPaths,
  getSpawnRules,
  INITIAL_MAP,
  MapFeature,
  SPAWN_RULES,
  spawnMapFeatures,
  TileType,
} from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { GOLD_RUSH } from '../support'

const terrain = (count) =>
  Array.from({ length: count }, (_, x) => Object.freeze({ x, type: 'terrain' }))
const countOf = (tiles, kind) => tiles.filter((tile) => tile.feature === kind).length

test('the constants', () => {
  expect(INITIAL_MAP).toEqual({ width: 5, height: 5, base: { x: 2, y: 2 } })
  for (const [key, value] of Object.entries({ ...TileType, ...MapFeature }))
    expect(value).toBe(key.toLowerCase())
  expect([INITIAL_MAP.base, SPAWN_RULES.LATE.grave].every(Object.isFrozen)).toBe(true)
})

test.each([
  [[1, 15], 'EARLY', '0.15/6 0.2/10 0.1/8'],
  [[16, 25], 'MID', '0.15/8 0.15/12 0.1/8 0.15/12'],
  [[26, 35], 'LATE', '0.15/10 0.1/12 0.12/10 0.2/15 1/10'],
  [[36, 9000], 'ENDGAME', '0.2/10 0.15/12 0.15/10 0.25/15 1/15'],
])('waves %j spawn by %s', (waves, phase, row) => {
  for (const wave of waves) expect(getSpawnRules(wave)).toEqual(SPAWN_RULES[phase])
  const rules = Object.values(MapFeature).flatMap((kind) => SPAWN_RULES[phase][kind] ?? [])
  expect(rules.map((rule) => `${rule.spawnChance}/${rule.maxTotal}`).join(' ')).toBe(row)
})

test('splits, paths and rates by wave', () => {
  const waves = [1, 10, 11, 20, 21, 30, 31, 500]
  expect(waves.map((wave) => calculateSplitChance(wave))).toEqual([
    0, 0, 0.2, 0.2, 0.3, 0.3, 0.4, 0.4,
  ])
  expect(waves.map((wave) => getMaxPaths(wave))).toEqual([1, 1, 2, 2, 3, 3, 4, 4])
  expect([1, 25, 100].map((wave) => calculateSpawnRate(wave))).toEqual([1.02, 1.5, 3])
})

test("a game's own tables count, and before their first entry nothing happens", () => {
  const options = { splits: [{ fromWave: 3, chance: 0.5, maxPaths: 6 }], phases: [] }
  const row = (wave) => [
    calculateSplitChance(wave, options),
    getMaxPaths(wave, options),
    getSpawnRules(wave, options),
  ]
  expect([row(2), row(3)]).toEqual([
    [0, 1, {}],
    [0.5, 6, {}],
  ])
  expect(getSpawnRules(1, GOLD_RUSH)).toEqual(GOLD_RUSH.phases[0].spawns)
})

test('a wave is a whole number from 1', () => {
  for (const lookUp of [getSpawnRules, calculateSplitChance, getMaxPaths, calculateSpawnRate]) {
    for (const wave of [0, 1.5, '3', Number.NaN, undefined]) {
      expect(thrown(() => lookUp(wave))).toMatchObject({
        code: 'invalid-argument',
        message: expect.stringMatching(/^wave must be a whole/),
      })
    }
    expect(thrown(() => lookUp(1, { depth: 1 })).code).toBe('invalid-options')
  }
})

describe('spawnMapFeatures', () => {
  test('fills only bare terrain, on copies, up to each cap', () => {
    const anyTile = fc.record(
      {
        type: fc.constantFrom(...Object.values(TileType)),
        feature: fc.constantFrom('house', null),
        own: fc.nat(),
      },
      { requiredKeys: ['type', 'own'] },
    )
    fc.assert(
      fc.property(
        fc.array(anyTile, { maxLength: 90, size: 'max' }),
        anySeed(),
        fc.integer({ min: 1, max: 50 }),
        (tiles, seed, wave) => {
          const result = spawnMapFeatures(Object.freeze(tiles.map(Object.freeze)), seed, { wave })
          const rules = getSpawnRules(wave)
          expect(result).toEqual(spawnMapFeatures(tiles, seed, { wave }))
          expect(
            result.map((tile, i) =>
              tile.type === 'terrain' && !tiles[i].feature
                ? { ...tile, feature: tiles[i].feature }
                : tile,
            ),
          ).toEqual(tiles.map((tile) => ({ ...tile })))
          expect(result.some((tile) => tiles.includes(tile))).toBe(false)
          for (const kind of Object.values(MapFeature)) {
            expect(countOf(result, kind)).toBeLessThanOrEqual(
              Math.max(rules[kind]?.maxTotal ?? 0, countOf(tiles, kind)),
            )
          }
        },
      ),
      { numRuns: 40 },
    )
  })

  test('counts what the map already has', () => {
    const tiles = spawnMapFeatures(terrain(500), 1, {
      wave: 1,
      counts: { house: 7, iron_vein: 99 },
    })
    expect(['house', 'iron_vein', 'mana_crystal'].map((kind) => countOf(tiles, kind))).toEqual([
      3, 0, 6,
    ])
    expect(tiles.findLastIndex((tile) => tile.feature)).toBeGreaterThan(250)
    expect(countOf(spawnMapFeatures(terrain(8), 1, { wave: 26 }), 'occult_shrine')).toBe(8)
  })

  test('rolls at the chance in the table', () => {
    const phases = [{ fromWave: 2, spawns: { gold: { spawnChance: 0.3, maxTotal: 9999 } } }]
    const goldIn = (wave) =>
      countOf(
        spawnMapFeatures(terrain(3000), 1, { wave }, { features: { gold: {} }, phases }),
        'gold',
      )
    expect([goldIn(1), Math.round(goldIn(2) / 150)]).toEqual([0, 6])
  })

  test.each([
    [null, { wave: 1 }, 'tiles must be an array, not null'],
    [[null], { wave: 1 }, 'tiles[0] must be an object, not null'],
    [[{}], { wave: 1 }, 'tiles[0].type must be a string, not undefined'],
    [[], 3, 'context: must be an object, not 3'],
    [[], {}, 'context.wave: is missing'],
    [
      [],
      { wave: 1, counts: { houses: 1 } },
      'context.counts: unknown feature "houses" (did you mean "house"?)',
    ],
  ])('refuses %j with %j', (tiles, context, message) => {
    expect(thrown(() => spawnMapFeatures(tiles, 1, context))).toMatchObject({
      code: 'invalid-argument',
      message,
    })
  })
})
