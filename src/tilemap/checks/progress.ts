// What a run may hold by its wave. Loading, editing and the validator all ask here.
import type { ResolvedFeatureRule, ResolvedTileMapOptions } from '../options/types'

/** The first wave of any path but the main one. */
export const FIRST_BRANCH_WAVE = 2

/** A run's rules, and how far it has come. */
export interface Progress {
  readonly options: ResolvedTileMapOptions
  readonly wave: number
}

/** The entries of a table for the waves that have ended. The first wave's always counts. */
function entriesSoFar<T extends { fromWave: number }>(table: readonly T[], wave: number): T[] {
  return table.filter(({ fromWave }) => fromWave < wave || fromWave === 1)
}

/** What is wrong with having this many paths, if anything is. */
export function pathCountFault({ options, wave }: Progress, count: number): string | undefined {
  const most = Math.max(1, ...entriesSoFar(options.splits, wave).map(({ maxPaths }) => maxPaths))
  return count > most ? `${count} paths by wave ${wave}, where the most is ${most}` : undefined
}

/** The most of a feature that may stand: the highest cap so far, the start's included. */
export function featureCap({ options, wave }: Progress, name: string): number {
  // A kind that no phase names has no cap.
  if (!options.phases.some(({ spawns }) => spawns[name])) return Infinity
  const { initial } = options.features[name] as ResolvedFeatureRule
  const caps = entriesSoFar(options.phases, wave).map(({ spawns }) => spawns[name]?.maxTotal ?? 0)
  return Math.max(initial[1], ...caps)
}

/** Whether the path at this place in the list may have begun in `spawnWave`. */
export function mayBeginIn({ wave }: Progress, index: number, spawnWave: number): boolean {
  if (index === 0) return spawnWave === 1
  return spawnWave >= FIRST_BRANCH_WAVE && spawnWave <= Math.max(wave, FIRST_BRANCH_WAVE)
}

/** Whether a path of this many tiles may be finished, or unfinished. */
export function mayHaveLength({ options }: Progress, length: number, isComplete: boolean): boolean {
  if (options.growth === 'fronts') return !isComplete
  const [least, most] = options.pathLength ?? [Infinity, Infinity]
  if (!isComplete) return length < most
  // Without lanes, a path that is shut in is finished at any length.
  return length <= most && (length >= least || !options.reserveLanes)
}

export function needsLane({ options }: Progress, isComplete: boolean): boolean {
  return options.reserveLanes && options.growth !== 'fronts' && !isComplete
}
