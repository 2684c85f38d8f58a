import { defineConfig } from 'tsup'

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    rng: 'src/rng/index.ts',
    runmap: 'src/runmap/index.ts',
    tilemap: 'src/tilemap/index.ts',
    cotulenh: 'src/cotulenh/index.ts',
    arbitraries: 'src/arbitraries/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  clean: true,
  // Without shared chunks, each CJS entry would have its own copy of every class.
  splitting: true,
  // Writes constants and values that are used once in their place, which users' bundlers do not.
  // The names of functions stay, and so do line breaks, so that a stack trace can be read.
  minify: 'terser',
  terserOptions: {
    compress: {
      defaults: false,
      evaluate: true,
      reduce_vars: true,
      collapse_vars: true,
      unused: true,
    },
    mangle: false,
    format: { beautify: true, indent_level: 2, preserve_annotations: true },
  },
  // The root entry and the arbitraries name the engines by package. So a user's bundler can shake
  // them out, and an engine's code stands in its own entry, with one file less to load.
  external: [/^rulesmith\//],
  // See src/core/shape.ts.
  esbuildOptions: (options) => {
    options.dropLabels = ['SCHEMA']
  },
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
