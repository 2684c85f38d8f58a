import fc from 'fast-check'
import { anyRunMap, anySeed } from 'rulesmith/arbitraries'
import { dealVariants, generateRunMap, routeStats } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { attempt, thrown } from '../../support/errors'
import { runs, slowTest } from '../../support/mutation'
import { drawn, inRow, mapsOf, mean, ofType, upTo } from '../support'
import { anyFreeMap, anyPlayedMap, idRoutes, ids, stepsOf } from './support'

const names = (count) => upTo(count).map((i) => `v${i}`)
const avoiding = (variants) => ({ variants, repeats: 'avoid' })
const weighted = (weights) => weights.map((weight, i) => ({ name: `v${i}`, weight }))
const anyWeights = (count) =>
  fc.array(fc.integer({ min: 1, max: 9 }), { minLength: count, maxLength: count })

/** For each route, the ids of its locations of one type. */
const encountersOf = (map, type) =>
  idRoutes(map).map((route) => route.filter((id) => map.locations[id].type === type))
const hasRepeat = (routes, deal) =>
  routes.some((route) => {
    const met = route.flatMap((id) => deal[id] ?? [])
    return new Set(met).size < met.length
  })
const hasConsecutiveRepeat = (routes, deal) =>
  routes.some((route) => stepsOf(route).some(([a, b]) => deal[a] && deal[a] === deal[b]))

/** Every way to give each of `locations` one of its choices, as lists by id. */
function allDeals(locations, choicesOf) {
  return locations.reduce(
    (deals, location) =>
      deals.flatMap((deal) =>
        choicesOf(location).map((name) => Object.assign([...deal], { [location.id]: name })),
      ),
    [[]],
  )
}

const withFew = (type, most) => anyFreeMap().filter((map) => ofType(map, type).length <= most)
const anyRange = (most) => fc.tuple(fc.nat(most), fc.nat(most)).map(([a, b]) => [a, a + b])
const anyPoolOf = (model, most) =>
  fc
    .array(fc.record(model, { requiredKeys: [] }), { minLength: 1, maxLength: most })
    .map((variants) => variants.map((variant, i) => ({ name: `v${i}`, ...variant })))

const mayStand = (pool, { row }) => [
  ...pool.filter(({ rows = [0, 99] }) => row >= rows[0] && row <= rows[1]).map(({ name }) => name),
  ...(pool.every(({ count, chance }) => count || chance) ? [undefined] : []),
]
const keepsCounts = (pool, deal) =>
  pool.every(({ name, count = [0, 99] }) => {
    const dealt = deal.filter((one) => one === name).length
    return dealt >= count[0] && dealt <= count[1]
  })
const filled = (deal) => deal.filter(Boolean).length
/** Every deal that keeps the rows and counts, and leaves as few locations empty as any. */
function validDeals(map, type, pool) {
  const deals = allDeals(ofType(map, type), (location) => mayStand(pool, location))
  const kept = deals.filter((deal) => keepsCounts(pool, deal))
  const most = kept.reduce((most, deal) => Math.max(most, filled(deal)), 0)
  return kept.filter((deal) => filled(deal) === most)
}

