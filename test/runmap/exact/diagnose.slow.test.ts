import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import {
  diagnoseRunMapOptions,
  generateRunMap,
  mergeRunMapOptions,
  PRESETS,
} from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { failUnsatisfiable } from '../../../src/runmap/refusal/unsatisfiable'
import { thrown } from '../../support/errors'
import { filesIn } from '../../support/files'
import { roughCase } from '../rough'
import { BARE } from '../support'
import { searchOnce, specFor, TIGHT } from './support'

const pathsOf = (violations) => violations.map(({ path }) => path)

function withValue(options, path, value) {
  const changed = structuredClone(options)
  const keys = path.split(/[.[\]]+/)
  const last = keys.pop()
  keys.reduce((holder, key) => (holder[key] ??= {}), changed)[last] = value
  return changed
}

/** The options after each piece of advice in a clash. */
function advised(options, clash) {
  return clash.flatMap(({ message }) => {
    const [, path, value] = message.match(/there is a map if you set (\S+) to (\S+)$/) ?? []
    return path ? [withValue(options, path, JSON.parse(value))] : []
  })
}

test.each([undefined, PRESETS.fair, PRESETS.spireStrict, '{ "rows": 9 }'])(
  '%j is possible, with no warning',
  (options) => {
    expect(diagnoseRunMapOptions(options)).toEqual({ status: 'possible', clash: [], warnings: [] })
  },
)

describe('a clash', () => {
  const pair = { ...BARE, a: { count: 1 }, b: { count: 1 } }
  const route = (...routes) => ({ rows: 8, routes })

  test.each([
    [
      { types: { shop: { count: 50 } } },
      ['types.shop.count', 'defaultInRow', 'perRow', 'starts', 'rows'],
    ],
    [
      { rows: 3, perRow: 2, types: pair },
      ['types.b.count', 'types.a.count', 'defaultInRow', 'perRow', 'rows'],
    ],
    [{ rows: 4 }, ['types.elite.count', 'types.elite.rows', 'rows']],
    [
      route({ types: ['elite'], min: 1 }, { types: ['elite'], max: 0, some: true }),
      ['routes[1].max', 'routes[0].min'],
    ],
    [
      { walks: 2, types: { elite: { count: 3 } }, routes: [{ types: ['elite'], max: 1 }] },
      ['types.elite.count', 'routes[0].max', 'walks'],
    ],
    [
      { rows: 6, exits: [1, 2], rowPlan: { 1: { size: 3 } } },
      ['exits', 'rowPlan.1.size', 'starts'],
    ],
    [
      {
        rows: 6,
        types: BARE,
        fixedRows: { 1: 'a', 2: 'a' },
        routes: [{ types: ['a'], maxStreak: 1 }],
      },
      ['routes[0].maxStreak', 'fixedRows.2', 'fixedRows.1'],
    ],
  ])('of %j is %j, and its advice helps', (options, paths) => {
    const { status, clash } = diagnoseRunMapOptions(options)
    expect([status, pathsOf(clash).sort()]).toEqual(['impossible', [...paths].sort()])
    expect(advised(options, clash)).not.toEqual([])
    for (const eased of advised(options, clash)) expect(searchOnce(1, eased)).toBeTypeOf('object')
  })

  test('is carried by the error, which says that it is proved', () => {
    const options = { rows: 6, exits: [1, 2], rowPlan: { 1: { size: 3 } } }
    const { code, message, violations } = thrown(() => generateRunMap(1, options))
    expect([code, violations]).toEqual(['unsatisfiable', diagnoseRunMapOptions(options).clash])
    expect(message).toMatch(
      /^impossible: .*\nexits \(\[1,2]\) cannot be met together with .* on a map of 7 columns by 6 rows/,
    )
  })

  test('leaves out the rules that have no part in it', () => {
    const idle = [
      { types: ['tavern'], gap: 1 },
      { types: ['event'], max: 5 },
    ]
    const options = route(idle[0], { types: ['event'], min: 2 }, idle[1], {
      types: ['event'],
      max: 1,
    })
    expect(pathsOf(diagnoseRunMapOptions(options).clash)).toEqual([
      'routes[3].max',
      'routes[1].min',
    ])
  })

  test('of any options has advice that is valid and helps', () => {
    let tried = 0
    fc.assert(
      fc.property(anySeed(), (seed) => {
        const { options } = roughCase(seed, 16)
        fc.pre(searchOnce(1, options) === 'impossible')
        const { status, clash } = diagnoseRunMapOptions(options)
        expect([status, clash.length > 0]).toEqual(['impossible', true])
        for (const { message } of clash) expect(message).not.toMatch(/undefined|may also clash/)
        for (const eased of advised(options, clash)) {
          expect(generateRunMap(seed, eased).rows).toBe(options.rows)
          tried++
        }
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 12) },
    )
    expect(tried).toBeGreaterThan(0)
  })

  test.each([
    [{ fixedRows: { 20: 'boss' } }, 'fixedRows.20'],
    [{ starts: 1e9 }, 'starts'],
    [{ types: { shop: { count: 1e9 } } }, 'types.shop.count'],
    [{ rows: 1000, types: { elite: { count: 900 } } }, 'types.elite.count'],
  ])('that needs no search, as in %j, is %s', (options, path) => {
    const { status, clash } = diagnoseRunMapOptions(options)
    expect([status, clash[0].path]).toEqual(['impossible', path])
  })
})

