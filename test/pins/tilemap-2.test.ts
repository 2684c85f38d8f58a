// saves/tilemap-2.json has trails, edited tiles, a large building and a trap. It must open, whole, for good.
import { readFileSync } from 'node:fs'
import { TileMap, validateTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { hashOf } from '../portable/results.js'

test('rulesmith.tilemap version 2 opens on the same land, and goes on', () => {
  const text = readFileSync('test/pins/saves/tilemap-2.json', 'utf8')
  const map = TileMap.fromJSON(text)
  const latest = { ...JSON.parse(text), version: 3, pendingSplits: 0 }
  expect([map.toJSON(), validateTileMap(map)]).toEqual([latest, []])
  expect([
    map.hash(),
    hashOf(map.tiles()),
    hashOf(map.expand('north').added),
  ]).toMatchInlineSnapshot(`
    [
      "a14e6e9b39e1a675",
      2317489849,
      2089121828,
    ]
  `)
})
