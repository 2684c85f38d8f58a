// Builds the JavaScript in `dist`. tsup adds the type declarations.
import { defineConfig } from 'rolldown'

export const ENTRIES = {
  index: 'src/index.ts',
  rng: 'src/rng/index.ts',
  runmap: 'src/runmap/index.ts',
  tilemap: 'src/tilemap/index.ts',
  cotulenh: 'src/cotulenh/index.ts',
  arbitraries: 'src/arbitraries/index.ts',
}

// strip-json-comments is not listed: it has no CommonJS build, so it is copied in.
export const DEPENDENCIES = /^(fast-check|fflate|pure-rand|valibot)(\/|$)/

// The root entry and the arbitraries name the engines by package, so that a bundler can drop them.
export const EXTERNAL = [DEPENDENCIES, /^rulesmith\//]

export default defineConfig({
  input: ENTRIES,
  external: EXTERNAL,
  transform: { target: 'es2022' },
  output: [
    // Node loads and runs a few large files faster than many small ones.
    { format: 'esm', dir: 'dist', cleanDir: true, chunkFileNames: 'chunk-[hash].js' },
    {
      format: 'cjs',
      dir: 'dist',
      esModule: true,
      entryFileNames: '[name].cjs',
      chunkFileNames: 'chunk-[hash].cjs',
    },
    // Bundlers take this copy, through the `module` condition. They drop an unused file whole, but
    // keep every computed constant of a file that is used.
    {
      format: 'esm',
      dir: 'dist/modules',
      preserveModules: true,
      preserveModulesRoot: 'src',
      entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'vendor')}.js`,
    },
  ],
})
