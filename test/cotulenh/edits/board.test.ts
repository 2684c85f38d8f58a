import * as cotulenh from 'rulesmith/cotulenh'
import { Board, START_FEN } from 'rulesmith/cotulenh'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ANY_CAUSE, boardOf, fenOf, piece, TYPES } from '../support'

test('a new board is empty, with red to move', () => {
  expect(new Board().fen()).toBe(fenOf({}))
  expect(new Board().revision).toBe(0)
})

test('the constants name the FEN letters, and every table is frozen', () => {
  const names =
    'COMMANDER INFANTRY TANK MILITIA ENGINEER ARTILLERY ANTI_AIR MISSILE AIR_FORCE NAVY HEADQUARTER'
  expect(names.split(' ').map((name) => Reflect.get(cotulenh, name))).toEqual(TYPES)
  expect(cotulenh.PIECE_SYMBOLS).toEqual(TYPES)
  expect(TYPES.map((type) => cotulenh.PIECE_NAMES[type]).join()).toBe(
    'commander,infantry,tank,militia,engineer,artillery,anti-air gun,missile,air force,navy,headquarters',
  )
  expect([cotulenh.RED, cotulenh.BLUE, ...cotulenh.COLORS]).toEqual(['r', 'b', 'r', 'b'])
  const tables = Object.values(cotulenh).filter((value) => typeof value === 'object')
  for (const table of [...tables, ...cotulenh.STACKS]) expect(table).toSatisfy(Object.isFrozen)
})

describe('put', () => {
  test('replaces friend or enemy', () => {
    const board = boardOf({ d5: 'T', e5: 'c' })
    expect([board.put(piece('I'), 'd5'), board.put(piece('I'), 'e5')]).toEqual([true, true])
    expect(board.fen()).toBe(fenOf({ d5: 'I', e5: 'I' }))
  })

  test('throws only when a sound piece cannot join the occupant', () => {
    const board = boardOf({ d5: 'T' })
    const message = 'Failed to combine pieces at d5: tank and missile cannot form a stack on d5'
    expect(thrown(() => board.put(piece('S'), 'd5', true))).toMatchObject({
      code: 'illegal-stack',
      message,
      violations: [{ rule: 'illegal-stack', square: 'd5' }],
    })
    expect(board.put(piece('SS'), 'd5', true)).toBe(false)
    expect(board.put(piece('N'), 'd5', true)).toBe(false)
    expect(board.put(null, 'd5', true)).toBe(false)
    expect(board.put(piece('S'), 'e5', true)).toBe(true)
  })

  test('takes only a boolean for allowCombine', () => {
    expect(thrown(() => new Board().put(piece('T'), 'd5', 'auto')).message).toBe(
      'allowCombine must be true or false, not "auto"',
    )
  })
})

test('the first broken rule is the one named', () => {
  const board = boardOf({ g1: 'C', a1: 'n' })
  const rule = (...args) => board.place(...args).rule
  expect(rule(null, 'z1')).toBe('invalid-square')
  expect(rule({ ...piece('T'), carrying: [piece('T'), { type: 'q' }] }, 'a1')).toBe('invalid-piece')
  expect(rule(piece('CC'), 'a1')).toBe('illegal-stack')
  expect(rule(piece('C'), 'a1', { combine: true })).toBe('illegal-stack')
  expect(rule(piece('C'), 'a1')).toBe('terrain')
})

test.each([
  [
    (board) => board.place(piece('T'), 'a0'),
    'invalid-square',
    'square must be a square from a1 to k12, not "a0"',
  ],
  [(board) => board.place(7, 'd3'), 'invalid-piece', 'piece must be an object, not 7', 'd3'],
  [
    (board) => board.place({ type: 'T', color: 'r' }, 'd3'),
    'invalid-piece',
    'piece.type must be one of c i t m e a g s f n h, not "T"',
    'd3',
  ],
  [
    (board) => board.place({ type: 't', color: 'red' }, 'd3'),
    'invalid-piece',
    'piece.color must be r or b, not "red"',
    'd3',
  ],
  [
    (board) => board.place({ ...piece('t'), heroic: 1 }, 'd3'),
    'invalid-piece',
    'piece.heroic must be true or false, not 1',
    'd3',
  ],
  [
    (board) => board.place({ ...piece('t'), carrying: 'i' }, 'd3'),
    'invalid-piece',
    'piece.carrying must be an array, not "i"',
    'd3',
  ],
  [
    (board) => board.place({ ...piece('t'), carrying: ['i'] }, 'd3'),
    'invalid-piece',
    'carried piece must be an object, not "i"',
    'd3',
  ],
  [
    (board) => board.place(piece('TT'), 'd3'),
    'illegal-stack',
    'two pieces of one type cannot form a stack on d3',
    'd3',
  ],
  [
    (board) => board.place(piece('TIM'), 'g1'),
    'illegal-stack',
    'tank, infantry and militia cannot form a stack on g1',
    'g1',
  ],
  [
    (board) => board.place(piece('t'), 'g1', { combine: true }),
    'illegal-stack',
    'red and blue pieces cannot form a stack on g1',
    'g1',
  ],
  [
    (board) => board.place(piece('TI'), 'b2'),
    'terrain',
    'the tank cannot stand on b2: it needs land',
    'b2',
  ],
  [
    (board) => board.relocate('a1', 'd3'),
    'terrain',
    'the navy cannot stand on d3: it needs water',
    'd3',
  ],
  [
    (board) => board.unstack('a1', 'n'),
    'terrain',
    'left behind, the tank cannot stand on a1: it needs land',
    'a1',
  ],
  [(board) => board.relocate('d3', 'd4'), 'no-piece', 'there is no piece on d3', 'd3'],
  [(board) => board.unstack('a1', 'f'), 'no-piece', 'there is no air force on a1', 'a1'],
  [
    (board) => board.unstack('a1'),
    'invalid-piece',
    'type must be one of c i t m e a g s f n h, not null',
    'a1',
  ],
  [
    (board) => board.setHeroic('a1', 'yes'),
    'invalid-piece',
    'heroic must be true or false, not "yes"',
    'a1',
  ],
  [
    (board) => board.relocate('a1', 'a1', { type: 'n' }),
    'same-square',
    'the piece is already on a1',
    'a1',
  ],
])('a refusal says why and changes nothing: %$', (edit, rule, message, square) => {
  const board = boardOf({ g1: 'C', a1: 'NT' })
  const before = [board.fen(), board.revision]
  expect(edit(board)).toEqual({ ok: false, rule, message, square, ...ANY_CAUSE })
  expect([board.fen(), board.revision]).toEqual(before)
})

