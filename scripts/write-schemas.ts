import { writeFileSync } from 'node:fs'
import { schemas } from './schemas'

for (const [engine, schema] of Object.entries(schemas())) {
  writeFileSync(`dist/${engine}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`)
}
