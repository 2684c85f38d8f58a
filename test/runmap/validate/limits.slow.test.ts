import { expect, test } from 'vitest'
import { runNode } from '../../docs/programs'

test('on the largest map and a heap of 256 MB, the validator stops at 1,000 faults', async () => {
  const printed = await runNode(['--max-old-space-size=256', 'test/runmap/validate/largest-map.js'])
  const rules = ['fork', 'route', 'unknown-type', 'path-step', 'unique-position']
  expect(JSON.parse(printed)).toEqual(rules.map((rule) => [1000, rule, true]))
})
