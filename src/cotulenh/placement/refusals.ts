import { show } from '../../core/show'
import { colorOf, join, membersOf, type PackedPiece, Part, sideOf, symbolOf } from '../model/packed'
import { commanderIndex, type Position } from '../model/position'
import { NAMES, type SquareIndex } from '../model/squares'
import { isStack } from '../model/stacks'
import type { Square } from '../types'
import type { CotulenhViolation } from '../verdicts'
import { violationOf } from '../words/violation'
import type { PlacementRule } from './check'

export function invalidSquare(square: unknown): CotulenhViolation {
  return violationOf('not-a-square', { given: show(square) })
}

function illegalStack(stack: PackedPiece, square: Square): CotulenhViolation {
  if (stack & Part.BothColors) return violationOf('mixed-colors', { square }, { square })
  if (stack & Part.ATypeTwice) return violationOf('type-twice', { square }, { square })
  const types = membersOf(stack).map(({ type }) => type)
  return violationOf('no-such-stack', { square, types }, { square })
}

/** Builds the violation for a rule that `checkPlacement` returned. */
export function explain(
  position: Position,
  rule: PlacementRule,
  piece: PackedPiece,
  index: SquareIndex,
): CotulenhViolation {
  const square = NAMES[index]
  switch (rule) {
    case 'illegal-stack':
      return illegalStack(isStack(piece) ? join(position.cells[index], piece) : piece, square)
    case 'terrain': {
      const reason = piece & Part.Navy ? 'needs-water' : 'needs-land'
      return violationOf(reason, { square, type: symbolOf(piece) }, { square })
    }
    case 'commander-limit': {
      const color = colorOf(piece)
      const first = NAMES[commanderIndex(position, sideOf(piece))]
      return violationOf('second-commander', { square, color, first }, { square, color })
    }
  }
}
