import fc from 'fast-check'
import { Board, randomSetup, START_FEN, validatePlayable } from 'rulesmith/cotulenh'
import { expect, test } from 'vitest'
import { runs } from '../../support/mutation'
import { ruleHolds, ruleIsNamed } from '../../support/rules'
import { anyBoardWithCommanders } from '../arbitraries'
import { other, plainChecks } from '../attacks/reference'
import { ALL_SQUARES, boardOf, commandersFace, groundOf, unitsOn } from '../support'

ruleHolds(
  'opposite-check',
  'named if the side to move can take the commander, after the other faults',
  fc.property(anyBoardWithCommanders(), (board) => {
    const missing = ['r', 'b'].filter(
      (color) => !unitsOn(board).some((unit) => unit.type === 'c' && unit.color === color),
    )
    const atSea = ALL_SQUARES.filter(
      (square) => groundOf(square) === 'water' && board.get(square)?.type === 'f',
    )
    const waiting = other(board.turn)
    const checks = plainChecks(board, waiting).slice(0, 1)
    expect(validatePlayable(board)).toMatchObject([
      ...missing.map((color) => ({ rule: 'commander-missing', color })),
      ...atSea.map((square) => ({ rule: 'terrain', square, color: board.get(square).color })),
      ...(commandersFace(board) ? [{ rule: 'commanders-facing' }] : []),
      ...checks.map(({ from, to, type }) => ({
        rule: 'opposite-check',
        square: to,
        color: waiting,
        params: { from, type },
      })),
    ])
  }),
  runs(200),
)
ruleIsNamed('opposite-check', 'red to move, with a tank on the blue commander', () =>
  validatePlayable(boardOf({ f1: 'C', g10: 'T', g12: 'c' })),
)
ruleIsNamed('commanders-facing', 'in play, on an open rank', () =>
  validatePlayable(boardOf({ d3: 'C', k3: 'hc' })),
)

test('the side to move may be in check', () => {
  expect(validatePlayable(boardOf({ f1: 'C', f3: 't', g12: 'c' }))).toEqual([])
})

test('ordinary starts, carried commanders and an air force on a navy are playable', () => {
  const carried = boardOf({ a1: 'NFC', k12: 'hc', c3: 'F' })
  for (const board of [Board.fromFen(START_FEN), randomSetup(1, { stacks: true }), carried]) {
    expect(validatePlayable(board)).toEqual([])
  }
})

test('an empty board lacks both commanders', () => {
  expect(validatePlayable(new Board())).toMatchObject([
    { rule: 'commander-missing', color: 'r' },
    { rule: 'commander-missing', color: 'b' },
  ])
})
