import type { Random } from '../../model/draws'
import { runMapOf } from '../../model/run-map'
import { DEFAULT } from '../../spec/type-numbers'
import type { RunMap } from '../../types'
import type { Task } from '../task'
import { dealTypes } from './deal'
import { graphOfGiven, locationsOf } from './draft-graph'
import { DraftTypes } from './draft-types'
import { drawRows } from './rows'
import { amountOf, drawTargets, type Targets } from './targets'
import { drawWalks } from './walks'

/** The map that a seed would like. It may break any rule. All the variety of the search comes from here. */
export function drawDraft(
  { spec, given, kept = [] }: Task,
  random: Random,
  targets: Targets = drawTargets(spec, random),
): RunMap {
  const { cols, rows, names, walks, placedTypes } = spec
  const graph = given ? graphOfGiven(spec, given) : (walks ? drawWalks : drawRows)(spec, random)
  const locations =
    given?.map((location) => ({ ...location })) ?? locationsOf(graph, names[DEFAULT])
  const typing = new DraftTypes(spec, graph)
  const { length } = locations
  const goals = [
    0,
    ...placedTypes.map((placed) => Math.min(amountOf(placed, targets, length), length)),
  ]
  dealTypes(typing, random, goals, kept)
  for (const location of locations) location.type = names[typing.typeAt(location.row, location.col)]
  return runMapOf(cols, rows, locations)
}
