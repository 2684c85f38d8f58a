// The three steps that every edit is made of: select a piece, lift it, and drop it.
import { deepFreeze } from '../../core/data'
import { show } from '../../core/show'
import { pack, pieceFault } from '../input/piece'
import { only, type PackedPiece, setOf, symbolOf, unpack, without } from '../model/packed'
import { type Position, write } from '../model/position'
import { Grid, indexOf } from '../model/squares'
import { suitsTerrain } from '../model/terrain'
import type { Combine, Piece, PieceSymbol, Square } from '../types'
import type { CotulenhViolation, Placed } from '../verdicts'
import { violationOf } from '../words/violation'
import { checkPlacement } from './check'
import { explain, invalidSquare } from './refusals'

export function frozenPiece(piece: PackedPiece): Piece {
  const frozen = unpack(piece)
  return frozen.carrying ? deepFreeze(frozen) : Object.freeze(frozen)
}

export function refusalOf(violation: CotulenhViolation): { ok: false } & CotulenhViolation {
  return { ok: false, ...violation }
}

export function placedOf(piece: PackedPiece, displaced = 0): Placed {
  return displaced
    ? { ok: true, piece: frozenPiece(piece), displaced: frozenPiece(displaced) }
    : { ok: true, piece: frozenPiece(piece) }
}

/** Returns the stack on a square, or only its piece of the given type, or a violation. */
export function select(
  position: Position,
  square: Square,
  type: PieceSymbol | null | undefined,
): PackedPiece | CotulenhViolation {
  const stack = position.cells[indexOf(square)]
  if (stack === undefined) return invalidSquare(square)
  if (type === undefined) return stack || violationOf('empty-square', { square }, { square })
  if (type === null || !setOf(type)) {
    return violationOf('not-a-type', { name: 'type', given: show(type) }, { square })
  }
  return only(stack, setOf(type)) || violationOf('no-such-piece', { square, type }, { square })
}

/**
 * Removes members of a stack from their square, or returns the violation that prevents it. The rest
 * of a legal stack is always legal too, so only the terrain can prevent it.
 */
export function lift(
  position: Position,
  square: Square,
  members: PackedPiece,
): CotulenhViolation | undefined {
  const index = indexOf(square)
  const rest = without(position.cells[index], members)
  if (rest && !suitsTerrain(rest, index, position.airForceOnWater)) {
    return violationOf('left-at-sea', { square, type: symbolOf(rest) }, { square })
  }
  write(position, index, rest)
  return undefined
}

/** Puts a piece down on a square, if the check allows it. */
export function drop(
  position: Position,
  piece: PackedPiece,
  square: Square,
  combine: Combine = false,
): Placed {
  const index = indexOf(square)
  const occupant = position.cells[index]
  const result = checkPlacement(position, piece, index, combine)
  if (typeof result === 'string') return refusalOf(explain(position, result, piece, index))
  write(position, index, result)
  return placedOf(result, result === piece ? occupant : 0)
}

/** Like `drop`, for a piece and a square from a caller, which have not been checked yet. */
export function dropGiven(
  position: Position,
  piece: Piece,
  square: Square,
  combine?: Combine,
): Placed {
  if (indexOf(square) === Grid.Nowhere) return refusalOf(invalidSquare(square))
  const packed = pack(piece)
  const fault = !packed && pieceFault(piece, square)
  return fault ? refusalOf(fault) : drop(position, packed, square, combine)
}
