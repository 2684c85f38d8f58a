import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import configFor from '../../vitest.config'

const source = fileURLToPath(new URL('../../src', import.meta.url))

// Stryker finds the tests of a mutant through their imports, so these run the source unbundled.
export default defineConfig({
  resolve: {
    alias: [
      { find: /^rulesmith$/, replacement: `${source}/index.ts` },
      { find: /^rulesmith\/(\w+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  test: {
    ...configFor({ mode: 'test', command: 'serve' }).test,
    globalSetup: [],
    // The other slow tests run the built package, which has no mutants.
    exclude: ['**/{bundles,limits,memory,three-acts}.slow.test.ts'],
    include: [`test/${process.env.MUTATED_PART}/**/*.test.ts`],
    typecheck: { enabled: false },
  },
})
