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

/** The capture range of each type. */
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
  /* navy         */ n: { plain: eightWays(3), hero: eightWays(4), overPieces: true },
  /* air force    */ f: { plain: eightWays(4), hero: eightWays(5), overPieces: true },
}

/** The two types whose range is different against a piece of their own type. */
// biome-ignore format: the columns make it a table
const AGAINST_OWN_TYPE: Partial<Record<PieceSymbol, Omit<Reach, 'overPieces'>>> = {
  /* commander    */ c: { plain: straight(1),  hero: straight(1) },
  /* navy         */ n: { plain: eightWays(4), hero: eightWays(5) },
}

export const LONGEST_RANGE = 5

/** A piece's range against a target. A stack's type as a target is that of its carrier. */
export function rangeOf(
  { type, heroic }: { type: PieceSymbol; heroic: boolean },
  target: PieceSymbol,
): Range {
  const { plain, hero } = (type === target && AGAINST_OWN_TYPE[type]) || RANGES[type]
  return heroic ? hero : plain
}
