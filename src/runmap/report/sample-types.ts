import type { Violation } from '../../core/violation'
import type { RunMapRule } from '../rules/table'

/** How {@link sampleRunMaps} samples. */
export interface SampleOptions<T extends string = string> {
  /** How many seeds to try, up to 1,000,000. */
  seeds: number
  /** Called after each seed, with how many are done and a way to get the report of those. */
  onProgress?: ((done: number, soFar: () => RunMapReport<T>) => void) | undefined
}

/** A figure over the maps of a sample. All four are 0 when there are no maps. */
export interface Summary {
  /** The smallest. */
  min: number
  /** The middle one; of two, the lower. */
  median: number
  /** The average. */
  mean: number
  /** The largest. */
  max: number
}

/** What a sample says of one type. Fixed rows count here, like any others. */
export interface TypeReport {
  /** How many of the type a map holds. */
  count: Summary
  /** For each count that occurred, the number of maps that have it. */
  counts: Record<number, number>
  /** The part of all locations that have the type, from 0 to 1. */
  share: number
  /** Its target share and what it gets, fixed rows aside. A type that has a count has none. */
  aim?: {
    /** Whether the target is a part of all locations or of its allowed rows. */
    field: 'share' | 'rowShare'
    /** The value of that field. */
    wanted: number
    /** The same figure over the maps. */
    reached: number
  }
  /** For each row, the part of the maps that have the type there, from 0 to 1. */
  rows: number[]
  /** How many of it a map's poorest route holds. */
  fewestOnRoute: Summary
  /** How many of it a map's richest route holds. */
  mostOnRoute: Summary
  /** How often each of its preferences was met, from 0 to 1. One that never applied is left out. */
  preferences: {
    /** The part of its locations that lie in the band. */
    band?: number
    /** The part of the possible pairs, of the other type and then this one, that were made. */
    after?: number
  }
}

/** What a sample says of forks. The two parts leave out forks into a row that allows one type only. */
export interface ForkReport {
  /** How many a map has. */
  count: Summary
  /** The part of them whose exits are not all of one type, from 0 to 1. */
  mixed: number
  /** The part of them whose exits all differ in type, from 0 to 1. */
  distinct: number
}

/** A seed that gave no map. */
export interface SeedFailure {
  /** The seed. */
  seed: number
  /** The rules that could not be kept. */
  violations: Violation<RunMapRule>[]
}

/** What a set of options gives over many seeds. */
export interface RunMapReport<T extends string = string> {
  /** How many seeds were tried: 0 up to this, less one. */
  seeds: number
  /** How many of them gave a map. */
  maps: number
  /** How many of those maps differ from one another, in any location, type or path. */
  differentMaps: number
  /** The seeds that gave none, and why. */
  failures: SeedFailure[]
  /** True if every seed gives a map, tried or not. If it is false, every seed is refused. */
  neverFails: boolean
  /** The seeds whose own search failed. Their maps were made by changing the fallback map. */
  reserveSeeds: number[]
  /** How many locations a map has. */
  locations: Summary
  /** How many routes a map has. */
  routes: Summary
  /** The locations with two exits or more. */
  forks: ForkReport
  /** A map's longest run of inner locations with one exit, as `maxCorridor` counts it. */
  longestCorridor: Summary
  /** Each type that the options name. */
  types: { [Type in T]?: TypeReport }
}
