import fc from 'fast-check'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import { anySeed } from 'rulesmith/arbitraries'
import { createRng } from 'rulesmith/rng'
import { describe, expect, test } from 'vitest'
import { thrown } from '../support/errors'

const firstDraws = (rng) => Array.from({ length: 4 }, () => rng.next())
const drawsOf = (seed) => firstDraws(createRng(seed))

describe('seeds', () => {
  test('one seed gives one stream of signed 32-bit numbers', () => {
    fc.assert(
      fc.property(anySeed(), (seed) => {
        expect(drawsOf(seed)).toEqual(drawsOf(seed).map((bits) => bits | 0))
      }),
    )
  })

  test.each([
    [42, '42'],
    [-0, 0],
    ['caf\u00e9', 'cafe\u0301'],
    [
      ['act', 2],
      ['act', '2'],
    ],
    ['act', ['act']],
  ])('%j and %j are one seed', (one, other) => {
    expect(drawsOf(one)).toEqual(drawsOf(other))
  })

  test('seeds that a weak hash would confuse give different streams', () => {
    const seeds = [0, 2 ** 32, 0.7, -1, '', '\0', '\0\0', 'ab', 'ba', 'a,b', 'abc', 'abd']
    const lists = [
      ['a', 'b'],
      ['ab', ''],
      ['', 'ab'],
      ['', ''],
      [1, 23],
      [12, 3],
    ]
    const streams = [...seeds, ...lists].map((seed) => drawsOf(seed).join())
    expect(new Set(streams).size).toBe(streams.length)
  })

  test.each([NaN, Infinity, undefined, null, true, {}, 1n, [[]], [[[1]]], [[1, NaN]], { next: 1 }])(
    'the seed %o is refused',
    (seed) => {
      const error = thrown(() => createRng(seed))
      expect(error.code).toBe('invalid-argument')
      expect(error.message).toMatch(/^seed must be a /)
    },
  )

  test('a refused seed is told what would do', () => {
    expect(thrown(() => createRng(NaN)).message).toBe(
      'seed must be a finite number, a string or a flat array of numbers and strings, or an object with a next() method, not NaN',
    )
  })

  test.each([[{ rows: 5 }], [['a', {}]]])('the error for %j does not guess at options', (seed) => {
    expect(thrown(() => createRng(seed)).message).toMatch(/, not an object$/)
  })

  test('a source gives exactly four draws, which become the key', () => {
    const source = mersenne(5)
    const twin = source.clone()
    expect(createRng(source).toJSON().key).toEqual(firstDraws(twin))
    expect(source.next()).toBe(twin.next())
  })

  test('signed and unsigned sources are read alike', () => {
    expect(drawsOf({ next: () => 0xffffffff })).toEqual(drawsOf({ next: () => -1 }))
    expect(drawsOf({ next: () => 2 ** 31 })).toEqual(drawsOf({ next: () => -(2 ** 31) }))
  })

  test('a source of zeros still gives a live stream', () => {
    expect(new Set(drawsOf({ next: () => 0 })).size).toBe(4)
  })

  test.each([0.5, 2 ** 32, -(2 ** 31) - 1, NaN, '1', undefined])(
    'a source of %o is refused',
    (bits) => {
      const error = thrown(() => createRng({ next: () => bits }))
      expect(error.code).toBe('invalid-argument')
      expect(error.message).toContain('seed.next() must be a 32-bit whole number')
    },
  )
})

describe('forks and clones', () => {
  test('a fork does not depend on what was drawn, and draws nothing', () => {
    fc.assert(
      fc.property(anySeed(), anySeed(), (seed, label) => {
        const rng = createRng(seed)
        const early = firstDraws(rng.fork(label))
        expect(firstDraws(rng)).toEqual(drawsOf(seed))
        expect(firstDraws(rng.fork(label))).toEqual(early)
        expect(early).not.toEqual(drawsOf(seed))
      }),
    )
  })

  test('a clone goes on from the same place, by itself', () => {
    const rng = createRng(1)
    rng.next()
    const clone = rng.clone()
    expect(firstDraws(clone)).toEqual(firstDraws(rng))
    expect(firstDraws(clone.fork('a'))).toEqual(firstDraws(rng.fork('a')))
  })
})

