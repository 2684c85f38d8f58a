import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import { dealVariants, drawVariant, generateRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { mean, upTo } from '../support'

const POOL = ['a', 'b', 'c', 'd']
const draws = (pool, options, seeds = 2000) =>
  upTo(seeds).map((seed) => drawVariant(pool, seed, options))
const shareOf = (names, name) => mean(names.map((one) => one === name))

test('under avoid, it gives what was not met, or else what was met longest ago', () => {
  fc.assert(
    fc.property(
      anySeed(),
      fc.array(fc.constantFrom(...POOL, 'other'), { maxLength: 14 }),
      (seed, met) => {
        const longestAgo = Math.min(...POOL.map((name) => met.lastIndexOf(name)))
        const drawn = drawVariant(POOL, seed, { met })
        expect(POOL.filter((name) => met.lastIndexOf(name) === longestAgo)).toContain(drawn)
      },
    ),
  )
})

test('the chance is rolled first, and under allow the weights hold whatever was met', () => {
  const pool = [{ name: 'a', weight: 3 }, 'b', { name: 'rare', chance: 0.2 }]
  const names = draws(pool, { met: ['a', 'rare'] })
  for (const [name, share] of Object.entries({ a: 0.6, b: 0.2, rare: 0.2 })) {
    expect(Math.abs(shareOf(names, name) - share)).toBeLessThan(0.03)
  }
})

test('under avoid, a chance that was met is passed over', () => {
  const pool = { variants: ['a', { name: 'rare', chance: 1 }], repeats: 'avoid' }
  expect([drawVariant(pool, 1), drawVariant(pool, 1, { met: ['rare'] })]).toEqual(['rare', 'a'])
})

test('rows and the most of a count hold, and with nothing left there is no variant', () => {
  const pool = [
    { name: 'early', rows: [0, 3] },
    { name: 'late', rows: [-3, -1], count: [0, 2], weight: 5 },
  ]
  const drawn = (row, met) => [...new Set(draws(pool, { row, rows: 10, met }, 20))]
  expect([drawn(3), drawn(6), drawn(7, ['late']), drawn(7, ['late', 'late'])]).toEqual([
    ['early'],
    [undefined],
    ['late'],
    [undefined],
  ])
})

test.each([
  [[{ name: 'a', count: 1 }], {}, 'pool[0]: a single draw cannot guarantee a minimum count'],
  [{ variants: [{ name: 'a', rows: 2 }] }, {}, 'pool.variants[0]: is limited to some rows'],
  [[{ name: 'a', rows: [2, -1] }], { row: 3 }, 'pass options.rows'],
  [POOL, { row: 5, rows: 5 }, 'options.row must be a row from 0 to 4'],
  [POOL, { met: 'a' }, 'options.met: must be an array'],
  [[], {}, 'pool: must be an array of length 1 or more'],
])('%j with %j is refused', (pool, options, message) => {
  expect(thrown(() => drawVariant(pool, 1, options))).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringContaining(message),
  })
})

test('null and undefined in met are skipped, by a draw and by a deal', () => {
  const met = POOL.slice(1)
  const withGaps = met.flatMap((name) => [null, name, undefined])
  expect(drawVariant(POOL, 1, { met: withGaps })).toBe(POOL[0])
  const deal = (options) => dealVariants(generateRunMap(1), 1, { tavern: POOL }, options)
  expect(deal({ met: withGaps })).toEqual(deal({ met }))
  expect(deal({ met: withGaps })).not.toEqual(deal())
  for (const entry of [0, false, '']) {
    expect(thrown(() => deal({ met: [entry] })).message).toMatch(/^options\.met\[0]: must /)
  }
})
