// The level on which a run starts. The rest of the engine reads the start through this file.

import type { Key } from '../../rng/key'
import { boundsOf, contains, keyAt, type TileKey } from '../geometry'
import {
  BASE,
  type Cell,
  ELEVATION,
  FIXED,
  groundBits,
  NO_TILE,
  TERRAIN,
  TYPE_BITS,
  withType,
} from '../grid/cell'
import { type LandSource, sampleAt, seededLand } from '../grid/noise'
import { readLevel } from '../level/read'
import type { Sign } from '../level/signs'
import { type LevelTiles, placesOf } from '../level/tiles'
import type { Level } from '../level/types'
import { featureOrder, ruleFor } from '../options/names'
import type { ResolvedTileMapOptions } from '../options/types'
import { firstStep } from './tracks'
import type { Growth, Ruleset, Start } from './types'

/** Options are frozen, so a level is read once for all the runs and checks that share them. */
const starts = /* @__PURE__ */ new WeakMap<Level, Start>()

/** The first coordinate of the chunk that holds a coordinate. */
export function cornerOf(coordinate: number, size: number): number {
  return Math.floor(coordinate / size) * size
}

function gapsOf(level: LevelTiles, size: number): Set<TileKey> {
  const gaps = new Set<TileKey>()
  for (let y = 0; y < level.height; y += size) {
    for (let x = 0; x < level.width; x += size) gaps.add(keyAt(x, y))
  }
  for (const { x, y } of placesOf(level, () => true)) {
    gaps.delete(keyAt(cornerOf(x, size), cornerOf(y, size)))
  }
  return gaps
}

/**
 * Whether the level defines a position: it is in the level's bounds, and not in one of its gaps.
 */
export function isOnStart({ options, start }: Ruleset, x: number, y: number): boolean {
  if (!contains(start.bounds, x, y)) return false
  const size = start.gaps.size > 0 && options.chunks?.size
  return !size || !start.gaps.has(keyAt(cornerOf(x, size), cornerOf(y, size)))
}

function readStart(text: Level, options: ResolvedTileMapOptions): Start {
  const level = readLevel(text, { features: featureOrder(options), grounds: options.grounds ?? {} })
  const featureCounts = new Map<string, number>()
  let holes = 0
  for (const cell of level.cells) {
    const sign = level.signs[cell]
    if (!sign) holes++
    else if (sign.feature)
      featureCounts.set(sign.feature, (featureCounts.get(sign.feature) ?? 0) + 1)
  }
  return {
    x: 0,
    y: 0,
    level,
    isDefault: !options.start,
    bounds: boundsOf(0, 0, level.width - 1, level.height - 1),
    base: firstStep(level.base),
    holes,
    gaps: holes > 0 && options.chunks ? gapsOf(level, options.chunks.size) : new Set(),
    featureCounts,
  }
}

/** The start of a run with these options. Throws `invalid-options` for an invalid level. */
export function startOf(options: ResolvedTileMapOptions, growth: Growth): Start {
  const text = options.start ?? growth.defaultStart(options)
  const start = starts.get(text) ?? readStart(text, options)
  starts.set(text, start)
  return start
}

/** The type and ground bits of a ground: a name from the options, or plain terrain or blocked land. */
export function bitsOfGround({ grounds = {} }: ResolvedTileMapOptions, name: string): Cell {
  const type = name === 'blocked' ? name : (ruleFor(grounds, name)?.type ?? 'terrain')
  return TYPE_BITS[type] | groundBits(Object.keys(grounds).indexOf(name))
}

/** The cell of a level's sign, before its road or its feature is put on it. */
export function cellOfSign(options: ResolvedTileMapOptions, { type, ground }: Sign): Cell {
  const bits = bitsOfGround(options, ground ?? type)
  if (type === 'base' || type === 'path') return withType(bits, type === 'base' ? BASE : TERRAIN)
  return bits === TERRAIN ? bits : bits | FIXED
}

/** The land of a run before anything is put on it: the level inside its box, and the seed's outside. */
export function landOf(key: Key, ruleset: Ruleset): LandSource {
  const { options, growth, start } = ruleset
  const { level, bounds, base } = start
  const blockedBelow = sampleAt(
    growth.blockedBelow,
    options.blockedShare * (growth.blockedScale?.(options) ?? 1) * 10,
  )
  const grounds = options.grounds ?? {}
  const seeded = seededLand(key, { blockedBelow, grounds, base, start: bounds })
  const cells = level.signs.map((sign) => (sign ? cellOfSign(options, sign) : NO_TILE))
  return (x, y) => {
    if (!isOnStart(ruleset, x, y)) return seeded(x, y)
    const place = y * level.width + x
    const cell = cells[level.cells[place]]
    return cell && cell | (level.heights?.[place] ?? seeded(x, y) & ELEVATION)
  }
}

/**
 * Whether the path at this place in the list is a road of the options' own level. Such a road may
 * be enclosed.
 */
export function isDrawnRoad({ start }: Ruleset, index: number): boolean {
  return !start.isDefault && index < start.level.roads.length
}
