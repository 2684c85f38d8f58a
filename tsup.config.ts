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
  // The root entry names the engines by package, so that a user's bundler can shake them out.
  external: [/^rulesmith\//],
  // See src/core/shape.ts.
  esbuildOptions: (options) => {
    options.dropLabels = ['SCHEMA']
  },
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
})
