import type { Random } from '../../model/draws'
import { runMapOf } from '../../model/run-map'
import { type MapSpec, typesAllowedIn } from '../../spec/map-spec'
import { DEFAULT, NONE } from '../../spec/type-numbers'
import type { MapLocation, RunMap } from '../../types'
import type { Task } from '../task'
import { dealTypes } from './deal'
import { graphOfGiven, locationsOf } from './draft-graph'
import { DraftTypes } from './draft-types'
import { drawRows } from './rows'
import { amountOf, drawTargets, type Targets } from './targets'
import { drawWalks } from './walks'

/**
 * Swaps the first key with the first lock, if that comes before it. The solver would keep a late
 * key where it is, and crowd its locks into the last rows.
 */
function putKeysFirst(spec: MapSpec, locations: readonly MapLocation[]): void {
  for (const { name, needs } of spec.placedTypes) {
    const key = needs && locations.find(({ type }) => type === needs)
    const lock = key && locations.find(({ type, row }) => type === name && row < key.row)
    if (!key || !lock) continue
    const mayTake = ({ row }: MapLocation, type: string): boolean =>
      spec.fixed[row] === NONE && typesAllowedIn(spec, row).includes(spec.names.indexOf(type))
    if (mayTake(lock, needs) && mayTake(key, name)) [key.type, lock.type] = [name, needs]
  }
}

/**
 * A random first version of a seed's map. It may break any rule. All the variety of the exact
 * search comes from here.
 */
export function drawDraft(
  { spec, given, kept = [] }: Task,
  random: Random,
  targets: Targets = drawTargets(spec, random),
): RunMap {
  const { cols, rows, names, walks, placedTypes } = spec
  const graph = given ? graphOfGiven(spec, given) : (walks ? drawWalks : drawRows)(spec, random)
  const locations =
    given?.map((location) => ({ ...location })) ?? locationsOf(graph, names[DEFAULT])
  const draftTypes = new DraftTypes(spec, graph)
  const { length } = locations
  const goals = [
    0,
    ...placedTypes.map((placed) => Math.min(amountOf(placed, targets, length), length)),
  ]
  dealTypes(draftTypes, random, goals, kept)
  for (const location of locations)
    location.type = names[draftTypes.typeAt(location.row, location.col)]
  if (kept.length === 0) putKeysFirst(spec, locations)
  return runMapOf(cols, rows, locations)
}
