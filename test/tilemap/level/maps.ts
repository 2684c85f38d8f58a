import fc from 'fast-check'
import { anyLevel, anyTileMap } from 'rulesmith/arbitraries'
import { TileMap } from 'rulesmith/tilemap'

export const GROUNDS = {
  pad: { type: 'terrain' },
  water: { type: 'blocked' },
}

export const LEGEND = {
  p: { ground: 'pad' },
  w: { ground: 'water' },
  '=': { road: true, ground: 'water' },
  5: { spawnWave: 5 },
}

/** A game with buildings for each ground. */
export const LAKES = {
  grounds: GROUNDS,
  buildings: {
    cannon: { slot: 'tower', on: 'pad' },
    boat: { slot: 'tower', on: ['water', 'pad'] },
    power_siphon: { on: 'pad' },
    keep: { slot: 'tower', size: [2, 2] },
  },
}

/** The same, with grounds in the land that is generated. */
export const WILD_LAKES = {
  ...LAKES,
  grounds: { pad: { type: 'terrain', share: 0.2 }, water: { type: 'blocked', share: 0.5 } },
}

export const mapOf = (rows, options = {}, heights = undefined) =>
  new TileMap(1, { ...LAKES, start: { rows, heights, legend: LEGEND }, ...options })

export const fixed = (rows, options, heights) =>
  mapOf(rows, { growth: 'none', ...options }, heights)

const BRANCHING = { splits: [{ fromWave: 1, chance: 0, maxPaths: 12 }] }

const ON_LEVELS = [
  { ...LAKES, ...BRANCHING, growth: 'none' },
  { ...WILD_LAKES, maxSize: [26, 22] },
  { ...WILD_LAKES, maxSize: [26, 22], splits: [{ fromWave: 1, chance: 1, maxPaths: 12 }] },
  { ...WILD_LAKES, maxSize: [30, 30], reserveLanes: false, pathLength: [6, 30] },
]

/** A map that starts on any level, after any play with edits. */
export const anyLevelMap = () =>
  fc
    .tuple(anyLevel(LAKES), fc.constantFrom(...ON_LEVELS))
    .chain(([start, options]) => anyTileMap({ ...options, start }, { edits: true }))

/** The same, or a map with grounds on the default start. */
export const anyGroundMap = () =>
  fc.oneof(
    { arbitrary: anyLevelMap(), weight: 3 },
    anyTileMap({ ...WILD_LAKES, maxSize: [24, 24] }, { edits: true }),
    anyTileMap({ ...WILD_LAKES, maxSize: [24, 24], growth: 'fronts' }, { edits: true }),
  )
