import { lazy } from 'valibot'
import { isRecord } from '../../core/data'
import { failing } from '../../core/issues'
import {
  fields,
  flag,
  keyLike,
  listOf,
  name,
  optional,
  recordOf,
  type Shape,
  whole,
} from '../../core/shape'
import { MAX_SIDE } from '../limits'

/** With the built-in signs, they still fit in a byte. */
export const MAX_LEGEND = 200

/** Twice the rows of a map leaves room for blank ones at the ends. */
const ROWS = listOf(keyLike('a string', /(?:)/), 2 * MAX_SIDE, 1)

const LEGEND_ENTRY = fields({
  ground: optional(name()),
  feature: optional(name()),
  spawnWave: optional(whole(1)),
  road: optional(flag()),
  crossing: optional(flag()),
})

/** The fields of a level, for a shape that has more. */
export const LEVEL_FIELDS = {
  rows: ROWS,
  heights: optional(ROWS),
  legend: optional(recordOf(LEGEND_ENTRY, MAX_LEGEND)),
}

/** The shape of a level, with one clear message for a Tiled map in place of one for each field. */
// @__NO_SIDE_EFFECTS__
export function notTiled<T>(level: Shape<T>): Shape<T> {
  return lazy((input) =>
    isRecord(input) && input.layers && !input.rows
      ? failing('this is a Tiled map: pass it to levelFromTiled first')
      : level,
  ) as Shape<T>
}

export const LEVEL_SHAPE = notTiled(fields(LEVEL_FIELDS))
