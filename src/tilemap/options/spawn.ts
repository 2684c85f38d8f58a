// A feature's milestones, its `spawn` and the table of phases all say how many of it appear. This
// file writes them into one table, so that no default holds back what the caller asked for.

import { DEFAULT_OPTIONS, entryAt } from './defaults'
import { ruleFor } from './names'
import type { FeatureRule, FeatureSpawn, Milestone, Phase, SpawnRule } from './types'

type Phases = readonly Phase<string>[]

/**
 * The phases with each kind's `spawn` written in, in place of what they said of that kind. A phase
 * is split where a kind begins in the middle of it.
 */
export function withSpawns(phases: Phases, spawns: ReadonlyMap<string, FeatureSpawn>): Phases {
  if (spawns.size === 0) return phases
  const waves = new Set([...phases, ...spawns.values()].map(({ fromWave = 1 }) => fromWave))
  return [...waves]
    .sort((a, b) => a - b)
    .map((wave) => {
      const rules: [string, SpawnRule | undefined][] = Object.entries(
        entryAt(phases, wave)?.spawns ?? {},
      ).filter(([name]) => !spawns.has(name))
      for (const [name, { spawnChance, maxTotal, fromWave = 1 }] of spawns) {
        if (fromWave <= wave) rules.push([name, { spawnChance, maxTotal }])
      }
      rules.sort(([a], [b]) => (a < b ? -1 : 1))
      return { fromWave: wave, spawns: Object.fromEntries(rules) }
    })
}

/** The most of a kind that the phases let spawn by the end of `wave`. */
export function mostSpawned(phases: Phases, name: string, wave = Infinity): number {
  const caps = phases.map(({ fromWave, spawns }) =>
    fromWave <= wave && spawns[name]?.spawnChance ? spawns[name].maxTotal : 0,
  )
  return Math.max(0, ...caps)
}

/** The first wave at whose end a kind can spawn, or 1 if it never can. */
export function firstSpawnWave(phases: Phases, name: string): number {
  return phases.find(({ spawns }) => spawns[name]?.spawnChance)?.fromWave ?? 1
}

/** Whether these are the milestones that a built-in kind has by default. */
export function areDefaultMilestones(name: string, milestones: readonly Milestone[]): boolean {
  const builtIn = ruleFor(DEFAULT_OPTIONS.features, name)
  if (!builtIn || milestones.length === 0) return false
  return JSON.stringify(builtIn.milestones) === JSON.stringify(milestones)
}

/** The milestones that a caller chose. Resolved options repeat the defaults, which do not count. */
export function chosenMilestones(
  name: string,
  { milestones = [] }: FeatureRule,
): readonly Milestone[] {
  return areDefaultMilestones(name, milestones) ? [] : milestones
}

/** A `spawn` that lets a kind reach its milestones, unless the phases already do. */
export function spawnForMilestones(
  phases: Phases,
  name: string,
  milestones: readonly Milestone[],
): FeatureSpawn | undefined {
  const unmet = milestones.find(({ wave, count }) => mostSpawned(phases, name, wave) < count[1])
  if (!unmet) return undefined
  const firstWave = firstSpawnWave(phases, name)
  return {
    spawnChance: 1,
    maxTotal: Math.max(mostSpawned(phases, name), ...milestones.map(({ count }) => count[1])),
    fromWave: firstWave < milestones[0].wave ? firstWave : 1,
  }
}
