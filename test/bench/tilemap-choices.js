// What the player's choices do, worked out from the public API. The tests use it on fewer seeds.
import { isInRange, mean, percent, playTo, SIDES } from './tilemap-figures.js'

const TOWER_RANGE = 2.5
const TOWERS = 15

const quantile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.ceil(part * values.length) - 1]
const along = ({ x, y }, side) => ({ north: -y, east: x, south: y, west: -x })[side]

/**
 * How many of the best tower spots, by the tiles of route in their range, cover every route: first
 * short of the base, and then if the base itself, where all routes end, counts as a tile of each.
 */
function spotsCoveringAll({ buildSpots, pathTilesInRange }, map) {
  const spots = buildSpots(map, 'tower').map(({ x, y }) => pathTilesInRange(map, x, y, TOWER_RANGE))
  const coversAll = (tiles) => new Set(tiles.map(({ pathId }) => pathId)).size === map.paths.length
  return [1, 0].map((least) => {
    const covered = spots.map((tiles) => tiles.filter(({ distance }) => distance >= least))
    return covered
      .sort((a, b) => b.length - a.length)
      .slice(0, TOWERS)
      .filter(coversAll).length
  })
}

function watchFronts(tilemap, seed) {
  const map = new tilemap.TileMap(seed, tilemap.PRESETS.fronts)
  const entered = []
  playTo(map, 45, ({ direction, added }) => {
    const { tiles } = [...map.paths, ...map.trails].find((way) => way.direction === direction)
    entered.push(added.some(({ x, y }) => x === tiles.at(-1).x && y === tiles.at(-1).y))
  })
  const routes = map.paths.map((path) => path.routeLength)
  return { entered, routes, stats: map.stats(), spots: spotsCoveringAll(tilemap, map) }
}

/** Rows of a label, a figure and its target for `PRESETS.fronts`, over the seeds from 0. */
export function frontFiguresOf(tilemap, seeds) {
  const runs = Array.from({ length: seeds }, (_, seed) => watchFronts(tilemap, seed))
  const of = (field) => runs.map((run) => run[field])
  const northOnly = runs.map((_, seed) => {
    const map = new tilemap.TileMap(seed, tilemap.PRESETS.fronts)
    while (map.wave <= 45) map.expand('north')
    return map
  })
  const focused = northOnly.map(({ paths }) => paths)
  const featuresOf = (stats) =>
    mean(stats.map(({ features }) => Object.values(features).reduce((sum, count) => sum + count)))
  const spreads = of('routes').map((routes) => Math.max(...routes) / Math.min(...routes))
  return [
    [
      "expansions whose side's road or trail enters the new land, %",
      percent(of('entered').flat()),
      { atLeast: 100 },
    ],
    [
      'runs with 3 or 4 roads and every feature in its range, %',
      percent(of('stats').map(isInRange)),
      { atLeast: 99 },
    ],
    ['median route', quantile(of('routes').flat(), 0.5), { atLeast: 45, atMost: 75 }],
    ['longest route over shortest, in 19 runs of 20', quantile(spreads, 0.95), { atMost: 1.6 }],
    ['north only: most roads', Math.max(...focused.map(({ length }) => length)), { atMost: 1 }],
    [
      'north only: shortest road',
      Math.min(...focused.map(([{ routeLength }]) => routeLength)),
      { atLeast: 120 },
    ],
    [
      'north only: features, over those of each side in turn',
      featuresOf(northOnly.map((map) => map.stats())) / featuresOf(of('stats')),
      { atMost: 0.65 },
    ],
    ['north only: mean road', mean(focused.map(([{ routeLength }]) => routeLength)), {}],
    [
      'of the best 15 tower spots, most that cover every route',
      Math.max(...of('spots').map(([short]) => short)),
      { atMost: 4 },
    ],
    [
      'the same if the base counts as route, mean',
      mean(of('spots').map(([, all]) => all)),
      { atMost: 4 },
    ],
    [
      'the same if the base counts as route, most',
      Math.max(...of('spots').map(([, all]) => all)),
      {},
    ],
    ...Object.entries({ terrain: 48, blocked: 37 }).map(([type, share]) => [
      `${type} after 45 expansions, %`,
      percent(of('stats').map(({ tiles, width, height }) => tiles[type] / (width * height))),
      { atLeast: share - 4, atMost: share + 4 },
    ]),
  ].map(([label, ...rest]) => [`fronts: ${label}`, ...rest])
}

const inTurn = ({ wave }) => SIDES[(wave - 1) % 4]
const outOfTurn = ({ wave }, seed) => SIDES[Math.imul(wave * wave + seed, 0x9e3779b1) >>> 30]
/** For each way of playing, the side and the paths that it chooses. */
const WAYS_TO_GROW = {
  'the main path, sides in turn': [inTurn, ({ paths }) => [paths[0]]],
  'one path, sides out of turn': [outOfTurn, ({ paths, wave }) => [paths[wave % paths.length]]],
  'all paths, sides in turn': [inTurn, ({ paths }) => paths],
}

/** The same for `grow`. */
export function growFiguresOf({ TileMap }, seeds) {
  return Object.entries(WAYS_TO_GROW).flatMap(([way, [sideOf, pathsOf]]) => {
    const gains = []
    for (let seed = 0; seed < seeds; seed++) {
      const map = new TileMap(seed)
      while (map.wave <= 45) {
        const side = sideOf(map, seed)
        const chosen = pathsOf(map)
        map.expand(side, { grow: chosen.map(({ id }) => id) })
        gains.push(...chosen.map(({ id, end }) => along(map.path(id).end, side) - along(end, side)))
      }
    }
    return [
      [`grow ${way}: portals nearer, %`, percent(gains.map((gain) => gain > 0)), { atLeast: 75 }],
      [`grow ${way}: portals farther, %`, percent(gains.map((gain) => gain < 0)), { atMost: 10 }],
    ]
  })
}
