import { TileMap, toTiledJson } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { runNode } from '../../docs/programs'
import { thrown } from '../../support/errors'
import { ART } from './maps'

test('on the largest map and a heap of 256 MB, a call answers or says how to ask for less', async () => {
  const printed = await runNode(['--max-old-space-size=256', 'test/tilemap/client/largest-map.js'])
  const { someSpots, ...answers } = JSON.parse(printed)
  expect(someSpots).toBeGreaterThan(1000)
  expect(answers).toEqual({
    width: 4095,
    buildSpots: expect.stringMatching(/^limit-exceeded: .*pass a smaller area$/),
    visibleTiles: expect.stringMatching(/^limit-exceeded: .*pass a smaller viewport$/),
    toTiledJson: expect.stringMatching(/^limit-exceeded: .*2 layers of 4095.*pass a smaller area$/),
    largestExport: 2896,
    tiledPatch: expect.stringMatching(/^limit-exceeded: .*export the map again$/),
  })
})

test('an export of too many objects is refused, and a part of it is not', () => {
  const phases = [{ fromWave: 1, spawns: { house: { spawnChance: 1, maxTotal: 1e6 } } }]
  const map = new TileMap(1, { depth: [320], phases, pacing: false, blockedShare: 0 })
  map.expand('south')
  map.expand('east')
  expect(thrown(() => toTiledJson(map, ART))).toMatchObject({
    code: 'limit-exceeded',
    message: expect.stringContaining('100000 objects: pass a smaller area'),
  })
  const area = { minX: 100, minY: 100, maxX: 109, maxY: 109 }
  expect(toTiledJson(map, ART, { area }).nextobjectid).toBe(101)
})
