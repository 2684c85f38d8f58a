// A default must not limit what the caller asked for. These functions adjust a feature's defaults
// to the caller's own caps, milestones and level.

import { checkLimit } from '../../core/arguments'
import { DEFAULT_OPTIONS } from '../options/defaults'
import { mapValues } from '../options/names'
import { MAX_ENTRIES } from '../options/shape'
import {
  areDefaultMilestones,
  chosenMilestones,
  hasDefaultSpawns,
  highestCap,
  spawnForMilestones,
  withSpawns,
} from '../options/spawn'
import type { FeatureSpawn, ResolvedFeatureRule, ResolvedTileMapOptions } from '../options/types'
import type { Merge } from './effects'

/** Whether a kind's chances and caps are the library's, and not the caller's or the saved run's own. */
function hasNoOwnSpawns({ given, base, options }: Merge, name: string): boolean {
  if (hasDefaultSpawns(options.phases, name)) return true
  // The run may have the `spawn` that its earlier milestones were given.
  const { milestones = [] } = base.features[name] || {}
  const earlier = spawnForMilestones(DEFAULT_OPTIONS.phases, name, milestones)
  const last = options.phases[options.phases.length - 1].spawns[name]
  return !given.phases && last?.spawnChance === 1 && last.maxTotal === earlier?.maxTotal
}

function liftedRule(merge: Merge, name: string, rule: ResolvedFeatureRule): ResolvedFeatureRule {
  const { given, base, options } = merge
  const own = given.features?.[name] || {}
  let { initial, milestones } = rule
  const isCapRaised =
    given.phases && highestCap(options.phases, name) > highestCap(DEFAULT_OPTIONS.phases, name)
  if ((own.spawn || isCapRaised) && !own.milestones && areDefaultMilestones(name, milestones)) {
    milestones = []
  }
  // A saved run has had its start already.
  if (!own.initial && base === DEFAULT_OPTIONS) {
    const most = given.start ? 0 : own.spawn?.spawnChance ? own.spawn.maxTotal : Infinity
    initial = [Math.min(initial[0], most), Math.min(initial[1], most)]
  }
  return { ...rule, initial, milestones }
}

export function withDefaultsLifted(merge: Merge): ResolvedTileMapOptions {
  const { given, options } = merge
  if (!given.features && !given.phases && !given.start) return options
  const spawns = new Map<string, FeatureSpawn>()
  const features = mapValues(
    options.features,
    (rule, name) => rule && liftedRule(merge, name, rule),
  )
  for (const [name, own] of Object.entries(given.features ?? {})) {
    if (!own || own.spawn || !hasNoOwnSpawns(merge, name)) continue
    const spawn = spawnForMilestones(options.phases, name, chosenMilestones(name, own))
    if (spawn) spawns.set(name, spawn)
  }
  const phases = withSpawns(options.phases, spawns)
  checkLimit('phases', phases.length, MAX_ENTRIES, 'entries, including those from milestones,')
  return { ...options, features, phases }
}
