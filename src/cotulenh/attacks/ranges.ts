import type { PieceSymbol } from '../types'

/** How many squares away a piece captures along a file or a rank, and along a diagonal. */
export type Range = readonly [straight: number, diagonal: number]

interface Reach {
  plain: Range
  hero: Range
  /** Whether it captures over the pieces in between, of either side. */
  overPieces: boolean
}

const NONE: Range = [0, 0]
const straight = (squares: number): Range => [squares, 0]
const eightWays = (squares: number): Range => [squares, squares]

/** What each type can capture. `mayCapture` has the two exceptions, which depend on the target. */
// biome-ignore format: the columns make it a table
export const RANGES: Readonly<Record<PieceSymbol, Reach>> = {
  /* infantry     */ i: { plain: straight(1),  hero: eightWays(2), overPieces: false },
  /* engineer     */ e: { plain: straight(1),  hero: eightWays(2), overPieces: false },
  /* anti-air gun */ g: { plain: straight(1),  hero: eightWays(2), overPieces: false },
  /* militia      */ m: { plain: eightWays(1), hero: eightWays(2), overPieces: false },
  /* tank         */ t: { plain: straight(2),  hero: eightWays(3), overPieces: false },
  /* headquarters */ h: { plain: NONE,         hero: eightWays(1), overPieces: false },
  /* commander    */ c: { plain: straight(1),  hero: eightWays(1), overPieces: false },
  /* artillery    */ a: { plain: eightWays(3), hero: eightWays(4), overPieces: true },
  /* missile      */ s: { plain: [2, 1],       hero: [3, 2],       overPieces: true },
  /* navy         */ n: { plain: eightWays(4), hero: eightWays(5), overPieces: true },
  /* air force    */ f: { plain: eightWays(4), hero: eightWays(5), overPieces: true },
}

/** Whether a piece may capture a target that is in range. A stack's type is that of its carrier. */
export function mayCapture(
  type: PieceSymbol,
  target: PieceSymbol,
  isDiagonal: boolean,
  isAtFullRange: boolean,
): boolean {
  // Only a navy's torpedoes have its full range. Its guns reach one square less.
  if (type === 'n') return target === 'n' || !isAtFullRange
  return !(type === 'c' && target === 'c' && isDiagonal)
}