describe('avoid', () => {
  test('no route meets a variant twice when the pool is as large as the most on a route', () => {
    fc.assert(
      fc.property(
        anyPlayedMap(),
        anySeed(),
        fc.nat(2),
        anyWeights(10),
        (map, seed, spare, weights) => {
          const routes = encountersOf(map, 'combat')
          const most = Math.max(1, ...routes.map(({ length }) => length))
          const deal = dealVariants(map, seed, {
            combat: avoiding(weighted(weights.slice(0, most + spare))),
          })
          expect(deal.map(Boolean)).toEqual(map.locations.map(({ type }) => type === 'combat'))
          expect(hasRepeat(routes, deal)).toBe(false)
        },
      ),
      runs(150),
    )
  })

  test('under any rows and counts, a repeat on a route or in a row comes only if every deal has one', () => {
    const anyPool = anyPoolOf({ rows: anyRange(4), count: anyRange(2) }, 4)
    const anyPlain = fc
      .integer({ min: 2, max: 4 })
      .map((size) => names(size).map((name) => ({ name })))
    const seen = new Set()
    fc.assert(
      fc.property(
        withFew('combat', 6),
        anySeed(),
        fc.oneof(anyPool, anyPlain),
        (map, seed, pool) => {
          const deals = validDeals(map, 'combat', pool)
          fc.pre(deals.length > 0)
          const routes = encountersOf(map, 'combat')
          const deal = dealVariants(map, seed, { combat: pool })
          const faults = [hasRepeat, hasConsecutiveRepeat].map((has) => has(routes, deal))
          expect(faults).toEqual(
            [hasRepeat, hasConsecutiveRepeat].map((has) => deals.every((one) => has(routes, one))),
          )
          seen.add(`${faults}`)
        },
      ),
      runs(400),
    )
    expect(seen.size).toBe(3)
  })

  test('a count in a large pool brings no repeat', () => {
    for (const [seed, map] of mapsOf({ rows: 11 }, 40).entries()) {
      const combat = [
        ...names(routeStats(map).types.combat.max),
        { name: 'ogre', count: 1 },
        { name: 'imp', count: [0, 3] },
      ]
      expect(hasRepeat(encountersOf(map, 'combat'), dealVariants(map, seed, { combat }))).toBe(
        false,
      )
    }
  })

  test.each([
    [{ name: 'c', chance: 0.1, count: [2, 3] }, [24, 25, 26, 27]],
    [{ name: 'c', count: 5 }, [59, 112, 116, 123]],
  ])('the minimum of %j is dealt where no route meets it twice', (counted, seeds) => {
    for (const seed of seeds) {
      const map = generateRunMap(seed)
      const deal = dealVariants(map, seed, { combat: [...names(20), counted] })
      expect(hasRepeat(encountersOf(map, 'combat'), deal)).toBe(false)
    }
  })

  test('on a long map too, no path joins two of the same fight', () => {
    const map = generateRunMap(1, { rows: 400 })
    const deal = dealVariants(map, 1, { combat: names(4) })
    expect(
      map.locations.filter(({ id, next }) => deal[id] && next.some((to) => deal[to] === deal[id])),
    ).toEqual([])
  })

  test('a fight differs from the one before it, whatever lies between them', () => {
    const map = drawn('.o. .E. .o. .E. .E. .o. .E. .o.')
    for (const seed of upTo(20)) {
      expect(dealVariants(map, seed, { combat: ['a', 'b'] }).join('')).toMatch(/^(abab|baba)$/)
    }
  })

  test('a small pool for the first rows does not make the later pool repeat', () => {
    const easy = ['rat', 'bat'].map((name) => ({ name, rows: [0, 3] }))
    const hard = names(6).map((name) => ({ name, rows: [4, -1] }))
    fc.assert(
      fc.property(anyRunMap({ rows: 10 }), anySeed(), (map, seed) => {
        const deal = dealVariants(map, seed, { combat: [...easy, ...hard] })
        expect(
          hasRepeat(
            idRoutes(map).map((route) => route.slice(4)),
            deal,
          ),
        ).toBe(false)
      }),
      runs(30),
    )
  })

  test('with variants to spare, the branches of a fork differ', () => {
    for (const [seed, map] of mapsOf({ starts: 2 }, 20).entries()) {
      const deal = dealVariants(map, seed, { combat: names(40) })
      const forks = [ids(inRow(map, 0)), ...map.locations.map(({ next }) => next)]
      expect(hasRepeat(forks, deal)).toBe(false)
    }
  })

  slowTest('no route meets a variant twice on a map too large to search', () => {
    const map = generateRunMap(1, { rows: 100, cols: 32, perRow: [20, 30] })
    const combat = [...names(routeStats(map).types.combat.max), { name: 'late', rows: [50, -1] }]
    const deal = dealVariants(map, 1, { combat })
    const metBefore = map.locations.map(() => new Set())
    for (const { id, next } of map.locations) {
      expect(metBefore[id].has(deal[id])).toBe(false)
      if (deal[id]) metBefore[id].add(deal[id])
      for (const to of next) for (const name of metBefore[id]) metBefore[to].add(name)
    }
    expect(deal).toContain('late')
  })
})

