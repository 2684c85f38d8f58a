import { isRecord } from '../../core/data'
import {
  fields,
  flag,
  leaf,
  listOf,
  name,
  oneOf,
  optional,
  type Shape,
  whole,
} from '../../core/shape'
import { KEY_SHAPE } from '../../rng/save'
import { LEVEL_FIELDS } from '../level/shape'
import { MAX_ELEVATION, MAX_PATHS, MAX_PIECES, MAX_SIDE } from '../limits'
import type { TileMapSave } from '../model/save-format'
import { OPTIONS_SHAPE } from '../options/shape'
import type { TileMapRule } from '../rules'
import { DIRECTIONS } from '../types'

export const FORMAT = 'rulesmith.tilemap'
/** The letter of each heading in a saved path. */
export const STEP_LETTERS = DIRECTIONS.map(([initial]) => initial).join('')

const POINT = { x: whole(-MAX_SIDE, MAX_SIDE), y: whole(-MAX_SIDE, MAX_SIDE) }
const SIDE = optional(oneOf(DIRECTIONS))
const STEPS = leaf('a string', (input) => typeof input === 'string')
const LOW = whole(-MAX_SIDE, 0)
const HIGH = whole(0, MAX_SIDE)
const PATH = fields({
  parent: optional(whole(0)),
  ...POINT,
  steps: STEPS,
  spawnWave: whole(1),
  lane: SIDE,
  isComplete: flag(),
})
const EDIT = fields({
  ...POINT,
  ground: optional(name()),
  elevation: optional(whole(0, MAX_ELEVATION)),
})

export const CHUNKS_SHAPE = listOf(
  fields({ ...POINT, design: optional(fields({ name: name(), ...LEVEL_FIELDS })) }),
  MAX_PIECES,
)

const VERSION_1 = {
  key: KEY_SHAPE,
  wave: whole(1),
  stats: leaf('an object', isRecord),
  options: OPTIONS_SHAPE,
  bounds: fields({ minX: LOW, minY: LOW, maxX: HIGH, maxY: HIGH }),
  paths: listOf(PATH, MAX_PATHS, 1),
  features: listOf(fields({ kind: name(), ...POINT, plot: SIDE }), MAX_PIECES),
  buildings: listOf(
    fields({ kind: name(), ...POINT, data: optional(leaf('data', () => true)) }),
    MAX_PIECES,
  ),
}
const VERSION_2 = {
  ...VERSION_1,
  trails: listOf(fields({ steps: STEPS }), DIRECTIONS.length - 1),
  edits: listOf(EDIT, MAX_PIECES),
}
const VERSION_3 = {
  ...VERSION_2,
  pendingSplits: whole(0, MAX_PATHS),
  chunks: optional(CHUNKS_SHAPE),
}

/** The fields beside `format` and `version`, for each version from 1. */
export const SAVE_SHAPES = [
  fields(VERSION_1),
  fields(VERSION_2),
  fields(VERSION_3),
] as Shape<unknown>[] as Shape<TileMapSave>[]

/** Notes that the field of a save at `path` breaks a rule. */
export type ReportField = (rule: TileMapRule | 'invalid-save', path: string, cause: string) => void
