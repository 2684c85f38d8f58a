import fc from 'fast-check'
import { anyBoard, anyPiece, anySquare } from 'rulesmith/arbitraries'
import { expect, test } from 'vitest'
import { ALL_SQUARES, fenOf, LEGAL_STACKS, piece, TYPES, unitsOf } from './support'

const smallest = (arbitrary, fails) =>
  fc.check(
    fc.property(arbitrary, (value) => !fails(value)),
    { endOnFailure: false },
  ).counterexample[0]

test('every square, piece and stack comes up, and nothing else', () => {
  expect(new Set(fc.sample(anySquare(), 3000))).toEqual(new Set(ALL_SQUARES))
  const kinds = fc.sample(anyPiece(), 2000).map((each) =>
    unitsOf(each)
      .map(({ type }) => type)
      .join(''),
  )
  expect(new Set(kinds)).toEqual(new Set([...TYPES, ...LEGAL_STACKS]))
})

test('they shrink to small cases', () => {
  expect(smallest(anySquare(), () => true)).toBe('a12')
  expect(smallest(anyPiece(), () => true)).toEqual(piece('C'))
  expect(smallest(anyBoard(), (board) => board.pieces('b').length > 0).pieces()).toHaveLength(1)
})

test('a counterexample is the board as it was drawn, and prints as its FEN', () => {
  const board = smallest(anyBoard(), (drawn) => drawn.put(piece('T'), 'd3'))
  expect(fc.stringify(board)).toBe(`Board.fromFen("${fenOf({})}")`)
})
