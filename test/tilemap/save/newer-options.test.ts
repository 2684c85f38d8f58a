import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { PRESETS, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { attempt, thrown } from '../../support/errors'
import {
  anyEditedMap,
  drawnSave,
  FRONTS,
  GOLD_RUSH,
  meadow,
  playTo,
  SIEGE,
  VARIANTS,
} from '../support'
import { text } from './saves'

const GOLD = { features: { gold: { spawn: { spawnChance: 0.5, maxTotal: 3 } } } }
const WIDE = { features: { mana_crystal: { elevation: [0, 6] }, iron_vein: { elevation: [0, 6] } } }

test('any newer options leave every tile as it was, or are refused by name', () => {
  let taken = 0
  fc.assert(
    fc.property(
      anyEditedMap(),
      fc.constantFrom(...VARIANTS, ...FRONTS, SIEGE, GOLD, WIDE),
      (map, options) => {
        const { value, error } = attempt(() => TileMap.fromJSON(map.toJSON(), { options }))
        if (error) {
          expect(error.code).toBe('invalid-options')
          const names = [...Object.keys(map.options), 'growth', 'pathLength']
          for (const { path } of error.violations) expect(names).toContain(path.split(/[.[]/)[0])
          return
        }
        taken++
        expect(text([value.tiles(), value.paths, value.trails])).toBe(
          text([map.tiles(), map.paths, map.trails]),
        )
        expect(text(TileMap.fromJSON(text(value)))).toBe(text(value))
        expect(validateTileMap(playTo(value, value.wave + 2))).toEqual([])
      },
    ),
    { numRuns: 60 },
  )
  expect(taken).toBeGreaterThan(15)
})

test('a released save takes new buildings, slots and features, and keeps its own', () => {
  const save = readFileSync('test/pins/saves/tilemap-1.json', 'utf8')
  const old = TileMap.fromJSON(save)
  const options = {
    ...GOLD,
    buildings: { ...SIEGE.buildings, mine: { slot: 'trap', needs: 'gold' } },
    slots: SIEGE.slots,
  }
  const map = TileMap.fromJSON(save, { options })
  expect([map.tiles(), map.options.slots]).toEqual([old.tiles(), { ...old.options.slots, trap: 6 }])
  expect(map.build('spikes', 2, 1).ok).toBe(true)
  expect(playTo(map, map.wave + 8).stats().features.gold).toBe(3)
  old.load(save, { options: text(options) })
  expect(old).toEqual(TileMap.fromJSON(save, { options }))
})

test('the options that a run began with change nothing, however often they are merged', () => {
  for (const options of [undefined, {}, GOLD, GOLD_RUSH, SIEGE, PRESETS.fronts, PRESETS.classic]) {
    const map = playTo(new TileMap(2, options), 14)
    expect(text(TileMap.fromJSON(text(map), { options }))).toBe(text(map))
  }
})

function built() {
  const map = meadow()
  map.build('tower', 0, 0)
  map.build('power_siphon', 6, 7)
  map.setTile(-3, 4, { feature: 'house' })
  map.branch(2, 2, ['south', 'south', 'south'])
  return map.toJSON()
}

test.each([
  [{ blockedShare: 0.5 }, 'blockedShare'],
  [{ growth: 'fronts' }, 'growth'],
  [{ reserveLanes: false }, 'reserveLanes'],
  [{ pathLength: 4 }, 'pathLength'],
  [{ splits: [] }, 'splits'],
  [{ pacing: false }, 'pacing'],
  [{ features: { house: { initial: [0, 0], spawn: { spawnChance: 1, maxTotal: 0 } } } }, 'phases'],
  [{ features: { house: false } }, 'features.house'],
  [{ features: { mana_crystal: { elevation: [6, 6] } } }, 'features.mana_crystal.elevation'],
  [{ buildings: { inn: { slot: 'support', needs: 'house' } } }, 'buildings.inn'],
  [{ buildings: { tower: false } }, 'buildings.tower'],
  [{ buildings: { tower: { size: [2, 2] } } }, 'buildings.tower.size'],
  [{ buildings: { tower: { on: 'path' } } }, 'buildings.tower.on'],
  [{ buildings: { tower: { needs: 'grave' } } }, 'buildings.tower.needs'],
  [{ slots: { support: 0 } }, 'slots.support'],
  [{ dept: [1] }, 'dept'],
])('%j is refused as %s', (options, path) => {
  const { code, violations } = thrown(() => TileMap.fromJSON(built(), { options }))
  expect([code, violations.map((violation) => violation.path)]).toEqual(['invalid-options', [path]])
})

test('crossings cannot be forbidden once paths cross', () => {
  const resume = (steps) =>
    attempt(() => TileMap.fromJSON(drawnSave([{ steps }]), { options: { crossings: false } }))
  expect([resume('nnnnnnwwss').error, resume('nnnnnnwwsseee').error.violations[0].path]).toEqual([
    undefined,
    'crossings',
  ])
})

test('options that are passed bare are refused, not ignored', () => {
  expect(thrown(() => TileMap.fromJSON(built(), SIEGE)).message).toBe(
    'settings: unknown field "buildings" (valid fields: options)',
  )
})

test('a maxSize that holds the chunks but not the cells that they claim is refused by name', () => {
  const save = new TileMap(1, PRESETS.chunks).toJSON()
  expect(thrown(() => TileMap.fromJSON(save, { options: { maxSize: [7, 7] } }))).toMatchObject({
    code: 'invalid-options',
    violations: [{ path: 'maxSize' }],
  })
})
