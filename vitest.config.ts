import { defineConfig } from 'vitest/config'
import { BUNDLE } from './test/support/bundle-source.ts'

/** These launch processes, read the built package or search for long. `--mode slow` runs them. */
const SLOW = 'test/**/*.slow.test.ts'

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [
      { find: /^rulesmith$/, replacement: `${BUNDLE}/index.js` },
      { find: /^rulesmith\/(\w+)$/, replacement: `${BUNDLE}/$1.js` },
    ],
  },
  test: {
    include: [mode === 'slow' ? SLOW : 'test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/install/**', ...(mode === 'slow' ? [] : [SLOW])],
    globalSetup: ['test/support/bundle-source.ts'],
    server: { deps: { external: [/\.scratch\/bundle\//] } },
    setupFiles: ['test/support/setup.ts'],
    // No result depends on an earlier call, so test files can share a process.
    isolate: false,
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Only a hang should reach this: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    typecheck: {
      enabled: mode === 'slow',
      include: ['test/**/*.test-d.ts'],
      tsconfig: 'test/tsconfig.json',
    },
  },
}))
