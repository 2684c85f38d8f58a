// From a level's road tiles to its paths. The roads must form a tree.

import { checkLimit } from '../../core/arguments'
import { DX, DY, HEADINGS, type Heading, keyAt, opposite, stepFrom } from '../geometry'
import { MAX_PATHS } from '../limits'
import type { Point } from '../types'
import { checkStage, type ReportFault } from './faults'
import { isRoad } from './signs'
import { type LevelTiles, placesOf, signAt } from './tiles'

/** One path of a level. Its place in the list gives its id, and a parent comes before its branches. */
export interface LevelRoad {
  /** The index of the road from which it forks, or `undefined` if it starts at the base. */
  readonly parent: number | undefined
  /** The base, or the fork. */
  readonly start: Point
  /** The steps from the base to `start`. */
  readonly distance: number
  readonly steps: readonly Heading[]
  readonly spawnWave: number
}

/** One pass of a road over a tile. A crossing has two. */
interface Visit extends Point {
  /** The direction of the step onto this tile. The root has none. */
  readonly heading: Heading | undefined
  readonly distance: number
  /** Clockwise from the north. */
  readonly next: Visit[]
  /** The steps from here to the farthest end. */
  reach: number
}

const LOOP =
  'the road forms a loop, so there are two ways to the base: cut it, or write X for a crossing'

function isCrossingAt(tiles: LevelTiles, { x, y }: Point): boolean {
  return signAt(tiles, x, y)?.isCrossing === true
}

function hasRoadTowards(tiles: LevelTiles, { x, y }: Point, heading: Heading): boolean {
  return isRoad(signAt(tiles, x + DX[heading], y + DY[heading]))
}

function checkWidths(tiles: LevelTiles, report: ReportFault): void {
  // Four tiles in a square may be a road that turns tightly and crosses itself.
  const isPlain = (x: number, y: number): boolean =>
    isRoad(signAt(tiles, x, y)) && !isCrossingAt(tiles, { x, y })
  const isSquare = (x: number, y: number): boolean =>
    isPlain(x + 1, y + 1) && isPlain(x + 1, y) && isPlain(x, y + 1) && isPlain(x, y)
  for (const place of placesOf(tiles, isRoad)) {
    const { x, y } = place
    if (isCrossingAt(tiles, place)) {
      if (HEADINGS.every((heading) => hasRoadTowards(tiles, place, heading))) continue
      report('rows', 'a crossing needs road on all four sides: write # for a bend or a fork', place)
    } else if (isSquare(x, y) && !isSquare(x - 1, y) && !isSquare(x, y - 1)) {
      report('rows', 'the road is two tiles wide here, but must be one tile wide', place)
    }
  }
}

/** The two roads of a crossing have a key each. */
function keyOf(tiles: LevelTiles, place: Point, heading: Heading = 0): number {
  return 2 * keyAt(place.x, place.y) + (isCrossingAt(tiles, place) ? heading % 2 : 0)
}

/** Every visit that can be reached from `first` and is not yet `seen`, nearest first. */
function walk(
  tiles: LevelTiles,
  first: Point,
  seen: Set<number>,
  onLoop?: (place: Point) => void,
): Visit[] {
  const visits: Visit[] = [{ ...first, heading: undefined, distance: 0, next: [], reach: 0 }]
  const finished = new Set<number>()
  seen.add(keyOf(tiles, first))
  for (const visit of visits) {
    const entered = visit.heading
    finished.add(keyOf(tiles, visit, entered))
    const ways = entered !== undefined && isCrossingAt(tiles, visit) ? [entered] : HEADINGS
    for (const heading of ways) {
      if (opposite(heading) === entered || !hasRoadTowards(tiles, visit, heading)) continue
      const { x, y } = stepFrom(visit, heading)
      const next = { x, y, heading, distance: visit.distance + 1, next: [], reach: 0 }
      const key = keyOf(tiles, next, heading)
      // A loop is met from both of its sides, and is reported from the second.
      if (finished.has(key)) onLoop?.(visit)
      if (seen.has(key)) continue
      seen.add(key)
      visit.next.push(next)
      visits.push(next)
    }
  }
  return visits
}

/** Reports each separate piece of road once. Every crossing has plain road at the ends of its arms. */
function checkJoined(
  tiles: LevelTiles,
  seen: Set<number>,
  rootName: string,
  report: ReportFault,
): void {
  for (const place of placesOf(tiles, (sign) => isRoad(sign) && !sign.isCrossing)) {
    if (seen.has(keyOf(tiles, place))) continue
    walk(tiles, place, seen)
    const cause = `this road is not joined to ${rootName}: tiles join by their sides, not their corners`
    report('rows', cause, place)
  }
}

function checkEnds(tiles: LevelTiles, visits: readonly Visit[], report: ReportFault): void {
  for (const visit of visits) {
    const isInside = visit.next.length > (visit.heading === undefined ? 1 : 0)
    if (isInside && signAt(tiles, visit.x, visit.y)?.spawnWave !== undefined) {
      report('rows', 'a portal must be at the end of a road, not in the middle', visit)
    }
  }
}

/** Cuts the tree into paths: first those from the root, and then the branches of each path in turn. */
function roadsOf(tiles: LevelTiles, root: Visit): LevelRoad[] {
  const starts = root.next.map((first) => ({
    parent: undefined as number | undefined,
    fork: root,
    first,
  }))
  const roads: LevelRoad[] = []
  for (const { parent, fork, first } of starts) {
    let end = first
    const steps = [first.heading as Heading]
    while (end.next.length > 0) {
      const longest = end.next.reduce((best, way) => (way.reach > best.reach ? way : best))
      for (const way of end.next) {
        if (way !== longest) starts.push({ parent: roads.length, fork: end, first: way })
      }
      end = longest
      steps.push(end.heading as Heading)
    }
    const spawnWave = signAt(tiles, end.x, end.y)?.spawnWave ?? 1
    const { x, y, distance } = fork
    roads.push({ parent, start: { x, y }, distance, steps, spawnWave })
  }
  return roads
}

/**
 * The paths that lead out from `root`, which is the base or the tile where a chunk's road enters.
 * Throws `invalid-options` or `limit-exceeded`.
 */
export function traceRoads(
  tiles: LevelTiles,
  root: Point,
  path: string,
  rootName = 'the base',
): LevelRoad[] {
  checkStage(path, (report) => checkWidths(tiles, report))
  let visits: Visit[] = []
  checkStage(path, (report) => {
    const seen = new Set<number>()
    visits = walk(tiles, root, seen, (place) => report('rows', LOOP, place))
    checkJoined(tiles, seen, rootName, report)
    const from = signAt(tiles, root.x, root.y)?.type === 'base' ? 'the base' : 'this tile'
    if (visits.length === 1) report('rows', `no road leaves ${from}: write # beside it`, root)
  })
  checkStage(path, (report) => checkEnds(tiles, visits, report))
  checkLimit(`${path}.rows`, visits.filter(({ next }) => !next.length).length, MAX_PATHS, 'portals')
  for (const visit of [...visits].reverse()) {
    for (const { reach } of visit.next) visit.reach = Math.max(visit.reach, reach + 1)
  }
  return roadsOf(tiles, visits[0])
}
