// Vitest reaches every import through a getter, which makes the searches several times slower. So
// the tests that import `rulesmith` get a fresh bundle of the source, which Node runs by itself.
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import { DEPENDENCIES, ENTRIES } from '../../rolldown.config.js'

export const BUNDLE = fileURLToPath(new URL('../../.scratch/bundle', import.meta.url))

export async function setup() {
  await build({ input: ENTRIES, external: DEPENDENCIES, output: { dir: BUNDLE, cleanDir: true } })
}
