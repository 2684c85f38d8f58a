import type { Shape } from '../../src/core/shape'
import { type JsonSchema, jsonSchemaOf } from './convert'
import { addDescriptions, type Documented } from './descriptions'
import { fieldsOf } from './parts'

/** The schema of an engine's option reader, with the TSDoc of each option. */
export function described(engine: keyof Documented, shape: Shape<unknown>): JsonSchema {
  const schema = { title: `Options for rulesmith/${engine}`, ...jsonSchemaOf(shape) }
  addDescriptions(schema, engine)
  fieldsOf(schema).$schema = { description: 'The path or URL of this schema, for your editor.' }
  return schema
}
