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

/** A square's place in `SQUARES`, from 0 for a12 to 131 for k1, or `Grid.Nowhere`. */
export type SquareIndex = number

export function fileOf(index: SquareIndex): number {
  return index % Grid.Files
}

export function rankOf(index: SquareIndex): number {
  return oppositeRank(Math.floor(index / Grid.Files))
}

/** The same rank as seen from the other side, both counted from 0. It is also the rank's row. */
export function oppositeRank(rank: number): number {
  return Grid.Ranks - 1 - rank
}

export function indexAt(file: number, rank: number): SquareIndex {
  return file >= 0 && file < Grid.Files && rank >= 0 && rank < Grid.Ranks
    ? oppositeRank(rank) * Grid.Files + file
    : Grid.Nowhere
}

/** `SQUARES` for the engine's own use: a frozen array is several times slower to index. */
export const NAMES: readonly Square[] = Array.from(
  { length: Grid.Squares },
  (_, index) => (String.fromCharCode(Code.LetterA + fileOf(index)) + (rankOf(index) + 1)) as Square,
)

/** The 132 squares in reading order, a12 to k1. Every list of squares runs in this order. */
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

/** The square on the same file, as far from the river on its other side. */
export function acrossTheRiver(square: Square): Square {
  const index = indexOf(square)
  return NAMES[indexAt(fileOf(index), oppositeRank(rankOf(index)))]
}

/** Cuts a list with an entry for each square into its 12 ranks, rank 12 first. */
export function inRanks<T>(entries: readonly T[]): T[][] {
  return Array.from({ length: Grid.Ranks }, (_, row) =>
    entries.slice(row * Grid.Files, (row + 1) * Grid.Files),
  )
}

/** Whether a value names a square, `a1` to `k12`, in lower case. */
export function isSquare(value: unknown): value is Square {
  return indexOf(value) !== Grid.Nowhere
}

/** The square at a file and a rank, both counted from 0, or `undefined` off the board. */
export function squareAt(file: number, rank: number): Square | undefined {
  return Number.isInteger(file) && Number.isInteger(rank) ? SQUARES[indexAt(file, rank)] : undefined
}

/**
 * The file and rank of a square, both counted from 0.
 * @throws `invalid-argument` for anything but a square.
 */
export function coordsOf(square: Square): Coords {
  const index = requireIndex(square)
  return { file: fileOf(index), rank: rankOf(index) }
}
