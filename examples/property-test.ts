// A game's own code under test, with the library's arbitraries and Node's test runner.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { anyBoard, anyRunMap, anyTileMap } from 'rulesmith/arbitraries'
import { Board } from 'rulesmith/cotulenh'
import { PRESETS, routeStats } from 'rulesmith/runmap'

const STARTING_HEALTH = 40
const DAMAGE = { combat: 2, elite: 6 }

test('no route of our campaign is lethal', async () => {
  await fc.assert(
    fc.property(anyRunMap(PRESETS.fair), (map) => {
      const { types } = routeStats(map)
      const worst =
        (types.combat?.max ?? 0) * DAMAGE.combat + (types.elite?.max ?? 0) * DAMAGE.elite
      assert.ok(worst < STARTING_HEALTH)
    }),
  )
})

test('our minimap has a cell for every portal', async () => {
  await fc.assert(
    fc.property(anyTileMap(), (map) => {
      const { minX, minY, width } = map.bounds
      const minimap = map.tiles().map((tile) => tile.type)
      for (const { x, y } of map.portals)
        assert.equal(minimap[(y - minY) * width + x - minX], 'path')
    }),
  )
})

test('our share links keep the position, heroes included', async () => {
  await fc.assert(
    fc.property(anyBoard(), (board) => {
      const link = `?${new URLSearchParams({ fen: board.fen() })}`
      const opened = Board.fromFen(new URLSearchParams(link).get('fen') ?? '')
      assert.deepEqual(opened.pieces(), board.pieces())
    }),
  )
})
