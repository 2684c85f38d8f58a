import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const source = fileURLToPath(new URL('src', import.meta.url))

/** Slow tests launch processes, compile programs or read the built package. */
const SLOW = 'test/**/*.slow.test.ts'
const isSlow = process.env.SLOW !== undefined

export default defineConfig({
  resolve: {
    alias: [
      { find: /^rulesmith$/, replacement: `${source}/index.ts` },
      { find: /^rulesmith\/(\w+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  test: {
    include: [isSlow ? SLOW : 'test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/install/**', ...(isSlow ? [] : [SLOW])],
    setupFiles: ['test/support/setup.ts'],
    // The library has no global state, so test files can share a process.
    isolate: false,
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Only a hang should reach this: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    typecheck: {
      enabled: !isSlow,
      include: ['test/**/*.test-d.ts'],
      tsconfig: 'test/tsconfig.json',
    },
  },
})
