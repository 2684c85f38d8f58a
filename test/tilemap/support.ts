import fc from 'fast-check'
import { anySeed, anyTileMap } from 'rulesmith/arbitraries'
import {
  DIRECTIONS,
  PRESETS,
  resolveTileMapOptions,
  TileMap,
  validateTileMap,
} from 'rulesmith/tilemap'

export { playTo } from '../bench/tilemap-figures.js'

export const STEP = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }
const BY_LETTER = { n: 'north', e: 'east', s: 'south', w: 'west' }
export const ALL = { allow: 'all' }
export const FEW = { numRuns: 25 }

export const at = ({ x, y }) => `${x},${y}`
export const moved = ({ x, y }, side, steps = 1) => ({
  x: x + steps * STEP[side][0],
  y: y + steps * STEP[side][1],
})
export const around = (point) => DIRECTIONS.map((side) => moved(point, side))
export const beside = (map, point) => around(point).flatMap(({ x, y }) => map.tileAt(x, y) ?? [])
export const isRoad = (tile) => tile.type === 'path' || tile.type === 'base'
export const isFree = (tile) =>
  tile.type === 'terrain' && !tile.feature && !tile.occupied && !tile.reserved

/** The steps from a point to the rim on one side. */
export function toEdge({ minX, minY, maxX, maxY }, { x, y }, side) {
  return { north: y - minY, east: maxX - x, south: maxY - y, west: x - minX }[side]
}

export function laneOf(bounds, portal) {
  const length = portal.lane ? toEdge(bounds, portal, portal.lane) : 0
  return Array.from({ length }, (_, i) => moved(portal, portal.lane, i + 1))
}

export const NO_FEATURES = {
  mana_crystal: false,
  house: false,
  iron_vein: false,
  grave: false,
  occult_shrine: false,
}

/** A game with kinds of its own. */
export const GOLD_RUSH = {
  features: { gold: { elevation: [1, 2], initial: [1, 1] }, grave: false },
  phases: [
    { fromWave: 1, spawns: { gold: { spawnChance: 0.3, maxTotal: 9 } } },
    {
      fromWave: 12,
      spawns: { gold: { spawnChance: 0.3, maxTotal: 4 }, house: { spawnChance: 1, maxTotal: 7 } },
    },
  ],
  buildings: { mine: { slot: 'industry', needs: 'gold' } },
  slots: { industry: 3 },
}

/** A game with large buildings and traps. */
export const SIEGE = {
  buildings: {
    keep: { slot: 'tower', size: [2, 2] },
    lab: { slot: 'support', size: [1, 3], needs: 'mana_crystal' },
    spikes: { slot: 'trap', on: 'path' },
    moat: { slot: 'trap', on: 'path', size: [2, 1] },
  },
  slots: { trap: 6 },
}

export const MANY_PATHS = { splits: [{ fromWave: 1, chance: 1, maxPaths: 8 }] }

/** Options that each stretch the engine in another way. */
export const VARIANTS = [
  {},
  PRESETS.classic,
  GOLD_RUSH,
  MANY_PATHS,
  { ...MANY_PATHS, reserveLanes: false },
  { ...MANY_PATHS, pathLength: [4, 9], blockedShare: 0.7 },
  { crossings: false, pathGrowth: [1, 12], depth: [1] },
  { pacing: false, pathGrowth: 1, blockedShare: 0 },
]

/** The same for fronts. */
export const FRONTS = [
  PRESETS.fronts,
  { ...PRESETS.fronts, ...MANY_PATHS, ...SIEGE },
  { growth: 'fronts', pathGrowth: [1, 40], depth: [1, 4, 7], pacing: false, blockedShare: 0.8 },
]

/** A map of any variant of either growth, after any play with edits. */
export function anyEditedMap(variants = [...VARIANTS, SIEGE, ...FRONTS]) {
  return fc.oneof(...variants.map((options) => anyTileMap(options, { edits: true })))
}

/** The directions that a text of initials stands for. */
export const stepsIn = (letters) => [...letters].map((letter) => BY_LETTER[letter])

/** A map of any variant, after any play. */
export function anyPlayedMap() {
  return fc.oneof(...VARIANTS.map((options) => anyTileMap(options)))
}

/** A seed, options and the sides of a run that is yet to be played. */
export function anyRun(variants = VARIANTS, maxLength = 40) {
  const sides = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 1, maxLength, size: 'max' })
  return fc.record({ seed: anySeed(), options: fc.constantFrom(...variants), sides })
}

/** The tiles that a path has gained since an earlier copy of its map. */
export const gainOf = (path, before) => path.length - (before.path(path.id)?.length ?? 1)

