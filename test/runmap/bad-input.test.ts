import fc from 'fast-check'
import * as runmap from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { attempt, thrown } from '../support/errors'
import { anyDamaged, anyJunk, FUZZ_RUNS } from '../support/fuzz'
import { allRoutes, drawn, upTo } from './support'

const {
  checkRoute,
  generateRunMap,
  layoutRunMap,
  PRESETS,
  reachableFrom,
  restoreRunMap,
  routeStats,
  validateRunMap,
} = runmap
const RUNS = { numRuns: FUZZ_RUNS }
const anySoundMap = () =>
  fc.constantFrom(generateRunMap(1, { rows: 6 }), generateRunMap(2, { rows: 5, starts: 2 }))

describe('fuzzing', () => {
  test('damaged options give a coded error or a valid map', () => {
    const sound = fc.constantFrom(PRESETS.fair, PRESETS.spire, runmap.resolveRunMapOptions())
    fc.assert(
      fc.property(anyDamaged(sound), (options) => {
        const { value, error } = attempt(() => generateRunMap(1, options))
        if (error)
          expect(['invalid-options', 'limit-exceeded', 'unsatisfiable']).toContain(error.code)
        else expect(validateRunMap(value, options)).toEqual([])
      }),
      RUNS,
    )
  })

  test('a damaged save gives a coded error or a map that can be walked to its end', () => {
    fc.assert(
      fc.property(anyDamaged(anySoundMap()), (save) => {
        const { value, error } = attempt(() => restoreRunMap(save))
        if (error) expect(['invalid-save', 'limit-exceeded']).toContain(error.code)
        else expect(new Set(allRoutes(value).flat()).size).toBe(value.locations.length)
      }),
      RUNS,
    )
  })

  test('a damaged route is accepted exactly when it is still a route', () => {
    const map = generateRunMap(1, { rows: 8 })
    const routes = allRoutes(map).map((route) => route.map(({ id }) => id))
    fc.assert(
      fc.property(anyDamaged(fc.constantFrom(...routes)), (claim) => {
        const isRoute =
          Array.isArray(claim) &&
          claim.length === 8 &&
          routes.some((route) => route.every((id, i) => id === claim[i]))
        expect(checkRoute(map, claim, { complete: true }).ok).toBe(isRoute)
      }),
      RUNS,
    )
  })

  test('a damaged map gives every call a coded error or an answer', () => {
    fc.assert(
      fc.property(anyDamaged(anySoundMap()), (map) => {
        const calls = [
          () => validateRunMap(map, PRESETS.fair),
          () => runmap.nextLocations(map, [0]),
          () => checkRoute(map, [0], { complete: true }),
          () => reachableFrom(map, 0),
          () => routeStats(map),
          () => layoutRunMap(map, 1),
          () => runmap.runMapToText(map),
        ]
        for (const call of calls)
          expect([undefined, 'invalid-argument', 'limit-exceeded']).toContain(
            attempt(call).error?.code,
          )
      }),
      RUNS,
    )
  })

  test('junk in any argument of any export gives a coded error or an answer', () => {
    const map = generateRunMap(1, { rows: 6 })
    const exported = { ...runmap }
    const sound = {
      assignLocationTypes: [map.locations, 1, {}],
      bestRoute: [map, {}, 0],
      checkRoute: [map, [0], {}],
      dealVariants: [map, 1, { combat: ['bats'] }, {}],
      diagnoseRunMapOptions: [{}],
      drawVariant: [['bats'], 1, {}],
      editRunMap: [map, { type: 'setData', id: 0, data: 1 }, {}],
      generateRunMap: [1, {}],
      layoutRunMap: [map, 1, {}],
      maskRunMap: [map, [0], {}],
      mergeRunMapOptions: [{}, {}],
      nextLocations: [map, [0], {}],
      reachableFrom: [map, 0, 1],
      resolveRunMapOptions: [{}],
      restoreRunMap: [map, {}],
      retypeRunMap: [map, 1, {}, {}],
      routeStats: [map, 0, {}],
      runMapToSvg: [map, {}],
      runMapToText: [map],
      sampleRunMaps: [{}, { seeds: 1 }],
      validateRunMap: [map, {}],
      viewRunMap: [map, [0], {}],
    }
    expect(Object.keys(sound)).toEqual(
      Object.keys(runmap)
        .filter((name) => /^[a-z]/.test(name))
        .sort(),
    )
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.keys(sound)),
        fc.nat(5),
        anyJunk(),
        (name, at, junk) => {
          const args = sound[name].map((arg, i, all) => (i === at % all.length ? junk : arg))
          expect(attempt(() => exported[name](...args)).error?.message).not.toBe('')
        },
      ),
      RUNS,
    )
  })
})

