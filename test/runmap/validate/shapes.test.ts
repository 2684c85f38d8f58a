import fc from 'fast-check'
import { anySeed } from 'rulesmith/arbitraries'
import { generateRunMap } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { runs } from '../../support/mutation'
import { ruleIsNamed } from '../../support/rules'
import { fewestWalks } from '../oracle'
import { at, BARE, edited, joined, messagesOf, PLAIN, violationsOf } from '../support'

const under = (map, options) => messagesOf(map, {}, options)
const TWO_WALKS = joined('o.o o.o o.o .o.', '00 22', '00 22', '01 21')
const CROSSED = joined('.o. oo. oo. .o.', '10 11', '00 01 10 11', '01 11')

describe('a planted fault', () => {
  ruleIsNamed('row-plan', 'three where two are planned', () =>
    violationsOf(PLAIN, {}, { rowPlan: { 1: { size: 2 } } }),
  )
  ruleIsNamed('walks', 'three lanes from two walks', () =>
    violationsOf('ooo ooo .o.', {}, { walks: 2 }),
  )
  ruleIsNamed('exits', 'one door where two are due', () =>
    violationsOf(PLAIN, {}, { exits: [2, 3] }),
  )
  ruleIsNamed('corridor', 'a lane with no way out', () =>
    violationsOf(PLAIN, {}, { maxCorridor: 0 }),
  )
})

describe('rowPlan', () => {
  test.each([
    [{ 1: { size: [2, 3] } }, []],
    [{ 1: { size: [1, 2] } }, ['row 1: has 3 locations, but rowPlan.1.size is 1 to 2']],
    [{ '-2': { size: 4 } }, ['row 4: has 3 locations, but rowPlan.-2.size is 4']],
    [{ 0: { size: 2 } }, ['row 0: has 1 location, but rowPlan.0.size is 2']],
    [{ 9: { size: 2 }, '-9': { size: 2, every: 1 } }, []],
  ])('the sizes %j', (rowPlan, messages) => {
    expect(under('.o. ooo ooo ooo ooo .o.', { rowPlan })).toEqual(
      messages.map((message) => `row-plan: ${message}`),
    )
  })

  test.each([
    ['runs to the last inner row', { 1: { size: 2, every: 2 } }, [1, 3, 5]],
    ['stops before the last row', { 0: { size: 2, every: 3 } }, [0, 3]],
    [
      'runs forwards from a row that counts from the end',
      { '-4': { size: 2, every: 1 } },
      [3, 4, 5],
    ],
    [
      "gives way to a row's own entry",
      { 1: { size: 2, every: 2 }, 3: { oneOf: ['combat'] } },
      [1, 5],
    ],
    ['gives way to false', { 1: { size: 2, every: 2 }, '-2': false }, [1, 3]],
    [
      'gives way to one that starts later',
      { '-6': { size: 2, every: 1 }, 3: { size: 3, every: 2 } },
      [1, 2, 4],
    ],
  ])('a repeat %s', (_, rowPlan, rows) => {
    expect(
      violationsOf('.o. ooo ooo ooo ooo ooo .o.', {}, { rowPlan }).map(({ row }) => row),
    ).toEqual(rows)
  })

  test('a planned row is free of the step of 2, and no excuse for a short neighbour', () => {
    const fan = '20 21 22 23 24'
    const rowPlan = { 2: { size: 1 } }
    const wide = joined(
      '..o.. ooooo ..o.. ooooo ..o..',
      fan,
      '02 12 22 32 42',
      fan,
      '02 12 22 32 42',
    )
    expect(under(wide, { rowPlan, perRow: 5 })).toEqual([])
    expect(violationsOf('..o.. .ooo. ..o.. .ooo. ..o..', {}, { rowPlan, perRow: 5 })).toMatchObject(
      [
        { rule: 'row-size', row: 1 },
        { rule: 'row-size', row: 3 },
      ],
    )
  })

  test('the ends may be planned, and a single location there stays in the middle', () => {
    const rowPlan = { 0: { size: [1, 3] }, '-1': { size: [1, 2] } }
    expect(under('ooo ooo o.o', { rowPlan })).toEqual([])
    expect(under('o.. oo. o..', { rowPlan })).toEqual([
      'endpoints: row 0: must have exactly one location, in column 1',
      'endpoints: row 2: must have exactly one location, in column 1',
    ])
  })

  test('oneOf is a fixed row with a choice', () => {
    const shop = { count: 0, maxPerRow: 1, rowGap: 1 }
    const rowPlan = { 1: { oneOf: ['shop', 'boss'], every: 1 } }
    expect(messagesOf('.o. SBS SSS .o.', { shop }, { rowPlan })).toEqual([])
    expect(violationsOf('.o. SoS SSS .o.', { shop }, { rowPlan })).toEqual([
      {
        rule: 'row-plan',
        message:
          'row 1, column 1: the type is "combat", but rowPlan.1.oneOf allows only shop, boss',
        row: 1,
        col: 1,
        type: 'combat',
        path: 'rowPlan.1.oneOf',
      },
    ])
  })

  test("fixedRows beats a repeat's oneOf, and leaves its size", () => {
    const options = {
      rowPlan: { 1: { size: 2, oneOf: ['shop'], every: 1 } },
      fixedRows: { 2: 'boss' },
    }
    expect(under('.o. S.S BBS .o.', options)).toEqual([
      'row-plan: row 2: has 3 locations, but rowPlan.1.size is 2',
      'fixed-row: row 2, column 2: the type is "shop", but fixedRows sets this row to boss',
    ])
  })
})

