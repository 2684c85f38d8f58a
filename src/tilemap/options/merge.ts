// Merges options of the right shape into complete ones, and checks that their fields fit together.

import { checkLimit } from '../../core/arguments'
import { mergeDefined } from '../../core/data'
import { toRange } from '../../core/range'
import { tidyLevel } from '../level/tiles'
import { MAX_ELEVATION } from '../limits'
import { LAND_EXISTS, unknownName } from '../messages'
import { TileType } from '../types'
import { DEFAULT_OPTIONS, GROWTH_DEFAULTS } from './defaults'
import type { AnyBuildingRule } from './names'
import { MAX_ENTRIES, MAX_NAMES } from './shape'
import { withSpawns } from './spawn'
import type {
  FeatureSpawn,
  GroundRule,
  GrowthName,
  ResolvedChunkOptions,
  ResolvedFeatureRule,
  ResolvedTileMapOptions,
  TileMapOptions,
} from './types'

export type GivenOptions = TileMapOptions<string, string, string>
type Rules<T> = Record<string, T | false>
/** Notes a fault of the option at `path`. */
export type ReportOption = (path: string, message: string) => void

const OWN_FEATURE: ResolvedFeatureRule = {
  elevation: [0, MAX_ELEVATION],
  initial: [0, 0],
  milestones: [],
}
/** Shares such as 0.1, 0.2 and 0.7 add up to a little more than 1. */
const ROUNDING = 1e-9

/** The rules of `base` with the given ones merged in. A new name starts from `blank`. */
function mergeRules<T extends object>(
  noun: 'feature' | 'building',
  base: Readonly<Rules<T>>,
  given: Readonly<Record<string, object | false | undefined>> = {},
  blank: T,
): Rules<T> {
  const builtIn = DEFAULT_OPTIONS[`${noun}s`] as Rules<T>
  const rules = { ...base }
  for (const [name, rule] of Object.entries(given)) {
    rules[name] = rule ? mergeDefined(base[name] || builtIn[name] || blank, rule) : false
  }
  return rules
}

function checkRising<Key extends string>(
  entries: readonly Record<Key, number>[],
  key: Key,
  path: string,
  report: ReportOption,
): void {
  entries.forEach((entry, i) => {
    const before = entries[i - 1]?.[key] ?? 0
    if (entry[key] > before) return
    report(
      `${path}[${i}].${key}`,
      `must be above the previous entry's ${before}, not ${entry[key]}`,
    )
  })
}

/** Reports a ground that has the name of a type, and shares that add up to more than the whole. */
function checkGrounds(grounds: Readonly<Record<string, GroundRule>>, report: ReportOption): void {
  const left = { terrain: 1 + ROUNDING, blocked: 1 + ROUNDING }
  for (const [name, { type, share = 0 }] of Object.entries(grounds)) {
    if (Object.values<string>(TileType).includes(name.toLowerCase())) {
      report(`grounds.${name}`, 'is the name of a tile type: use another name')
    }
    left[type] -= share
    if (share > 0 && left[type] < 0) {
      report(`grounds.${name}.share`, `the shares of ${type} land add up to more than 1`)
    }
  }
}

/** Why a building's `on` cannot have this name. */
function whyNotSurface(name: string, surfaces: readonly string[]): string {
  if (name === 'blocked') return 'cannot be "blocked": use the name of a ground of that type'
  if (name === 'road') return 'cannot be "road": use "path"'
  return unknownName('ground', name, surfaces)
}

/** Takes each `spawn` out of merged features. */
function takeSpawns(
  features: Rules<ResolvedFeatureRule & { spawn?: FeatureSpawn }>,
): Map<string, FeatureSpawn> {
  const spawns = new Map<string, FeatureSpawn>()
  for (const [name, rule] of Object.entries(features)) {
    if (rule === false || !rule.spawn) continue
    spawns.set(name, rule.spawn)
    delete rule.spawn
  }
  return spawns
}

/** A rule without the fields that only state a default, so that equal rules give equal saves. */
function withoutDefaults({ slot, needs, size, on }: AnyBuildingRule): AnyBuildingRule {
  const isLarge = size?.some((side) => side > 1)
  return {
    slot,
    ...(needs && { needs }),
    ...(isLarge && { size }),
    ...(on && on !== 'terrain' && { on }),
  }
}

