// A run at its usual size, at ten times its side, and at the limit.
import { applyMove, DIRECTIONS, TileMap, tileMapToText } from 'rulesmith/tilemap'
import { report } from './ratio.js'
import { undoHistory } from './tilemap-history.js'

function memoryInUse() {
  for (let i = 0; i < 3; i++) globalThis.gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

function timed(job) {
  const start = performance.now()
  return [job(), performance.now() - start]
}

/** Expands in turn until `waves` have ended, or no side can move. */
function play(seed, waves) {
  const map = new TileMap(seed)
  const expands = (turn) =>
    map.apply({ type: 'expand', direction: DIRECTIONS[(map.wave - 1 + turn) % 4] }).ok
  while (map.wave <= waves && [0, 1, 2, 3].some(expands));
  return map
}

function measure(label, waves, copies) {
  const before = memoryInUse()
  const [maps, playTime] = timed(() =>
    Array.from({ length: copies }, (_, seed) => play(seed, waves)),
  )
  const tiles = maps.reduce((sum, { bounds }) => sum + bounds.width * bounds.height, 0)
  const bytes = memoryInUse() - before
  const saves = maps.map((map) => JSON.stringify(map))
  const [resumed, loadTime] = timed(() => saves.map((save) => TileMap.fromJSON(save)))
  const differing = resumed.filter((map, i) => JSON.stringify(map) !== saves[i])
  console.log(`${label}: ${maps[0].bounds.width} by ${maps[0].bounds.height}`)
  report('  playing, ns a tile', (1e6 * playTime) / tiles)
  report('  memory, bytes a tile', bytes / tiles)
  report('  save, bytes', saves[0].length)
  report('  loading, ns a tile', (1e6 * loadTime) / tiles)
  report('  saves that differ once loaded', differing.length, { atMost: 0 })
  return resumed[0]
}

function measureHistory() {
  const before = memoryInUse()
  const history = undoHistory(3500)
  const megabytes = (memoryInUse() - before) / 2 ** 20
  report(`an undo history of ${history.length - 1} saves, MB`, megabytes, { atMost: 100 })
}

measureHistory()
for (let seed = 0; seed < 200; seed++) TileMap.fromJSON(play(seed, 45).toJSON())
measure('45 waves', 45, 200)
measure('500 waves', 500, 4)
const largest = measure('the limit', Infinity, 1)
const { save } = applyMove(
  largest.toJSON(),
  { type: 'setSlots', slots: { tower: 16 } },
  { allow: 'all' },
)
report('  characters of its text, drawn from a save', tileMapToText(save).length)
