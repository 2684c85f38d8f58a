// The player's position, from a route so far or from a single id, and where they can go next.

import { failArgument, mustBe } from '../../core/arguments'
import { fail } from '../../core/errors'
import { leaf, listOf, name } from '../../core/shape'
import { show } from '../../core/show'
import { MAX_NAMED_TYPES } from '../limits'
import { lockOf } from '../model/locks'
import type { Fault, RunMapRule } from '../rules/table'
import type { MapLocation, RunMap } from '../types'
import { checkHeld } from './arguments'
import type { WalkOptions } from './types'

export const JUMPS_SHAPE = leaf<number | boolean>(
  'true, false or a whole number of at least 0',
  (input) => typeof input === 'boolean' || isAmount(input),
)

export const HELD_SHAPE = listOf(name(), MAX_NAMED_TYPES)

/** Whether the player who has walked `route` holds a key. */
export type HoldsKey = (key: string, route: readonly MapLocation[]) => boolean

export interface Position<T extends string> {
  /** The locations that the player has been to, in order. The last is where they stand. */
  route: MapLocation<T>[]
  jumpsLeft: number
  /** The keys that the player has now. */
  held: ReadonlySet<string>
}

/** Whether a value is a whole number from 0 up, or `Infinity` for no bound. */
export function isAmount(value: unknown): boolean {
  return value === Infinity || (Number.isInteger(value) && (value as number) >= 0)
}

/** The location of an id that a caller gave. */
export function locationOf<L>(locations: readonly L[], id: number, name: string): L {
  const location = Number.isInteger(id) ? locations[id] : undefined
  return location ?? failArgument(name, `an id from 0 to ${locations.length - 1}`, id)
}

function jumpsAllowed({ jumps = 0 }: WalkOptions): number {
  return jumps === true ? Infinity : Number(jumps)
}

function noPathMessage(here: MapLocation, to: MapLocation, allowed: number): string {
  const exits = here.next.join(', ') || 'none'
  const noPath = `no path leads from ${here.id} to ${to.id} (next ids: ${exits})`
  if (allowed === 0) return noPath
  return to.row === here.row + 1
    ? `${noPath}, and no jumps are left (jumps is ${allowed})`
    : `${noPath}, and a jump can only go to the next row`
}

/**
 * Follows a route so far, or gives its first fault. `name` is the argument's. Without `holdsKey`,
 * the keys are the types that were walked.
 */
export function followRoute<T extends string>(
  map: RunMap<T>,
  ids: unknown,
  name: string,
  options: Pick<WalkOptions, 'jumps'>,
  holdsKey?: HoldsKey,
): Position<T> | Fault {
  const { locations } = map
  if (!Array.isArray(ids)) {
    const message = `${name} ${mustBe('an array of ids', ids)}`
    return { rule: 'unknown-location', message, path: name }
  }
  const route: MapLocation<T>[] = []
  const faultOf = (rule: RunMapRule, fault: string, at?: MapLocation): Fault => {
    const path = `${name}[${route.length}]`
    return { rule, message: `${path}: ${fault}`, path, ...(at && { row: at.row, col: at.col }) }
  }
  let jumpsLeft = jumpsAllowed(options)
  const held = new Set<string>()
  let here: MapLocation | undefined
  for (const id of ids) {
    const to = Number.isInteger(id) ? locations[id] : undefined
    if (!to) {
      return faultOf(
        'unknown-location',
        `${show(id)} is not an id from 0 to ${locations.length - 1}`,
      )
    }
    if (!here && to.row > 0) {
      return faultOf(
        'endpoints',
        `a route must start in row 0, but location ${id} is in row ${to.row}`,
        to,
      )
    }
    if (here && !here.next.includes(id)) {
      const canJump = jumpsLeft > 0 && to.row === here.row + 1
      if (!canJump) return faultOf('path-step', noPathMessage(here, to, jumpsAllowed(options)), to)
      jumpsLeft--
    }
    const key = lockOf(map, to)
    if (key !== undefined && !(holdsKey ? holdsKey(key, route) : held.has(key))) {
      return faultOf(
        'lock',
        `location ${id} is locked, and the player does not have the key ${show(key)}`,
        to,
      )
    }
    held.add(to.type)
    route.push(to)
    here = to
  }
  return { route, jumpsLeft, held }
}

/** The position after `walked`: a route so far, or an id with no history. Throws if it is neither. */
export function positionAfter<T extends string>(
  map: RunMap<T>,
  walked: unknown,
  name: string,
  options: WalkOptions,
): Position<T> {
  const { held } = options
  checkHeld(map, held)
  if (typeof walked === 'number') {
    const here = locationOf(map.locations, walked, name)
    return { route: [here], jumpsLeft: jumpsAllowed(options), held: new Set(held ?? [here.type]) }
  }
  // A game that says which keys are held may have spent those that opened the locks behind.
  const found = followRoute(map, walked, name, options, held && (() => true))
  if ('rule' in found) fail('invalid-argument', found.message, found)
  return held ? { ...found, held: new Set(held) } : found
}

/** Whether a location has a lock whose key the player lacks. */
export function isLocked(map: RunMap, location: MapLocation, { held }: Position<string>): boolean {
  const key = lockOf(map, location)
  return key !== undefined && !held.has(key)
}

function oneStepAway<T extends string>(
  { locations }: RunMap<T>,
  { route, jumpsLeft }: Position<T>,
): MapLocation<T>[] {
  if (route.length === 0) return locations.filter(({ row }) => row === 0)
  const here = route[route.length - 1]
  if (jumpsLeft === 0) return here.next.map((id) => locations[id])
  return locations.filter(
    ({ id, row }) => row === here.row + 1 || (row > here.row && here.next.includes(id)),
  )
}

/** The locations that the player can step to from a position. */
export function openLocations<T extends string>(
  map: RunMap<T>,
  position: Position<T>,
): MapLocation<T>[] {
  return oneStepAway(map, position).filter((location) => !isLocked(map, location, position))
}
