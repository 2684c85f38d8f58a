// Runs Stryker on one part of the source: `npm run mutate -- runmap [file ...]`. The part's
// test/<part>/mutate.json lists its files. A second run retests only what has changed.
import { readFileSync } from 'node:fs'
import { Stryker } from '@stryker-mutator/core'

const [part, ...files] = process.argv.slice(2)
if (!part) throw new Error('name a part: core, rng, runmap, tilemap or cotulenh')

process.env.MUTATED_PART = part
await new Stryker({
  testRunner: 'vitest',
  vitest: { configFile: 'test/support/mutation.config.ts' },
  mutate: files.length > 0 ? files : JSON.parse(readFileSync(`test/${part}/mutate.json`, 'utf8')),
  ignorePatterns: ['.scratch', 'dist', 'docs', 'reports', 'examples/playground'],
  concurrency: Number(process.env.WORKERS ?? 1),
  incremental: true,
  incrementalFile: `reports/${part}.json`,
  reporters: ['clear-text', 'progress-append-only'],
  clearTextReporter: { logTests: false, reportTests: false, allowColor: false },
  thresholds: { high: 95, low: 90, break: 90 },
}).runMutationTest()
