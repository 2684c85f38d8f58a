// The files in saves/ were written by released versions. They must open, whole, for good.
import { readFileSync } from 'node:fs'
import { restoreRng, runmap, tilemap } from 'rulesmith'
import { Board } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { hashOf } from '../portable/results.js'

const saved = (name) => readFileSync(`test/pins/saves/${name}`, 'utf8')

test('rulesmith.rng version 1 opens and goes on', () => {
  const rng = restoreRng(saved('rng-1.json'))
  expect(rng.toJSON()).toEqual(JSON.parse(saved('rng-1.json')))
  expect([rng.next(), rng.fork('loot').next()]).toMatchInlineSnapshot(`
    [
      1032683514,
      1820351083,
    ]
  `)
})

test('rulesmith.runmap version 1 opens', () => {
  const map = runmap.restoreRunMap(saved('runmap-1.json'))
  expect(map).toEqual({ ...JSON.parse(saved('runmap-1.json')), version: 3 })
  expect(runmap.validateRunMap(map, runmap.PRESETS.spire)).toEqual([])
})

test('rulesmith.runmap version 3 opens whole, and its locks still need their keys', () => {
  const map = runmap.restoreRunMap(saved('runmap-3.json'))
  expect(map).toStrictEqual(JSON.parse(saved('runmap-3.json')))
  for (const [id, key] of [
    [11, 'key'],
    [14, 'nến'],
  ]) {
    const before = map.locations.find(({ next }) => next.includes(id))
    const isOpen = (held) =>
      runmap.nextLocations(map, before.id, { held }).some((next) => next.id === id)
    expect([isOpen([]), isOpen([key])]).toEqual([false, true])
  }
})

test('rulesmith.tilemap version 1 opens on the same land, and goes on', () => {
  const map = tilemap.TileMap.fromJSON(saved('tilemap-1.json'))
  const added = { version: 3, trails: [], edits: [], pendingSplits: 0 }
  expect(map.toJSON()).toEqual({ ...JSON.parse(saved('tilemap-1.json')), ...added })
  expect(tilemap.validateTileMap(map.snapshot())).toEqual([])
  expect([hashOf(map.tiles()), hashOf(map.expand('north'))]).toMatchInlineSnapshot(`
    [
      3237398085,
      258342876,
    ]
  `)
})

test.each([
  ['chunks', '3ba15bdd74398695', 1909921369],
  ['level', '3e827734946e5d9d', 948562456],
  ['grounds', '92f331681e1192a0', 1690853917],
])(
  'rulesmith.tilemap version 3 with %s opens on the same land, and goes on',
  (name, hash, land) => {
    const text = saved(`tilemap-3-${name}.json`)
    const map = tilemap.TileMap.fromJSON(text)
    expect([map.toJSON(), map.hash(), hashOf(map.tiles())]).toEqual([JSON.parse(text), hash, land])

    const { wave } = map
    expect(map.apply(map.expansions()[0] ?? { type: 'endWave' }).ok).toBe(true)
    expect([map.wave, tilemap.validateTileMap(map.snapshot())]).toEqual([wave + 1, []])
  },
)

test('a FEN with stacks, heroes and a deployment opens', () => {
  expect(Board.fromFen(saved('cotulenh.fen')).fen()).toBe(saved('cotulenh.fen').trim())
})