describe('rows and counts', () => {
  const anyPool = anyPoolOf(
    { rows: anyRange(4), count: anyRange(2), weight: fc.integer({ min: 1, max: 9 }) },
    4,
  )
  const anyMode = fc.constantFrom('avoid', 'allow')

  test('always hold, and a pool is refused only if no deal at all keeps them', () => {
    const outcomes = new Set()
    fc.assert(
      fc.property(withFew('event', 5), anySeed(), anyPool, anyMode, (map, seed, pool, repeats) => {
        const possible = validDeals(map, 'event', pool)
        const { value, error } = attempt(() =>
          dealVariants(map, seed, { event: { variants: pool, repeats } }),
        )
        outcomes.add(error?.violations[0].rule)
        expect(error?.code).toBe(possible.length > 0 ? undefined : 'unsatisfiable')
        if (error) return
        const events = (deal) => ofType(map, 'event').map(({ id }) => deal[id])
        expect(possible.map(events)).toContainEqual(events(value))
      }),
      runs(400),
    )
    expect(outcomes).toEqual(new Set([undefined, 'count', 'rows']))
  })

  test('hold on whole maps, beside chances, a history and an earlier deal', () => {
    const maps = mapsOf({}, 12)
    const anyMixed = anyPoolOf(
      { rows: anyRange(8), count: anyRange(4), chance: fc.constant(0.15) },
      6,
    )
    const anyNames = fc.array(fc.constantFrom(...names(6)), { maxLength: 30 })
    fc.assert(
      fc.property(
        fc.nat(11),
        anySeed(),
        anyMixed,
        anyMode,
        anyNames,
        anyNames,
        (i, seed, pool, repeats, met, previous) => {
          const deal = (options) =>
            attempt(() =>
              dealVariants(maps[i], seed, { event: { variants: pool, repeats } }, options),
            )
          const { value, error } = deal({ met, previous })
          expect(error?.code).toBe(deal({}).error?.code)
          if (error) return
          expect(keepsCounts(pool, value)).toBe(true)
          for (const event of ofType(maps[i], 'event'))
            expect(mayStand(pool, event)).toContain(value[event.id])
        },
      ),
      runs(500),
    )
  })

  test('a most of 3 holds beside a variant for the late rows', () => {
    const event = [{ name: 'a', rows: [7, -1] }, 'b', { name: 'c', count: [0, 3] }]
    const deal = dealVariants(generateRunMap(9), 9, { event })
    expect(deal.filter((name) => name === 'c').length).toBeLessThanOrEqual(3)
  })

  test('the one burning elite is any of them, and the others get nothing', () => {
    const map = drawn('.o. E.o E.o E.E .o.')
    const burning = upTo(400).flatMap((seed) =>
      dealVariants(map, seed, { elite: [{ name: 'burning', count: 1 }] }).flatMap((name, id) =>
        name ? [id] : [],
      ),
    )
    expect(burning).toHaveLength(400)
    for (const { id } of ofType(map, 'elite')) {
      expect(mean(burning.map((one) => one === id))).toBeCloseTo(1 / 4, 1)
    }
  })

  test.each([
    [
      [{ name: 'a', count: 3 }],
      'count',
      'pools.elite[0].count: "a" needs 3 elite locations, but its rows and the earlier counts leave 2 (the map has 2): lower a count, or allow more rows',
    ],
    [
      [
        { name: 'a', rows: -2 },
        { name: 'b', chance: 0.5 },
      ],
      'rows',
      'a location in row 1 gets no variant if every chance roll fails',
    ],
    [
      [{ name: 'a', rows: -2 }],
      'rows',
      'pools.elite: no variant is allowed in row 1: allow more rows, or add a variant',
    ],
    [
      [
        { name: 'a', count: 0 },
        { name: 'b', weight: 0 },
      ],
      'rows',
      'pools.elite: no variant is allowed in row',
    ],
  ])('%j cannot be met', (elite, rule, message) => {
    expect(thrown(() => dealVariants(drawn('.o. E.o E.o .o.'), 1, { elite }))).toMatchObject({
      code: 'unsatisfiable',
      message: expect.stringContaining(message),
      violations: [{ rule, type: 'elite' }],
    })
  })
})

