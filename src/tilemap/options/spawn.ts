// A feature's milestones, its `spawn` and the table of phases all say how many of it appear. This
// file writes them into one table, so that no default limits what the caller asked for.

import { DEFAULT_OPTIONS, entryAt } from './defaults'
import { isSame } from './json'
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

/** The highest cap of a kind in the phases up to `wave` in which it can spawn. */
export function highestCap(phases: Phases, name: string, wave = Infinity): number {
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
  return !!builtIn && isSame(milestones, builtIn.milestones)
}

/** The milestones that a caller chose. Resolved options repeat the defaults, which do not count. */
export function chosenMilestones(
  name: string,
  { milestones = [] }: FeatureRule,
): readonly Milestone[] {
  return areDefaultMilestones(name, milestones) ? [] : milestones
}

/** Whether the phases say of a kind only what the default table says, or nothing. */
export function hasDefaultSpawns(phases: Phases, name: string): boolean {
  return phases.every(({ fromWave, spawns }) => {
    const byDefault = entryAt(DEFAULT_OPTIONS.phases, fromWave)?.spawns[name]
    return !spawns[name] || isSame(spawns[name], byDefault)
  })
}

/** Whether the default chances and caps meet a milestone: it asks for no more than their usual pace. */
function isAtDefaultPace(phases: Phases, name: string, { wave, count }: Milestone): boolean {
  const goals = (ruleFor(DEFAULT_OPTIONS.features, name) || undefined)?.milestones ?? []
  const goal = goals.find((usual) => usual.wave >= wave) ?? goals[goals.length - 1]
  const before = firstSpawnWave(phases, name) - 1
  const usual = goal ? (goal.count[1] * (wave - before)) / (goal.wave - before) : 0
  return count[1] <= Math.min(Math.max(usual, 0), highestCap(phases, name, wave))
}

/** A `spawn` that lets a kind reach its milestones, unless the default table already does. */
export function spawnForMilestones(
  phases: Phases,
  name: string,
  milestones: readonly Milestone[],
): FeatureSpawn | undefined {
  if (milestones.every((milestone) => isAtDefaultPace(phases, name, milestone))) return undefined
  const firstWave = firstSpawnWave(phases, name)
  // A late kind keeps its first wave, if that leaves a wave for each feature.
  const hasTime = milestones.every(({ wave, count }) => wave - firstWave >= count[1])
  return {
    spawnChance: 1,
    maxTotal: Math.max(highestCap(phases, name), ...milestones.map(({ count }) => count[1])),
    fromWave: hasTime ? firstWave : 1,
  }
}
