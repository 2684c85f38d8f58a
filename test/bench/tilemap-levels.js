// Loading a level takes time in proportion to its tiles.
import { levelFromTiled, TileMap, toTiledJson } from 'rulesmith/tilemap'
import { ratio, report } from './ratio.js'

/** A road that winds over every fourth row of a square, between pads, water and houses. */
function optionsOf(side) {
  const rows = Array.from({ length: side }, (_, y) => {
    if (y % 4 === 0) return (y === 0 ? 'B' : '#').padEnd(side, '#')
    const land = '..p.ww~.h.'.repeat(side).slice(y % 10, (y % 10) + side - 1)
    return y % 8 < 4 ? `${land}#` : `#${land}`
  })
  return {
    growth: 'none',
    grounds: { water: { type: 'blocked' }, pad: { type: 'terrain' } },
    start: { rows, legend: { w: { ground: 'water' }, p: { ground: 'pad' } } },
  }
}

const ART = {
  source: 'tiles.tsj',
  tileWidth: 32,
  tileHeight: 32,
  ground: { terrain: 0, path: 1, blocked: 2, base: 3 },
}
const JOBS = {
  'a level': (options) => () => new TileMap(1, options),
  "a level's save": (options) => {
    const save = JSON.stringify(new TileMap(1, options))
    return () => TileMap.fromJSON(save)
  },
  'a level from Tiled': (options) => {
    const tiled = toTiledJson(new TileMap(1, options), ART)
    const blocked = { layer: 'ground', tiles: [2] }
    return () => levelFromTiled(tiled, { road: 'routes', places: 'places', blocked })
  },
}

for (const [name, jobOf] of Object.entries(JOBS)) {
  const times = ratio(jobOf(optionsOf(200)), jobOf(optionsOf(64)))
  report(`time for a tile of ${name}, 200 a side to 64`, (times * 64 * 64) / (200 * 200), {
    atMost: 1.5,
  })
}
