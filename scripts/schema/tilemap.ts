import { resolveTileMapOptions } from '../../src/tilemap'
import { OPTIONS_SHAPE } from '../../src/tilemap/options/shape'
import { addCondition } from './conditions'
import type { JsonSchema } from './convert'
import { addDefaults, addNames } from './defaults'
import { described } from './described'
import { fieldsOf, objectsAt } from './parts'

/** Resolved options leave these out unless they are set. */
const UNSET = { growth: 'wander' }

export function tileMapSchema(): JsonSchema {
  const schema = described('tilemap', OPTIONS_SHAPE)
  const defaults = resolveTileMapOptions()
  const { features, buildings, slots } = fieldsOf(schema)
  const about = 'A built-in kind. What is given merges into its rule, and `false` drops it.'
  addNames(features, Object.keys(defaults.features), about)
  addNames(buildings, Object.keys(defaults.buildings), about)
  addNames(slots, Object.keys(defaults.slots), 'How many buildings this built-in slot allows.')
  for (const spawns of objectsAt(schema, 'phases.*.spawns')) {
    addNames(spawns, Object.keys(defaults.features), 'How this built-in feature spawns.')
  }
  addCondition(schema, 'buildings.*', { required: ['slot'] })
  addDefaults(schema, { ...defaults, ...UNSET })
  return schema
}
