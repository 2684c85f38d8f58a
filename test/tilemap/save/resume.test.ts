import fc from 'fast-check'
import { TileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { asEditorsWrite } from '../../support/fuzz'
import { BRANCH, LANES, MAIN } from '../faults'
import {
  anyPlayedMap,
  anyRun,
  drawnSave,
  GOLD_RUSH,
  isFree,
  playTo,
  VARIANTS,
  wallPortals,
} from '../support'
import { text } from './saves'

test('a save gives back every tile, path and building, and then the same save', () => {
  fc.assert(
    fc.property(anyPlayedMap(), (map) => {
      const resumed = TileMap.fromJSON(text(map))
      expect(text(resumed.snapshot())).toBe(text(map.snapshot()))
      expect(text(resumed)).toBe(text(map))
      expect(map.toJSON()).toMatchObject({
        format: 'rulesmith.tilemap',
        version: 3,
        wave: map.wave,
        stats: map.stats(),
      })
    }),
    { numRuns: 50 },
  )
})

test('a run that is saved and resumed at every wave ends as one that never stopped', () => {
  fc.assert(
    fc.property(anyRun(VARIANTS, 45), ({ seed, options, sides }) => {
      const steady = new TileMap(seed, options)
      let resumed = new TileMap(seed, options)
      for (const side of sides) {
        for (const map of [steady, resumed]) wallPortals(map, 1)
        resumed = TileMap.fromJSON(text(resumed))
        expect(text(resumed.expand(side))).toBe(text(steady.expand(side)))
      }
      expect(text(resumed)).toBe(text(steady))
    }),
    { numRuns: 12 },
  )
})

test('equal states give identical saves, however they came about', () => {
  const [first, second] = [
    new TileMap(1),
    new TileMap(1, { slots: { support: 3 }, depth: [1, 1, 2, 2, 3] }),
  ]
  const [a, b] = first.tiles().filter(isFree)
  first.build('tower', a.x, a.y, { p: 1, q: 2 })
  first.build('tower', b.x, b.y)
  second.build('tower', b.x, b.y)
  second.build('tower', a.x, a.y)
  second.setBuildingData(a.x, a.y, { q: 2, p: 1 })
  second.setSlots({ support: 12 })
  expect(text(second)).toBe(text(first))
})

test('a save reads the same however an editor wrote it, and whatever the game added', () => {
  const map = playTo(new TileMap(1, GOLD_RUSH), 25)
  wallPortals(map)
  const save = { ...map.toJSON(), gold: 250 }
  const reversed = {
    ...save,
    features: save.features.toReversed(),
    buildings: save.buildings.toReversed(),
  }
  for (const written of [...Object.values(asEditorsWrite(save)), reversed])
    expect(text(TileMap.fromJSON(written))).toBe(text(map))
})

test('the save of a drawing is the drawing', () => {
  const save = drawnSave(
    [
      { ...MAIN, lane: 'north' },
      { ...BRANCH, lane: 'east' },
    ],
    LANES,
  )
  expect(TileMap.fromJSON(save).toJSON()).toStrictEqual(save)
})

test('load replaces a run, and leaves it as it was if the save is refused', () => {
  const map = playTo(new TileMap(1), 3)
  const other = playTo(new TileMap(2, GOLD_RUSH), 9)
  const before = [map.revision, map.snapshot()]
  thrown(() => map.load({ ...other.toJSON(), wave: 11 }))
  expect([map.revision, map.snapshot()]).toEqual(before)
  map.load(other.toJSON())
  expect([map.revision, map.snapshot()]).toEqual([before[0] + 1, other.snapshot()])
})