describe('the odds', () => {
  const maps = mapsOf({}, 10)
  const dealt = (pool, seeds) =>
    upTo(seeds).flatMap((seed) =>
      dealVariants(maps[seed % 10], seed, { combat: pool }).filter(Boolean),
    )
  /** Within four standard deviations. */
  const expectShare = (deal, name, share) =>
    expect(Math.abs(mean(deal.map((one) => one === name)) - share)).toBeLessThan(
      4 * Math.sqrt((share * (1 - share)) / deal.length),
    )

  test.each([[[999, 1]], [[7, 2, 1]]])('of the weights %j hold', (weights) => {
    const deal = dealt(weighted(weights), 600)
    const total = weights.reduce((sum, weight) => sum + weight)
    for (const { name, weight } of weighted(weights)) expectShare(deal, name, weight / total)
  })

  test('of equal weights hold, and bring repeats, if the pool allows them', () => {
    const pool = { variants: ['a', 'b'], repeats: 'allow' }
    const deals = upTo(400).map((seed) =>
      dealVariants(drawn('.o. .o. .E.'), seed, { combat: pool }).join(''),
    )
    for (const both of ['aa', 'ab', 'ba', 'bb']) expectShare(deals, both, 1 / 4)
  })

  test('of each chance hold, and the weights share the rest', () => {
    const deal = dealt(
      [...weighted([3, 1]), { name: 'rare', chance: 0.03 }, { name: 'odd', chance: 0.17 }],
      300,
    )
    for (const [name, share] of Object.entries({ rare: 0.03, odd: 0.17, v0: 0.6, v1: 0.2 }))
      expectShare(deal, name, share)
  })

  test('of a chance hold under avoid, but where a route would meet it twice', () => {
    const lane = drawn('.o. .o. .o.')
    const combat = [...names(3), { name: 'rare', chance: 0.2 }]
    const rares = upTo(1500).map(
      (seed) => dealVariants(lane, seed, { combat }).filter((name) => name === 'rare').length,
    )
    expect(Math.max(...rares)).toBe(1)
    expectShare(rares, 1, 1 - 0.8 ** 3)
  })

  test('of a chance beside one other variant hold', () => {
    expectShare(dealt(['a', { name: 'ambush', chance: 0.25 }], 100), 'ambush', 0.25)
  })

  test('of a pool of chances alone leave the other locations empty', () => {
    const combat = [{ name: 'cursed', chance: 0.25 }]
    const deals = upTo(400).flatMap((seed) => dealVariants(drawn('.o. .o. .o.'), seed, { combat }))
    expectShare(deals, undefined, 0.75)
  })

  test('of equal variants are equal under avoid, and weights tilt them', () => {
    const even = dealt(names(14), 100)
    for (const name of names(14))
      expect(mean(even.map((one) => one === name))).toBeCloseTo(1 / 14, 1)
    const tilted = dealt(avoiding([...names(40), { name: 'heavy', weight: 10 }]), 100)
    const count = (name) => tilted.filter((one) => one === name).length
    expect(count('heavy')).toBeGreaterThan(1.5 * count('v0'))
  })
})

