import { show } from '../../core/show'
import { join, type PackedPiece, packOne } from '../model/packed'
import type { Piece, Square } from '../types'
import type { CotulenhViolation } from '../verdicts'
import { violationOf } from '../words/violation'
import { COLOR, TYPE } from './requirements'

/** Stops the loop for a piece that carries itself. No FEN is long enough to have more parts. */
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

/** Returns a piece and all that it carries at any depth, or the violation if one is not valid. */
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

/** Returns the violation, with `square`, if the value is not a valid piece. */
export function pieceFault(piece: Piece, square: Square): CotulenhViolation | undefined {
  const parts = partsOf(piece)
  return Array.isArray(parts) ? undefined : { ...parts, square }
}

function packStack(piece: Piece): PackedPiece {
  const parts = partsOf(piece)
  return Array.isArray(parts) ? parts.map(packOne).reduce(join) : 0
}

/** Packs any value. Returns 0 if it is not a valid piece. */
export function pack(piece: Piece): PackedPiece {
  return piece && piece.carrying === undefined ? packOne(piece) : packStack(piece)
}
