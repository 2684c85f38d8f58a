import { checked, type Requirement } from '../../core/arguments'
import type { Coords, Square } from '../types'
import { Code } from './codes'

export enum Grid {
  Files = 11,
  Ranks = 12,
  Squares = Files * Ranks,
  RanksInAHalf = Ranks / 2,
  Nowhere = -1,
}

/** A square's index in `SQUARES`, from 0 for a12 to 131 for k1, or `Grid.Nowhere`. */
export type SquareIndex = number

export function fileOf(index: SquareIndex): number {
  return index % Grid.Files
}

export function rankOf(index: SquareIndex): number {
  return oppositeRank(Math.floor(index / Grid.Files))
}

/** Mirrors a rank that is counted from 0. This also converts between a rank and its row. */
export function oppositeRank(rank: number): number {
  return Grid.Ranks - 1 - rank
}

export function indexAt(file: number, rank: number): SquareIndex {
  return file >= 0 && file < Grid.Files && rank >= 0 && rank < Grid.Ranks
    ? oppositeRank(rank) * Grid.Files + file
    : Grid.Nowhere
}

/**
 * `SQUARES` for internal use. It is not frozen, because a frozen array is several times slower to
 * index.
 */
export const NAMES: readonly Square[] = Array.from(
  { length: Grid.Squares },
  (_, index) => (String.fromCharCode(Code.LetterA + fileOf(index)) + (rankOf(index) + 1)) as Square,
)

/**
 * All 132 squares in reading order, from `a12` to `k1`. Arrays of squares that the library returns
 * have this order.
 */
export const SQUARES: readonly Square[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ NAMES.slice(),
)

const INDEX_BY_NAME = new Map<unknown, SquareIndex>(NAMES.map((name, index) => [name, index]))

export function indexOf(square: unknown): SquareIndex {
  return INDEX_BY_NAME.get(square) ?? Grid.Nowhere
}

export const SQUARE: Requirement = { expected: 'a square from a1 to k12', accepts: isSquare }

export function requireIndex(square: unknown): SquareIndex {
  return indexOf(checked('square', SQUARE, square))
}

/** Mirrors a square: the file stays, and rank r becomes rank 13 - r. */
export function acrossTheRiver(square: Square): Square {
  const index = indexOf(square)
  return NAMES[indexAt(fileOf(index), oppositeRank(rankOf(index)))]
}

/** Splits an array with one entry per square into 12 ranks, rank 12 first. */
export function inRanks<T>(entries: readonly T[]): T[][] {
  return Array.from({ length: Grid.Ranks }, (_, row) =>
    entries.slice(row * Grid.Files, (row + 1) * Grid.Files),
  )
}

/** Returns whether a value is a square from `a1` to `k12`, in lower case. Use it on user input. */
export function isSquare(value: unknown): value is Square {
  return indexOf(value) !== Grid.Nowhere
}

/**
 * Returns the square at a file and rank, both counted from 0. Returns `undefined` if they are off
 * the board or are not whole numbers.
 */
export function squareAt(file: number, rank: number): Square | undefined {
  return Number.isInteger(file) && Number.isInteger(rank) ? SQUARES[indexAt(file, rank)] : undefined
}

/**
 * Returns the file and rank of a square, both counted from 0.
 *
 * @throws `invalid-argument` if `square` is not a square.
 */
export function coordsOf(square: Square): Coords {
  const index = requireIndex(square)
  return { file: fileOf(index), rank: rankOf(index) }
}
