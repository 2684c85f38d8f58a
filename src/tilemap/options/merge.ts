// Merges options of the right shape into complete ones, and checks that their fields fit together.
import { checkLimit } from '../../core/arguments'
import { mergeDefined } from '../../core/data'
import { toRange } from '../../core/range'
import { DEFAULT_OPTIONS, INITIAL_MAP, MAX_ELEVATION, START_RADIUS } from './defaults'
import { unknownName } from './names'
import { MAX_ENTRIES, MAX_NAMES } from './shape'
import { withSpawns } from './spawn'
import type {
  BuildingRule,
  FeatureSpawn,
  ResolvedFeatureRule,
  ResolvedTileMapOptions,
  TileMapOptions,
} from './types'

export type GivenOptions = TileMapOptions<string, string>
type Rules<T> = Record<string, T | false>
/** Notes a fault of the option at `path`. */
export type ReportOption = (path: string, message: string) => void

const OWN_FEATURE: ResolvedFeatureRule = {
  elevation: [0, MAX_ELEVATION],
  initial: [0, 0],
  milestones: [],
}
const TILES_ROUND_BASE = 8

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
    report(`${path}[${i}].${key}`, `must be above the ${before} before it, not ${entry[key]}`)
  })
}

/** `roads` leave the base at the start, and features have the tiles that those leave free. */
function checkFeatures(
  features: Rules<ResolvedFeatureRule>,
  roads: number,
  report: ReportOption,
): void {
  let total = 0
  const checkRoom = (path: string, count: number, room: number): void => {
    if (count > room) report(path, `only ${room} fit at the start, not ${count}`)
  }
  for (const [name, rule] of Object.entries(features)) {
    if (!rule) continue
    checkRising(rule.milestones, 'wave', `features.${name}.milestones`, report)
    if (name === 'house')
      checkRoom('features.house.initial', rule.initial[1], TILES_ROUND_BASE - roads)
    total += rule.initial[1]
  }
  checkRoom('features', total, roomAtStart(roads))
}

/** The tiles of the starting ground that its roads leave free. */
export function roomAtStart(roads: number): number {
  return INITIAL_MAP.width * INITIAL_MAP.height - 1 - roads * START_RADIUS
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

/** A rule without the fields that only state a default, which version 1 of the save lacks. */
function withoutDefaults({ slot, needs, size, on }: BuildingRule<string>): BuildingRule<string> {
  const isLarge = size?.some((side) => side > 1)
  return { slot, ...(needs && { needs }), ...(isLarge && { size }), ...(on === 'path' && { on }) }
}

export function mergeOptions(
  given: GivenOptions,
  base: ResolvedTileMapOptions,
  root: string,
  report: ReportOption,
): ResolvedTileMapOptions {
  const { growth, ...merged } = mergeDefined<object>(base, given) as ResolvedTileMapOptions
  const isFronts = growth === 'fronts'
  const slots = mergeDefined(base.slots, given.slots)
  const features = mergeRules('feature', base.features, given.features, OWN_FEATURE)
  const blank = {} as BuildingRule<string>
  const buildings = mergeRules('building', base.buildings, given.buildings, blank)
  for (const [path, names] of Object.entries({ features, buildings, slots })) {
    // The limits count what was filled in too, so that resolved options can be read again.
    checkLimit(root + path, Object.keys(names).length, MAX_NAMES, 'names')
  }
  const isKept = (feature: string, path: string): boolean => {
    if (!(feature in features)) report(path, unknownName('feature', feature, features))
    return features[feature] !== false
  }

  if (isFronts && merged.pathLength) {
    report('pathLength', 'cannot be set under growth "fronts", whose roads always reach the rim')
  }
  checkRising(merged.splits, 'fromWave', 'splits', report)
  checkRising(merged.phases, 'fromWave', 'phases', report)
  checkFeatures(features, isFronts ? 4 : 1, report)
  const keptPhases = merged.phases.map(({ fromWave, spawns }, i) => {
    const kept = Object.entries(spawns).filter(([name]) =>
      isKept(name, `phases[${i}].spawns.${name}`),
    )
    return { fromWave, spawns: Object.fromEntries(kept) }
  })
  const phases = withSpawns(keptPhases, takeSpawns(features))
  checkLimit(`${root}phases`, phases.length, MAX_ENTRIES, 'entries, with those that spawn adds,')
  for (const [name, rule] of Object.entries(buildings)) {
    if (!rule) continue
    const path = `buildings.${name}`
    if (!rule.slot) report(`${path}.slot`, 'is missing')
    else if (!(rule.slot in slots)) report(`${path}.slot`, unknownName('slot', rule.slot, slots))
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
    ...(isFronts && { growth }),
  }
}
