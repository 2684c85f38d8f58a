import * as tilemap from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { figuresOf, playTo } from '../bench/tilemap-figures.js'

test('finished maps meet every target, here over 200 seeds', () => {
  const missed = figuresOf(tilemap, 200).filter(
    ([, value, { atLeast = -Infinity, atMost = Infinity }]) =>
      !(value >= atLeast && value <= atMost),
  )
  expect(missed).toEqual([])
})

test.each([0, 0.15, 0.5])('a blockedShare of %d is what is left after 45 waves', (blockedShare) => {
  const shares = Array.from({ length: 30 }, (_, seed) => {
    const { tiles, width, height } = playTo(new tilemap.TileMap(seed, { blockedShare }), 45).stats()
    return tiles.blocked / (width * height)
  })
  expect(
    Math.abs(shares.reduce((sum, share) => sum + share) / 30 - blockedShare),
  ).toBeLessThanOrEqual(blockedShare && 0.03)
})
