import fc from 'fast-check'
import { anySquare } from 'rulesmith/arbitraries'
import { Board, makeFen, parseFen, validateFen } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { runs } from '../../support/mutation'
import { anyPieceOrHeap } from '../arbitraries'
import { ANY_CAUSE, fenOf, piece } from '../support'

const entry = (square, letters) => ({ square, piece: piece(letters) })

test('an illegal position is parsed and written as it stands', () => {
  const fen = fenOf({ a12: 'T', g12: 'CC', d5: 'i+T+s', e2: 'N' }, 'b - - 2 3')
  const pieces = [entry('a12', 'T'), entry('g12', 'CC'), entry('d5', 'i+T+s'), entry('e2', 'N')]
  const setup = { pieces, turn: 'b', halfMoves: 2, moveNumber: 3 }
  expect(parseFen(fen)).toStrictEqual({ ok: true, setup })
  expect(makeFen(setup)).toBe(fen)
  expect(parseFen(fen.replace('(CC)', '+(CC)')).setup.pieces[1]).toEqual(entry('g12', '+CC'))
})

test('makeFen fills in defaults, and puts squares and legal stacks in order', () => {
  const pieces = [entry('k1', 'IT'), { square: 'a12', piece: { type: 'n', color: 'b' } }]
  expect(makeFen({ pieces })).toBe(fenOf({ a12: 'n', k1: 'TI' }))
})

test('fromSetup keeps all that is legal, the first of two that clash, and the counters', () => {
  const bad = [
    entry('a1', 'T'),
    entry('d4', 'TS'),
    entry('g12', 'C'),
    entry('g1', 'T'),
    entry('z1', 'T'),
    { square: 'd5', piece: null },
  ]
  const { board, rejected } = Board.fromSetup({
    pieces: [entry('g1', 'C'), ...bad, entry('a1', 'N')],
    turn: 'b',
    halfMoves: 4,
    moveNumber: 5,
    deploy: 'g1:C',
  })
  expect(board.fen()).toBe(fenOf({ g1: 'C', a1: 'N' }, 'b - - 4 5'))
  expect(rejected).toMatchObject(bad)
  expect(rejected.map(({ violation }) => violation.rule)).toEqual([
    'terrain',
    'illegal-stack',
    'commander-limit',
    'same-square',
    'invalid-square',
    'invalid-piece',
  ])
  expect(rejected[3].violation).toStrictEqual({
    rule: 'same-square',
    message: 'there is already a piece on g1',
    square: 'g1',
    ...ANY_CAUSE,
  })
})

test('fromSetup rejects exactly what validateFen finds at fault', () => {
  const entries = fc.uniqueArray(fc.record({ square: anySquare(), piece: anyPieceOrHeap() }), {
    selector: ({ square }) => square,
    maxLength: 30,
    size: 'max',
  })
  fc.assert(
    fc.property(entries, fc.boolean(), (pieces, airForceOnWater) => {
      const fen = makeFen({ pieces })
      const { setup } = parseFen(fen)
      const { board, rejected } = Board.fromSetup(setup, { airForceOnWater })
      expect(makeFen(setup)).toBe(fen)
      expect(validateFen(fen, { airForceOnWater })).toMatchObject(
        rejected.map(({ violation }) => violation),
      )
      expect(board.pieces().length + rejected.length).toBe(pieces.length)
    }),
    runs(),
  )
})

test.each([
  [null, 'setup.pieces must be an array, not undefined'],
  [{ pieces: ['a1'] }, 'setup.pieces[0] must be { square, piece }, not "a1"'],
  [{ pieces: Array(1e9) }, 'setup.pieces[0] must be { square, piece }, not undefined'],
  [
    { pieces: [], turn: 'w', deploy: 'a b' },
    'turn must be r or b, not "w"\ndeploy must be a deployment such as c3:N:T>c5, not "a b"',
  ],
  [{ pieces: [], deploy: 7 }, 'deploy must be a deployment such as c3:N:T>c5, not 7'],
  [
    { pieces: [], moveNumber: 0 },
    'moveNumber must be a whole number from 1 to 9007199254740991, not 0',
  ],
])('a malformed setup is an invalid argument: %$', (setup, message) => {
  for (const read of [makeFen, Board.fromSetup]) {
    const error = thrown(() => read(setup))
    expect([error.code, error.violations[0].rule, error.message]).toEqual([
      'invalid-argument',
      'invalid-argument',
      message,
    ])
  }
})

test('makeFen names every entry that no FEN can hold', () => {
  const pieces = [entry('z1', 'T'), entry('d1', 'T'), entry('d1', 'I'), { square: 'e1', piece: 3 }]
  expect(thrown(() => makeFen({ pieces }))).toMatchObject({
    code: 'invalid-argument',
    violations: [
      { rule: 'invalid-square' },
      { rule: 'same-square', square: 'd1' },
      { rule: 'invalid-piece', message: 'e1: piece must be an object, not 3' },
    ],
  })
})

test('no setup gives a FEN too long to load', () => {
  const setup = { pieces: [], deploy: 'c3:'.padEnd(4096, 'x') }
  for (const read of [makeFen, Board.fromSetup])
    expect(thrown(() => read(setup)).code).toBe('limit-exceeded')
  const longest = `${fenOf({})} c3:`.padEnd(4096, 'x')
  expect(makeFen(Board.fromSetup(parseFen(longest).setup).board.toSetup())).toBe(longest)
})
