import { isRecord } from '../../src/core/data'
import type { JsonSchema } from './convert'
import { fieldsOf, formsOf, memberOf } from './parts'

/** A doc comment's sentence that gives one value as the default. */
const STATED_DEFAULT = /\sDefault: (`[^`]*`|\S+)\.(?!\S)/

/** Lists some keys of a record as fields, since an editor offers only those. */
export function addNames(record: JsonSchema, names: readonly string[], description: string): void {
  const fields = names.map((name) => [name, { ...structuredClone(memberOf(record)), description }])
  record.properties = Object.fromEntries(fields)
}

/** Gives each field its value in `defaults`, also in its description, which is all that a hover shows. */
export function addDefaults(schema: JsonSchema, defaults: object): void {
  for (const form of formsOf(schema)) {
    for (const [key, value] of Object.entries(defaults)) {
      const field = fieldsOf(form)[key]
      if (!field) continue
      if (isRecord(value)) addDefaults(field, value)
      // An editor types the default in, and a whole record is not what anyone meant to write.
      if (field.additionalProperties) continue
      field.default = value
      const description = field.description?.replace(STATED_DEFAULT, '')
      field.description = `${description} The default is ${JSON.stringify(value)}.`
    }
  }
}
