// How the places of one type lie along the routes of a map.
import type { MapLocation, RunMap } from '../../types'

/**
 * About the maximum number of pairs of places that are compared. On a larger map, only near ones
 * are.
 */
const MAX_PAIRS = 250_000
/** A location of a generated map has up to three exits. */
const USUAL_PATHS = 3

/** Another place that some route meets too. */
export interface Meeting {
  place: number
  /** The fewest encounters of the type from one to the other: 1 if they are consecutive. */
  steps: number
}

export interface RouteMeetings {
  /** By place: the maximum number of places on a route up to it, including itself. */
  depths: number[]
  /** By place: those before it and those after it. */
  meetings: Meeting[][]
  /** Whether far meetings were left out. */
  isCut: boolean
  /**
   * By place: the other branches of the forks that lead to it. The starts are a fork too. None if
   * `isCut`.
   */
  siblings: (number[] | undefined)[]
}

export function meetingsOf(
  { locations, cols }: RunMap,
  places: readonly MapLocation[],
): RouteMeetings {
  const placeOf = new Int32Array(locations.length).fill(-1)
  for (const [place, { id }] of places.entries()) placeOf[id] = place

  const depths = new Int32Array(locations.length)
  for (const { id, next } of locations) {
    if (placeOf[id] >= 0) depths[id]++
    for (const to of next) depths[to] = Math.max(depths[to], depths[id])
  }

  const share = Math.floor(MAX_PAIRS / places.length)
  const meetings = places.map((): Meeting[] => [])
  const steps = new Float64Array(locations.length)
  const reachedFrom = new Int32Array(locations.length).fill(-1)
  const lastId = places[places.length - 1].id
  let isCut = false
  for (const [from, start] of places.entries()) {
    const end = Math.min(lastId, start.id + Math.max(share, 2 * cols))
    let room = Math.max(share, USUAL_PATHS)
    let id = start.id
    for (; id <= end && room > 0; id++) {
      const isStart = id === start.id
      if (!isStart && reachedFrom[id] !== from) continue
      const place = placeOf[id]
      if (!isStart && place >= 0) {
        meetings[from].push({ place, steps: steps[id] })
        meetings[place].push({ place: from, steps: steps[id] })
        room--
      }
      const onward = isStart ? 1 : steps[id] + Number(place >= 0)
      for (const to of locations[id].next) {
        steps[to] = reachedFrom[to] === from ? Math.min(steps[to], onward) : onward
        reachedFrom[to] = from
      }
    }
    isCut ||= id <= lastId
  }

  const siblings: number[][] = []
  const starts = locations.slice(0, cols).flatMap(({ id, row }) => (row === 0 ? id : []))
  for (const fork of isCut ? [] : [starts, ...locations.map(({ next }) => next)]) {
    const branches = fork.map((id) => placeOf[id]).filter((place) => place >= 0)
    for (const place of branches) {
      siblings[place] = [...new Set([...(siblings[place] ?? []), ...branches])].filter(
        (other) => other !== place,
      )
    }
  }
  return { depths: places.map(({ id }) => depths[id]), meetings, isCut, siblings }
}
