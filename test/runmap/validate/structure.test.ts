import { checkRoute, generateRunMap, validateRunMap } from 'rulesmith/runmap'
import { describe, expect, test } from 'vitest'
import { ruleIsNamed } from '../../support/rules'
import { at, drawn, edited, messagesOf, PLAIN, shopOf, violationsOf } from '../support'

describe('a planted fault', () => {
  ruleIsNamed('unique-position', 'two on one cell', () =>
    violationsOf(
      edited((map) => (map.locations[0].col = 1), 'ooo ooo .o.'),
      {},
      { starts: [2, 3] },
    ),
  )
  ruleIsNamed('endpoints', 'a start off the middle', () => violationsOf('o.. oo. .o.'))
  ruleIsNamed('row-size', 'a row of one', () => violationsOf('.o. .o. .o.'))
  ruleIsNamed('path-step', 'a path that skips a row', () =>
    violationsOf(edited((map) => map.locations[0].next.push(5))),
  )
  ruleIsNamed('path-crossing', 'an X', () =>
    violationsOf(
      edited((map) => {
        map.locations[1].next.push(5)
        map.locations[2].next.push(4)
      }),
    ),
  )
  ruleIsNamed('orphan', 'a dead end', () =>
    violationsOf(edited((map) => map.locations[1].next.pop())),
  )
  ruleIsNamed('count', 'no elite', () => validateRunMap(drawn('.o. ooT o?o ooo .o.')))
  ruleIsNamed('rows', 'an elite in row 1', () => validateRunMap(drawn('.o. Eoo o?o ooT .o.')))
  ruleIsNamed('max-per-row', 'two events in a row of three', () =>
    validateRunMap(drawn('.o. ?o? Eoo ooT .o.')),
  )
  ruleIsNamed('row-gap', 'taverns in consecutive rows', () =>
    validateRunMap(drawn('.o. o?T EoT ooo .o.')),
  )
  ruleIsNamed('every-rows', 'three rows with no event', () =>
    validateRunMap(drawn('.o. ooo Eoo ooT .o.')),
  )
  ruleIsNamed('adjacent', 'a tavern beside an elite', () =>
    validateRunMap(drawn('.o. o?o Eoo oTo .o.')),
  )
  ruleIsNamed('default-in-row', 'a row without a combat', () =>
    validateRunMap(drawn('.o. ooo E?T ooo .o.')),
  )
  ruleIsNamed('unknown-type', 'a shop that no option names', () => violationsOf('.o. oSo .o.'))
  ruleIsNamed('fixed-row', 'a combat for a boss', () =>
    violationsOf(PLAIN, {}, { fixedRows: { '-1': 'boss' } }),
  )
  ruleIsNamed('route', 'a way round the shop', () =>
    violationsOf('.o. oSo .o.', shopOf(), { routes: [{ types: ['shop'], min: 1 }] }),
  )
  ruleIsNamed('unknown-location', 'an id past the last', () => checkRoute(drawn(PLAIN), [0, 8]))
})

