// Tile maps beside rot-js's Digger, the nearest generator that installs from npm, and then what
// finished maps are like. tilemap-limit.js measures the largest map.
import { Map as Dungeon, RNG } from 'rot-js'
import { createRng } from 'rulesmith/rng'
import * as tilemap from 'rulesmith/tilemap'
import { ratio, report } from './ratio.js'
import { figuresOf, playTo } from './tilemap-figures.js'

const { DIRECTIONS, PRESETS, TileMap, validateTileMap } = tilemap
const SEEDS = Array.from({ length: 16 }, (_, seed) => seed)

function dig(seed) {
  const cells = new Uint8Array(45 * 46)
  RNG.setSeed(seed + 1)
  new Dungeon.Digger(45, 46).create((x, y, value) => {
    cells[y * 45 + x] = value
  })
  return cells
}

const digs = () => SEEDS.map((seed) => dig(seed).length)
const runs = () => SEEDS.map((seed) => playTo(new TileMap(seed), 45).wave)
report('a 45-wave run, in Digger maps of 45 by 46', ratio(runs, digs), { atMost: 1.5 })

/** Maps in each of four waves from `wave` on, so that all depths and both axes count. */
function mapsFrom(wave, sideOf) {
  return SEEDS.flatMap((seed) => {
    const map = new TileMap(seed)
    return [0, 1, 2, 3].map((later) => {
      while (map.wave < wave + later) map.expand(sideOf(map.wave))
      return map.clone()
    })
  })
}

/** How many times as long the next strips take late in a run as early, and their sizes likewise. */
function lateToEarly(early, late, sideOf) {
  const [before, after] = [early, late].map((wave) => {
    const maps = mapsFrom(wave, sideOf)
    return () => maps.reduce((sum, map) => sum + map.preview(sideOf(map.wave)).added.length, 0)
  })
  return { time: ratio(after, before), tiles: after() / before() }
}

const round = lateToEarly(45, 450, (wave) => DIRECTIONS[(wave - 1) % 4])
report('time for an added tile, wave 450 to wave 45', round.time / round.tiles, { atMost: 2 })
const long = lateToEarly(45, 30 * 45 + 80, () => 'east')
report('time for one strip, on a map 30 times as long', long.time, { atMost: 2 })

for (const [label, value, target] of figuresOf(tilemap, 1000)) report(label, value, target)

const WAYS_OF_PLAYING = [
  (map) => DIRECTIONS[map.wave % 4],
  (_, rng) => rng.pick(DIRECTIONS),
  () => 'north',
  () => 'south',
  (map) => DIRECTIONS[1 + 2 * (map.wave % 2)],
  (map) => DIRECTIONS[(DIRECTIONS.indexOf(map.portals[0].lane ?? 'north') + 2) % 4],
]
const OPTIONS = [
  {},
  { crossings: false },
  PRESETS.classic,
  { splits: [{ fromWave: 1, chance: 1, maxPaths: 8 }] },
]
const faults = { violations: 0, stalls: 0, crossings: 0 }
for (let seed = 0; seed < 1800; seed++) {
  const rng = createRng(seed)
  const map = new TileMap(seed, { ...rng.pick(OPTIONS), slots: { tower: 9999 } })
  const reach = rng.pick([0, 1, 3])
  while (map.wave <= 45) {
    for (const { x, y } of map.portals) {
      const around = { minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach }
      for (const tile of map.tiles(around)) map.build('tower', tile.x, tile.y)
    }
    const open = map.paths.filter((path) => !path.isComplete)
    map.expand(WAYS_OF_PLAYING[seed % WAYS_OF_PLAYING.length](map, rng))
    if (open.length > 0 && open.every(({ id, length }) => map.path(id).length === length))
      faults.stalls++
  }
  faults.violations += validateTileMap(map.snapshot()).length
  const steps = map.paths.reduce((sum, path) => sum + path.length - 1, 0)
  if (!map.options.crossings) faults.crossings += steps - map.stats().tiles.path
}
report('violations in 1,800 runs of six ways of playing, with walls', faults.violations, {
  atMost: 0,
})
report('expansions in those that grow no path', faults.stalls, { atMost: 0 })
report('crossings in those with crossings: false', faults.crossings, { atMost: 0 })
