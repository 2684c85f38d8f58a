import { expect, test } from 'vitest'
import { runNode } from '../docs/programs'

test.each(['invalid-save', 'invalid-argument', 'limit-exceeded', 'returned'])(
  'on a heap of 256 MB, large input ends as it should: %s',
  async (outcome) => {
    const printed = await runNode([
      '--max-old-space-size=256',
      'test/runmap/memory-cases.js',
      outcome,
    ])
    const lines = printed.trim().split('\n')
    expect(lines.length).toBeGreaterThan(3)
    expect(lines.filter((line) => !line.endsWith(`: ${outcome}`))).toEqual([])
  },
)
