import { checkLimit } from '../../core/arguments'
import { readArgument } from '../../core/read'
import { leaf, optionalFields } from '../../core/shape'
import type { Seed } from '../../rng/types'
import { lockOf } from '../model/locks'
import { countPaths, walkable } from '../model/read-map'
import type { MapLocation, RunMap } from '../types'
import { LAYOUT_FIELDS, pointsOf } from './layout'
import { MAX_VIEWED } from './limits'
import {
  HELD_SHAPE,
  isLocked,
  JUMPS_SHAPE,
  openLocations,
  type Position,
  positionAfter,
} from './position'
import type {
  LocationState,
  LocationView,
  PathState,
  PathView,
  RunMapView,
  ViewOptions,
} from './types'

/** The seed is checked when its key is made, which comes last because it may draw from a source. */
export const VIEW_FIELDS = {
  ...LAYOUT_FIELDS,
  jumps: JUMPS_SHAPE,
  held: HELD_SHAPE,
  seed: leaf<Seed>('a seed', () => true),
}
const VIEW_SHAPE = optionalFields(VIEW_FIELDS)

/**
 * By id: the fewest jumps that take the player there, or `Infinity` if none do. Only the next step
 * is blocked by a lock, since the player may yet get the key to a later one.
 */
function jumpsNeeded(
  { rows, locations }: RunMap,
  here: MapLocation | undefined,
  open: readonly MapLocation[],
): Float64Array {
  const needed = new Float64Array(locations.length).fill(Infinity)
  for (const { id } of open) needed[id] = here && !here.next.includes(id) ? 1 : 0
  const fewestInRow = new Float64Array(rows).fill(Infinity)
  for (const { id, row, next } of locations) {
    if (row > 0) needed[id] = Math.min(needed[id], fewestInRow[row - 1] + 1)
    fewestInRow[row] = Math.min(fewestInRow[row], needed[id])
    for (const to of next) needed[to] = Math.min(needed[to], needed[id])
  }
  return needed
}

function statesOf(map: RunMap, position: Position<string>): LocationState[] {
  const { route, jumpsLeft } = position
  const here: MapLocation | undefined = route[route.length - 1]
  const open = openLocations(map, position)
  const states = Array.from(
    jumpsNeeded(map, here, open),
    (needed): LocationState =>
      needed < Infinity && needed <= jumpsLeft ? 'ahead' : 'out-of-reach',
  )
  for (const { id } of open) states[id] = 'open'
  for (const { id } of route) states[id] = 'walked'
  if (here) states[here.id] = 'here'
  return states
}

/** The state of a path that was not walked, by that of its start. */
const UNWALKED_PATH: Record<LocationState, PathState> = {
  walked: 'out-of-reach',
  here: 'open',
  open: 'ahead',
  ahead: 'ahead',
  'out-of-reach': 'out-of-reach',
}

/** The view of a map, a position and options that are checked. */
export function viewOf<T extends string>(
  map: RunMap<T>,
  position: Position<T>,
  options: ViewOptions,
): RunMapView<T> {
  const { route, jumpsLeft } = position
  const { seed = 0 } = options
  const states = statesOf(map, position)
  const locations = pointsOf(map, seed, options).map(
    ({ x, y }, id): LocationView<T> => ({
      id,
      type: map.locations[id].type,
      x,
      y,
      state: states[id],
    }),
  )
  for (const view of locations) {
    const location = map.locations[view.id]
    const needs = lockOf(map, location)
    if (needs === undefined) continue
    const isVisited = view.state === 'walked' || view.state === 'here'
    Object.assign(view, { needs, locked: !isVisited && isLocked(map, location, position) })
  }
  const stepFrom = new Map<number, number>()
  const jumps: PathView<T>[] = []
  for (let step = 1; step < route.length; step++) {
    const from = route[step - 1]
    const { id } = route[step]
    if (from.next.includes(id)) stepFrom.set(from.id, id)
    else jumps.push({ from: locations[from.id], to: locations[id], state: 'walked' })
  }
  const paths: PathView<T>[] = []
  for (const from of locations) {
    for (const id of map.locations[from.id].next) {
      const isBlocked = from.state === 'here' && locations[id].locked
      const unwalked = isBlocked ? 'out-of-reach' : UNWALKED_PATH[from.state]
      const state = stepFrom.get(from.id) === id ? 'walked' : unwalked
      paths.push({ from, to: locations[id], state })
    }
  }
  return { locations, paths, jumps, jumpsLeft }
}

/** Throws unless the locations and paths of a map that can be walked are within `limit` together. */
export function checkSize(map: RunMap, limit: number): void {
  checkLimit(
    'the number of locations and paths on the map',
    map.locations.length + countPaths(map),
    limit,
  )
}

/**
 * Returns what you need to draw a run: each location with its position and state, and each path
 * with its ends and state. The positions are those of {@link layoutRunMap}. They do not move as the
 * player walks.
 *
 * @param walked - The ids of the route so far, or the id of the player's location.
 * @throws `invalid-argument` for an invalid map, route or option.
 * @throws `limit-exceeded` if the map has more than 1,000,000 locations and paths in total.
 *
 * @example
 * ```ts
 * import { generateRunMap, viewRunMap } from 'rulesmith/runmap'
 *
 * const { locations, paths } = viewRunMap(generateRunMap(1), [0], { direction: 'right' })
 * console.log(locations.filter(({ state }) => state === 'open').map(({ id, x, y }) => [id, x, y]))
 * console.log(paths.map(({ from, to, state }) => `${from.id} to ${to.id} is ${state}`))
 * ```
 */
export function viewRunMap<T extends string>(
  map: RunMap<T>,
  walked: readonly number[] | number,
  options: ViewOptions = {},
): RunMapView<T> {
  walkable(map)
  checkSize(map, MAX_VIEWED)
  const viewing = readArgument(VIEW_SHAPE, options, 'options')
  return viewOf(map, positionAfter(map, walked, 'walked', viewing), viewing)
}
