import { TileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'

const TILED = { width: 1, height: 1, tilewidth: 32, tileheight: 32, layers: [] }
const CONVERT = 'this is a Tiled map: pass it to levelFromTiled first'

test.each([
  [{ start: TILED }, `start: ${CONVERT}`],
  [{ growth: 'chunks', chunks: { designs: { bend: TILED } } }, `chunks.designs.bend: ${CONVERT}`],
  [{ buildings: { tower: { on: 'road' } } }, 'buildings.tower.on: cannot be "road": use "path"'],
])('the one message for %j says what to use instead', (options, message) => {
  expect(thrown(() => new TileMap(1, options))).toMatchObject({
    code: 'invalid-options',
    violations: [{ message }],
  })
})

test('"road" is a ground only if the game has one of that name', () => {
  const { message } = new TileMap(1).setTile(0, 0, { ground: 'road' })
  expect(message).toContain('use layPath or branch')
  const options = { grounds: { road: { type: 'terrain' } }, buildings: { tower: { on: 'road' } } }
  const map = new TileMap(1, options)
  expect([map.setTile(0, 0, { ground: 'road' }).ok, map.build('tower', 0, 0).ok]).toEqual([
    true,
    true,
  ])
})
