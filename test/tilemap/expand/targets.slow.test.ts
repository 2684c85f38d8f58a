import * as tilemap from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { frontFiguresOf, growFiguresOf } from '../../bench/tilemap-choices.js'
import { figuresOf, playTo } from '../../bench/tilemap-figures.js'

test.each([
  ['finished maps', 200, figuresOf],
  ['fronts', 60, frontFiguresOf],
  ['steered paths', 40, growFiguresOf],
])('%s meet every target, here over %i seeds', (_, seeds, measure) => {
  const missed = measure(tilemap, seeds).filter(
    ([, value, { atLeast = -Infinity, atMost = Infinity }]) =>
      !(value >= atLeast && value <= atMost),
  )
  expect(missed).toEqual([])
})

test.each(
  [0, 0.15, 0.5].flatMap((share) => [
    [share, 'wander'],
    [share, 'fronts'],
  ]),
)('a blockedShare of %d is what is left after 45 waves of %s', (blockedShare, growth) => {
  const shares = Array.from({ length: 30 }, (_, seed) => {
    const { tiles, width, height } = playTo(
      new tilemap.TileMap(seed, { ...tilemap.PRESETS[growth], blockedShare }),
      45,
    ).stats()
    return tiles.blocked / (width * height)
  })
  expect(
    Math.abs(shares.reduce((sum, share) => sum + share) / 30 - blockedShare),
  ).toBeLessThanOrEqual(blockedShare && 0.03)
})
