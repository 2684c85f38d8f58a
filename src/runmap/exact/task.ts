import { ALL_RULES, type Entry, GIVEN_MAP_RULES } from '../rules/apply'
import type { MapSpec } from '../spec/map-spec'
import type { MapLocation } from '../types'

/** A location whose type is not to change. */
export interface Kept {
  row: number
  col: number
  type: number
}

/** What the exact search is asked for: a whole map, or types for given locations and paths. */
export interface Task<Spec extends MapSpec = MapSpec> {
  spec: Spec
  /** Listed by row and column. The rules about layout do not apply to them. */
  given?: readonly MapLocation[]
  kept?: readonly Kept[]
  /** True if any map will do, however far from its draft. */
  acceptsAnyMap?: boolean
}

/** The rules that the result must meet. */
export function rulesOf({ given }: Task): readonly Entry[] {
  return given ? GIVEN_MAP_RULES : ALL_RULES
}
