import Ajv from 'ajv'
import fc from 'fast-check'
import { PRESETS, resolveTileMapOptions, SPAWN_RULES, TileMap } from 'rulesmith/tilemap'
import { describe, expect, test } from 'vitest'
import { jsonSchemaOf } from '../../../scripts/schema/convert'
import { OPTIONS_SHAPE } from '../../../src/tilemap/options/shape'
import { attempt, thrown } from '../../support/errors'
import { anyDamaged, asEditorsWrite, FUZZ_RUNS } from '../../support/fuzz'
import { GOLD_RUSH, NO_FEATURES, playTo, VARIANTS } from '../support'

const resolve = resolveTileMapOptions
const goal = (wave, min, max) => ({ wave, count: [min, max] })
const named = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`own${i}`, value]))

test('the defaults are the tables of the manual', () => {
  expect(resolve()).toStrictEqual({
    depth: [1, 1, 2, 2, 3],
    pathGrowth: [3, 5],
    splits: [
      [1, 0, 1],
      [11, 0.2, 2],
      [21, 0.3, 3],
      [31, 0.4, 4],
    ].map(([fromWave, chance, maxPaths]) => ({ fromWave, chance, maxPaths })),
    phases: Object.values(SPAWN_RULES).map((spawns, i) => ({
      fromWave: [1, 16, 26, 36][i],
      spawns,
    })),
    features: {
      mana_crystal: {
        elevation: [2, 3],
        initial: [1, 2],
        milestones: [goal(15, 5, 6), goal(45, 6, 10)],
      },
      house: { elevation: [0, 4], initial: [2, 4], milestones: [goal(45, 8, 12)] },
      iron_vein: { elevation: [3, 5], initial: [0, 0], milestones: [goal(45, 6, 10)] },
      grave: { elevation: [1, 4], initial: [0, 0], milestones: [goal(45, 10, 15)] },
      occult_shrine: { elevation: [4, 6], initial: [0, 0], milestones: [goal(45, 8, 12)] },
    },
    buildings: {
      tower: { slot: 'tower' },
      power_siphon: { slot: 'support', needs: 'mana_crystal' },
      repair_station: { slot: 'support', needs: 'iron_vein' },
      mainframe: { slot: 'support', needs: 'grave' },
      research_lab: { slot: 'support', needs: 'occult_shrine' },
    },
    slots: { tower: 15, support: 12 },
    blockedShare: 0.37,
    pacing: true,
    reserveLanes: true,
    crossings: true,
  })
  expect(PRESETS.classic).toEqual({
    pacing: false,
    depth: [1, 2, 3],
    pathGrowth: [2, 3],
    pathLength: [20, 30],
  })
})

test('records merge field by field, lists replace, and undefined means the default', () => {
  const options = resolve({
    $schema: './tilemap.schema.json',
    depth: [4],
    pathGrowth: 2,
    pathLength: 9,
    crossings: undefined,
    features: { house: { initial: [0, 1], elevation: undefined }, grave: undefined, gold: {} },
    buildings: { mainframe: { needs: 'gold' }, wall: { slot: 'wall' } },
    slots: { wall: 4, tower: undefined },
  })
  expect(options).toMatchObject({
    depth: [4],
    pathGrowth: [2, 2],
    pathLength: [9, 9],
    crossings: true,
  })
  expect(options.features).toEqual({
    ...resolve().features,
    house: { ...resolve().features.house, initial: [0, 1] },
    gold: { elevation: [0, 6], initial: [0, 0], milestones: [] },
  })
  expect(options.buildings).toMatchObject({
    mainframe: { slot: 'support', needs: 'gold' },
    wall: { slot: 'wall' },
  })
  expect(options.slots).toEqual({ tower: 15, support: 12, wall: 4 })
})

test('false drops a building, or a feature with its spawns and the buildings that need it', () => {
  const buildings = { tower: false, crypt: { slot: 'support', needs: 'grave' } }
  const options = resolve({ features: { grave: false }, buildings })
  expect(options.buildings).toStrictEqual({
    ...resolve().buildings,
    tower: false,
    mainframe: false,
  })
  expect(Object.keys(options.phases[1].spawns)).toEqual(['house', 'iron_vein', 'mana_crystal'])
  expect(playTo(new TileMap(1, options), 25).stats().features.grave).toBe(0)
})

