import { defineConfig } from 'vitest/config'
import base from '../../vitest.config'

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: [`test/${process.env.MUTATED_PART}/**/*.test.ts`],
    typecheck: { enabled: false },
  },
})
