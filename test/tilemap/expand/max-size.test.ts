import fc from 'fast-check'
import { applyMove, DIRECTIONS, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ruleHolds, ruleIsNamed } from '../../support/rules'
import { ALL, anyRun, FEW, playTo } from '../support'

const END_WAVE = { type: 'endWave' }
const CAPPED = [
  { maxSize: [9, 12] },
  { maxSize: [5, 14], depth: [4] },
  { maxSize: [13, 8], growth: 'fronts' },
]

ruleHolds(
  'no-room',
  'a side is legal while it has room, and gets the rows that fit',
  fc.property(anyRun(CAPPED, 14), ({ seed, options, sides }) => {
    const map = new TileMap(seed, options)
    const [mostWidth, mostHeight] = options.maxSize
    for (const direction of sides) {
      const { width, height } = map.bounds
      const room = {
        north: mostHeight - height,
        south: mostHeight - height,
        east: mostWidth - width,
        west: mostWidth - width,
      }
      const legal = DIRECTIONS.filter((side) => room[side] > 0)
      expect(map.expansions()).toEqual(legal.map((side) => ({ type: 'expand', direction: side })))
      expect(map.check(END_WAVE).rule).toBe(legal.length > 0 ? 'not-allowed' : undefined)
      const verdict = map.apply({ type: 'expand', direction })
      expect(verdict.rule).toBe(legal.includes(direction) ? undefined : 'no-room')
      expect(map.bounds.width <= mostWidth && map.bounds.height <= mostHeight).toBe(true)
    }
    expect(validateTileMap(map)).toEqual([])
  }),
  FEW,
)

ruleIsNamed('no-room', 'a fixed level expands', () =>
  new TileMap(1, { growth: 'none' }).apply({ type: 'expand', direction: 'north' }),
)

test('a strip that would pass maxSize has the rows that fit', () => {
  expect(new TileMap(1, { depth: [9], maxSize: [5, 8] }).expand('south').added).toHaveLength(15)
})

test('expand and preview name the legal sides, and change nothing', () => {
  const map = new TileMap(1, { maxSize: [5, 9] })
  for (const call of [map.expand, map.preview]) {
    expect(thrown(() => call.call(map, 'east'))).toMatchObject({
      code: 'invalid-argument',
      message: 'the map cannot expand east: the legal moves are north, south',
    })
  }
  expect(map.revision).toBe(0)
})

test('a side at the limit of 4,096 tiles is not among the expansions', () => {
  const map = playTo(new TileMap(1, { depth: [4091] }), 1)
  expect(map.expansions()).toEqual([])
})

test('endWave ends the wave and changes nothing else, on a map or a save', () => {
  const map = playTo(new TileMap(1), 12)
  const before = map.snapshot()
  const { save } = applyMove(map.toJSON(), END_WAVE, ALL)
  map.endWave()
  expect([map.snapshot(), map.toJSON()]).toEqual([{ ...before, wave: 14 }, save])
})

test('newer options may raise maxSize, but not put it below the map', () => {
  const save = playTo(new TileMap(1, { maxSize: [9, 9] }), 2).toJSON()
  const resume = (maxSize) => TileMap.fromJSON(save, { options: { maxSize } })
  expect(playTo(resume([40, 40]), 14).bounds.width).toBeGreaterThan(9)
  expect(thrown(() => resume([5, 5])).violations).toMatchObject([{ path: 'maxSize' }])
})
