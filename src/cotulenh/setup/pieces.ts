import { failArgument } from '../../core/arguments'
import { fail } from '../../core/errors'
import { pack, partsOf } from '../input/piece'
import { join, unpack } from '../model/packed'
import { isStack } from '../model/stacks'
import { COMMANDER, type Piece, RED } from '../types'

/**
 * Returns the stack that the pieces form, together with all that they already carry. Their order
 * does not matter. A single piece is returned as a copy.
 *
 * It returns `undefined` if they cannot form a stack, where `@cotulenh/core` returns `null`. It
 * also returns `undefined` if the array is empty or has an invalid piece.
 *
 * @throws `invalid-argument` if `pieces` is not an array.
 *
 * @example
 * ```ts
 * import { combinePieces } from 'rulesmith/cotulenh'
 *
 * const stack = combinePieces([{ type: 'i', color: 'r' }, { type: 't', color: 'r' }])
 * console.log(stack?.type) // t: the tank carries the infantry
 * ```
 */
export function combinePieces(pieces: readonly Piece[]): Piece | undefined {
  if (!Array.isArray(pieces)) failArgument('pieces', 'an array of pieces', pieces)
  let stack = 0
  for (const piece of pieces) {
    const packed = pack(piece)
    stack = join(stack, packed)
    // Adding pieces never makes an illegal stack legal, so stop at the first failure.
    if (!packed || !isStack(stack)) return undefined
  }
  return stack ? unpack(stack) : undefined
}

/**
 * Returns a piece and all that it carries as single pieces, with the given piece first. The stack
 * does not have to be legal.
 *
 * @throws `invalid-argument` if `piece` is not a valid piece.
 */
export function flattenPiece(piece: Piece): Piece[] {
  const parts = partsOf(piece)
  if (!Array.isArray(parts)) fail('invalid-argument', parts.message)
  return parts.map(({ type, color, heroic = false }) => ({ type, color, heroic }))
}

/**
 * Returns whether a piece is a commander or carries one.
 *
 * @throws `invalid-argument` if `piece` is not a valid piece.
 */
export function haveCommander(piece: Piece): boolean {
  return flattenPiece(piece).some(({ type }) => type === COMMANDER)
}

/** A piece or stack in FEN letters, such as `t`, `+C` or `(NF+T)`. */
export function pieceToText(piece: Piece): string {
  const letters = flattenPiece(combinePieces([piece]) ?? piece).map(
    ({ type, color, heroic }) => (heroic ? '+' : '') + (color === RED ? type.toUpperCase() : type),
  )
  return letters.length > 1 ? `(${letters.join('')})` : letters[0]
}
