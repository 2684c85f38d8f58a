import { show } from '../../core/show'
import { join, type PackedPiece, packOne } from '../model/packed'
import type { Piece, Square } from '../types'
import type { CotulenhViolation } from '../verdicts'
import { violationOf } from '../words/violation'
import { COLOR, TYPE } from './requirements'

/** Ends the walk through a piece that carries itself. No FEN is long enough to hold more. */
const MAX_PARTS = 4096

/** What is wrong with a piece that `packOne` refuses. */
function fieldFault(name: string, { type, color, heroic }: Piece): CotulenhViolation {
  if (!TYPE.accepts(type)) {
    return violationOf('not-a-type', { name: `${name}.type`, given: show(type) })
  }
  if (!COLOR.accepts(color)) {
    return violationOf('not-a-color', { name: `${name}.color`, given: show(color) })
  }
  return violationOf('bad-heroic', { name: `${name}.heroic`, given: show(heroic) })
}

/** A caller's piece and all that it carries at any depth, or why it is not a piece. */
export function partsOf(piece: Piece): Piece[] | CotulenhViolation {
  const parts = [piece]
  let name = 'piece'
  for (const part of parts) {
    if (typeof part !== 'object' || !part) {
      return violationOf('not-a-piece', { name, given: show(part) })
    }
    if (!packOne(part)) return fieldFault(name, part)
    const { carrying = [] } = part
    if (!Array.isArray(carrying)) {
      return violationOf('bad-carrying', { name: `${name}.carrying`, given: show(carrying) })
    }
    if (parts.length + carrying.length > MAX_PARTS) {
      return violationOf('too-many-parts', { limit: MAX_PARTS })
    }
    parts.push(...carrying)
    name = 'carried piece'
  }
  return parts
}

/** Why a caller's value for a square is not a piece, if it is not. */
export function pieceFault(piece: Piece, square: Square): CotulenhViolation | undefined {
  const parts = partsOf(piece)
  return Array.isArray(parts) ? undefined : { ...parts, square }
}

function packStack(piece: Piece): PackedPiece {
  const parts = partsOf(piece)
  return Array.isArray(parts) ? parts.map(packOne).reduce(join) : 0
}

/** Takes any value, and gives none for what is not a piece. */
export function pack(piece: Piece): PackedPiece {
  return piece && piece.carrying === undefined ? packOne(piece) : packStack(piece)
}
