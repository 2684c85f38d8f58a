import Ajv from 'ajv'
import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import {
  DIRECTIONS,
  PRESETS,
  resolveTileMapOptions,
  TileMap,
  validateTileMap,
} from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { tileMapSchema } from '../../../scripts/schema/tilemap'
import { thrown } from '../../support/errors'
import { FRONTS, GOLD_RUSH, playTo, SIEGE, VARIANTS } from '../support'

const goal = (wave, count) => ({ milestones: [{ wave, count: [count, count] }] })
const always = (maxTotal) => ({ spawnChance: 1, maxTotal })
const fitsSchema = new Ajv().compile(tileMapSchema())

describe('no default holds back a feature', () => {
  const crystalPhases = [{ fromWave: 1, spawns: { mana_crystal: always(100) } }]
  test.each([
    ['gold', goal(40, 5), 40, 5],
    ['gold', goal(20, 60), 20, 60],
    ['grave', goal(10, 3), 10, 3],
    ['grave', goal(17, 10), 17, 10],
    ['grave', goal(20, 8), 20, 8],
    ['occult_shrine', goal(26, 10), 26, 10],
    ['iron_vein', goal(10, 8), 10, 8],
    ['mana_crystal', { spawn: always(10) }, 15, 10],
    ['house', { spawn: always(1) }, 9, 1],
    ['mana_crystal', goal(45, 30), 45, 30],
    ['mana_crystal', { spawn: always(100) }, 30, 100],
    ['mana_crystal', {}, 30, 100, crystalPhases],
    ['tree', { spawn: always(600) }, 45, 600],
  ])('%s with %j: by wave %i there are %i', (name, rule, wave, count, phases = undefined) => {
    const options = resolveTileMapOptions({ features: { [name]: rule }, phases })
    expect(JSON.stringify(resolveTileMapOptions(options))).toBe(JSON.stringify(options))
    fc.assert(
      fc.property(anySeed(), (seed) => {
        const map = playTo(new TileMap(seed, options), wave)
        expect([map.stats().features[name], validateTileMap(map)]).toEqual([count, []])
      }),
      { numRuns: 5 },
    )
  })

  test('a kind that no phase names has no cap, so setTile places it', () => {
    const map = new TileMap(1, { features: { chest: {} } })
    const bare = map
      .tiles()
      .filter((tile) => tile.type === 'terrain' && !tile.feature && !tile.plot)
    for (const { x, y } of bare) map.setTile(x, y, { feature: 'chest' })
    expect(TileMap.fromJSON(map.toJSON()).stats().features.chest).toBe(bare.length)
  })
})

/** Each case has the option at fault, a part of its message, and whether a schema can see it. */
const WITHOUT_EFFECT = [
  [{ features: { House: {} } }, 'features.House', 'did you mean "house"', true],
  [{ features: { Gold: {}, gold: {} } }, 'features.gold', 'only by case'],
  [{ buildings: { Tower: { slot: 'tower' } } }, 'buildings.Tower', 'did you mean "tower"', true],
  [{ slots: { Tower: 20 } }, 'slots.Tower', 'did you mean "tower"', true],
  [{ slots: { towers: 20 } }, 'slots.towers', 'no building uses this slot (did you mean "tower"'],
  [
    { features: { graves: false } },
    'features.graves',
    'is false, but there is nothing with this name to remove (did you mean "grave"',
  ],
  [
    { features: { gold: false } },
    'features.gold',
    'is false, but there is nothing with this name to remove',
  ],
  [
    { buildings: { wall: false } },
    'buildings.wall',
    'is false, but there is nothing with this name to remove',
    true,
  ],
  [{ pacing: false, features: { gold: goal(9, 2) } }, 'features.gold.milestones', 'pacing', true],
  [
    { features: { gold: { ...goal(40, 5), initial: [8, 8] } } },
    'features.gold.milestones[0]',
    'at least the earlier count of 8',
  ],
  [
    {
      features: { gold: { milestones: [goal(10, 9), goal(20, 2)].flatMap((it) => it.milestones) } },
    },
    'features.gold.milestones[1]',
    'at least the earlier count of 9',
  ],
  [
    { features: { gold: { initial: [5, 5], spawn: always(3) } } },
    'features.gold.spawn.maxTotal',
    'at least the initial count of 5',
  ],
  [{ buildings: { tower: false }, slots: { tower: 40 } }, 'slots.tower', 'no building uses'],
  [
    { phases: [{ fromWave: 1, spawns: { House: always(3) } }] },
    'phases[0].spawns.House',
    'did you mean',
    true,
  ],
  [
    { features: { gold: { ...goal(9, 5), spawn: always(4) } } },
    'features.gold.milestones[0]',
    'allow only 4 by wave 9',
  ],
  [{ features: { grave: { initial: [11, 11] } } }, 'features', 'and their plots'],
  [{ blockedShare: 0.75 }, 'blockedShare', 'at most 0.7', true],
  [{ growth: 'fronts', blockedShare: 0.9 }, 'blockedShare', 'at most 0.8', true],
  [{ growth: 'fronts', crossings: false }, 'crossings', 'has no effect with growth "fronts"', true],
  [
    { growth: 'fronts', reserveLanes: false },
    'reserveLanes',
    'has no effect with growth "fronts"',
    true,
  ],
  [{ growth: 'fronts', pathLength: 9 }, 'pathLength', 'fronts', true],
  [{ splits: [{ fromWave: 1, chance: 1, maxPaths: 1 }] }, 'splits[0].maxPaths', 'at least 2', true],
  [
    { buildings: { pit: { slot: 'tower', on: 'path', size: [2, 2] } } },
    'buildings.pit.size',
    'one tile wide',
    true,
  ],
]

