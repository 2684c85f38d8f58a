import { expect } from 'vitest'
import { keyOf } from '../../../src/rng/key'
import { runSearch } from '../../../src/runmap/quick/search'
import { newSearch } from '../../../src/runmap/quick/state/search'
import { fullSpecOf, readRunMapOptions, readSpec } from '../../../src/runmap/resolve'

/** The state in which the quick search of one seed ends, even for options that counting refuses. */
export function finishedSearch(seed, input) {
  const options = readRunMapOptions(input)
  const search = newSearch(fullSpecOf(options, options.cols, options.rows), keyOf(seed))
  runSearch(search)
  return search
}

/** A map that the final check rejects is tried again in silence, which would hide a stage's bug. */
export function expectNoneRejected(seed, options) {
  if (readSpec(options).search === 'exact') return
  expect(finishedSearch(seed, options).rejection).toBeUndefined()
}
