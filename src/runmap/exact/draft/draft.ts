import type { Random } from '../../model/draws'
import { DEFAULT } from '../../spec/type-numbers'
import type { MapLocation } from '../../types'
import type { Task } from '../task'
import { dealTypes, drawGoals, type Goals } from './deal'
import { type DraftGraph, graphOfGiven, locationsOf } from './draft-graph'
import { DraftTypes } from './draft-types'
import { drawRows } from './rows'
import { drawWalks } from './walks'

/** The map that a seed would like. All the variety of the search comes from here. */
export interface Draft {
  locations: MapLocation[]
  graph: DraftGraph
  typing: DraftTypes
  goals: Goals
}

export function drawDraft({ spec, given, kept = [] }: Task, random: Random): Draft {
  const { names, walks } = spec
  const graph = given
    ? graphOfGiven(spec, given)
    : walks
      ? drawWalks(spec, random)
      : drawRows(spec, random)
  const locations =
    given?.map((location) => ({ ...location })) ?? locationsOf(graph, names[DEFAULT])
  const typing = new DraftTypes(spec, graph)
  const goals = drawGoals(typing, random)
  dealTypes(typing, random, goals, kept)
  for (const location of locations) location.type = names[typing.typeAt(location.row, location.col)]
  return { locations, graph, typing, goals }
}
