import fc from 'fast-check'
import { getSpawnRules, TileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { anyRun, eachExpansion, FEW, isFree, NO_FEATURES, playTo } from '../support'

const always = (maxTotal) => ({ spawnChance: 1, maxTotal })
const roomy = { depth: [3], blockedShare: 0, splits: [] }

/** The count of gold at the start and after each wave. */
function goldByWave(gold, phases, waves, options = {}) {
  const map = new TileMap(1, { ...roomy, features: { ...NO_FEATURES, gold }, phases, ...options })
  return Array.from({ length: waves + 1 }, (_, wave) => playTo(map, wave).stats().features.gold)
}

test("features spawn only by the ending wave's table, and with pacing one of a kind at a time", () => {
  fc.assert(
    eachExpansion(({ wave, added }, map) => {
      const spawned = added.map((tile) => tile.feature).filter(Boolean)
      const spawns = map.options.phases.findLast(({ fromWave }) => fromWave <= wave).spawns
      for (const kind of spawned)
        expect(map.stats().features[kind]).toBeLessThanOrEqual(spawns[kind].maxTotal)
      if (map.options.pacing) expect(new Set(spawned).size).toBe(spawned.length)
    }, anyRun()),
    FEW,
  )
})

test('an allowance rises evenly to each milestone, three waves early, and then becomes the cap', () => {
  const milestones = [
    { wave: 11, count: [3, 3] },
    { wave: 18, count: [5, 5] },
  ]
  const counts = goldByWave(
    { initial: [1, 1], milestones },
    [{ fromWave: 3, spawns: { gold: always(7) } }],
    22,
  )
  expect(counts.join('')).toBe('11122233333344555556777')
})

test('an allowance never passes the cap, and a near milestone is allowed at once', () => {
  const milestones = [
    { wave: 3, count: [2, 2] },
    { wave: 8, count: [4, 99] },
  ]
  expect(
    goldByWave({ milestones }, [{ fromWave: 1, spawns: { gold: always(4) } }], 7).join(''),
  ).toBe('02224444')
})

test('a kind without milestones has no allowance, and without pacing no limit but its cap', () => {
  const phases = [{ fromWave: 2, spawns: { gold: always(3) } }]
  expect(goldByWave({}, phases, 5)).toEqual([0, 0, 1, 2, 3, 3])
  expect(goldByWave({}, phases, 3, { pacing: false })).toEqual([0, 0, 3, 3])
})

test('without pacing, new terrain gets a feature at the chance in the table', () => {
  const phases = [{ fromWave: 1, spawns: { house: { spawnChance: 0.25, maxTotal: 9999 } } }]
  const map = playTo(new TileMap(1, { depth: [20], pacing: false, phases }), 4)
  const { features, tiles } = map.stats()
  expect(features.house / tiles.terrain).toBeCloseTo(0.25, 1)
})

test("a game's own kinds go first, by name, and then the table's from the bottom up", () => {
  const order = ['10', '9', 'zinc', 'occult_shrine', 'grave', 'iron_vein', 'house', 'mana_crystal']
  for (let first = 0; first < order.length; first++) {
    const spawns = Object.fromEntries(
      order
        .slice(first)
        .reverse()
        .map((kind) => [kind, always(999)]),
    )
    const options = {
      pacing: false,
      features: { zinc: {}, 9: {}, 10: {} },
      phases: [{ fromWave: 1, spawns }],
    }
    const { added } = new TileMap(1, options).expand('south')
    expect([...new Set(added.filter((t) => t.feature || isFree(t)).map((t) => t.feature))]).toEqual(
      [order[first]],
    )
  }
})

test('a feature prefers a tile that already lies in its band, and else moves one into it', () => {
  for (let seed = 0; seed < 20; seed++) {
    const options = {
      ...roomy,
      depth: [9],
      features: { ...NO_FEATURES, gold: { elevation: [3, 3] } },
    }
    const land = new TileMap(seed, options).expand('south').added
    const phases = [{ fromWave: 1, spawns: { gold: always(1) } }]
    const { added } = new TileMap(seed, { ...options, phases }).expand('south')
    const site = added.findIndex((tile) => tile.feature)
    const gap = (tile) => Math.abs(tile.elevation - 3)
    expect([added[site].elevation, gap(land[site])]).toEqual([
      3,
      Math.min(...land.filter(isFree).map(gap)),
    ])
  }
})

test('every feature that powers a building can be used at the end of a run', () => {
  const map = playTo(new TileMap(9, { slots: { support: 99 } }), 45)
  const supports = Object.entries(map.options.buildings).filter(([, rule]) => rule.needs)
  const plots = map.tiles().filter((tile) => tile.plot)
  const { house, ...powering } = map.stats().features
  expect(plots).toHaveLength(Object.values(powering).reduce((sum, count) => sum + count))
  expect(plots.filter(({ x, y }) => !supports.some(([kind]) => map.build(kind, x, y).ok))).toEqual(
    [],
  )
  expect(house).toBeLessThanOrEqual(getSpawnRules(45).house.maxTotal)
})

test('the start holds as many as the options ask, up to all its land', () => {
  const features = {
    ...NO_FEATURES,
    house: { initial: [7, 7] },
    gold: { initial: [15, 15], elevation: [5, 6] },
  }
  const map = new TileMap(1, { features })
  expect(map.stats().features).toMatchObject({ house: 7, gold: 15 })
  expect(map.tileAt(0, 0).elevation).toBe(5)
})