test('options that hold themselves are refused', () => {
  const options = { types: {} }
  options.types.shop = options
  expect(thrown(() => generateRunMap(1, options)).code).toBe('invalid-options')
})

describe('a map that is passed in', () => {
  const damaged = (change) => {
    const map = drawn('.o. ooo .o.')
    change(map)
    return map
  }
  const location = (index, fields) => (map) => Object.assign(map.locations[index], fields)

  test.each([
    [(map) => (map.cols = 1), 'map.cols must be a whole number from 2 to 32, not 1'],
    [(map) => (map.rows = '3'), 'map.rows must be a whole number from 3 to 10000, not "3"'],
    [(map) => (map.locations = {}), 'map.locations must be an array, not an object'],
    [(map) => (map.locations[4] = null), 'map.locations[4] must be an object, not null'],
    [(map) => (map.locations[4] = 4), 'map.locations[4] must be an object, not 4'],
    [location(0, { id: '0' }), 'map.locations[0].id must be a whole number, not "0"'],
    [location(1, { row: 1.5 }), 'map.locations[1].row must be a whole number, not 1.5'],
    [location(1, { col: null }), 'map.locations[1].col must be a whole number, not null'],
    [location(1, { type: 1 }), 'map.locations[1].type must be a name, not 1'],
    [location(1, { next: 4 }), 'map.locations[1].next must be an array of ids, not 4'],
    [location(1, { next: ['4'] }), 'map.locations[1].next[0] must be a whole number, not "4"'],
    [location(1, { next: [4, 1.5] }), 'map.locations[1].next[1] must be a whole number, not 1.5'],
  ])('needs the fields of one: %#', (change, message) => {
    for (const call of [validateRunMap, routeStats]) {
      expect(thrown(() => call(damaged(change)))).toMatchObject({
        code: 'invalid-argument',
        message,
      })
    }
  })

  test('may be as large as the limits', () => {
    const map = damaged((map) => Object.assign(map, { cols: 32, rows: 10_000 }))
    expect(routeStats(map).count).toBe(0)
  })

  test('must be an object, and not the text of one', () => {
    expect(thrown(() => validateRunMap('{}')).message).toBe('map must be a run map, not "{}"')
  })

  test.each([
    [location(1, { id: 2 }), 'map.locations[1].id must be 1, its index in the array, not 2'],
    [
      location(2, { row: 0 }),
      'map.locations[0].next must be ids of locations in later rows, not 2',
    ],
    [location(0, { row: -1 }), 'map.locations[0].row must be from 0 to 2, not -1'],
    [location(4, { row: 3 }), 'map.locations[4].row must be from 1 to 2, not 3'],
    [
      (map) => map.locations.push({ ...map.locations[1], id: 5 }),
      'map.locations[5].row must be from 2 to 2, not 1',
    ],
    [location(1, { col: -1 }), 'map.locations[1].col must be from 0 to 2, not -1'],
    [location(3, { col: 3 }), 'map.locations[3].col must be from 0 to 2, not 3'],
    [
      location(1, { next: [9] }),
      'map.locations[1].next must be ids of locations in later rows, not 9',
    ],
  ])('must be in order to be walked: %#', (change, message) => {
    expect(thrown(() => routeStats(damaged(change)))).toMatchObject({
      code: 'invalid-argument',
      message,
    })
  })

  test.each([
    [(map) => (map.rows = 10_001), 'map.rows', '10001 is past the limit of 10000'],
    [
      (map) => (map.locations.length = 320_001),
      'map.locations.length',
      '320001 is past the limit of 320000',
    ],
    [location(1, { next: upTo(33) }), 'map.locations[1].next.length', '33 is past the limit of 32'],
  ])('is within the limits: %#', (change, path, fault) => {
    const violations = [{ rule: 'limit-exceeded', message: `${path}: ${fault}`, path }]
    expect(thrown(() => validateRunMap(damaged(change)))).toMatchObject({
      code: 'limit-exceeded',
      violations,
    })
  })

  test.each([
    [(map) => reachableFrom(map, 5), 'id must be an id from 0 to 4, not 5'],
    [(map) => reachableFrom(map, 0, -1), 'depth must be a whole number of at least 0, not -1'],
    [(map) => routeStats(map, '0'), 'from must be an id from 0 to 4, not "0"'],
    [
      (map) => layoutRunMap(map, 1, { jitter: 2 }),
      'options.jitter: must be a number from 0 to 1, not 2',
    ],
    [
      (map) => checkRoute(map, [], { completed: true }),
      'options: unknown option "completed" (did you mean "complete"?)',
    ],
  ])('comes with other arguments that are checked too: %s', (call, message) => {
    expect(thrown(() => call(drawn('.o. ooo .o.')))).toMatchObject({
      code: 'invalid-argument',
      message,
    })
  })
})
