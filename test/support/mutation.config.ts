import { defineConfig } from 'vitest/config'
import configFor from '../../vitest.config'

const base = configFor({ mode: 'test', command: 'serve' })

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: [`test/${process.env.MUTATED_PART}/**/*.test.ts`],
    typecheck: { enabled: false },
  },
})
