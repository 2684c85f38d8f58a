import { defineConfig } from 'vitest/config'

// No alias here: like the playground, these tests use the built package.
export default defineConfig({
  test: {
    include: ['test/browser/*.test.ts'],
    // Each file starts browsers of its own, and two of them keep two cores busy.
    maxWorkers: 2,
    // Only a hang should reach these: no test measures time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
})
