// The chunks that a designer wrote: checked once, and then turned and mirrored to fit.

import { pathOf } from '../../../core/read'
import { HEADINGS, type Heading, isAt, stepFrom } from '../../geometry'
import { checkStage, type ReportFault } from '../../level/faults'
import { traceRoads } from '../../level/roads'
import { isRoad, type LevelNames } from '../../level/signs'
import { type LevelTiles, placesOf, readTiles, signAt } from '../../level/tiles'
import type { PlacedDesign } from '../../level/types'
import { CROSSINGS_OFF } from '../../messages'
import { featureOrder } from '../../options/names'
import type { ChunkDesign, ResolvedTileMapOptions } from '../../options/types'
import type { Point } from '../../types'
import { chunkOptionsOf, gateOf, sideOfGate } from './cells'
import type { Route } from './roads'

/** A design in one of its eight positions. */
export interface Pose {
  readonly text: PlacedDesign
  readonly level: LevelTiles
  /** The sides at which it has road. */
  readonly gates: readonly Heading[]
}

export interface Design extends Pick<ChunkDesign, 'fromWave' | 'untilWave'> {
  readonly name: string
  readonly weight: number
  /** The paths that it adds. A dead end has -1. */
  readonly forks: number
  readonly poses: () => readonly Pose[]
}

const ROOT = 'the other roads'

function gatesOf(level: LevelTiles): Heading[] {
  return HEADINGS.filter((side) => {
    const { x, y } = gateOf(side, level.width)
    return isRoad(signAt(level, x, y))
  })
}

/** The route from one gate of a design to each of its other ends. */
function routesFrom(level: LevelTiles, gate: Heading, path: string): Route[] {
  const routes: Route[] = []
  for (const { parent, distance, steps } of traceRoads(
    level,
    gateOf(gate, level.width),
    path,
    ROOT,
  )) {
    routes.push([...(parent === undefined ? [] : routes[parent].slice(0, distance)), ...steps])
  }
  return routes
}

/** The routes of a pose that is entered at `gate`, in the order of their exits. */
export function routesOf({ level }: Pose, gate: Heading, exits: readonly Heading[]): Route[] {
  const routes = routesFrom(level, gate, 'design')
  if (exits.length === 0) return routes
  return exits.map((exit) => routes.find((route) => route[route.length - 1] === exit) as Route)
}

function checkSigns(level: LevelTiles, options: ResolvedTileMapOptions, report: ReportFault): void {
  const size = level.width
  for (const place of placesOf(level, isRoad)) {
    const { x, y } = place
    const { type, spawnWave = 1, isCrossing } = signAt(level, x, y) ?? {}
    const isOnBorder = x === 0 || y === 0 || x === size - 1 || y === size - 1
    if (type === 'base') report('rows', 'a design cannot have a base', place)
    else if (spawnWave > 1) report('rows', 'a design cannot have a spawnWave', place)
    else if (isOnBorder && sideOfGate(place, size) === undefined) {
      report('rows', 'a road may touch the edge of a chunk only at the middle of a side', place)
    } else if (isCrossing && !options.crossings) {
      report('rows', CROSSINGS_OFF, place)
    }
  }
  if (gatesOf(level).length === 0) report('rows', 'a design needs a road at the middle of a side')
}

/** Throws `invalid-options`. Gives the number of its gates. */
function checkDesign(level: LevelTiles, options: ResolvedTileMapOptions, path: string): number {
  const { size } = chunkOptionsOf(options)
  const { width, height } = level
  checkStage(path, (report) => {
    if (width === size && height === size) checkSigns(level, options, report)
    else report('rows', `the design is ${width} by ${height}, but a chunk is ${size} by ${size}`)
  })
  const gates = gatesOf(level)
  const ends = routesFrom(level, gates[0], path).map((route) =>
    route.reduce<Point>(stepFrom, gateOf(gates[0], size)),
  )
  checkStage(path, (report) => {
    // A design with one gate is a dead end, and has one end inside.
    for (const end of gates.length === 1 ? ends.slice(1) : ends) {
      if (gates.some((side) => isAt(end, gateOf(side, size)))) continue
      report('rows', 'this road must end at the middle of a side', end)
    }
  })
  return gates.length
}

/** Rows after one of the eight ways to turn and mirror a square. */
function posed(rows: readonly string[], pose: number): string[] {
  const signs = rows.map((row) => [...row])
  const last = signs.length - 1
  const signFor = (x: number, y: number): string => {
    const [across, down] = pose & 4 ? [y, x] : [x, y]
    return signs[pose & 2 ? last - down : down][pose & 1 ? last - across : across]
  }
  return signs.map((row, y) => row.map((_, x) => signFor(x, y)).join(''))
}

function posesOf(name: string, { rows, heights, legend }: ChunkDesign, names: LevelNames): Pose[] {
  return Array.from({ length: 8 }, (_, pose) => {
    const text = {
      name,
      rows: posed(rows, pose),
      ...(heights && { heights: posed(heights, pose) }),
      ...(legend && { legend }),
    }
    const level = readTiles(text, names, 'design')
    return { text, level, gates: gatesOf(level) }
  })
}

const read = /* @__PURE__ */ new WeakMap<object, readonly Design[]>()

/** The designs of frozen options. Throws `invalid-options` for an invalid one. */
export function designsOf(options: ResolvedTileMapOptions): readonly Design[] {
  const chunks = chunkOptionsOf(options)
  const known = read.get(chunks)
  if (known) return known
  const names = { features: featureOrder(options), grounds: options.grounds ?? {} }
  const designs = Object.entries(chunks.designs).map(([name, design]): Design => {
    const path = pathOf('chunks.designs', [name])
    const gates = checkDesign(readTiles(design, names, path), options, path)
    const { weight = 1, fromWave, untilWave } = design
    let all: Pose[] | undefined
    const poses = (): Pose[] => {
      all ??= posesOf(name, design, names)
      return all
    }
    return { name, weight, fromWave, untilWave, forks: gates - 2, poses }
  })
  read.set(chunks, designs)
  return designs
}