/** A property of each expansion, which is given the map after it and a copy from before. */
export function eachExpansion(check, runs = anyRun()) {
  return fc.property(runs, ({ seed, options, sides }) => {
    const map = new TileMap(seed, options)
    for (const side of sides) {
      const before = map.clone()
      check(map.expand(side), map, before)
    }
  })
}

/** Builds towers on all that it can within `reach` of every portal. */
export function wallPortals(map, reach = 2) {
  for (const { x, y } of map.portals) {
    const area = { minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach }
    for (const tile of map.tiles(area)) map.build('tower', tile.x, tile.y)
  }
}

function pointsOf({ x = 2, y = 2, steps }) {
  const points = [{ x, y }]
  for (const letter of steps) points.push(moved(points.at(-1), BY_LETTER[letter]))
  return points
}

const DRAWN_BOUNDS = { minX: -6, minY: -6, maxX: 9, maxY: 7 }

/**
 * A save of bare land in wave 20 with the paths given, the first from the base. Unless the options
 * say otherwise, paths need no lanes and there may be many.
 */
export function drawnSave(drawn, options = {}) {
  const paths = drawn.map((path, i) => ({
    x: 2,
    y: 2,
    spawnWave: i === 0 ? 1 : 5,
    isComplete: false,
    ...(i > 0 && { parent: 0 }),
    ...path,
  }))
  const bare = { ...MANY_PATHS, features: NO_FEATURES, blockedShare: 0, reserveLanes: false }
  const save = new TileMap(1, { ...bare, ...options }).toJSON()
  const path = new Set(paths.flatMap(pointsOf).map(at)).size - 1
  const tiles = { path, terrain: 16 * 14 - 1 - path, blocked: 0, base: 1 }
  const features = Object.fromEntries(Object.keys(save.stats.features).map((kind) => [kind, 0]))
  const stats = {
    ...save.stats,
    wave: 20,
    width: 16,
    height: 14,
    tiles,
    features,
    paths: paths.length,
  }
  return { ...save, wave: 20, stats, bounds: { ...DRAWN_BOUNDS }, paths, features: [] }
}

/** The same drawing as a state, on flat land, made without the engine. */
export function drawnState(drawn, options = {}) {
  const save = drawnSave(drawn, options)
  const bounds = { ...DRAWN_BOUNDS, width: 16, height: 14 }
  const idOf = (i) => (i === 0 ? 'main_path_0' : `path_${i}`)
  const paths = []
  for (const [i, saved] of save.paths.entries()) {
    const { parent, steps, spawnWave, lane, isComplete } = saved
    const tiles = pointsOf(saved)
    const older = paths[parent]
    const behind = older ? older.length - 1 - older.tiles.findIndex((p) => at(p) === at(saved)) : 0
    const end = tiles.at(-1)
    const spawnRate = 1 + spawnWave / 50
    paths.push({
      id: idOf(i),
      ...(parent !== undefined && { parentId: idOf(parent) }),
      direction: BY_LETTER[steps[0]],
      tiles,
      length: tiles.length,
      routeLength: steps.length + (older?.routeLength ?? 0) - behind,
      start: { ...tiles[0] },
      end: { ...end },
      isComplete,
      portal: { id: `portal_${i}`, pathId: idOf(i), ...end, spawnWave, spawnRate, lane },
    })
  }
  const road = new Set(paths.flatMap((path) => path.tiles).map(at))
  const lanes = new Set(paths.flatMap((path) => laneOf(bounds, path.portal)).map(at))
  const tiles = Array.from({ length: 16 * 14 }, (_, i) => {
    const point = { x: -6 + (i % 16), y: -6 + Math.floor(i / 16) }
    const type = at(point) === '2,2' ? 'base' : road.has(at(point)) ? 'path' : 'terrain'
    return { ...point, type, elevation: 1, ...(lanes.has(at(point)) && { reserved: true }) }
  })
  const resolved = structuredClone(resolveTileMapOptions(save.options))
  return { wave: 20, options: resolved, bounds, base: { x: 2, y: 2 }, tiles, paths }
}

export const tileOf = (state, x, y) => state.tiles.find((tile) => tile.x === x && tile.y === y)

/** What the validator says of a state, a line for each violation. */
export const findings = (state) =>
  validateTileMap(state).map(({ rule, message }) => `${rule} ${message}`)

/** A path with a lane north from (2, -1), and a crystal at (7, 7) with its plot at (6, 7). */
export function meadow(options = {}) {
  const save = drawnSave([{ steps: 'nnn', lane: 'north' }], {
    reserveLanes: true,
    features: {},
    ...options,
  })
  save.features.push({ kind: 'mana_crystal', x: 7, y: 7, plot: 'west' })
  save.stats.features.mana_crystal = 1
  return TileMap.fromJSON(save)
}

export function withTower(data) {
  const map = meadow()
  map.build('tower', 0, 0, data)
  return map
}
