import { cellAt, countOf, type IntArray, zeros } from '../../model/row-mask'
import type { MapSpec } from '../../spec/map-spec'
import { DEFAULT, NONE } from '../../spec/type-numbers'
import type { RunMap } from '../../types'
import { type Graph, graphOf } from './graph'
import { isOnGrid, type Links, traceLinks } from './links'

/**
 * A map as the checks read it. It is made from the plain map and the spec alone, never from the
 * state of a search.
 */
export class Survey {
  readonly spec: MapSpec
  readonly map: RunMap
  /** By row: the cells that have a location. */
  readonly cells: IntArray
  /** By type and row: the cells that have the type. */
  readonly cellsByType: IntArray[]
  /** By index in `locations`: the number of its type, or `NONE` for one that the options lack. */
  readonly types: IntArray
  /** False if no location has a `needs` field. */
  readonly carriesLocks: boolean = false
  private readonly longestStep: number
  private knownLinks: Links | undefined
  private knownGraph: Graph | undefined

  /** @param longestStep - The maximum number of rows that a path of `graph` may go on. */
  constructor(spec: MapSpec, map: RunMap, longestStep: number) {
    const { names, rows } = spec
    const { locations } = map
    this.spec = spec
    this.map = map
    this.longestStep = longestStep
    this.cells = zeros(rows)
    this.cellsByType = names.map(() => zeros(rows))
    this.types = new Array<number>(locations.length)
    for (let i = 0; i < locations.length; i++) {
      const { row, col, type: name, needs } = locations[i]
      if (needs) this.carriesLocks = true
      const type = name === names[DEFAULT] ? DEFAULT : names.indexOf(name)
      this.types[i] = type
      if (!isOnGrid(map, locations[i])) continue
      this.cells[row] |= cellAt(col)
      if (type !== NONE) this.cellsByType[type][row] |= cellAt(col)
    }
  }

  /** How many locations a row has. Past the last row it is 0. */
  sizeOf(row: number): number {
    return countOf(this.cells[row] ?? 0)
  }

  get links(): Links {
    this.knownLinks ??= traceLinks(this.map, this.cells, this.spec)
    return this.knownLinks
  }

  /** The paths, for rules that follow them. */
  get graph(): Graph {
    this.knownGraph ??= graphOf(this.map, this.types, this.longestStep)
    return this.knownGraph
  }
}
