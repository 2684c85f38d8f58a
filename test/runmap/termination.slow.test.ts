// A search that never ends would stop this file, so each test only has to reach its last line.
import fc from 'fast-check'
import {
  diagnoseRunMapOptions,
  generateRunMap,
  mergeRunMapOptions,
  validateRunMap,
} from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { keyOf } from '../../src/rng/key'
import { drawDraft } from '../../src/runmap/exact/draft/draft'
import { randomFor } from '../../src/runmap/model/draws'
import { readSpec } from '../../src/runmap/resolve'

const whole = (min, max) => fc.integer({ min, max })
const range = (min, max) =>
  fc.tuple(whole(min, max), whole(min, max)).map((ends) => ends.sort((a, b) => a - b))

/** Any mix of the options that decide where locations and paths are. */
const anyShape = (rows, cols, types) =>
  fc
    .record(
      {
        rows,
        cols,
        types,
        perRow: range(2, 6),
        starts: range(1, 6),
        exits: range(1, 3),
        crossings: fc.boolean(),
        maxCorridor: whole(1, 4),
        walks: fc.oneof(fc.constant(false), fc.constant(false), whole(2, 6)),
        rowPlan: fc.oneof(
          fc.constant({}),
          fc.tuple(whole(0, 3), range(1, 3)).map(([row, size]) => ({ [row]: { size } })),
        ),
      },
      { requiredKeys: ['rows', 'cols', 'types'], noNullPrototype: true },
    )
    .map(({ perRow, starts, ...rest }) => mergeRunMapOptions({ perRow, starts }, rest))

/** The result of `call`, or `undefined` if it refuses the options with a coded error. */
function unlessRefused(call) {
  try {
    return call()
  } catch (error) {
    expect(error.code, error.stack).toBe('unsatisfiable')
  }
}

test('starts that lie too far aside for the second row still lead to a map', () => {
  const options = { exits: 2, crossings: true, perRow: [2, 3], starts: [1, 6] }
  expect(validateRunMap(generateRunMap(2, options), options)).toEqual([])
})

test('starts that no second row can join are diagnosed', () => {
  const { status, clash } = diagnoseRunMapOptions({ cols: 9, perRow: 2, starts: 5, exits: 2 })
  expect(status).toBe('impossible')
  expect(clash.map(({ path }) => path)).toContain('starts')
})

test('every mix of the shape options gives a draft on the grid', () => {
  const mixes = fc.sample(anyShape(whole(6, 20), whole(3, 12), fc.constant({})), {
    seed: 19,
    numRuns: 1500,
  })
  const drafts = mixes.flatMap((options, seed) => {
    const spec = unlessRefused(() => readSpec(options))
    if (!spec) return []
    const { locations } = drawDraft({ spec }, randomFor(keyOf(seed), 'draft'))
    return { options, isOnGrid: locations.every(({ col }) => col >= 0 && col < options.cols) }
  })
  expect(drafts.length).toBeGreaterThan(1000)
  expect(drafts.filter(({ isOnGrid }) => !isOnGrid)).toEqual([])
})

test('every mix of the shape options ends in a valid map or a coded error', () => {
  const noTypes = fc.constant({ elite: false, tavern: false, event: false })
  const mixes = fc.sample(anyShape(whole(4, 7), whole(3, 9), noTypes), { seed: 19, numRuns: 150 })
  let maps = 0
  for (const [seed, options] of mixes.entries()) {
    const map = unlessRefused(() => generateRunMap(seed, options))
    if (!map) continue
    maps++
    expect(validateRunMap(map, options), JSON.stringify(options)).toEqual([])
  }
  expect(maps).toBeGreaterThan(75)
})
