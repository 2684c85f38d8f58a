import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The path and text of each file under `folder` whose path matches `pattern`. */
export function filesIn(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name).replaceAll('\\', '/'))
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }))
}
