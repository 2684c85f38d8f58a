// Where the player stands, from a route so far or from a bare id, and where they may go next.

import { failArgument, mustBe } from '../../core/arguments'
import { fail } from '../../core/errors'
import { leaf } from '../../core/shape'
import { show } from '../../core/show'
import type { Fault, RunMapRule } from '../rules/table'
import type { MapLocation } from '../types'
import type { WalkOptions } from './types'

export const JUMPS_SHAPE = leaf<number | boolean>(
  'a whole number from 0 up, true or false',
  (input) => typeof input === 'boolean' || isAmount(input),
)

export interface Position<T extends string> {
  /** The locations that the player has been to, in order. The last is where they stand. */
  route: MapLocation<T>[]
  jumpsLeft: number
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

function noPathWords(here: MapLocation, to: MapLocation, allowed: number): string {
  const ways = here.next.join(' or ') || 'nowhere'
  const noPath = `no path leads from ${here.id} to ${to.id}; it leads to ${ways}`
  if (allowed === 0) return noPath
  return to.row === here.row + 1
    ? `${noPath}, and no jump is left of the ${allowed} allowed`
    : `${noPath}, and a jump goes only to the next row`
}

/** Follows a route so far, or gives its first fault. `name` is the argument's. */
export function followRoute<T extends string>(
  locations: readonly MapLocation<T>[],
  ids: unknown,
  name: string,
  options: WalkOptions,
): Position<T> | Fault {
  if (!Array.isArray(ids)) {
    const message = `${name} ${mustBe('a list of ids', ids)}`
    return { rule: 'unknown-location', message, path: name }
  }
  const route: MapLocation<T>[] = []
  const faultOf = (rule: RunMapRule, fault: string, at?: MapLocation): Fault => {
    const path = `${name}[${route.length}]`
    return { rule, message: `${path}: ${fault}`, path, ...(at && { row: at.row, col: at.col }) }
  }
  let jumpsLeft = jumpsAllowed(options)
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
      return faultOf('endpoints', `a route starts in row 0, and ${id} is in row ${to.row}`, to)
    }
    if (here && !here.next.includes(id)) {
      const canJump = jumpsLeft > 0 && to.row === here.row + 1
      if (!canJump) return faultOf('path-step', noPathWords(here, to, jumpsAllowed(options)), to)
      jumpsLeft--
    }
    route.push(to)
    here = to
  }
  return { route, jumpsLeft }
}

/** The position after `walked`: a route so far, or an id with no history. Throws if it is neither. */
export function positionAfter<T extends string>(
  locations: readonly MapLocation<T>[],
  walked: unknown,
  name: string,
  options: WalkOptions,
): Position<T> {
  if (typeof walked === 'number') {
    return { route: [locationOf(locations, walked, name)], jumpsLeft: jumpsAllowed(options) }
  }
  const found = followRoute(locations, walked, name, options)
  return 'rule' in found ? fail('invalid-argument', found.message, found) : found
}

/** The locations that are one step from a position. */
export function openLocations<T extends string>(
  locations: readonly MapLocation<T>[],
  { route, jumpsLeft }: Position<T>,
): MapLocation<T>[] {
  if (route.length === 0) return locations.filter(({ row }) => row === 0)
  const here = route[route.length - 1]
  if (jumpsLeft === 0) return here.next.map((id) => locations[id])
  return locations.filter(
    ({ id, row }) => row === here.row + 1 || (row > here.row && here.next.includes(id)),
  )
}
