import * as v from 'valibot'
import { isRecord } from '../../core/data'
import { fields, leaf, listOf, name, optional, type Shape, size } from '../../core/shape'
import { MAX_COLS, MAX_LOCATIONS, MAX_ROWS, MIN_COLS, MIN_ROWS } from '../limits'
import type { MapLocation, RunMap } from '../types'

export type Grid = Pick<RunMap, 'cols' | 'rows' | 'locations'>

/** The maximum number of paths that leave one location. */
export const MAX_EXITS = MAX_COLS

/** Like `whole(0)`, but with one check instead of four: a long save has millions of these. */
const INDEX = leaf<number>(
  'a whole number of at least 0',
  (input) => Number.isSafeInteger(input) && (input as number) >= 0,
)

const LOCATION_FIELDS = {
  id: INDEX,
  row: INDEX,
  col: INDEX,
  type: name(),
  next: listOf(INDEX, MAX_EXITS),
}

/** valibot would silently drop these fields from its copy. */
const RESERVED_FIELDS = ['__proto__', 'constructor', 'prototype']

function gridOf(location: Shape<unknown>, fewestLocations: number): Shape<Grid> {
  return fields({
    cols: size(MIN_COLS, MAX_COLS),
    rows: size(MIN_ROWS, MAX_ROWS),
    locations: listOf(location as Shape<MapLocation>, MAX_LOCATIONS, fewestLocations),
  })
}

// All shapes let the game's fields through as they are, for `copyGameFields` to check.

/** `data` is allowed, because a game can set it directly, which does not change the version. */
export const VERSION_1_SHAPE = gridOf(
  fields({ ...LOCATION_FIELDS, data: optional(v.unknown()) }),
  MIN_ROWS,
)

/** One path may lead from the first row to the last, so two locations are enough. */
function freeGridOf(own: v.ObjectEntries): Shape<Grid> {
  const location = v.pipe(
    leaf<Record<string, unknown>>('an object', isRecord),
    v.check(
      (location) => !RESERVED_FIELDS.some((key) => Object.hasOwn(location, key)),
      `cannot have a field called ${RESERVED_FIELDS.join(' or ')}, which JavaScript reserves`,
    ),
    v.looseObject(own, 'is missing'),
  )
  return gridOf(location, 2)
}

export const VERSION_2_SHAPE = freeGridOf(LOCATION_FIELDS)
export const VERSION_3_SHAPE = freeGridOf({ ...LOCATION_FIELDS, needs: optional(name()) })
