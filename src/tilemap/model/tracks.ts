import { deepFreeze } from '../../core/data'
import { DX, DY, type Heading, NORTH, pointOf } from '../geometry'
import { spawnRateAt } from '../options/defaults'
import { type Area, DIRECTIONS, type Path, type Point, type Portal, type Trail } from '../types'

const WAYPOINT_SPACING = 8

/** One tile of a route. Steps never change and link towards the base, so growing copies nothing. */
export interface Step extends Point {
  /** The direction of the step onto this tile. */
  readonly heading: Heading
  /** Steps from the base. */
  readonly distance: number
  readonly previous: Step | undefined
  /** The last waypoint before it. Every `WAYPOINT_SPACING`th step of a route is a waypoint. */
  readonly waypoint: Step | undefined
}

/** The first step of every route, on the base. */
export function firstStep({ x, y }: Point): Step {
  return { x, y, heading: NORTH, distance: 0, previous: undefined, waypoint: undefined }
}

export function stepAfter(previous: Step, heading: Heading): Step {
  return {
    x: previous.x + DX[heading],
    y: previous.y + DY[heading],
    heading,
    distance: previous.distance + 1,
    previous,
    waypoint: previous.distance % WAYPOINT_SPACING ? previous.waypoint : previous,
  }
}

/** The steps from the base to the edge of one side. A trail is stored as just this. */
export interface Front {
  /** The side. */
  readonly heading: Heading
  readonly head: Step
}

/** The engine's internal form of a `Path`. */
export interface Track {
  /** Its place in the list of tracks, which gives its id. */
  readonly index: number
  /** The index of the track from which it forks. */
  readonly parent: number | undefined
  readonly spawnWave: number
  readonly start: Step
  readonly head: Step
  /** The direction of its first step. */
  readonly heading: Heading
  readonly lane: Heading | undefined
  readonly isComplete: boolean
  /** The cell that it will reveal next. */
  readonly claim: Area | undefined
}

/** What a track has from the start, and keeps as it grows. */
export type Root = Pick<Track, 'index' | 'parent' | 'spawnWave' | 'start'>

export function trackOf(
  { index, parent, spawnWave, start }: Root,
  head = start,
  heading = NORTH,
  lane?: Heading,
  isComplete = false,
  claim?: Area,
): Track {
  return { index, parent, spawnWave, start, head, heading, lane, isComplete, claim }
}

export function lengthOf({ start, head }: Track): number {
  return head.distance - start.distance + 1
}

/** The steps that a list of tracks has in all. */
export function totalSteps(tracks: readonly Track[]): number {
  return tracks.reduce((sum, track) => sum + lengthOf(track) - 1, 0)
}

/** Up to `count` steps of a route, from `last` back towards the base. */
export function stepsBack(last: Step, count = Infinity): Step[] {
  const links: Step[] = []
  for (let link: Step | undefined = last; link && links.length < count; link = link.previous)
    links.push(link)
  return links
}

/** The steps of a track, outwards. */
export function stepsOf(track: Track): Step[] {
  return stepsBack(track.head, lengthOf(track)).reverse()
}

/** The steps of a trail, outwards, without the base. */
export function trailSteps({ head }: Front): Step[] {
  return stepsBack(head, head.distance).reverse()
}

export function pointsOf(steps: readonly Step[]): readonly Point[] {
  return Object.freeze(steps.map((step) => Object.freeze(pointOf(step))))
}

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] }

export function idOf(index: number): string {
  return index === 0 ? 'main_path_0' : `path_${index}`
}

/** The index of the track with a caller's id, or -1. */
export function indexOfPath(tracks: readonly Track[], id: unknown): number {
  return tracks.findIndex(({ index }) => idOf(index) === id)
}

export function trailOf(trail: Front): Trail {
  return Object.freeze({ direction: DIRECTIONS[trail.heading], tiles: pointsOf(trailSteps(trail)) })
}

/**
 * A track as a caller sees it. Its tiles are listed when first read, so a long path is cheap to
 * return.
 */
export function pathOf(track: Track): Path {
  const { index, parent, start, head, spawnWave, lane } = track
  const id = idOf(index)
  const portal: Mutable<Portal> = {
    id: `portal_${index}`,
    pathId: id,
    x: head.x,
    y: head.y,
    spawnWave,
    spawnRate: spawnRateAt(spawnWave),
  }
  if (lane !== undefined) portal.lane = DIRECTIONS[lane]
  let tiles: readonly Point[] | undefined
  const path: Mutable<Path> = {
    id,
    direction: DIRECTIONS[track.heading],
    length: lengthOf(track),
    routeLength: head.distance,
    start: pointOf(start),
    end: pointOf(head),
    isComplete: track.isComplete,
    portal,
    get tiles(): readonly Point[] {
      tiles ??= pointsOf(stepsOf(track))
      return tiles
    },
  }
  if (parent !== undefined) path.parentId = idOf(parent)
  if (track.claim) path.claim = { ...track.claim }
  return path
}

/** A frozen `Path`, which can be returned more than once. Its tiles are still listed lazily. */
export function frozenPathOf(track: Track): Path {
  const path = pathOf(track)
  deepFreeze([path.start, path.end, path.portal, path.claim])
  return Object.freeze(path)
}
