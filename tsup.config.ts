// Builds the type declarations in `dist`, after rolldown has built the JavaScript.
import { defineConfig } from 'tsup'
import { ENTRIES, EXTERNAL } from './rolldown.config.js'

export default defineConfig({
  entry: ENTRIES,
  external: EXTERNAL,
  format: ['esm', 'cjs'],
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { only: true, compilerOptions: { ignoreDeprecations: '6.0' } },
})
