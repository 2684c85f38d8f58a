import type { Key } from '../../../rng/key'
import { SEARCH_STEPS } from '../../limits'
import { type Random, randomFor } from '../../model/draws'
import type { Fault } from '../../rules/table'
import type { MapSpec } from '../../spec/map-spec'
import type { PlacedType } from '../../spec/placed-type'
import type { Tally } from './tally'

/** What stood in the way of a try: a type's count or its `everyRows`, or a route guarantee. */
export type Obstacle =
  | readonly [rule: 'count' | 'every-rows', culprit: PlacedType]
  | readonly [rule: 'route', culprit: Tally]

/** What all the tries of one seed share. */
export interface Search {
  spec: MapSpec
  key: Key
  /** The stream from which types are drawn. */
  random: Random
  /** The work that is left, as `STEPS` charges it. At 0, no further try starts. */
  steps: number
  /** What stopped the last try that failed. */
  obstacle: Obstacle | undefined
  /** Why the final check last rejected a map. Only a bug in one of the stages can set it. */
  rejection: Fault | undefined
}

export function newSearch(spec: MapSpec, key: Key, steps: number = SEARCH_STEPS): Search {
  const random = randomFor(key, 'assign')
  return { spec, key, random, steps, obstacle: undefined, rejection: undefined }
}