test('a game may drop a kind of its own too', () => {
  const options = resolve({ ...GOLD_RUSH, features: { gold: false } })
  expect([options.features.gold, options.phases[0].spawns, options.buildings.mine]).toEqual([
    undefined,
    {},
    undefined,
  ])
  expect(resolve(options)).toEqual(options)
})

test('resolved options are frozen, mean the same again, and share nothing with the input', () => {
  for (const variant of [...VARIANTS, { features: NO_FEATURES }]) {
    const given = structuredClone(variant)
    const options = resolve(given)
    expect(JSON.stringify(resolve(options))).toBe(JSON.stringify(options))
    expect(
      [options, options.depth, options.phases[0].spawns, options.buildings].every(Object.isFrozen),
    ).toBe(true)
    expect(
      Object.values(given).some((value) => typeof value === 'object' && Object.isFrozen(value)),
    ).toBe(false)
    expect(given).toEqual(variant)
  }
})

test('a file gives the same options however an editor wrote it', () => {
  const options = { ...GOLD_RUSH, features: { zinc: {}, ...GOLD_RUSH.features }, pathLength: 30 }
  for (const text of Object.values(asEditorsWrite(options))) {
    expect(JSON.stringify(resolve(text))).toBe(JSON.stringify(resolve(options)))
  }
})

