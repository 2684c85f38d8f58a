import fc from 'fast-check'
import { anyRunMapOptions, anySeed } from 'rulesmith/arbitraries'
import { PRESETS } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { keyOf } from '../../../src/rng/key'
import { SEARCH_STEPS } from '../../../src/runmap/limits'
import { runSearch } from '../../../src/runmap/quick/search'
import { newSearch } from '../../../src/runmap/quick/state/search'
import { readSpec } from '../../../src/runmap/resolve'
import { runs } from '../../support/mutation'
import { route } from '../support'
import { expectNoneRejected, finishedSearch } from './support'

test('the stages are right by themselves: the final check rejects none of their maps', () => {
  fc.assert(fc.property(anySeed(), anyRunMapOptions(), expectNoneRejected), runs(150))
})

test('a map that breaks a rule is noted, and never given out', () => {
  // The stages draw the starts from the options, so only the final check sees that these are wrong.
  const spec = readSpec()
  const search = newSearch({ ...spec, starts: [9, 9] }, keyOf(1), 999)
  expect(runSearch(search)).toBe(search.rejection)
  expect(search.rejection.rule).toBe('endpoints')
})

const restsAfterElites = { prefer: { after: { type: 'elite', rows: 3, reachable: true } } }
const crowded = (rows, count) => ({ rows, cols: 2, types: { elite: { count }, tavern: { count } } })

// The steps decide which seeds go on to the exact search, so they are part of what a seed promises.
test.each([
  [255, {}],
  [318, PRESETS.spire],
  [1945, PRESETS.fair],
  [1655, { types: { tavern: restsAfterElites }, routes: [route('event', { max: 4 })] }],
  [1_500_313, crowded(20, 7)],
  [1_500_301, crowded(21, 8)],
  [1_501_023, crowded(40, 14)],
  [1_505_994, crowded(70, 24)],
  [2_283_682, { rows: 300, cols: 32, perRow: 32, routes: [route('combat', { maxStreak: 8 })] }],
])('a search takes its pinned %i steps', (steps, options) => {
  expect(SEARCH_STEPS - finishedSearch(1, options).steps).toBe(steps)
})
