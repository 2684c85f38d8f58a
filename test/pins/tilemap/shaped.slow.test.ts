// Runs that the player shapes: fronts, chosen paths, edits, large buildings, traps and `spawn`. A line of
// shaped.txt changes only where a result is corrected.
import * as tilemap from 'rulesmith/tilemap'
import { expect, test } from 'vitest'
import { hashOf } from '../../portable/results.js'
import { chooser, drawOptions, SIDES, withEffect } from './cases.js'
import { expansionOf, pathOf, resume, sideFor, TILESET, tileOf, verdictOf } from './play.js'

const from = (first, length) => Array.from({ length }, (_, i) => first + i)
const ART = {
  ...TILESET,
  imageHeight: 1024,
  ground: { ...TILESET.ground, blocked: from(48, 47) },
  cliffs: from(96, 16),
  trail: from(112, 16),
  buildings: { keep: from(128, 6), pit: 134 },
}
const AREA = { minX: -12, minY: -9, maxX: 15, maxY: 20 }

/** Even cases have fronts. The first 20 change nothing else that the land depends on. */
function optionsOf(index, choose) {
  const { pathLength, ...drawn } = index < 20 ? {} : drawOptions(choose)
  const spawn = { spawnChance: 0.1, maxTotal: choose.int(1, 9), fromWave: choose.int(1, 12) }
  return {
    ...(index % 2 ? { pathLength } : tilemap.PRESETS.fronts),
    ...drawn,
    features: { ...drawn.features, ...(index >= 20 && choose.oneIn(2) && { gold: { spawn } }) },
    buildings: {
      ...drawn.buildings,
      keep: { slot: 'support', size: [3, 2] },
      pit: { slot: 'support', on: 'path' },
    },
  }
}

function drawMoves(map, { int, pick }) {
  const { minX, minY, maxX, maxY } = map.bounds
  const place = () => ({ x: int(minX, maxX), y: int(minY, maxY) })
  const steps = (least) => Array(int(least, 4)).fill(pick(SIDES))
  const path = pick(map.paths)
  const edits = [{ ground: 'terrain' }, { ground: 'blocked' }, { elevation: int(0, 4) }]
  return [
    { type: 'lay', pathId: path.id, steps: steps(1) },
    { type: 'branch', ...pick(path.tiles), steps: steps(3) },
    { type: 'setTile', ...place(), ...pick(edits) },
    { type: 'setTile', ...place(), feature: pick(['grave', 'house', false]) },
    { type: 'build', kind: 'keep', ...place() },
    { type: 'build', kind: 'pit', ...pick(path.tiles) },
  ]
}

function lineOf(index) {
  const choose = chooser(5000 + index)
  const sides = choose.pick(['random', 'turns', 'one', 'two'])
  const favourite = choose.int(0, 3)
  let map = new tilemap.TileMap(`shaped ${index}`, withEffect(optionsOf(index, choose)))
  let moves = hashOf(map.trails)
  for (const wave of from(1, index < 20 ? 45 : choose.int(8, 36))) {
    const grow = index % 2 && !choose.oneIn(4) ? [choose.pick(map.paths).id] : undefined
    moves = hashOf(expansionOf(map.expand(sideFor(map, sides, choose, favourite), { grow })), moves)
    for (const move of index % 3 ? drawMoves(map, choose) : []) {
      const { changed = [], paths = [], ...verdict } = map.apply(move, { allow: 'all' })
      moves = hashOf([verdictOf(verdict), changed.map(tileOf), paths.map(pathOf)], moves)
    }
    if (wave % 17 === 0) map = resume(tilemap, map, choose)
  }
  const land = hashOf([map.tiles().map(tileOf), map.paths.map(pathOf), map.trails])
  const tiled = hashOf(tilemap.toTiledJson(map, ART, { area: AREA }))
  const [a, b, c, d] = [moves, land, hashOf(map), tiled].map((hash) => hash.toString(36))
  return `${index}: moves ${a}, map ${b}, save ${c}, tiled ${d}, hash ${map.hash()}\n`
}

test('shaped runs give their pinned maps, saves and hashes', async () => {
  await expect(from(0, 120).map(lineOf).join('')).toMatchFileSnapshot('shaped.txt')
})
