import { join, type PackedPiece, Part, sideOf } from '../model/packed'
import { commanderIndex, type Position } from '../model/position'
import { Grid, NAMES, type SquareIndex } from '../model/squares'
import { isStack } from '../model/stacks'
import { squaresSuiting, suitsTerrain } from '../model/terrain'
import type { Combine, Square } from '../types'

export type PlacementRule = 'illegal-stack' | 'terrain' | 'commander-limit'

/**
 * The check that every edit uses. Returns what would be on the square after placing the piece, or
 * the first rule that forbids it. It builds no message, so a refusal is as fast as a success.
 */
export function checkPlacement(
  position: Position,
  piece: PackedPiece,
  index: SquareIndex,
  combine: Combine,
): PackedPiece | PlacementRule {
  if (!isStack(piece)) return 'illegal-stack'

  let result = piece
  if (combine !== false) {
    const stack = join(position.cells[index], piece)
    if (isStack(stack)) result = stack
    else if (combine === true) return 'illegal-stack'
  }

  if (!suitsTerrain(result, index, position.airForceOnWater)) return 'terrain'
  if (result & Part.Commander) {
    const commander = commanderIndex(position, sideOf(result))
    if (commander !== Grid.Nowhere && commander !== index) return 'commander-limit'
  }
  return result
}

/** Every square where `checkPlacement` accepts the piece. */
export function squaresFor(
  position: Position,
  piece: PackedPiece,
  combine: Combine = false,
): Square[] {
  const onlyTerrainDecides = !combine && !(piece & Part.Commander) && isStack(piece)
  if (onlyTerrainDecides) return squaresSuiting(piece, position.airForceOnWater)
  const squares: Square[] = []
  for (let index = 0; index < Grid.Squares; index++) {
    if (typeof checkPlacement(position, piece, index, combine) === 'number')
      squares.push(NAMES[index])
  }
  return squares
}
