import type { Violation } from '../../core/violation'
import type { RunMapRule } from '../rules/table'

/** The settings of {@link sampleRunMaps}. */
export interface SampleOptions<T extends string = string> {
  /** The number of seeds to try, from 1 to 1,000,000. */
  seeds: number
  /**
   * Called after each seed. `done` is the number of seeds so far, and `soFar()` returns their
   * report.
   */
  onProgress?: ((done: number, soFar: () => RunMapReport<T>) => void) | undefined
}

/** Statistics of one number over the maps of a sample. All four are 0 if there are no maps. */
export interface Summary {
  /** The minimum. */
  min: number
  /** The median. If there are two middle values, it is the lower one. */
  median: number
  /** The average. */
  mean: number
  /** The maximum. */
  max: number
}

/** Statistics about one type. They include fixed rows, except in `aim` and `preferences`. */
export interface TypeReport {
  /** The number of locations of this type on a map. */
  count: Summary
  /** For each count that occurred, the number of maps that have it. */
  counts: Record<number, number>
  /** The share of all locations that have this type, from 0 to 1. */
  share: number
  /**
   * The target share and the actual share, not counting the type's locations in fixed rows. It is
   * present only for a type with `share` or `rowShare`.
   */
  aim?: {
    /** The option that sets the target. */
    field: 'share' | 'rowShare'
    /** The target share, from 0 to 1. */
    wanted: number
    /** The actual share over all maps, from 0 to 1. */
    reached: number
  }
  /** For each row, the share of the maps that have this type in that row, from 0 to 1. */
  rows: number[]
  /** The minimum number of this type on any route of a map. */
  fewestOnRoute: Summary
  /** The maximum number of this type on any route of a map. */
  mostOnRoute: Summary
  /** How often each preference was met, from 0 to 1. A preference that never applied is missing. */
  preferences: {
    /** The share of its locations that are in the band. */
    band?: number
    /** How often this type followed the other type, as a share of the possible pairs. */
    after?: number
  }
}

/**
 * Statistics about forks. `mixed` and `distinct` ignore forks into a row that allows only one type.
 */
export interface ForkReport {
  /** The number of forks on a map. */
  count: Summary
  /** The share of forks whose exits are not all of one type, from 0 to 1. */
  mixed: number
  /** The share of forks whose exits all have different types, from 0 to 1. */
  distinct: number
}

/** A seed that gave no map. */
export interface SeedFailure {
  /** The seed. */
  seed: number
  /** The rules that could not be met. */
  violations: Violation<RunMapRule>[]
}

/** The result of {@link sampleRunMaps}. */
export interface RunMapReport<T extends string = string> {
  /** The number of seeds that were tried: from 0 to `seeds - 1`. */
  seeds: number
  /** The number of seeds that gave a map. */
  maps: number
  /** The number of different maps. Two maps differ if any location, type or path differs. */
  differentMaps: number
  /**
   * The seeds that gave no map, with the reason: every seed if `neverFails` is false, or else none.
   */
  failures: SeedFailure[]
  /**
   * True if every seed gives a map, including seeds that were not tried. If false, no seed does.
   */
  neverFails: boolean
  /** The seeds for which the search failed, so that they got a variation of the fallback map. */
  reserveSeeds: number[]
  /** The number of locations on a map. */
  locations: Summary
  /** The number of routes on a map. */
  routes: Summary
  /** Statistics about forks, which are locations with two or more exits. */
  forks: ForkReport
  /** The length of a map's longest corridor, as `maxCorridor` counts it. */
  longestCorridor: Summary
  /** Statistics for each type that the maps can have. */
  types: { [Type in T]?: TypeReport }
}
