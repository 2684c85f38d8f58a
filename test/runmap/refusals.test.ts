import fc from 'fast-check'
import {
  diagnoseRunMapOptions,
  generateRunMap,
  PRESETS,
  resolveRunMapOptions,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { failUnsatisfiable } from '../../src/runmap/refusal/unsatisfiable'
import { readSpecFor } from '../../src/runmap/resolve'
import { findContradiction } from '../../src/runmap/rules/routes/contradictions'
import { attempt, thrown } from '../support/errors'
import { BARE, drawn, keepsRouteRule, route, upTo } from './support'

const pathsIn = (violations) => violations.map(({ path }) => path).join(' ')
const [, ...CHOICES_BUT_REST] = PRESETS.choices.routes

describe('before any search', () => {
  test.each([
    [
      'routes[1].max routes[0].min',
      { rows: 25, routes: [route('event', { min: 12 }), route('event', { max: 11 })] },
    ],
    [
      'routes[4].min routes.safeRoute.max',
      { ...PRESETS.choices, routes: [...PRESETS.choices.routes, route('elite', { min: 1 })] },
    ],
    [
      'routes[1].max routes[0].min',
      { routes: [route('event', { min: 3, rows: [1, 8] }), route('event tavern', { max: 2 })] },
    ],
    [
      'routes[1].min routes[0].min rows',
      { routes: [route('combat', { min: 10 }), route('event', { min: 4 })] },
    ],
    ['routes[0].gap routes[0].min rows', { routes: [route('event', { min: 4, gap: 4 })] }],
    [
      'routes[1].max routes[0].min',
      { routes: [route('event', { min: 3 }), { weights: { event: 3, elite: 1 }, max: 8 }] },
    ],
    ['routes[0].min types.tavern.count', { routes: [route('tavern', { min: 5 })] }],
    [
      'routes[0].min types.tavern.count',
      { ...PRESETS.choices, routes: [route('tavern', { min: 9 }), ...CHOICES_BUT_REST] },
    ],
    ['routes[0].max types.elite.count', { routes: [route('elite', { max: 0 })] }],
    ['types.event.everyRows types.event.count rows', { types: { event: { count: 2 } } }],
    ['types.elite.rows types.elite.count rows', { rows: 4 }],
    [
      'routes[2].max routes[1].min routes[0].min',
      {
        rows: 25,
        routes: [
          route('combat', { min: 6, rows: [1, 12] }),
          route('combat', { min: 6, rows: [13, -2] }),
          route('combat', { max: 11 }),
        ],
      },
    ],
    [
      'routes[0].min routes[0].max',
      { routes: [{ weights: { combat: 2, event: 2 }, min: 21, max: 21 }] },
    ],
    [
      'types.shop.count types.curse.count perRow defaultInRow rows',
      { types: { shop: { count: 30 }, curse: { count: 25 } } },
    ],
    [
      'types.curse.count types.shop.count walks defaultInRow rows',
      { walks: 3, types: { shop: { count: 14 }, curse: { count: 14 } } },
    ],
    ['fixedRows.20 rows', { fixedRows: { 20: 'boss' } }],
  ])('%s is proved to clash', (paths, options) => {
    const { code, status, violations } = thrown(() => resolveRunMapOptions(options))
    expect([code, status, pathsIn(violations)]).toEqual(['unsatisfiable', 'impossible', paths])
  })

  test('two rules that different routes may keep do not contradict each other', () => {
    const routes = [route('elite', { min: 1, some: true }), route('elite', { max: 0, some: true })]
    expect(generateRunMap(1, { routes }).rows).toBe(15)
  })

  test('route rules are called contradictory only if no route at all keeps them', () => {
    const NAMES = ['combat', 'a', 'b']
    const types = { ...BARE, a: { share: 0.1 }, b: { share: 0.1, rows: [2, 4] } }
    const everyRoute = upTo(3 ** 5).map((code) =>
      upTo(7).map((row) => ({
        row,
        type: row % 6 === 0 ? 'combat' : NAMES[Math.floor(code / 3 ** (row - 1)) % 3],
      })),
    )
    const routes = everyRoute.filter((one) => one[1].type !== 'b' && one[5].type !== 'b')
    const whole = (min, max) => fc.integer({ min, max })
    const one = (model) =>
      fc.oneof(...Object.keys(model).map((key) => fc.record({ [key]: model[key] })))
    const anyRule = fc
      .tuple(
        fc.oneof(
          fc.tuple(
            fc.record({ types: fc.subarray(NAMES, { minLength: 1 }) }),
            one({ min: whole(1, 5), max: whole(0, 3), maxStreak: whole(1, 2), gap: whole(1, 3) }),
          ),
          fc.tuple(
            fc.record({ weights: fc.record({ a: whole(-3, 3), b: whole(-3, 3) }) }),
            one({ min: whole(-4, 9), max: whole(-9, 4) }),
          ),
        ),
        fc.constantFrom({}, { rows: [1, 3] }, { rows: [3, 5] }),
      )
      .map((parts) => Object.assign({}, ...parts.flat()))
    let contradictions = 0
    fc.assert(
      fc.property(anyRule, anyRule, anyRule, (...rules) => {
        if (!findContradiction(readSpecFor(7, 7, { types, routes: rules }))) return
        contradictions++
        expect(routes.some((one) => rules.every((rule) => keepsRouteRule(one, rule)))).toBe(false)
      }),
      { numRuns: 1000 },
    )
    expect(contradictions).toBeGreaterThan(15)
  })
})

test('a diagnosis names the two rules at fault among many', () => {
  const routes = [route('tavern', { min: 9 }), ...CHOICES_BUT_REST]
  const { clash } = diagnoseRunMapOptions({ ...PRESETS.choices, routes })
  expect(pathsIn(clash)).toBe('routes[0].min types.tavern.count')
})

test("a clash lists the caller's options before the defaults, and last the rows that would do", () => {
  const { status, violations } = thrown(() =>
    generateRunMap(1, { rows: 5, cols: 2, starts: 2, types: { elite: { count: 1 } } }),
  )
  const paths = violations.map(({ path }) => path)
  expect([status, paths[0], paths.at(-1)]).toEqual(['impossible', 'types.elite.count', 'rows'])
  expect(violations.at(-1).message).toMatch(/set rows to 6$/)
})

test('an undecided refusal blames the option of the rule that its draft breaks', () => {
  const blamed = (task) =>
    thrown(() => failUnsatisfiable(task, { status: 'undecided' })).violations[0].path
  const types = { ...BARE, a: { count: 1, notAfter: ['a'] }, b: { count: 0, notAfter: ['combat'] } }
  expect(blamed({ spec: readSpecFor(7, 15, { types, fixedRows: { 5: 'b' } }) })).toBe(
    'types.b.notAfter',
  )

  const spec = readSpecFor(3, 3, { types: { ...BARE, a: { count: 2 } } })
  const kept = [0, 2].map((col) => ({ row: 1, col, type: 1 }))
  expect(blamed({ spec, given: drawn('.o. o.o .o.').locations, kept })).toBe('defaultInRow')
})

test('only an unsatisfiable error has a status', () => {
  expect(thrown(() => generateRunMap(1, { colz: 3 }))).not.toHaveProperty('status')
})

test('a task too large for the exact search is refused without one, with the limit', () => {
  const large = { ...PRESETS.choices, cols: 15, perRow: [6, 12] }
  expect(thrown(() => resolveRunMapOptions({ ...large, rows: 256 }))).toMatchObject({
    code: 'limit-exceeded',
    message: expect.stringContaining('size of 36576 on this map, which is past the limit of 24000'),
  })
  expect(attempt(() => resolveRunMapOptions({ ...large, rows: 168 })).error).toBeUndefined()
  expect(thrown(() => diagnoseRunMapOptions({ ...large, rows: 169 })).code).toBe('limit-exceeded')
})

test('small route rules, and those about a few rows, count for little against that limit', () => {
  const gaps = [route('elite', { gap: 1 }), route('tavern', { gap: 1 })]
  const acts = upTo(10).map((i) => route('elite', { max: 1, rows: [1 + 19 * i, 19 + 19 * i] }))
  for (const options of [{ cols: 32, walks: 24, routes: gaps }, { routes: acts }]) {
    expect(resolveRunMapOptions({ rows: 200, ...options }).rows).toBe(200)
  }
})
