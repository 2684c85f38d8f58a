// Tile maps beside rot-js's Digger, the nearest generator that installs from npm, and then what
// finished maps are like. tilemap-limit.js measures the largest map.
import { createSlice } from '@reduxjs/toolkit'
import { Map as Dungeon, RNG } from 'rot-js'
import { createRng } from 'rulesmith/rng'
import * as tilemap from 'rulesmith/tilemap'
import { reactive } from 'vue'
import { ratio, report } from './ratio.js'
import { frontFiguresOf, growFiguresOf } from './tilemap-choices.js'
import { figuresOf, playTo } from './tilemap-figures.js'

const { applyMove, DIRECTIONS, PRESETS, TileMap, validateTileMap } = tilemap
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

const frontRuns = () => SEEDS.map((seed) => playTo(new TileMap(seed, PRESETS.fronts), 45).wave)
report('a 45-wave run of fronts, in the same', ratio(frontRuns, digs), { atMost: 1 })

/** A game's moves, two towers and an expansion a wave, with the save before each as plain data. */
function gameOf(seed) {
  const map = new TileMap(seed, { slots: { tower: 90 } })
  const [moves, saves] = [[], []]
  while (map.wave <= 45) {
    const towers = tilemap.buildSpots(map, 'tower').slice(0, 2)
    const builds = towers.map((spot) => ({
      type: 'build',
      kind: 'tower',
      ...spot,
      data: { level: 1 },
    }))
    for (const move of [...builds, { type: 'expand', direction: DIRECTIONS[(map.wave - 1) % 4] }]) {
      saves.push(map.toJSON())
      moves.push(move)
      map.apply(move, { allow: 'all' })
    }
  }
  return { moves, saves }
}

const { moves, saves } = gameOf(1)
const loads = () => saves.map((save) => TileMap.fromJSON(save).wave)
const chain = () =>
  moves.reduce((save, move) => applyMove(save, move, { allow: 'all' }).save, saves[0]).wave
const slice = createSlice({
  name: 'game',
  initialState: { map: saves[0] },
  reducers: {
    play(state, { payload }) {
      state.map = applyMove(state.map, payload, { allow: 'all' }).save
    },
  },
})
const reduced = () =>
  moves.reduce((state, move) => slice.reducer(state, slice.actions.play(move)), undefined).map.wave
report("applyMove in a game's chain of moves, over fromJSON of each save", ratio(chain, loads), {
  atMost: 0.2,
})
report('the same in a reducer of Redux Toolkit', ratio(reduced, loads), { atMost: 0.2 })
const watched = () => SEEDS.map((seed) => playTo(reactive(new TileMap(seed)), 45).wave)
report("a 45-wave run behind Vue's proxy, in Digger maps", ratio(watched, digs), { atMost: 1.5 })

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

/** Loads a square level whose road winds through every fourth row, and gives the number of its tiles. */
function levelLoader(side) {
  const signAt = (x, y) => {
    const turnsAt = Math.floor(y / 4) % 2 ? 0 : side - 1
    if (y % 4 === 0 || x === turnsAt) return x + y === 0 ? 'B' : '#'
    return (x * 7 + y * 3) % 11 === 0 ? '~' : '.'
  }
  const line = Array.from({ length: side }, (_, i) => i)
  const rows = line.map((y) => line.map((x) => signAt(x, y)).join(''))
  return () => new TileMap(1, { growth: 'none', start: { rows } }).bounds.width ** 2
}

const [small, large] = [64, 200].map(levelLoader)
report(
  'time for a tile of a level, 200 a side over 64 a side',
  (ratio(large, small) * small()) / large(),
  { atMost: 1.5 },
)

const figures = [
  ...figuresOf(tilemap, 1000),
  ...frontFiguresOf(tilemap, 1000),
  ...growFiguresOf(tilemap, 300),
]
for (const [label, value, target] of figures) report(label, value, target)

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
  PRESETS.fronts,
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
    const { added } = map.expand(WAYS_OF_PLAYING[seed % WAYS_OF_PLAYING.length](map, rng))
    // A front that grows may be a trail, or one that this very expansion opened.
    const hasGrown = map.options.growth
      ? added.some((tile) => tile.trail || tile.type === 'path')
      : open.length === 0 || open.some(({ id, length }) => map.path(id).length > length)
    if (!hasGrown) faults.stalls++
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
