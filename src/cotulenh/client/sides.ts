import { BOOLEAN } from '../../core/arguments'
import type { Board } from '../board'
import { checkedBoard } from '../input/board'
import { checkOptions } from '../input/options'
import { stackOf } from '../model/packed'
import { acrossTheRiver } from '../model/squares'
import { makeFen } from '../setup/fen'
import { flattenPiece } from '../setup/pieces'
import { BLUE, opposite, type Placement, type Square } from '../types'

function swapPlacement({ square, piece }: Placement): Placement {
  const members = flattenPiece(piece).map((member) => ({ ...member, color: opposite(piece.color) }))
  return { square: acrossTheRiver(square), piece: stackOf(members) }
}

/** A deployment writes the pieces of both sides in capitals, so only its squares change. */
function swapDeployment(deploy: string): string {
  return deploy.replace(/[a-k](?:1[0-2]|[1-9])/g, (square) => acrossTheRiver(square as Square))
}

/**
 * A new board with the same game seen from the other side: rank r becomes rank 13 - r, red and blue
 * change pieces, and the other side is to move. Files, counters and options stay.
 * @example
 * ```ts
 * import { Board, swapSides } from 'rulesmith/cotulenh'
 *
 * console.log(swapSides(Board.fromFen('6c4/11/11/11/11/11/11/11/11/1N9/11/5C5 r')).fen())
 * ```
 * @throws `invalid-argument` for anything but a board.
 */
export function swapSides(board: Board): Board {
  const pieces = checkedBoard(board).pieces().map(swapPlacement)
  const { turn, deploy, ...rest } = board.toSetup()
  const swapped = board.clone()
  swapped.load(
    makeFen({ ...rest, pieces, turn: opposite(turn), deploy: deploy && swapDeployment(deploy) }),
  )
  return swapped
}

/** Which positions {@link positionKey} takes for the same. */
export interface PositionKeyOptions {
  /** Give a position and its {@link swapSides} one key. Default: `false`. */
  eitherSide?: boolean | undefined
}

/**
 * A text that is equal for two boards just when they have the same pieces and the same side to
 * move, for finding duplicate puzzles. It is the first two fields of a FEN, so it loads, and it
 * will not change between versions. With `eitherSide` it is the form in which red is to move.
 * @example
 * ```ts
 * import { Board, positionKey, swapSides } from 'rulesmith/cotulenh'
 *
 * const puzzle = Board.fromFen('6c4/11/11/11/11/11/11/11/11/1N9/11/5C5 b - - 4 30')
 * const keys = [puzzle, swapSides(puzzle)].map((board) => positionKey(board, { eitherSide: true }))
 * console.log(new Set(keys).size) // 1
 * ```
 * @throws `invalid-argument` for anything but a board, and `invalid-options`.
 */
export function positionKey(board: Board, options?: PositionKeyOptions): string {
  checkedBoard(board)
  checkOptions(options, { eitherSide: BOOLEAN })
  const standard = options?.eitherSide && board.turn === BLUE ? swapSides(board) : board
  const [ranks, turn] = standard.fen().split(' ')
  return `${ranks} ${turn}`
}