test.each(WITHOUT_EFFECT)('%j is refused as %s', (options, path, cause, isInSchema = false) => {
  const { code, violations } = thrown(() => new TileMap(1, options))
  expect([code, violations]).toMatchObject([
    'invalid-options',
    [{ path, message: expect.stringContaining(cause) }],
  ])
  expect(fitsSchema(options)).toBe(!isInSchema)
})

test('the schema takes the options that have an effect', () => {
  const sound = [...VARIANTS, ...FRONTS, SIEGE, { ...GOLD_RUSH, features: { gold: false } }]
  const all = [...sound, ...sound.map((options) => resolveTileMapOptions(options))]
  expect(all.filter((options) => !fitsSchema(options))).toEqual([])
})

test('a save keeps options that a new run would refuse or complete', () => {
  const save = new TileMap(1, { ...PRESETS.fronts, blockedShare: 0.8 }).toJSON()
  const gold = { elevation: [0, 6], initial: [0, 0], ...goal(40, 5) }
  Object.assign(save.options, { blockedShare: 1, crossings: false })
  Object.assign(save.options.features, { House: false, gold })
  Object.assign(save.stats.features, { House: 0, gold: 0 })
  save.options.slots.spare = 1
  save.stats.slots.spare = { used: 0, total: 1 }
  const map = TileMap.fromJSON(save)
  expect([map.options, validateTileMap(map.snapshot())]).toEqual([save.options, []])
  map.setSlots({ tower: 3 })
  expect(new TileMap(1, map.options).options).toEqual(map.options)
  expect(TileMap.fromJSON(save, { options: save.options }).options.blockedShare).toBe(1)
  const renewed = TileMap.fromJSON(save, { options: { features: { gold } } })
  expect(playTo(renewed, 40).stats().features.gold).toBe(5)
})

test("newer milestones lift the defaults, and never the run's own spawn", () => {
  const resume = (gold) =>
    TileMap.fromJSON(new TileMap(1, { features: { gold } }).toJSON(), {
      options: { features: { gold: goal(20, 9) } },
    })
  expect(playTo(resume(goal(20, 4)), 20).stats().features.gold).toBe(9)
  expect(thrown(() => resume({ spawn: { spawnChance: 0.02, maxTotal: 3 } })).message).toContain(
    'allow only 3',
  )
  const repeated = { ...resolveTileMapOptions(), features: { mana_crystal: goal(45, 30) } }
  expect(playTo(new TileMap(1, repeated), 45).stats().features.mana_crystal).toBe(30)
})

test('a cap that one feature a wave reaches keeps that pace', () => {
  const map = new TileMap(1, {
    depth: [4],
    blockedShare: 0,
    features: { gold: { spawn: always(40) } },
  })
  expect(playTo(map, 12).stats().features.gold).toBe(12)
})

test.each([{}, { pacing: false }, { features: { tree: { spawn: always(40) } } }])(
  'under fronts with %j, keeping to the north gives at most 0.65 times the features',
  (options) => {
    const total = (sideOf) => {
      const counts = [1, 2, 3, 4].flatMap((seed) => {
        const map = new TileMap(seed, { ...PRESETS.fronts, ...options })
        while (map.wave <= 45) map.expand(sideOf(map.wave))
        const { features } = map.stats()
        return features.tree ?? Object.values(features)
      })
      return counts.reduce((sum, count) => sum + count)
    }
    expect(total(() => 'north') / total((wave) => DIRECTIONS[wave % 4])).toBeLessThanOrEqual(0.65)
  },
)
