import { readFileSync } from 'node:fs'
import { applyMove, PRESETS, TileMap, viewTileMap } from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ALL, isFree } from '../support'
import { text } from './saves'

const released = (version) =>
  JSON.parse(readFileSync(`test/pins/saves/tilemap-${version}.json`, 'utf8'))
const expand = (direction) => ({ type: 'expand', direction })
const OWN = ['my', 'own']

test.each([
  [1, 'edits', 1],
  [1, 'trails', 1],
  [1, 'pendingSplits', 2],
  [2, 'pendingSplits', 2],
  [1, 'chunks', 3],
  [2, 'chunks', 3],
])("a save of version %i keeps the game's own %s, and goes on as version %i", (from, key, to) => {
  const map = TileMap.fromJSON(released(from))
  let save = { ...released(from), [key]: OWN }
  for (const [i, side] of ['north', 'east', 'south', 'west'].entries()) {
    save = applyMove(i % 2 ? save : text(save), expand(side)).save
    map.expand(side)
    expect([save.version, save[key], TileMap.fromJSON(text(save))]).toEqual([to, OWN, map])
  }
})

test('a save that stays at version 2 skips a split that does not fit, in memory and as text', () => {
  const splits = [{ fromWave: 1, chance: 1, maxPaths: 8 }]
  const map = new TileMap(1, { splits })
  const own = { ...map.toJSON(), version: 2, pendingSplits: OWN }
  let [kept, parsed, waited] = [own, own, 0]
  for (let i = 0; i < 12; i++) {
    map.expand('north')
    waited += map.toJSON().pendingSplits
    kept = applyMove(kept, expand('north')).save
    parsed = applyMove(text(parsed), expand('north')).save
  }
  expect(waited).toBeGreaterThan(0)
  expect([kept.version, kept.pendingSplits, kept]).toEqual([2, OWN, parsed])
})

test.each(['edits', 'trails'])("a tile edit does not overwrite the game's own %s", (key) => {
  const save = { ...released(1), [key]: OWN }
  const { x, y } = viewTileMap(save)
    .tiles()
    .find((tile) => isFree(tile) && !tile.plot)
  const error = thrown(() => applyMove(save, { type: 'setTile', x, y, ground: 'blocked' }, ALL))
  expect([error.code, error.violations[0].path]).toEqual(['invalid-save', key])
  expect(error.message).toContain('Rename your own key')
})

test("the key chunks is the library's only on a map of chunks", () => {
  const map = new TileMap(1)
  expect(TileMap.fromJSON({ ...map.toJSON(), chunks: OWN })).toEqual(map)
  const ofChunks = { ...new TileMap(1, PRESETS.chunks).toJSON(), chunks: OWN }
  expect(thrown(() => TileMap.fromJSON(ofChunks)).code).toBe('invalid-save')
})

test.each([1, 2])('a save of version %i is loaded only once', (version) => {
  const save = released(version)
  expect(viewTileMap(save)).toBe(viewTileMap(save))
})

test('a known save that is relabelled as a version without its edits is loaded again', () => {
  const { save } = applyMove(released(2), expand('north'))
  expect(thrown(() => viewTileMap({ ...save, version: 1 })).code).toBe('invalid-save')
})

test('the chunks of a save are read even if its options leave out the default chunks', () => {
  const map = new TileMap(1, { growth: 'chunks' })
  for (let i = 0; i < 4; i++) map.expand(map.expansions()[0].direction)
  const save = JSON.parse(text(map))
  delete save.options.chunks
  expect(text(TileMap.fromJSON(save))).toBe(text(map))
})
