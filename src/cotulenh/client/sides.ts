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

/** A deployment uses upper case for the pieces of both sides, so only its squares change. */
function swapDeployment(deploy: string): string {
  return deploy.replace(/[a-k](?:1[0-2]|[1-9])/g, (square) => acrossTheRiver(square as Square))
}

/**
 * Returns a new board with the sides swapped. Rank r becomes rank 13 - r, every piece changes
 * colour, and the other side is to move. The files, counters and options stay the same. The squares
 * of a deployment are mirrored too.
 *
 * @throws `invalid-argument` if `board` is not a {@link Board}.
 *
 * @example
 * ```ts
 * import { Board, swapSides } from 'rulesmith/cotulenh'
 *
 * console.log(swapSides(Board.fromFen('6c4/11/11/11/11/11/11/11/11/1N9/11/5C5 r')).fen())
 * ```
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

/** The options of {@link positionKey}. */
export interface PositionKeyOptions {
  /**
   * Whether a position and its {@link swapSides} get the same key. The key is then the form in
   * which red is to move. Default: `false`.
   */
  eitherSide?: boolean | undefined
}

/**
 * Returns a key for finding duplicate positions. Two boards have the same key when they have the
 * same pieces and the same side to move. The counters and the deployment do not matter.
 *
 * The key is the first two fields of a FEN, so you can load it. It is the same in every version of
 * the library, so you can store it.
 *
 * @throws `invalid-argument` if `board` is not a {@link Board}.
 * @throws `invalid-options` for an unknown option or a bad value.
 *
 * @example
 * ```ts
 * import { Board, positionKey, swapSides } from 'rulesmith/cotulenh'
 *
 * const puzzle = Board.fromFen('6c4/11/11/11/11/11/11/11/11/1N9/11/5C5 b - - 4 30')
 * const keys = [puzzle, swapSides(puzzle)].map((board) => positionKey(board, { eitherSide: true }))
 * console.log(new Set(keys).size) // 1
 * ```
 */
export function positionKey(board: Board, options?: PositionKeyOptions): string {
  checkedBoard(board)
  checkOptions(options, { eitherSide: BOOLEAN })
  const standard = options?.eitherSide && board.turn === BLUE ? swapSides(board) : board
  const [ranks, turn] = standard.fen().split(' ')
  return `${ranks} ${turn}`
}
