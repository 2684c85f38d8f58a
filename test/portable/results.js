// What each engine and preset makes of a seed. It runs on every JavaScript engine, so it imports
// nothing and is handed the library.

function draws({ createRng, restoreRng }, seed) {
  const rng = restoreRng(JSON.stringify(createRng(seed).fork(['loot', 1])))
  const weighted = rng.weighted([
    ['a', 0.1],
    ['b', 0.7],
    ['c', 0.2],
  ])
  const numbers = [rng.next(), rng.int(1, 6), rng.int(0, 1e15), rng.float(), rng.chance(0.3)]
  return JSON.stringify([numbers, weighted, rng.pick([1, 2, 3]), rng.shuffle([1, 2, 3, 4]), rng])
}

function runMap({ runmap }, seed, options) {
  const save = JSON.stringify(runmap.generateRunMap(seed, options))
  const map = runmap.restoreRunMap(save)
  return {
    picture: runmap.runMapToText(map),
    data: save + JSON.stringify(runmap.layoutRunMap(map, seed)),
  }
}

function ownLayout({ runmap }, seed) {
  const cells = Array.from({ length: 36 }, (_, i) => ({ row: Math.floor(i / 3), col: (i % 3) * 2 }))
  return runmap
    .assignLocationTypes(cells, seed)
    .map(({ type }) => type[0])
    .join('')
}

/** 45 waves by a player who picks sides at random, builds towers, and reloads once. */
function tileMap({ createRng, tilemap }, seed, options) {
  const player = createRng(seed).fork('player')
  let map = new tilemap.TileMap(seed, options)
  while (map.wave <= 45) {
    const { added } = map.expand(player.pick(['north', 'east', 'south', 'west']))
    const { x, y } = player.pick(added)
    map.build('tower', x, y, { level: map.wave })
    if (map.wave === 20) map = tilemap.TileMap.fromJSON(JSON.stringify(map))
  }
  return { picture: tilemap.tileMapToText(map), data: JSON.stringify(map) }
}

function ownGrid({ tilemap }, seed) {
  const tiles = Array.from({ length: 60 }, () => ({ type: 'terrain' }))
  return tilemap
    .spawnMapFeatures(tiles, seed, { wave: 20 })
    .map(({ feature = '.' }) => feature[0])
    .join('')
}

function setup({ cotulenh }, seed, options) {
  return cotulenh.Board.fromFen(cotulenh.randomSetup(seed, options).fen()).fen()
}

/** Each case gives its result as text, or as a `picture` for people and the `data` behind it. */
export const CASES = {
  rng: draws,
  runmap: runMap,
  'runmap-fair': (lib, seed) => runMap(lib, seed, lib.runmap.PRESETS.fair),
  'runmap-spire': (lib, seed) => runMap(lib, seed, lib.runmap.PRESETS.spire),
  'runmap-own-layout': ownLayout,
  tilemap: tileMap,
  'tilemap-classic': (lib, seed) => tileMap(lib, seed, lib.tilemap.PRESETS.classic),
  'tilemap-own-grid': ownGrid,
  cotulenh: setup,
  'cotulenh-mirrored': (lib, seed) => setup(lib, seed, { mirrored: true }),
  'cotulenh-stacks': (lib, seed) => setup(lib, seed, { stacks: true }),
}

function exactMap({ runmap }, seed, options) {
  return JSON.stringify(runmap.restoreRunMap(JSON.stringify(runmap.generateRunMap(seed, options))))
}

/** Some of these maps have no such types, and give their clash. */
function retyped({ runmap }, seed) {
  const options = { forks: 'mixed', types: { shop: { count: 2, notAfter: ['tavern'] } } }
  try {
    return runmap.retypeRunMap(runmap.generateRunMap(seed), seed, options)
  } catch (error) {
    if (error.code !== 'unsatisfiable') throw error
    return error.violations.map(({ path }) => path)
  }
}

function playedRun({ runmap }, seed) {
  const map = runmap.generateRunMap(seed, runmap.PRESETS.spire)
  const pools = {
    combat: ['a', 'b', 'c', 'd', 'e'],
    event: [{ name: 'x', weight: 7 }, 'y', { name: 'z', count: 1 }],
  }
  return [
    runmap.dealVariants(map, seed, pools),
    runmap.bestRoute(map, { elite: 1.5, combat: -0.1 }),
    runmap.editRunMap(map, { type: 'setData', id: 3, data: { gold: 5 } }),
    runmap.runMapToSvg(map, { seed, walked: [0] }),
  ]
}

