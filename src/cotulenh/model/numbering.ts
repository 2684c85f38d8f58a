// The numbers that `@cotulenh/core` gives to squares, and the tables that its move generator reads.
import { failArgument } from '../../core/arguments'
import type { PieceSymbol, Square } from '../types'
import { setOf } from './packed'
import {
  fileOf,
  Grid,
  indexAt,
  indexOf,
  oppositeRank,
  rankOf,
  SQUARES,
  type SquareIndex,
} from './squares'
import { suitsTerrain } from './terrain'

/** The numbers fill a grid of this width and height, with the board in its top left corner. */
const SIDE = 16

function numberOf(index: SquareIndex): number {
  return oppositeRank(rankOf(index)) * SIDE + fileOf(index)
}

function indexOfNumber(number: number): SquareIndex {
  return Number.isInteger(number)
    ? indexAt(number % SIDE, oppositeRank(Math.floor(number / SIDE)))
    : Grid.Nowhere
}

/**
 * The number of each square in `@cotulenh/core`: `(12 - rank) * 16 + file`, with the rank counted
 * from 1 and the file from 0. `a12` is 0. {@link algebraic} converts a number back.
 */
export const SQUARE_MAP: Readonly<Record<Square, number>> = Object.freeze(
  Object.fromEntries(SQUARES.map((square, index) => [square, numberOf(index)])),
) as Record<Square, number>

/**
 * Returns the square that has this number in {@link SQUARE_MAP}.
 *
 * @throws `invalid-argument` if no square has this number.
 */
export function algebraic(number: number): Square {
  return SQUARES[indexOfNumber(number)] ?? failArgument('number', 'a value of SQUARE_MAP', number)
}

/**
 * Returns whether a piece may end a move or a deployment on a square. Give the square's name or its
 * number in {@link SQUARE_MAP}. For a stack, give the carrier's type. An invalid square or type
 * returns `false`.
 *
 * A navy may stay on water and mixed squares, and every other piece on land and mixed squares. This
 * is stricter than placing: an air force may be placed on water, but may not stay there.
 *
 * @example
 * ```ts
 * import { AIR_FORCE, canStayOnSquare, NAVY } from 'rulesmith/cotulenh'
 *
 * console.log(canStayOnSquare('b4', NAVY), canStayOnSquare('b4', AIR_FORCE)) // true false
 * ```
 */
export function canStayOnSquare(square: Square | number, type: PieceSymbol): boolean {
  const index = typeof square === 'number' ? indexOfNumber(square) : indexOf(square)
  return index !== Grid.Nowhere && setOf(type) !== 0 && suitsTerrain(setOf(type), index, false)
}

function maskFor(type: PieceSymbol): readonly number[] {
  return Object.freeze(
    Array.from({ length: SIDE * SIDE }, (_, number) => +canStayOnSquare(number, type)),
  )
}

/**
 * {@link canStayOnSquare} for a navy, as a lookup table for move generators. It has 256 entries,
 * indexed by {@link SQUARE_MAP}. The 40 water and mixed squares are 1, and the rest are 0.
 */
export const NAVY_MASK: readonly number[] = maskFor('n')

/**
 * {@link canStayOnSquare} for every piece except a navy, as a lookup table for move generators. It
 * has 256 entries, indexed by {@link SQUARE_MAP}. The 108 land and mixed squares are 1, and the
 * rest are 0.
 */
export const LAND_MASK: readonly number[] = maskFor('i')