describe('paths', () => {
  test('only under walks or rowPlan does the only location of a row join any column', () => {
    const map = joined('o...o o...o ..o..', '00 44', '02 42')
    expect(under(map, { walks: 2 })).toEqual([])
    expect(under(map, { rowPlan: { 0: { size: 2 } } })).toEqual([])
    expect(
      violationsOf(map, {}, { starts: 2, rowPlan: { 1: false } }).map(({ rule }) => rule),
    ).toContain('path-step')
  })

  test('between two wider rows a path still goes one column at most', () => {
    const map = joined('o.o o.o o.o .o.', '00 22', '00 02 22', '01 21')
    expect(under(map, { walks: 3 })).toEqual([
      'path-step: row 1, column 0: the path to id 5 must go to the next row, at most one column sideways unless either row has one location, and must not be a duplicate',
    ])
  })

  test('crossings lets paths cross', () => {
    expect(violationsOf(CROSSED).map(({ rule }) => rule)).toEqual(['path-crossing'])
    expect(under(CROSSED, { crossings: true })).toEqual([])
  })

  test('defaultInRow: false lets a row do without the default type', () => {
    expect(messagesOf('.o. SSS .o.', { shop: { count: 3 } }, { defaultInRow: false })).toEqual([])
  })
})

describe('walks', () => {
  test('the default perRow and starts do not apply, and walks may coincide', () => {
    expect(under(TWO_WALKS, { walks: 2 })).toEqual([])
    expect(under(TWO_WALKS, { walks: 32 })).toEqual([])
  })

  test('there are two starts, unless the plan says otherwise', () => {
    expect(under(PLAIN, { walks: 3 })).toEqual([
      'walks: row 0: must have at least 2 starts with walks, but has 1',
    ])
    expect(under(PLAIN, { walks: 3, rowPlan: { 0: { size: 1 } } })).toEqual([])
  })

  test('no two starts lead to one location', () => {
    expect(under(joined('o.o .o. .o.', '01 21', '11'), { walks: 2 })).toEqual([
      'walks: row 1, column 1: 2 starts lead here, but walks allows only one',
    ])
  })

  test('a map may need more walks than any row has paths', () => {
    const map = joined(
      'o.o o.o ooo o.o o.o ooo .o.',
      '00 22',
      '00 01 22',
      '00 10 22',
      '00 22',
      '00 21 22',
      '01 11 21',
    )
    expect(under(map, { walks: 3 })).toEqual([
      'walks: walks: it takes more than 3 walks to cover every path',
    ])
    expect(under(map, { walks: 4 })).toEqual([])
  })

  test('the fewest walks that cover a map are enough, and one less is not', () => {
    const anyShape = fc.record({
      rows: fc.integer({ min: 4, max: 18 }),
      extraPaths: fc.constantFrom(0, 0.3, 0.8),
    })
    const isCovered = (map, walks) =>
      !violationsOf(map, {}, { walks }).some(({ path }) => path === 'walks')
    fc.assert(
      fc.property(anySeed(), anyShape, (seed, shape) => {
        const map = generateRunMap(seed, { ...shape, types: BARE, starts: 3 })
        const fewest = fewestWalks(map)
        fc.pre(fewest <= 32)
        expect([isCovered(map, fewest - 1), isCovered(map, fewest)]).toEqual([false, true])
      }),
      runs(60),
    )
  })
})

describe('exits', () => {
  test('are cut to what the next row holds', () => {
    expect(under(CROSSED, { exits: [2, 3], crossings: true })).toEqual([])
    expect(under(CROSSED, { exits: 3, crossings: true })).toEqual([])
  })

  test('bind the start too', () => {
    expect(under(PLAIN, { exits: [1, 2] })).toEqual([
      'exits: row 0, column 1: must have 1 to 2 exits, but has 3',
    ])
    expect(under('.o. oo. .o.', { exits: 1 })).toEqual([
      'exits: row 0, column 1: must have 1 exit, but has 2',
    ])
  })

  test('let a row fall short of perRow as far as they can reach no more', () => {
    expect(under('.o. oo. .o.', { exits: 2, perRow: 3 })).toEqual([])
    expect(under('.o. .o. .o.', { exits: 1 })).toEqual([])
    expect(violationsOf('.o. .o. .o.', {}, { exits: [1, 2] })).toMatchObject([{ rule: 'row-size' }])
  })
})

describe('maxCorridor', () => {
  const LANES = '.o. o.o o.o o.o o.o .o.'

  test('names the start of each run, which ends before a row of one', () => {
    expect(under(LANES, { maxCorridor: 3 })).toEqual([])
    expect(under(LANES, { maxCorridor: 1 })).toEqual(
      [0, 2].map(
        (col) =>
          `corridor: row 1, column ${col}: starts a corridor of 3 locations with only one exit, but maxCorridor is 1`,
      ),
    )
  })

  test('a start is no part of a run, and a fork ends one', () => {
    expect(under(TWO_WALKS, { starts: 2, maxCorridor: 1 })).toEqual([])
    const forked = edited(
      (map) => at(map, 2, 0).next.push(at(map, 3, 1).id),
      '.o. oo. oo. oo. oo. .o.',
    )
    expect(violationsOf(forked, {}, { maxCorridor: 1 })).toMatchObject([{ row: 1, col: 1 }])
  })
})
