import { createRng } from 'rulesmith/rng'
import { expect, test } from 'vitest'

const SAMPLES = 20_000

/** Chi-square of `draw` against `shares`, in standard deviations (Wilson and Hilferty). */
function deviation(shares, draw) {
  const counts = shares.map(() => 0)
  for (let i = 0; i < SAMPLES; i++) counts[draw(i)]++
  const terms = counts.map((count, i) => (count - shares[i] * SAMPLES) ** 2 / (shares[i] * SAMPLES))
  const freedom = shares.length - 1
  const variance = 2 / (9 * freedom)
  const chiSquare = terms.reduce((sum, term) => sum + term)
  return (Math.cbrt(chiSquare / freedom) - 1 + variance) / Math.sqrt(variance)
}

const even = (cells) => Array(cells).fill(1 / cells)
const parent = createRng('parent')
const counter = (i) => ({ next: () => i })

const PAIRS = {
  'neighbouring seeds': (i) => [createRng(i), createRng(i + 1)],
  'neighbouring parts of a seed': (i) => [createRng(['day', i]), createRng(['day', i + 1])],
  'neighbouring sources': (i) => [createRng(counter(i)), createRng(counter(i + 1))],
  'numbered sibling forks': (i) => [parent.fork(i), parent.fork(i + 1)],
  'named sibling forks': (i) => [createRng(i).fork('a'), createRng(i).fork('b')],
  'a stream and its fork': (i) => [createRng(i), createRng(i).fork('')],
  'two draws running': (i) => Array(2).fill(createRng(i)),
}

test.each(Object.keys(PAIRS))('%s are independent, in high bits and in low', (name) => {
  for (const shift of [0, 28]) {
    const cell = (i) =>
      PAIRS[name](i).reduce((at, rng) => at * 16 + ((rng.next() >>> shift) & 15), 0)
    expect(Math.abs(deviation(even(256), cell))).toBeLessThan(4)
  }
})

test('the measure sees streams that are not independent', () => {
  expect(deviation(even(256), (i) => (createRng(i).next() & 15) * 17)).toBeGreaterThan(4)
})

const ORDERS = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']

test.each([
  ['int', even(7), (rng) => rng.int(-3, 3) + 3],
  ['int over 3/4 of 32 bits', even(3), (rng) => Math.floor(rng.int(0, 3 * 2 ** 30 - 1) / 2 ** 30)],
  ['float', even(20), (rng) => Math.floor(rng.float() * 20)],
  ['the last bits of float', even(8), (rng) => (rng.float() * 2 ** 53) % 8],
  ['chance', [0.7, 0.3], (rng) => Number(rng.chance(0.3))],
  ['pick', even(3), (rng) => rng.pick([0, 1, 2])],
  [
    'weighted',
    [0.1, 0.6, 0.3],
    (rng) =>
      rng.weighted([
        [0, 1],
        [1, 6],
        [2, 3],
      ]),
  ],
  ['shuffle', even(6), (rng) => ORDERS.indexOf(rng.shuffle(['a', 'b', 'c']).join(''))],
])('%s gives each result its share', (name, shares, draw) => {
  const rng = createRng(name)
  expect(deviation(shares, () => draw(rng))).toBeLessThan(4)
})