test.each([
  ['C', 'r', 'red', 'g1'],
  ['c', 'b', 'blue', 'g12'],
])('a second %s is told where the first is', (letter, color, name, first) => {
  expect(Board.fromFen(START_FEN).place(piece(letter), 'e6')).toEqual({
    ok: false,
    rule: 'commander-limit',
    reason: 'second-commander',
    params: { square: 'e6', color, first },
    message: `${name} has a commander on ${first}, and cannot have another on e6`,
    square: 'e6',
    color,
  })
})

test('a second commander may only replace the first', () => {
  const board = boardOf({ g1: 'TC' })
  expect(board.legalSquares(piece('C'))).toEqual(['g1'])
  expect(board.legalSquares(piece('c'))).toHaveLength(108)
  expect(board.legalTargets('g1', { type: 'c' })).toHaveLength(107)
})

describe('options', () => {
  test.each([
    [(board) => board.place(piece('T'), 'd3', true), 'options must be an object, not true'],
    [
      (board) => board.relocate('g1', 'd3', { combine: 1 }),
      'combine must be true, false or "auto", not 1',
    ],
    [
      (board) => board.relocate('g1', 'd3', { typ: 'c' }),
      'unknown option "typ" (valid options: combine, type)',
    ],
    [
      (board) => board.setHeroic('g1', true, { toString: 1 }),
      'unknown option "toString" (valid options: type)',
    ],
  ])('an edit refuses bad ones: %$', (edit, message) => {
    expect(edit(boardOf({ g1: 'C' }))).toMatchObject({
      ok: false,
      rule: 'invalid-options',
      message,
    })
  })

  test('a call without a verdict throws, with every fault', () => {
    const options = { airForceOnWater: 0, combine: 'x' }
    const calls = [
      () => new Board(options),
      () => new Board().legalSquares(piece('T'), options),
      () => new Board().legalTargets('a1', options),
    ]
    for (const call of calls) {
      expect(thrown(call)).toMatchObject({
        code: 'invalid-options',
        violations: [{ path: 'airForceOnWater' }, { path: 'combine' }],
      })
    }
  })
})

test('combine auto stacks where it can and replaces where it cannot', () => {
  const board = boardOf({ d3: 'T' })
  expect(board.place(piece('I'), 'd3', { combine: 'auto' })).toStrictEqual({
    ok: true,
    piece: piece('TI'),
  })
  expect(board.place(piece('M'), 'd3', { combine: 'auto' })).toStrictEqual({
    ok: true,
    piece: piece('M'),
    displaced: piece('TI'),
  })
})

test("the carrier's type drags the carrier alone, and the rest regroups", () => {
  const board = boardOf({ c3: 'NF+C' })
  expect(board.relocate('c3', 'b3', { type: 'n' }).piece).toEqual(piece('N'))
  expect(board.relocate('c3', 'b3', { type: 'c', combine: true }).piece).toEqual(piece('N+C'))
  expect(board.fen()).toBe(fenOf({ b3: 'N+C', c3: 'F' }))
  expect(board.commanderSquare('r')).toBe('b3')
})

test('the turn and the counters are checked, kept by edits and reset by clear', () => {
  const board = Object.assign(new Board(), { turn: 'b', halfMoves: 7, moveNumber: 30 })
  const bad = [
    ['turn', 'w', 'r or b, not "w"'],
    ['halfMoves', -1, 'a whole number from 0 to 9007199254740991, not -1'],
    ['halfMoves', '3', 'a whole number from 0 to 9007199254740991, not "3"'],
    ['moveNumber', 0, 'a whole number from 1 to 9007199254740991, not 0'],
    ['moveNumber', 1.5, 'a whole number from 1 to 9007199254740991, not 1.5'],
  ]
  for (const [key, value, cause] of bad) {
    expect(thrown(() => Object.assign(board, { [key]: value }))).toMatchObject({
      code: 'invalid-argument',
      message: `${key} must be ${cause}`,
      violations: [{ path: key }],
    })
  }
  board.put(piece('T'), 'd3')
  expect(board.fen()).toBe(fenOf({ d3: 'T' }, 'b - - 7 30'))
  board.clear()
  expect(board.fen()).toBe(fenOf({}))
})

test('a side is red or blue', () => {
  for (const name of ['pieces', 'commanderSquare', 'airDefense']) {
    expect(thrown(() => new Board()[name]('red')).message).toBe('color must be r or b, not "red"')
  }
})

test('a clone shares nothing, and keeps the options', () => {
  const board = boardOf({ g1: 'C' }, { airForceOnWater: false })
  const clone = board.clone()
  clone.relocate('g1', 'g2')
  clone.turn = 'b'
  expect([board.fen(), board.commanderSquare('r')]).toEqual([fenOf({ g1: 'C' }), 'g1'])
  expect(clone.put(piece('F'), 'a1')).toBe(false)
})
