import type { PieceSymbol } from '../types'

/** The English name of each type of piece, in lower case, as messages use it. */
export const PIECE_NAMES: Readonly<Record<PieceSymbol, string>> = Object.freeze({
  c: 'commander',
  i: 'infantry',
  t: 'tank',
  m: 'militia',
  e: 'engineer',
  a: 'artillery',
  g: 'anti-air gun',
  s: 'missile',
  f: 'air force',
  n: 'navy',
  h: 'headquarters',
})
