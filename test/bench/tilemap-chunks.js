// Maps of chunks: their speed beside rot-js's Digger, and how much the player's choices matter.
// `node test/bench/tilemap-chunks.js fronts` prints the bots' figures for another way of growing.
import { Map as Dungeon, RNG } from 'rot-js'
import { PRESETS, TileMap } from 'rulesmith/tilemap'
import { ratio, report } from './ratio.js'
import { botFiguresOf, playedBy } from './tilemap-bots.js'

const SEEDS = Array.from({ length: 16 }, (_, seed) => seed)

function dig(seed) {
  const cells = new Uint8Array(45 * 46)
  RNG.setSeed(seed + 1)
  new Dungeon.Digger(45, 46).create((x, y, value) => {
    cells[y * 45 + x] = value
  })
  return cells.length
}

function run(seed) {
  const map = new TileMap(seed, PRESETS.chunks)
  while (map.wave <= 45) map.expand('any')
  return map.wave
}

function previewsIn(wave) {
  const maps = SEEDS.map((seed) => playedBy('random', seed, PRESETS.chunks, wave - 1))
  return () => maps.map((map) => map.preview('any').added.length)
}

const [other] = process.argv.slice(2)
if (other) {
  for (const [label, value] of botFiguresOf(PRESETS[other], 200)) report(label, value)
} else {
  const times = ratio(
    () => SEEDS.map(run),
    () => SEEDS.map(dig),
  )
  report('a 45-wave run of chunks, in Digger maps of 45 by 46', times, { atMost: 1.5 })
  report('time for a chunk, wave 450 to wave 45', ratio(previewsIn(450), previewsIn(45)), {
    atMost: 2,
  })
  for (const row of botFiguresOf(PRESETS.chunks, 200)) report(...row)
}
