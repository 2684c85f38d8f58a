import { resolveRunMapOptions } from '../../src/runmap'
import { OPTIONS_SHAPE } from '../../src/runmap/options/shape'
import { addCondition, atMostOneOf, exactlyOneOf, someOf } from './conditions'
import type { JsonSchema } from './convert'
import { addDefaults, addNames } from './defaults'
import { described } from './described'
import { fieldsOf } from './parts'

const AMOUNTS = ['count', 'share', 'rowShare']

/** Resolved options leave these out unless they are set. */
const UNSET = { crossings: false, defaultInRow: true, forks: 'any' }

/** One of the layers of `mergeRunMapOptions`, which may leave a type's amount to a layer below. */
export function runMapLayerSchema(): JsonSchema {
  const schema = described('runmap', OPTIONS_SHAPE)
  const defaults = resolveRunMapOptions()
  addCondition(schema, 'types.*', atMostOneOf(AMOUNTS))
  addCondition(schema, 'routes.*', exactlyOneOf(['types', 'weights']))
  addCondition(schema, 'routes.*', someOf(['min', 'max', 'maxStreak', 'gap', 'after']))
  addCondition(schema, 'rowPlan.*', someOf(['size', 'oneOf']))
  const about = 'A built-in type. What is given merges into its rule, and `false` drops it.'
  addNames(fieldsOf(schema).types, Object.keys(defaults.types), about)
  addDefaults(schema, { ...defaults, ...UNSET })
  return schema
}

export function runMapSchema(): JsonSchema {
  const schema = runMapLayerSchema()
  addCondition(schema, 'types.*', someOf(AMOUNTS))
  return schema
}
