import {
  Board,
  type Color,
  type CotulenhRule,
  type FreeSetupRule,
  isSquare,
  makeFen,
  type Piece,
  parseFen,
  RED,
  type Setup,
  type Square,
  TANK,
  validateFreeSetup,
} from 'rulesmith/cotulenh'
import { expectTypeOf, test } from 'vitest'

const board = new Board()
const tank = { type: TANK, color: RED } as const

test('squares, types, colours and options are literal', () => {
  // @ts-expect-error there is no rank 13
  board.put(tank, 'a13')
  // @ts-expect-error there is no queen
  board.put({ type: 'q', color: RED }, 'a1')
  // @ts-expect-error there is no white
  board.turn = 'w'
  // @ts-expect-error a misspelt option
  board.place(tank, 'd3', { combin: true })
  // @ts-expect-error only the calls with a verdict take auto
  board.put(tank, 'd3', 'auto')
  // @ts-expect-error not a rule of free set-up
  validateFreeSetup(board, { skip: ['terrain'] })
  expectTypeOf(board.turn).toEqualTypeOf<Color>()
  expectTypeOf(validateFreeSetup(board)[0].rule).toEqualTypeOf<FreeSetupRule>()
  expectTypeOf<FreeSetupRule>().toExtend<CotulenhRule>()
})

test('a verdict narrows on ok', () => {
  const placed = board.place(tank, 'd3')
  if (placed.ok) expectTypeOf(placed.displaced).toEqualTypeOf<Piece | undefined>()
  else expectTypeOf(placed.rule).toEqualTypeOf<CotulenhRule>()
  const parsed = parseFen('')
  if (parsed.ok) expectTypeOf(parsed.setup).toEqualTypeOf<Setup>()
})

test('isSquare narrows text', () => {
  const text: string = 'd3'
  if (isSquare(text)) expectTypeOf(text).toEqualTypeOf<Square>()
})

test('constant data and undefined options are accepted', () => {
  const setup = { pieces: [{ square: 'd3', piece: { ...tank, carrying: [tank] } }] } as const
  expectTypeOf(makeFen(setup)).toBeString()
  expectTypeOf(
    Board.fromSetup(board.toSetup(), { airForceOnWater: undefined }).board,
  ).toEqualTypeOf<Board>()
  board.relocate('d3', 'd4', { combine: undefined, type: undefined })
})

test('what a board works out is read-only', () => {
  // @ts-expect-error the revision is the board's
  board.revision = 0
  // @ts-expect-error air defence is frozen
  board.airDefense(RED).a1 = []
})
