import { attackers, attacks, Board, inCheck, START_FEN } from 'rulesmith/cotulenh'
import { describe, expect, test } from 'vitest'
import { thrown } from '../../support/errors'
import { ALL_SQUARES, boardOf, fileOf, rankOf } from '../support'

const captures = (letters) =>
  attacks(boardOf(letters), 'r').map(
    ({ type, from, to, suicide }) => `${type} ${from} ${to}${suicide ? ' suicide' : ''}`,
  )

/** The squares within these distances of a square, along its eight lines. */
function star(middle, straight, diagonal) {
  return ALL_SQUARES.filter((square) => {
    const [dx, dy] = [fileOf, rankOf].map((axis) => Math.abs(axis(square) - axis(middle)))
    return square !== middle && (dx && dy ? dx === dy && dx <= diagonal : dx + dy <= straight)
  })
}

describe.each([
  ['I', [1, 0], [2, 2], false],
  ['E', [1, 0], [2, 2], false],
  ['G', [1, 0], [2, 2], false],
  ['M', [1, 1], [2, 2], false],
  ['T', [2, 0], [3, 3], false],
  ['H', [0, 0], [1, 1], false],
  ['C', [1, 0], [1, 1], false],
  ['A', [3, 3], [4, 4], true],
  ['S', [2, 1], [3, 2], true],
  ['N', [3, 3], [4, 4], true],
  ['F', [4, 4], [5, 5], true],
])('%s', (letter, plain, hero, overPieces) => {
  test.each([
    [letter, plain],
    [`+${letter}`, hero],
  ])('as %s reaches %j, straight and diagonally, over any ground', (written, range) => {
    for (const post of ['c12', 'e6']) {
      const board = boardOf({ [post]: written })
      const reached = ALL_SQUARES.filter((square) => attackers(board, square, 'r').length > 0)
      expect(reached).toEqual(star(post, ...range))
    }
  })

  test(`${overPieces ? 'captures' : 'does not capture'} over a friend or an enemy`, () => {
    for (const between of ['H', 'h']) {
      const board = boardOf({ c3: `+${letter}`, d3: between, e3: 'i' })
      expect(attackers(board, 'e3', 'r')).toHaveLength(overPieces ? 1 : 0)
    }
  })
})

test('a navy reaches one square farther against a navy, whatever that carries', () => {
  const fleet = { a6: 'n', c8: 'f', e6: 'nc', a7: 'n', a8: 'n' }
  expect(captures({ a2: 'N', ...fleet })).toEqual(['n a2 a6', 'n a2 e6'])
  expect(captures({ a2: '+N', ...fleet })).toEqual(['n a2 a7', 'n a2 a6', 'n a2 e6'])
  expect(captures({ c4: 'N', c8: 'f' })).toEqual([])
})

test('a commander takes another only from next to it, and diagonally only a carried one', () => {
  expect(captures({ g4: 'C', g5: 'c' })).toEqual(['c g4 g5'])
  expect(captures({ g4: '+C', g6: 'c' })).toEqual([])
  expect(captures({ g4: '+C', h5: 'c' })).toEqual([])
  expect(captures({ g4: '+C', h5: 'hc' })).toEqual(['c g4 h5'])
  expect(captures({ g4: 'C', h5: 'hc' })).toEqual([])
})

test('each piece of a stack attacks from its square, and only a hero as a hero', () => {
  expect(captures({ b3: 'NF+I', d3: 'e', b7: 'f' })).toEqual([
    'f b3 b7',
    'n b3 d3',
    'f b3 d3',
    'i b3 d3',
  ])
})

test.each([
  ['no defender', { g5: 'i' }, ['f g1 g5']],
  ['a target in one zone', { g5: 'i', h5: 'g' }, ['f g1 g5 suicide']],
  ['the defender itself', { g5: 's' }, ['f g1 g5 suicide']],
  ['a target before a zone', { g3: 'i', h4: 'g' }, ['f g1 g3']],
  ['a target beyond a zone', { g5: 'i', h3: 'g' }, []],
  ['a target in two zones', { g5: 'i', h5: 'g', f5: 'g' }, []],
  ['one zone after another', { g5: 'i', h5: 'g', f4: 'g' }, []],
  ['a zone that only a hero has', { g5: 'i', i5: '+g' }, ['f g1 g5 suicide']],
  ['a zone over its own square', { g5: 'i', h1: 'g' }, ['f g1 g5', 'f g1 h1 suicide']],
  ['a carried defender', { g5: 'i', h5: 'es' }, ['f g1 g5']],
  ['a defender of its own side', { g5: 'i', h3: 'G' }, ['f g1 g5']],
])('an air force with %s', (_, letters, expected) => {
  expect(captures({ g1: 'F', ...letters })).toEqual(expected)
})

test('a heroic air force ignores air defence, carried or not', () => {
  expect(captures({ c1: '+F', c5: 's', d5: 'g' })).toEqual(['f c1 c5'])
  expect(captures({ c1: 'N+F', c5: 's', d5: 'g' })).toEqual(['f c1 c5'])
})

test('a suicide is check, and a commander that faces another from afar is not in check', () => {
  expect(inCheck(boardOf({ g1: 'F', g5: 'c', h5: 'g' }), 'b')).toBe(true)
  expect(inCheck(boardOf({ g1: 'C', g12: 'c' }), 'b')).toBe(false)
})

test('nobody can capture in the start position', () => {
  expect(['r', 'b'].flatMap((color) => attacks(Board.fromFen(START_FEN), color))).toEqual([])
})

test.each([
  ['board', () => attacks(START_FEN, 'r')],
  ['board', () => attackers(null, 'a1', 'r')],
  ['board', () => inCheck({}, 'r')],
  ['color', () => attacks(new Board())],
  ['color', () => attackers(new Board(), 'a1', 'w')],
  ['color', () => inCheck(new Board(), 'red')],
  ['square', () => attackers(new Board(), 'a13', 'r')],
])('a bad %s is named', (path, call) => {
  expect(thrown(call)).toMatchObject({ code: 'invalid-argument', violations: [{ path }] })
})
