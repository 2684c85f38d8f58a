// runmap/exact.jsonl holds a call, its arguments and the hash of what the exact search made of them.
// Its drafts, clauses, their order and the solver's steps all decide a seed's map.
// Rewrite a hash only to correct a result, in a new minor version, and say so in the changelog.
import { assignLocationTypes, generateRunMap, retypeRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { changedLines } from './runmap/lines'

const CALLS = {
  generate: ({ seed, options }) => generateRunMap(seed, options),
  retype: ({ seed, options, keep }) => retypeRunMap(generateRunMap(seed), seed, options, { keep }),
  assign: ({ seed, options }) => assignLocationTypes(generateRunMap(seed).locations, seed, options),
}

test('the exact search keeps its maps and types', () => {
  expect(changedLines('exact', (pin) => CALLS[pin.call](pin))).toEqual([])
})
