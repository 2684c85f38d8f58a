// The limits that depend on the wave. Editing, newer options and the validator all use these.

import { designedCount } from '../model/chunks'
import { isDrawnRoad } from '../model/start'
import type { Layout, Ruleset } from '../model/types'
import type { ResolvedFeatureRule } from '../options/types'

/** The first wave of any path that the level does not have. */
export const FIRST_BRANCH_WAVE = 2

/** A run's rules, and how far it has come. */
export interface Progress extends Layout {
  readonly wave: number
}

/** The entries of a table for the waves that have ended. The first wave's always counts. */
function entriesSoFar<T extends { fromWave: number }>(table: readonly T[], wave: number): T[] {
  return table.filter(({ fromWave }) => fromWave < wave || fromWave === 1)
}

/** What is wrong with having this many paths, if anything is. */
export function pathCountFault(
  { options, start, wave }: Progress,
  count: number,
): string | undefined {
  const limits = entriesSoFar(options.splits, wave).map(({ maxPaths }) => maxPaths)
  const most = Math.max(start.level.roads.length, ...limits)
  return count > most
    ? `${count} paths, but the maximum by wave ${wave} is ${most} (see the option splits)`
    : undefined
}

/**
 * The maximum count of a feature: the highest cap so far or the start's count, plus those from
 * designs.
 */
export function featureCap(progress: Progress, name: string): number {
  const { options, start, wave } = progress
  // A kind that no phase names has no cap.
  if (!options.phases.some(({ spawns }) => spawns[name])) return Infinity
  const { initial } = options.features[name] as ResolvedFeatureRule
  const caps = entriesSoFar(options.phases, wave).map(({ spawns }) => spawns[name]?.maxTotal ?? 0)
  return (
    Math.max(initial[1] + (start.featureCounts.get(name) ?? 0), ...caps) +
    designedCount(progress, name)
  )
}

/** Whether the path at this place in the list may have begun in `spawnWave`. */
export function mayBeginIn({ start, wave }: Progress, index: number, spawnWave: number): boolean {
  const road = start.level.roads[index]
  if (road) return spawnWave === road.spawnWave
  return spawnWave >= FIRST_BRANCH_WAVE && spawnWave <= Math.max(wave, FIRST_BRANCH_WAVE)
}

/** Whether the path at this place in the list may be finished, or unfinished, at this many tiles. */
export function mayHaveLength(
  ruleset: Ruleset,
  index: number,
  length: number,
  isComplete: boolean,
): boolean {
  return (
    (isComplete && isDrawnRoad(ruleset, index)) ||
    ruleset.growth.mayHaveLength(ruleset.options, length, isComplete)
  )
}