describe('a history', () => {
  test('what was met is dealt only where the new variants run out, the oldest first', () => {
    fc.assert(
      fc.property(anyPlayedMap(), anySeed(), fc.nat(3), (map, seed, lacking) => {
        const most = Math.max(...encountersOf(map, 'combat').map(({ length }) => length))
        const fresh = names(Math.max(most - lacking, 0))
        const met = ['a', 'b', 'c', 'd', 'e']
        const combat = ['e', 'c', 'a', 'd', 'b', ...fresh, { name: 'rare', chance: 0.5 }]
        const deal = dealVariants(map, seed, { combat }, { met: [...met, 'rare'] })
        expect([undefined, ...fresh, ...met.slice(0, most - fresh.length)]).toEqual(
          expect.arrayContaining(deal),
        )
        expect(hasRepeat(encountersOf(map, 'combat'), deal)).toBe(false)
      }),
      runs(80),
    )
  })

  test('an earlier deal stays, also after JSON, and changed locations get new variants without a repeat', () => {
    const pools = {
      combat: names(24),
      event: ['well', 'shrine'],
      elite: [{ name: 'burning', chance: 0.5 }],
    }
    fc.assert(
      fc.property(anyRunMap({ rows: 8 }), anySeed(), (map, seed) => {
        const previous = JSON.parse(JSON.stringify(dealVariants(map, 'first', pools)))
        const changed = ids(ofType(map, 'event')).slice(0, 2)
        for (const id of changed) map.locations[id].type = 'combat'
        const deal = dealVariants(map, seed, pools, { previous })
        expect(ids(map.locations).filter((id) => (deal[id] ?? null) !== previous[id])).toEqual(
          changed,
        )
        expect(hasRepeat(encountersOf(map, 'combat'), deal)).toBe(false)
      }),
      runs(30),
    )
  })

  test('the deal of a larger map is refused', () => {
    const call = () => dealVariants(drawn('.o. .o. .o.'), 1, {}, { previous: names(4) })
    expect(thrown(call).violations).toMatchObject([{ path: 'options.previous' }])
  })
})

test("one seed gives one deal, and one type's pool does not change another's", () => {
  const map = generateRunMap(1)
  const combats = (deal) => ofType(map, 'combat').map(({ id }) => deal[id])
  const combat = names(5)
  fc.assert(
    fc.property(anySeed(), fc.integer({ min: 1, max: 9 }), (seed, size) => {
      const others = { event: names(size), boss: ['absent'], elite: names(size) }
      expect(combats(dealVariants(map, seed, { ...others, combat }))).toEqual(
        combats(dealVariants(map, seed, { combat })),
      )
    }),
    runs(10),
  )
  expect(dealVariants(map, 1, { combat })).not.toEqual(dealVariants(map, 2, { combat }))
})

test.each([
  [undefined, 'invalid-argument', 'pools: must be an object, not undefined'],
  [{ combat: [] }, 'invalid-argument', 'pools.combat: must be an array of length 1 or more'],
  [{ combat: ['a', 7] }, 'invalid-argument', 'pools.combat[1]: must be a name'],
  [{ combat: ['a', { name: 'a' }] }, 'invalid-argument', 'pools.combat[1]: "a" is listed twice'],
  [{ combat: [{ name: 'a', wieght: 2 }] }, 'invalid-argument', '(did you mean "weight"?)'],
  [{ combat: [{ name: 'a', weight: -1 }] }, 'invalid-argument', 'pools.combat[0].weight: must be'],
  [
    { combat: [{ name: 'a', weight: 1, chance: 0.1 }] },
    'invalid-argument',
    'a weight and a chance',
  ],
  [
    { combat: ['a', 'b'].map((name) => ({ name, chance: 0.6 })) },
    'invalid-argument',
    'the chances of variants that share a row add up to more than 1',
  ],
  [{ combat: { variants: ['a'], repeats: 'never' } }, 'invalid-argument', 'pools.combat.repeats'],
  [{ Combat: ['a'] }, 'invalid-argument', '(did you mean "combat"?)'],
  [{ combat: names(257) }, 'limit-exceeded', 'past the limit of 256'],
])('a bad pool is named: %#', (pools, code, message) => {
  expect(thrown(() => dealVariants(drawn('.o. ooo .o.'), 1, pools))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  })
})
