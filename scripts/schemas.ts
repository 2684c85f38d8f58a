// The JSON Schemas of option files: each reader's own shape, with what helps in an editor.
import type { JsonSchema } from './schema/convert'
import { runMapLayerSchema, runMapSchema } from './schema/runmap'
import { tileMapSchema } from './schema/tilemap'

/** Each schema, by the name of its file. */
export function schemas(): Record<string, JsonSchema> {
  return { runmap: runMapSchema(), 'runmap-layer': runMapLayerSchema(), tilemap: tileMapSchema() }
}
