import { deepFreeze } from '../../core/data'
import type { PieceSymbol } from '../types'
import { join, type PackedPiece, Part, STACK_ORDER, setOf, typesOf } from './packed'

/**
 * The 23 sets of types that may share a square, each with its carrier first. The pieces of a stack
 * must have the same colour. These are the stacks of `@cotulenh/core`. Printed rule books differ.
 *
 * | carrier | stacks |
 * | --- | --- |
 * | navy | `NF` `NT` `NC` `NI` `NM` `NFT` `NFC` `NFI` `NFM` |
 * | air force | `FT` `FC` `FI` `FM` `FTC` `FTI` `FTM` |
 * | tank | `TC` `TI` `TM` |
 * | engineer | `EA` `EG` `ES` |
 * | headquarters | `HC` |
 */
export const STACKS: readonly (readonly PieceSymbol[])[] = deepFreeze(
  'nf nt nc ni nm nft nfc nfi nfm ft fc fi fm ftc fti ftm tc ti tm ea eg es hc'
    .split(' ')
    .map((letters) => [...letters] as PieceSymbol[]),
)

/** 1 for each `TypeSet` that is a stack. */
const MAY_SHARE_A_SQUARE = tabulateStacks()

function tabulateStacks(): Uint8Array {
  const table = new Uint8Array(1 << STACK_ORDER.length)
  for (const types of STACKS) table[types.map(setOf).reduce(join)] = 1
  return table
}

/** Whether this is a single piece or one of the stacks. */
export function isStack(piece: PackedPiece): boolean {
  if (piece & (Part.BothColors | Part.ATypeTwice)) return false
  const types = typesOf(piece)
  const withoutLowestBit = types & (types - 1)
  return withoutLowestBit ? MAY_SHARE_A_SQUARE[types] === 1 : types !== 0
}
