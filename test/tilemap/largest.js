// Run by limits.slow.test.ts on a small heap. It prints how each call of one group ends.
import { DIRECTIONS, PRESETS, RulesmithError, TileMap, validateTileMap } from 'rulesmith/tilemap'
import { undoHistory } from '../bench/tilemap-history.js'

const answers = {}

/** Notes a call's figure, or its error's code, number of violations and last words. */
function note(name, call) {
  try {
    answers[name] = call()
  } catch (error) {
    if (!(error instanceof RulesmithError)) throw error
    answers[name] = `${error.code} (${error.violations.length}): ${error.message.slice(-110)}`
  }
}

function expanded(options, sides) {
  const map = new TileMap(1, options)
  for (const side of sides) map.expand(side)
  return map
}

const houses = (maxTotal) => ({
  pacing: false,
  blockedShare: 0,
  phases: [{ fromWave: 1, spawns: { house: { spawnChance: 1, maxTotal } } }],
})

const GROUPS = {
  damaged() {
    const map = expanded(PRESETS.fronts, DIRECTIONS)
    const save = map.toJSON()
    const load = (fields) => () => TileMap.fromJSON(JSON.stringify({ ...save, ...fields })).wave
    const many = (item, length = 100_000) => new Array(length).fill(item)
    note('1.2 MB of empty features', load({ features: many({}, 400_000) }))
    for (const list of ['buildings', 'edits']) note(`empty ${list}`, load({ [list]: many({}) }))
    note('features on the base', load({ features: many({ kind: 'house', x: 2, y: 2 }) }))
    note('buildings of no kind', load({ buildings: many({ kind: 'towr', x: 0, y: 0 }) }))
    note('edits off the map', load({ edits: many({ x: 99, y: 0 }) }))
    note('too many features', load({ features: many({}, 500_001) }))
    note('too many paths', load({ paths: many({}) }))
    note('endless steps', load({ paths: [{ ...save.paths[0], steps: 'n'.repeat(5_000_000) }] }))
    note('long figures', load({ stats: { ...save.stats, tiles: many(0) } }))
    const spawns = Object.fromEntries(
      many(0, 100).map((_, i) => [`kind${i}`, { spawnChance: 0, maxTotal: 0 }]),
    )
    const phases = many(0, 1000).map((_, i) => ({ fromWave: i + 1, spawns }))
    note('unknown spawns', () => new TileMap(1, { phases }).wave)
    const state = map.snapshot()
    const withTiles = (tiles) => () =>
      validateTileMap({ ...state, paths: [{ ...state.paths[0], tiles }] }).length
    note('a path of nothing', withTiles(many(null)))
    note('a path on one spot', withTiles(many({ x: 2, y: 2 })))
    const wide = expanded({ depth: [400] }, ['north', 'east']).snapshot()
    for (const tile of wide.tiles) tile.elevation = 9
    note('every tile too high', () => validateTileMap(wide).length)
  },

  listed() {
    note('a strip too large', () => expanded({ depth: [4091] }, ['north', 'east']).wave)
    note(
      'too many features',
      () => expanded({ ...houses(1e9), depth: [1440] }, ['north', 'east']).wave,
    )
    note(
      'the largest strip',
      () => expanded({ ...houses(9), depth: [1440] }, ['north']).expand('east').added.length,
    )
    note(
      'the largest snapshot',
      () => validateTileMap(expanded({ depth: [1443] }, ['north', 'east']).snapshot()).length,
    )
  },

  history() {
    note('towers', () => undoHistory(3500).at(-1).buildings.length)
  },

  largest() {
    const save = expanded({ depth: [4091] }, ['north']).toJSON()
    // Ten strips of 409 rows fill the map, but for its last column.
    const map = TileMap.fromJSON(save, { options: { depth: [409] } })
    for (let i = 0; i < 10; i++) map.expand('east')
    note('width', () => map.bounds.width)
    note('expand', () => map.expand('west').wave)
    note('tiles', () => map.tiles().length)
    note('snapshot', () => map.snapshot().wave)
    note('validate', () => validateTileMap(map).length)
    note('an area', () => map.tiles({ minX: 0, minY: -999, maxX: 999, maxY: 0 }).length)
    note('hash of a clone', () => map.clone().hash() === map.hash())
    note('edit', () => map.setTile(4000, -4000, { ground: 'blocked' }).ok)
  },
}

GROUPS[process.argv[2]]()
console.log(JSON.stringify(answers))
