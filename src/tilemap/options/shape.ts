import {
  either,
  fields,
  flag,
  listOf,
  name,
  numberOrRange,
  oneOf,
  optional,
  optionalFields,
  orFalse,
  range,
  real,
  recordOf,
  type Shape,
  size,
  tupleOf,
  whole,
} from '../../core/shape'
import { LEVEL_FIELDS, LEVEL_SHAPE, notTiled } from '../level/shape'
import { MAX_ELEVATION, MAX_PATHS, MAX_SIDE, MIN_BRANCH_STEPS } from '../limits'
import { INITIAL_MAP } from './defaults'
import type { GrowthName, TileMapOptions } from './types'

const MAX_GROWTH = 64
/** The maximum number of tiles along a side of a building. */
const MAX_BUILDING_SIDE = 16
/**
 * The maximum number of names in each of `features`, `buildings`, `grounds` and `slots`, the
 * built-in ones included.
 */
export const MAX_NAMES = 100
/** The maximum number of entries of `depth`, `splits`, `phases`, `milestones` and `designs`. */
export const MAX_ENTRIES = 1000

const MAX_WEIGHT = 1_000_000

const COUNT = range(whole(0))
const SPAWN = { spawnChance: real(), maxTotal: whole(0) }

const FEATURE = optionalFields({
  elevation: range(whole(0, MAX_ELEVATION)),
  initial: COUNT,
  milestones: listOf(fields({ wave: whole(1), count: COUNT }), MAX_ENTRIES),
  spawn: fields({ ...SPAWN, fromWave: optional(whole(1)) }),
})

const BUILDING = optionalFields({
  slot: name(),
  needs: name(),
  size: tupleOf<[number, number]>(size(1, MAX_BUILDING_SIDE), 2),
  on: either(Array.isArray, listOf(name(), MAX_NAMES, 1), name()),
})

const GROUND = fields({ type: oneOf(['terrain', 'blocked']), share: optional(real()) })

const DESIGN = fields({
  ...LEVEL_FIELDS,
  weight: optional(real(0, MAX_WEIGHT)),
  fromWave: optional(whole(1)),
  untilWave: optional(whole(1)),
})

const CHUNKS = optionalFields({
  size: oneOf([5, 7, 9, 11, 13, 15]),
  generated: real(0, MAX_WEIGHT),
  designs: recordOf(orFalse(notTiled(DESIGN)), MAX_ENTRIES),
})

/** A name that `GrowthName` lacks does not compile here, nor does a missing one. */
const GROWTH_NAMES: Record<GrowthName, 0> = { wander: 0, fronts: 0, chunks: 0, none: 0 }

export const SLOTS_SHAPE = recordOf(whole(0), MAX_NAMES)

export const OPTIONS_SHAPE = optionalFields({
  growth: oneOf(Object.keys(GROWTH_NAMES)),
  start: LEVEL_SHAPE,
  chunks: CHUNKS,
  maxSize: tupleOf<[number, number]>(size(1, MAX_SIDE), 2),
  grounds: recordOf(GROUND, MAX_NAMES),
  depth: listOf(size(1, MAX_SIDE - INITIAL_MAP.width), MAX_ENTRIES, 1),
  pathGrowth: numberOrRange(size(1, MAX_GROWTH)),
  // A path's length counts its fork.
  pathLength: numberOrRange(whole(MIN_BRANCH_STEPS + 1)),
  splits: listOf(
    fields({ fromWave: whole(1), chance: real(), maxPaths: size(1, MAX_PATHS) }),
    MAX_ENTRIES,
  ),
  phases: listOf(
    fields({ fromWave: whole(1), spawns: recordOf(fields(SPAWN), MAX_NAMES) }),
    MAX_ENTRIES,
  ),
  features: recordOf(orFalse(FEATURE), MAX_NAMES),
  buildings: recordOf(orFalse(BUILDING), MAX_NAMES),
  slots: SLOTS_SHAPE,
  blockedShare: real(),
  pacing: flag(),
  reserveLanes: flag(),
  crossings: flag(),
}) as Shape<TileMapOptions<string, string, string>>
