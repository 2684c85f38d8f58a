import { deepFreeze } from '../../core/data'
import type { Level } from '../level/types'
import type { MapFeature } from '../types'
import type { GrowthName, ResolvedTileMapOptions, Spawns } from './types'

/**
 * The size of the default start, and the position of its base. Its north-west tile is (0, 0). It
 * does not apply with the `start` option or `growth: 'chunks'`.
 */
export const INITIAL_MAP = deepFreeze({
  /** The number of columns. */
  width: 5,
  /** The number of rows. */
  height: 5,
  /** The position of the base. */
  base: { x: 2, y: 2 },
} as const)

/** The starting level, if the options have none. */
export const DEFAULT_START: Level = { rows: ['..@..', '..#..', '..B..', '.....', '.....'] }

/** The order in which the built-in features spawn: the rarest first. Seeded maps depend on it. */
export const SPAWN_ORDER: readonly MapFeature[] = [
  'occult_shrine',
  'grave',
  'iron_vein',
  'house',
  'mana_crystal',
]

/**
 * The default `phases`: each feature's chance for a new terrain tile, and its cap for the map.
 * `EARLY` starts in wave 1, `MID` in wave 16, `LATE` in wave 26 and `ENDGAME` in wave 36.
 */
export const SPAWN_RULES: Readonly<Record<'EARLY' | 'MID' | 'LATE' | 'ENDGAME', Spawns>> =
  deepFreeze({
    // Sorted by name, as a caller's spawns are, so that a copy of these gives the same save.
    EARLY: {
      house: { spawnChance: 0.2, maxTotal: 10 },
      iron_vein: { spawnChance: 0.1, maxTotal: 8 },
      mana_crystal: { spawnChance: 0.15, maxTotal: 6 },
    },
    MID: {
      grave: { spawnChance: 0.15, maxTotal: 12 },
      house: { spawnChance: 0.15, maxTotal: 12 },
      iron_vein: { spawnChance: 0.1, maxTotal: 8 },
      mana_crystal: { spawnChance: 0.15, maxTotal: 8 },
    },
    LATE: {
      grave: { spawnChance: 0.2, maxTotal: 15 },
      house: { spawnChance: 0.1, maxTotal: 12 },
      iron_vein: { spawnChance: 0.12, maxTotal: 10 },
      mana_crystal: { spawnChance: 0.15, maxTotal: 10 },
      occult_shrine: { spawnChance: 1, maxTotal: 10 },
    },
    ENDGAME: {
      grave: { spawnChance: 0.25, maxTotal: 15 },
      house: { spawnChance: 0.15, maxTotal: 12 },
      iron_vein: { spawnChance: 0.15, maxTotal: 10 },
      mana_crystal: { spawnChance: 0.2, maxTotal: 10 },
      occult_shrine: { spawnChance: 1, maxTotal: 15 },
    },
  })

/** Ready-made options. To change one, spread it: `{ ...PRESETS.chunks, maxSize: [49, 49] }`. */
export const PRESETS = /* @__PURE__ */ deepFreeze({
  /** The player picks a path and a direction, and a chunk of 7 by 7 tiles is added at its end. */
  chunks: { growth: 'chunks' },
  /** Paths finish at 20 to 30 tiles, an expansion adds 1 to 3 rows, and features have no pacing. */
  classic: { pacing: false, depth: [1, 2, 3], pathGrowth: [2, 3], pathLength: [20, 30] },
  /** Each side has its own road, which grows when the player picks that side. */
  fronts: { growth: 'fronts', pathGrowth: [4, 7] },
} as const)

export const DEFAULT_OPTIONS = deepFreeze<ResolvedTileMapOptions>({
  depth: [1, 1, 2, 2, 3],
  pathGrowth: [3, 5],
  splits: [
    { fromWave: 1, chance: 0, maxPaths: 1 },
    { fromWave: 11, chance: 0.2, maxPaths: 2 },
    { fromWave: 21, chance: 0.3, maxPaths: 3 },
    { fromWave: 31, chance: 0.4, maxPaths: 4 },
  ],
  phases: [
    { fromWave: 1, spawns: SPAWN_RULES.EARLY },
    { fromWave: 16, spawns: SPAWN_RULES.MID },
    { fromWave: 26, spawns: SPAWN_RULES.LATE },
    { fromWave: 36, spawns: SPAWN_RULES.ENDGAME },
  ],
  features: {
    mana_crystal: {
      elevation: [2, 3],
      initial: [1, 2],
      milestones: [
        { wave: 15, count: [5, 6] },
        { wave: 45, count: [6, 10] },
      ],
    },
    house: { elevation: [0, 4], initial: [2, 4], milestones: [{ wave: 45, count: [8, 12] }] },
    iron_vein: { elevation: [3, 5], initial: [0, 0], milestones: [{ wave: 45, count: [6, 10] }] },
    grave: { elevation: [1, 4], initial: [0, 0], milestones: [{ wave: 45, count: [10, 15] }] },
    occult_shrine: {
      elevation: [4, 6],
      initial: [0, 0],
      milestones: [{ wave: 45, count: [8, 12] }],
    },
  },
  buildings: {
    tower: { slot: 'tower' },
    power_siphon: { slot: 'support', needs: 'mana_crystal' },
    repair_station: { slot: 'support', needs: 'iron_vein' },
    mainframe: { slot: 'support', needs: 'grave' },
    research_lab: { slot: 'support', needs: 'occult_shrine' },
  },
  slots: { tower: 15, support: 12 },
  blockedShare: 0.37,
  pacing: true,
  reserveLanes: true,
  crossings: true,
})

/** The options that only one growth mode has. */
export const GROWTH_DEFAULTS: Partial<Record<GrowthName, Pick<ResolvedTileMapOptions, 'chunks'>>> =
  {
    chunks: { chunks: { size: 7, generated: 1, designs: {} } },
  }

/** The entry that applies in `wave`, from a table that is sorted by wave. */
export function entryAt<T extends { fromWave: number }>(
  table: readonly T[],
  wave: number,
): T | undefined {
  let i = table.length - 1
  while (i >= 0 && table[i].fromWave > wave) i--
  return table[i]
}

/** Enemies per second from a portal that is first active in `wave`. */
export function spawnRateAt(wave: number): number {
  return 1 + wave / 50
}
