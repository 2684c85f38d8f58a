import * as fc from 'fast-check'
import {
  Board,
  type BoardOptions,
  COLORS,
  type Color,
  PIECE_SYMBOLS,
  type Piece,
  type PieceSymbol,
  SQUARES,
  type Square,
  STACKS,
} from 'rulesmith/cotulenh'

/** A little more than two full armies, so that crowded boards are generated too. */
const MAX_PIECES = 48

/** Generates one of the 132 squares of a CoTuLenh board. Shrinks towards `a12`. */
export function anySquare(): fc.Arbitrary<Square> {
  return fc.nat(SQUARES.length - 1).map((index) => SQUARES[index])
}

function toPiece(types: readonly PieceSymbol[], color: Color, heroes: readonly boolean[]): Piece {
  const [carrier, ...carrying] = types.map((type, i) => ({ type, color, heroic: heroes[i] }))
  return carrying.length > 0 ? { ...carrier, carrying } : carrier
}

/**
 * Generates a CoTuLenh piece or legal stack, in the form that `Board.get` returns. Shrinks towards
 * a single red piece that is not a hero.
 */
export function anyPiece(): fc.Arbitrary<Piece> {
  const types = fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constantFrom(...PIECE_SYMBOLS).map((type) => [type]), weight: 2 },
    { arbitrary: fc.constantFrom(...STACKS), weight: 1 },
  )
  const heroic = fc.nat(3).map((roll) => roll === 3)
  return fc
    .tuple(types, fc.constantFrom(...COLORS), fc.tuple(heroic, heroic, heroic))
    .map((parts) => toPiece(...parts))
}

/**
 * Generates a CoTuLenh board that meets the placement rules, with up to 48 occupied squares. It may
 * have stacks and heroes. It may lack a commander, so it does not always pass `validatePlayable`.
 * Shrinks towards an empty board.
 *
 * Each run of a property gets its own board, which it may edit. A counterexample prints as its FEN
 * from before those edits.
 *
 * @param options - The options of every generated board.
 * @throws `invalid-options` if the options are not valid.
 *
 * @example
 * ```ts
 * import * as fc from 'fast-check'
 * import { anyBoard } from 'rulesmith/arbitraries'
 * import { Board } from 'rulesmith/cotulenh'
 *
 * await fc.assert(fc.property(anyBoard(), (board) => Board.fromFen(board.fen()).fen() === board.fen()))
 * ```
 */
export function anyBoard(options?: BoardOptions): fc.Arbitrary<Board> {
  const empty = new Board(options)
  const pieces = fc.array(fc.tuple(anyPiece(), fc.nat(SQUARES.length - 1)), {
    maxLength: MAX_PIECES,
    size: 'max',
  })
  return fc
    .tuple(pieces, fc.constantFrom(...COLORS), fc.nat(200), fc.integer({ min: 1, max: 200 }))
    .map(([entries, turn, halfMoves, moveNumber]) => {
      const board = Object.assign(empty.clone(), { turn, halfMoves, moveNumber })
      for (const [piece, choice] of entries) {
        const squares = board.legalSquares(piece)
        board.put(piece, squares[choice % squares.length])
      }
      return forFastCheck(board)
    })
}

/** Lets fast-check clone and print the board as it was before a property edited it. */
function forFastCheck(board: Board): Board {
  const original = board.clone()
  return Object.defineProperties(board, {
    [fc.toStringMethod]: { value: () => `Board.fromFen(${JSON.stringify(original.fen())})` },
    [fc.cloneMethod]: { value: () => forFastCheck(original.clone()) },
  })
}