describe('refused options', () => {
  const split = (fromWave) => ({ fromWave, chance: 0, maxPaths: 1 })
  const spawning = (spawns, fromWave = 1) => ({ fromWave, spawns })
  const spawn = { spawnChance: 1, maxTotal: 1 }

  test.each([
    [{ dept: [1] }, 'unknown option "dept" (did you mean "depth"?)'],
    [{ depth: [] }, 'depth: must be an array of length 1 or more'],
    [{ depth: [0] }, 'depth[0]: must be a whole number from 1 to 4091, not 0'],
    [{ pathGrowth: [5, 3] }, 'pathGrowth: min 5 is above max 3'],
    [{ pathGrowth: 0 }, 'pathGrowth: must be a whole number from 1 to 64'],
    [{ pathLength: 3 }, 'pathLength: must be a whole number of at least 4'],
    [{ blockedShare: 37 }, 'blockedShare: must be a number from 0 to 1'],
    [{ pacing: 'no' }, 'pacing: must be true or false'],
    [{ splits: [{ fromWave: 1, chance: 0.5 }] }, 'splits[0].maxPaths: is missing'],
    [
      { splits: [split(5), split(5)] },
      "splits[1].fromWave: must be above the previous entry's 5, not 5",
    ],
    [
      { phases: [spawning({}, 5), spawning({}, 2)] },
      "phases[1].fromWave: must be above the previous entry's 5",
    ],
    [
      { phases: [spawning({ hous: spawn })] },
      'phases[0].spawns.hous: unknown feature "hous" (did you mean "house"?)',
    ],
    [
      { phases: [spawning({ gold: spawn })] },
      'unknown feature "gold": add it to the option features',
    ],
    [
      { phases: [spawning({ house: { spawnChance: 1 } })] },
      'phases[0].spawns.house.maxTotal: is missing',
    ],
    [
      { features: { graves: false } },
      'features.graves: is false, but there is nothing with this name to remove (did you mean "grave"?)',
    ],
    [
      { features: { gold: { elevation: [0, 7] } } },
      'features.gold.elevation[1]: must be a whole number from 0 to 6',
    ],
    [
      { features: { gold: { milestones: [goal(9, 1, 1), goal(8, 2, 2)] } } },
      "features.gold.milestones[1].wave: must be above the previous entry's 9",
    ],
    [
      { features: { house: { initial: [0, 8] } } },
      'features.house.initial: only 7 houses fit around the base, not 8',
    ],
    [
      { features: { gold: { initial: [0, 17] } } },
      'features: only 22 initial features fit on the start, not 23',
    ],
    ['{ "features": { "__proto__": {} } }', 'the key cannot be "__proto__"'],
    [
      { buildings: { towers: false } },
      'buildings.towers: is false, but there is nothing with this name to remove',
    ],
    [{ buildings: { wall: {} } }, 'buildings.wall.slot: is missing'],
    [
      { buildings: { wall: { slot: 'wall' } } },
      'buildings.wall.slot: unknown slot "wall": add it to the option slots',
    ],
    [{ buildings: { tower: { needs: 'gold' } } }, 'buildings.tower.needs: unknown feature "gold"'],
    [{ slots: { tower: -1 } }, 'slots.tower: must be a whole number of at least 0'],
    ['{ "depth": [1] ', 'not valid JSON'],
    [null, 'must be an object or a JSON string, not null'],
  ])('%j', (options, message) => {
    const error = thrown(() => resolve(options))
    expect([error.code, error.message]).toEqual([
      'invalid-options',
      expect.stringContaining(message),
    ])
    expect(error.violations).toHaveLength(1)
  })

  test('one error lists every fault, each with its path', () => {
    const { violations } = thrown(() =>
      resolve({ features: { graves: false }, buildings: { y: {} } }),
    )
    expect(violations.map(({ rule, path }) => [rule, path])).toEqual([
      ['invalid-options', 'buildings.y.slot'],
      ['invalid-options', 'features.graves'],
    ])
  })

  test('a size may reach its limit, and no more', () => {
    for (const [make, limit] of [
      [(n) => ({ depth: [n] }), 4091],
      [(n) => ({ depth: new Array(n).fill(1) }), 1000],
      [(n) => ({ pathGrowth: [1, n] }), 64],
      [(n) => ({ splits: [{ ...split(1), maxPaths: n }] }), 64],
      [(n) => ({ features: named(n, {}) }), 95],
      [(n) => ({ grounds: named(n, { type: 'terrain' }) }), 100],
      [(n) => ({ buildings: named(n, { slot: 'tower' }) }), 95],
    ]) {
      expect(resolve(resolve(make(limit)))).toEqual(resolve(make(limit)))
      expect(thrown(() => resolve(make(limit + 1)))).toMatchObject({
        code: 'limit-exceeded',
        message: expect.stringMatching(/^\w.*: .*past the limit/),
      })
    }
  })

  test('too many names are placed by their field', () => {
    expect(thrown(() => resolve({ slots: named(99, 1) })).violations).toMatchObject([
      { path: 'slots' },
    ])
  })

  test('the start may be filled', () => {
    const features = { house: { initial: [7, 7] }, gold: { initial: [0, 13] } }
    expect(resolve({ features }).features).toMatchObject(features)
  })

  test('the last of the most kinds of feature has a place in the grid', () => {
    const features = { ...named(95, {}), mana_crystal: { initial: [2, 2] } }
    const map = TileMap.fromJSON(new TileMap(1, { features }).toJSON())
    expect(map.tiles().filter((tile) => tile.feature === 'mana_crystal')).toHaveLength(2)
  })
})

test('the JSON Schema takes all that the reader takes, and all else but what no schema can see', () => {
  const isValid = new Ajv().compile(jsonSchemaOf(OPTIONS_SHAPE))
  const beyondSchemas =
    /is above max|must be above the|unknown (feature|slot)|nothing to drop|fit at the start|slot: is missing|no building takes|at most 0\.|no effect|does not use it|only by case|2 or more|asks for|with their plots|is below the/
  const sound = fc.constantFrom(...VARIANTS, ...VARIANTS.map(resolve))
  const asFile = (data) =>
    JSON.parse(JSON.stringify([data], (_, value) => (typeof value === 'bigint' ? 1 : value)))[0]
  fc.assert(
    fc.property(fc.oneof(sound, anyDamaged(sound).map(asFile)), (options) => {
      fc.pre(typeof options !== 'string')
      const { error } = attempt(() => resolve(options))
      if (!error) expect(isValid(options)).toBe(true)
      else if (isValid(options))
        for (const { message } of error.violations) expect(message).toMatch(beyondSchemas)
    }),
    { numRuns: FUZZ_RUNS },
  )
})