describe('draws', () => {
  test('int stays within its bounds, up to the safe integers', () => {
    const bound = fc.integer({ min: -(2 ** 52), max: 2 ** 52 - 1 })
    fc.assert(
      fc.property(anySeed(), bound, bound, (seed, a, b) => {
        const drawn = createRng(seed).int(Math.min(a, b), Math.max(a, b))
        expect(Number.isInteger(drawn) && (drawn - a) * (drawn - b) <= 0).toBe(true)
      }),
    )
    expect(createRng(1).int(3, 3)).toBe(3)
    expect(createRng(1).int(0, Number.MAX_SAFE_INTEGER)).toBeGreaterThan(2 ** 32)
  })

  test("pure-rand's distributions take an Rng", () => {
    expect(uniformInt(createRng(1), 1, 1000)).toBe(createRng(1).int(1, 1000))
  })

  test('chance 0 is never and 1 is always, and both draw as much as any other', () => {
    const [sure, even] = [createRng(1), createRng(1)]
    for (let i = 0; i < 200; i++) {
      expect(sure.chance(i % 2)).toBe(i % 2 === 1)
      even.chance(0.5)
    }
    expect(sure.next()).toBe(even.next())
  })

  test('an item without weight is never drawn', () => {
    const rng = createRng(1)
    const entries = [
      ['a', 0],
      ['b', Number.MIN_VALUE],
      ['c', 0],
    ]
    for (let i = 0; i < 200; i++) expect(rng.weighted(entries)).toBe('b')
  })

  test('shuffle gives the same items in a new array', () => {
    fc.assert(
      fc.property(anySeed(), fc.array(fc.nat()), (seed, items) => {
        const shuffled = createRng(seed).shuffle(Object.freeze(items))
        expect(shuffled).not.toBe(items)
        expect(shuffled.sort()).toEqual([...items].sort())
      }),
    )
  })

  test.each([
    ['int', [0.5, 2], 'min must be a whole number, not 0.5'],
    ['int', [0, NaN], 'max must be a whole number of at least 0'],
    ['int', [3, 2], 'max must be a whole number of at least 3'],
    ['int', [-2, Number.MAX_SAFE_INTEGER], 'max must be less than min + 2^53'],
    ['chance', [1.01], 'probability must be a number from 0 to 1, not 1.01'],
    ['chance', [-0.01], 'not -0.01'],
    ['chance', [NaN], 'not NaN'],
    ['chance', ['1'], 'not "1"'],
    ['pick', [[]], 'items must be an array of length 1 or more, not an array of length 0'],
    ['pick', ['abc'], 'not "abc"'],
    ['shuffle', [new Set()], 'items must be an array, not a value of type Set'],
    ['weighted', [[]], 'entries must be an array of length 1 or more'],
    ['weighted', [[null]], 'entries[0] must be [item, weight], not null'],
    ['weighted', [[['a']]], 'entries[0][1] must be a finite weight of at least 0, not undefined'],
    [
      'weighted',
      [
        [
          ['a', 1],
          ['b', -1],
        ],
      ],
      'entries[1][1] must be a finite weight of at least 0, not -1',
    ],
    ['weighted', [[['a', 0]]], 'the total weight must be finite and above 0, not 0'],
    [
      'weighted',
      [
        [
          ['a', 1e308],
          ['b', 1e308],
        ],
      ],
      'not Infinity',
    ],
    [
      'fork',
      [],
      'label must be a finite number, a string or a flat array of numbers and strings, not undefined',
    ],
    ['fork', [[]], 'label must be an array of length 1 or more'],
  ])('%s(...%j) is refused, and draws nothing', (method, args, message) => {
    const rng = createRng(1)
    const error = thrown(() => rng[method](...args))
    expect(error.code).toBe('invalid-argument')
    expect(error.message).toContain(message)
    expect(firstDraws(rng)).toEqual(drawsOf(1))
  })
})