test('advice never names an option that the quick search refuses', () => {
  const options = { search: 'quick', rows: 3, perRow: 2, types: { ...BARE, a: { count: 2 } } }
  const { clash } = diagnoseRunMapOptions(options)
  expect(pathsOf(clash)).toContain('defaultInRow')
  expect(advised(options, clash).map((eased) => generateRunMap(1, eased).rows)).toEqual([3, 3, 4])
})

test('an undecided refusal says so, and names an option that the drafts break', () => {
  const task = { spec: specFor({ maxCorridor: 0 }) }
  expect(thrown(() => failUnsatisfiable(task, { status: 'undecided' }))).toMatchObject({
    code: 'unsatisfiable',
    status: 'undecided',
    message: expect.stringMatching(/^undecided: .*\nno map was found that meets maxCorridor/),
    violations: [{ rule: 'corridor', path: 'maxCorridor' }],
  })
})

test('a search that runs out of steps is undecided, and blames nothing', () => {
  expect(diagnoseRunMapOptions({ ...TIGHT[0], search: 'quick' })).toEqual({
    status: 'undecided',
    clash: [],
    warnings: [],
  })
})

test.each([
  ['invalid-options', { colz: 3 }],
  ['limit-exceeded', { rows: 257, forks: 'mixed' }],
])('options that cannot be read are %s', (code, options) => {
  expect(thrown(() => diagnoseRunMapOptions(options)).code).toBe(code)
})

describe('a warning', () => {
  const one = { count: 1 }

  test.each([
    ['similar-names', 'types.restsite', { types: { restsite: one, 'rest site': one } }],
    ['similar-names', 'types["caf\u00e9"]', { types: { 'caf\u00e9': one, 'cafe\u0301': one } }],
    ['similar-names', 'fixedRows.-2', { fixedRows: { '-2': 'tav ern' } }],
    [
      'missed-aim',
      'types.elite.share',
      mergeRunMapOptions(PRESETS.spire, { types: { elite: { share: 0.2 } } }),
    ],
    ['missed-aim', 'types.event.rowShare', { types: { event: { rowShare: 0.1 } } }],
  ])('of %s names %s', (rule, path, options) => {
    expect(diagnoseRunMapOptions(options)).toMatchObject({
      status: 'possible',
      warnings: [{ rule, path }],
    })
  })

  test('is not given for dropping a type that a preset has or a rule names', () => {
    const options = { types: { shop: false, chest: false, elite: { notAdjacentTo: ['chest'] } } }
    expect(diagnoseRunMapOptions(options).warnings).toEqual([])
  })

  test.each([
    ...Object.entries(PRESETS),
    ...filesIn('examples/gallery', /\.json$/).map(({ path, text }) => [path, text]),
  ])('of ignored-rule is not given for %s', (_, options) => {
    const { warnings } = diagnoseRunMapOptions(options)
    expect(warnings.map(({ rule }) => rule)).not.toContain('ignored-rule')
  })
})