/** 30 waves as a chain of saves, by a player who also chooses, lays and edits roads and land. */
function shapedTileMap({ createRng, tilemap }, seed, options) {
  const player = createRng(seed).fork('player')
  const side = () => player.pick(tilemap.DIRECTIONS)
  let save = new tilemap.TileMap(seed, options).toJSON()
  const play = (move) => {
    const verdict = tilemap.applyMove(save, move, { allow: 'all' })
    save = verdict.save ?? save
    return verdict
  }
  while (save.wave <= 30) {
    const { expansion } = play({ type: 'expand', direction: side(), grow: ['main_path_0'] })
    const { x, y } = player.pick(expansion.added)
    play({ type: 'setTile', x, y, ground: 'terrain' })
    play({ type: 'build', kind: 'tower', x, y })
    play({ type: 'lay', pathId: 'main_path_0', steps: [side()] })
  }
  return [save, tilemap.TileMap.fromJSON(JSON.stringify(save)).hash()]
}

function boardInApp({ cotulenh }, seed) {
  const pasted = `FEN: "${encodeURIComponent(cotulenh.randomSetup(seed, { stacks: true }).fen())}"`
  const board = cotulenh.swapSides(cotulenh.Board.fromFen(pasted))
  return (
    cotulenh.positionKey(board, { eitherSide: true }) + cotulenh.boardToSvg(board, { locale: 'vi' })
  )
}

/** A start that is read from Tiled, with a packed layer and a turned object, and 30 waves of chunks. */
function chunkedTileMap({ tilemap }, seed) {
  const road = {
    type: 'tilelayer',
    name: 'road',
    compression: 'zlib',
    data: 'eJxjYIAARgZMQKwYIQAAATwABA==',
  }
  const lake = { x: 20, y: 100, width: 90, height: 30, rotation: 17, ellipse: true }
  const layers = [road, { type: 'objectgroup', name: 'lake', objects: [lake] }]
  const start = tilemap.levelFromTiled(
    { width: 5, height: 5, tilewidth: 32, tileheight: 32, layers },
    { road: 'road', base: { x: 2, y: 2 }, grounds: { lake: 'water' } },
  )
  const map = new tilemap.TileMap(seed, {
    growth: 'chunks',
    grounds: { water: { type: 'blocked', share: 0.3 } },
    chunks: { size: 5, designs: { bend: { rows: ['c....', '~....', '..###', '..#..', '..#..'] } } },
    start,
  })
  while (map.wave <= 30) map.expand('any')
  return [map, tilemap.tileMapToText(tilemap.TileMap.fromJSON(JSON.stringify(map)))]
}

const ONE_ELITE_A_ROUTE = {
  types: { elite: { count: 4 } },
  routes: [{ types: ['elite'], min: 1, max: 1 }],
}

/** Cases that cost more, each with the number of seeds that an engine without a compiler can afford. */
const DEARER_CASES = {
  'runmap-spire-strict': [300, (lib, seed) => exactMap(lib, seed, lib.runmap.PRESETS.spireStrict)],
  'runmap-choices': [40, (lib, seed) => exactMap(lib, seed, lib.runmap.PRESETS.choices)],
  'runmap-tight': [2, (lib, seed) => exactMap(lib, seed, ONE_ELITE_A_ROUTE)],
  'runmap-long': [
    2,
    (lib, seed) =>
      exactMap(lib, seed, { ...lib.runmap.PRESETS.spireStrict, rows: 40, maxCorridor: 5 }),
  ],
  'runmap-retyped': [20, retyped],
  'runmap-played': [100, playedRun],
  'tilemap-fronts': [100, (lib, seed) => shapedTileMap(lib, seed, lib.tilemap.PRESETS.fronts)],
  'tilemap-shaped': [100, shapedTileMap],
  'tilemap-chunks': [100, chunkedTileMap],
  'cotulenh-app': [100, boardInApp],
}

/** The seeds take turns at being whole, fractional, unnormalised text, and lists. */
export function seedAt(i) {
  return [
    i,
    i / 7,
    `Co\u031b\u0300 Tu\u031b Le\u0323\u0302nh \u{1f3b2} ${i}`,
    ['2026-01-01', 'act', i],
  ][i % 4]
}

/** 32-bit FNV-1a of a value's JSON, going on from `hash`. */
export function hashOf(value, hash = 0x811c9dc5) {
  const text = JSON.stringify(value)
  let next = hash
  for (let i = 0; i < text.length; i++) next = Math.imul(next ^ text.charCodeAt(i), 0x01000193)
  return next >>> 0
}

const SEEDS = 1000

/** One hash for each case, over all its seeds. */
export function digest(lib) {
  const usual = Object.entries(CASES).map(([name, resultOf]) => [name, [SEEDS, resultOf]])
  const hashes = [...usual, ...Object.entries(DEARER_CASES)].map(([name, [seeds, resultOf]]) => {
    let hash
    for (let i = 0; i < seeds; i++) hash = hashOf(resultOf(lib, seedAt(i)), hash)
    return [name, hash]
  })
  return Object.fromEntries(hashes)
}