describe('structure', () => {
  test('a sound map has no violations, whatever size the options give', () => {
    expect(validateRunMap(drawn('.o. o?o Eoo ooT .o.'))).toEqual([])
    expect(validateRunMap(generateRunMap(1, { rows: 40, cols: 9 }), { rows: 4, cols: 2 })).toEqual(
      [],
    )
  })

  test.each([
    [{ col: 3 }, 'row 1, column 3: the location is outside the grid of 3 columns by 4 rows'],
    [{ col: -1 }, 'row 1, column -1: the location is outside the grid of 3 columns by 4 rows'],
    [{ row: 4 }, 'row 4, column 1: the location is outside the grid of 3 columns by 4 rows'],
    [{ row: -1 }, 'row -1, column 1: the location is outside the grid of 3 columns by 4 rows'],
    [{ id: 7 }, 'row 1, column 1: the id is 7, but must be 2, its index in the array'],
    [
      { col: 0 },
      'row 1, column 0: locations must be in different cells, and sorted by row and then by column',
    ],
    [
      { row: 0, col: 2 },
      'row 0, column 2: locations must be in different cells, and sorted by row and then by column',
    ],
  ])('a location with %o', (change, message) => {
    const found = violationsOf(edited((map) => Object.assign(map.locations[2], change)))
    expect(
      found.filter(({ rule }) => rule === 'unique-position').map((fault) => fault.message),
    ).toEqual([message])
  })

  test('a location off the grid counts for nothing else, and no path may lead to it', () => {
    const map = edited((map) => {
      map.locations.push({ id: 8, row: 2, col: 3, type: 'ghost', next: [0] })
      map.locations[3].next.push(8)
    })
    expect(violationsOf(map, {}, { perRow: 3 }).map(({ rule, col }) => [rule, col])).toEqual([
      ['unique-position', 3],
      ['path-step', 2],
    ])
  })

  test('a violation says where, and holds no empty field', () => {
    expect(violationsOf('.o. oSo .o.')).toStrictEqual([
      {
        rule: 'unknown-type',
        message: 'row 1, column 1: the type "shop" is not one of combat',
        row: 1,
        col: 1,
        type: 'shop',
      },
    ])
    expect(violationsOf('.o. .o. .o.').map((fault) => Object.keys(fault))).toEqual([
      ['rule', 'message', 'row'],
    ])
  })

  test.each([
    ['o.. oo. .o.', 1, ['row 0: must have exactly one location, in column 1']],
    ['oo. oo. .o.', 1, ['row 0: must have exactly one location, in column 1']],
    ['.o. oo. o..', [1, 2], ['row 2: must have exactly one location, in column 1']],
    ['.o. oo. oo.', 1, ['row 2: must have exactly one location, in column 1']],
    ['.o. oo. .o.', 2, ['row 0: must have 2 starts (in column 1 if there is only one), but has 1']],
    [
      'ooo oo. .o.',
      [1, 2],
      ['row 0: must have 1 to 2 starts (in column 1 if there is only one), but has 3'],
    ],
    ['o.o oo. .o.', [1, 2], []],
    ['..o. .oo. ..o.', 1, []],
  ])('the ends of %s with starts %j', (picture, starts, messages) => {
    expect(messagesOf(picture, {}, { starts })).toEqual(
      messages.map((message) => `endpoints: ${message}`),
    )
  })

  test.each([
    ['..o.. .ooo. ooooo .ooo. ..o..', 5, []],
    ['..o.. .ooo. oooo. .ooo. ..o..', 5, [2]],
    ['..o.. .oo.. oooo. .ooo. ..o..', 4, [1]],
    ['..o.. .ooo. ooooo .ooo. ..o..', [2, 4], [2]],
    ['..o.. .o.o. ooooo .ooo. ..o..', [2, 5], [2]],
    ['..o.. .ooo. ooooo .o.o. ..o..', [2, 5], [3]],
    // Two more than a neighbour is all that a row can hold, though more cells can be reached.
    ['..o.. .o.o. oo.oo .ooo. ..o..', 5, [1]],
    ['..o.. .ooo. oo.oo .o.o. ..o..', 5, [3]],
    // At the edge of the grid, fewer cells can be reached.
    ['..o.. ..oo. ...oo ..ooo ...oo ..oo. ..o..', 4, [2, 4]],
    ['.o. .o. .o.', [2, 5], [1]],
  ])('the rows of %s with perRow %j', (picture, perRow, rows) => {
    expect(violationsOf(picture, {}, { perRow }).map(({ rule, row }) => [rule, row])).toEqual(
      rows.map((row) => ['row-size', row]),
    )
  })

  test('a row of one is too small even where no more can be reached', () => {
    const found = violationsOf('..o.. .oo.. oo... ..o.. ...oo ..oo. ..o..')
    expect(found.filter(({ rule }) => rule === 'row-size').map(({ row }) => row)).toEqual([3])
  })

  test('the rows beside the ends need not be within 2 of them, and must still be full', () => {
    expect(messagesOf('ooooo .o.o. ..o..', {}, { starts: 5 })).toEqual([])
    expect(
      messagesOf('..o.o.o.. .ooooooo. ..ooooo.. ...ooo... ....o....', {}, { starts: 3, perRow: 7 }),
    ).toEqual([])
    expect(
      messagesOf('..o.o.o.. .ooooo.o. ..ooooo.. ...ooo... ....o....', {}, { starts: 3, perRow: 7 }),
    ).toEqual([
      'row-size: row 1: must have 7 locations and differ from the previous row by at most 2, but has 6',
    ])
  })

  test.each([
    ['to no location', 99],
    ['to a negative id', -1],
    ['within its row', 2],
    ['backwards', 0],
    ['over a row', 7],
    ['two columns aside', 6],
    ['twice', 4],
  ])('a path %s', (_, id) => {
    expect(messagesOf(edited((map) => map.locations[1].next.push(id)))).toEqual([
      `path-step: row 1, column 0: the path to id ${id} must go to the next row, at most one column sideways, and must not be a duplicate`,
    ])
  })

  test('paths may fan out and meet, but not cross', () => {
    const withPaths = (...paths) =>
      messagesOf(
        edited((map) => {
          for (const [from, to] of paths) map.locations[from].next.push(to)
        }),
      )
    expect(withPaths([1, 5], [3, 5])).toEqual([])
    expect(withPaths([2, 4], [2, 6])).toEqual([])
    expect(withPaths([1, 5], [2, 6])).toEqual([])
    expect(withPaths([2, 6], [3, 5])).toEqual([
      'path-crossing: row 1, column 2: the path to id 5 crosses another path',
    ])
  })

  test('a cut path orphans both its ends', () => {
    expect(messagesOf(edited((map) => at(map, 1, 2).next.pop()))).toEqual([
      'orphan: row 1, column 2: the location is not on any route: it needs a path to the next row',
      'orphan: row 2, column 2: the location is not on any route: it needs a path from the previous row',
    ])
  })
})
