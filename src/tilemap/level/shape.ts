import { fields, flag, keyLike, listOf, name, optional, recordOf, whole } from '../../core/shape'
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

export const LEVEL_SHAPE = fields(LEVEL_FIELDS)