/** A design replaces the one of its name whole, and `false` drops it. */
function mergeChunks(
  base: ResolvedChunkOptions,
  given: GivenOptions['chunks'] = {},
  root = '',
): ResolvedChunkOptions {
  const { size, generated } = mergeDefined<object>(base, given) as ResolvedChunkOptions
  const designs = Object.entries({ ...base.designs, ...given.designs })
    .flatMap(([name, design]) => (design ? [[name, tidyLevel(design)] as const] : []))
    .sort(([a], [b]) => (a < b ? -1 : 1))
  checkLimit(`${root}chunks.designs`, designs.length, MAX_ENTRIES, 'names')
  return { size, generated, designs: Object.fromEntries(designs) }
}

export function mergeOptions(
  given: GivenOptions,
  base: ResolvedTileMapOptions,
  root: string,
  report: ReportOption,
): ResolvedTileMapOptions {
  const {
    growth,
    grounds: _,
    chunks: __,
    ...merged
  } = mergeDefined<object>(base, given) as ResolvedTileMapOptions
  const grounds = mergeDefined(base.grounds ?? {}, given.grounds)
  const chunks = base.chunks ?? GROWTH_DEFAULTS[growth ?? 'wander']?.chunks
  const size = base.chunks?.size
  if (size && (given.chunks?.size ?? size) !== size)
    report('chunks.size', `must stay ${size}, ${LAND_EXISTS}`)
  const slots = mergeDefined(base.slots, given.slots)
  const features = mergeRules('feature', base.features, given.features, OWN_FEATURE)
  const blank = {} as AnyBuildingRule
  const buildings = mergeRules('building', base.buildings, given.buildings, blank)
  for (const [path, names] of Object.entries({ features, buildings, grounds, slots })) {
    // The limits count what was filled in too, so that resolved options can be read again.
    checkLimit(root + path, Object.keys(names).length, MAX_NAMES, 'names')
  }
  const isKept = (feature: string, path: string): boolean => {
    if (!(feature in features)) report(path, unknownName('feature', feature, Object.keys(features)))
    return features[feature] !== false
  }

  checkRising(merged.splits, 'fromWave', 'splits', report)
  checkRising(merged.phases, 'fromWave', 'phases', report)
  checkGrounds(grounds, report)
  for (const [name, rule] of Object.entries(features)) {
    if (rule) checkRising(rule.milestones, 'wave', `features.${name}.milestones`, report)
  }
  const keptPhases = merged.phases.map(({ fromWave, spawns }, i) => {
    const kept = Object.entries(spawns).filter(([name]) =>
      isKept(name, `phases[${i}].spawns.${name}`),
    )
    return { fromWave, spawns: Object.fromEntries(kept) }
  })
  const phases = withSpawns(keptPhases, takeSpawns(features))
  checkLimit(`${root}phases`, phases.length, MAX_ENTRIES, 'entries, including those from spawn,')
  for (const [name, rule] of Object.entries(buildings)) {
    if (!rule) continue
    const path = `buildings.${name}`
    if (!rule.slot) report(`${path}.slot`, 'is missing')
    else if (!(rule.slot in slots))
      report(`${path}.slot`, unknownName('slot', rule.slot, Object.keys(slots)))
    const surfaces = ['terrain', 'path', ...Object.keys(grounds)]
    for (const surface of [rule.on ?? []].flat()) {
      if (surfaces.includes(surface)) continue
      report(`${path}.on`, whyNotSurface(surface, surfaces))
    }
    if (!rule.needs || isKept(rule.needs, `${path}.needs`)) buildings[name] = withoutDefaults(rule)
    else if (name in DEFAULT_OPTIONS.buildings) buildings[name] = false
    else delete buildings[name]
  }
  return {
    ...merged,
    pathGrowth: toRange(merged.pathGrowth),
    ...(merged.pathLength && { pathLength: toRange(merged.pathLength) }),
    phases,
    features,
    buildings,
    slots,
    ...(merged.start && { start: tidyLevel(merged.start) }),
    ...(chunks && { chunks: mergeChunks(chunks, given.chunks, root) }),
    ...(Object.keys(grounds).length > 0 && { grounds }),
    ...(growth && (growth as GrowthName) !== 'wander' && { growth }),
  }
}
