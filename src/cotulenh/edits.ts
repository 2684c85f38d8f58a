import { BOOLEAN, checked } from '../core/arguments'
import { fail } from '../core/errors'
import { show } from '../core/show'
import {
  checkOptions,
  optionFaults,
  PLACE_OPTIONS,
  RELOCATE_OPTIONS,
  STACK_OPTIONS,
} from './input/options'
import { pack } from './input/piece'
import {
  carrierOf,
  only,
  type PackedPiece,
  setOf,
  sideOf,
  typesOf,
  withHeroic,
} from './model/packed'
import { type Position, write } from './model/position'
import { Grid, indexOf } from './model/squares'
import { isStack } from './model/stacks'
import { checkPlacement, squaresFor } from './placement/check'
import { explain, invalidSquare } from './placement/refusals'
import { drop, dropGiven, frozenPiece, lift, placedOf, refusalOf, select } from './placement/steps'
import type {
  Piece,
  PieceSymbol,
  PlaceOptions,
  RelocateOptions,
  Square,
  StackOptions,
} from './types'
import type { CotulenhViolation, Placed } from './verdicts'
import { violationOf } from './words/violation'

/** Kept out of `put`, which must stay short enough for a JavaScript engine to inline. */
function failToCombine(violation: CotulenhViolation): never {
  const message = `Failed to combine pieces at ${violation.square}: ${violation.message}`
  return fail('illegal-stack', message, { ...violation, message })
}

export function put(
  position: Position,
  piece: Piece,
  square: Square,
  allowCombine: boolean,
): boolean {
  if (allowCombine !== false) checked('allowCombine', BOOLEAN, allowCombine)
  const packed = pack(piece)
  const index = indexOf(square)
  if (index === Grid.Nowhere) return false
  const result = checkPlacement(position, packed, index, allowCombine)
  if (typeof result === 'number') {
    write(position, index, result)
    return true
  }
  if (result === 'illegal-stack' && isStack(packed))
    failToCombine(explain(position, result, packed, index))
  return false
}

export function place(
  position: Position,
  piece: Piece,
  square: Square,
  options?: PlaceOptions,
): Placed {
  const [fault] = optionFaults(options, PLACE_OPTIONS)
  return fault ? refusalOf(fault) : dropGiven(position, piece, square, options?.combine)
}

export function legalSquares(position: Position, piece: Piece, options?: PlaceOptions): Square[] {
  checkOptions(options, PLACE_OPTIONS)
  return squaresFor(position, pack(piece), options?.combine)
}

/** Works on a copy of the position, since a refusal can come after the piece is lifted. */
export function relocate(
  draft: Position,
  from: Square,
  to: Square,
  options?: RelocateOptions,
): Placed {
  const [fault] = optionFaults(options, RELOCATE_OPTIONS)
  if (fault) return refusalOf(fault)
  if (indexOf(to) === Grid.Nowhere) return refusalOf(invalidSquare(to))
  const piece = select(draft, from, options?.type)
  if (typeof piece === 'object') return refusalOf(piece)
  if (from === to) return refusalOf(violationOf('already-there', { square: to }, { square: to }))
  const stranded = lift(draft, from, piece)
  return stranded ? refusalOf(stranded) : drop(draft, piece, to, options?.combine)
}

/** Works on a copy of the position, since it lifts the piece and does not put it back. */
export function legalTargets(draft: Position, from: Square, options?: RelocateOptions): Square[] {
  checkOptions(options, RELOCATE_OPTIONS)
  const piece = select(draft, from, options?.type)
  if (typeof piece === 'object' || lift(draft, from, piece)) return []
  return squaresFor(draft, piece, options?.combine).filter((square) => square !== from)
}

/** The members of a stack that a type or a piece selects, or 0 unless all of them are there. */
function membersNamed(stack: PackedPiece, which: PieceSymbol | Piece | undefined): PackedPiece {
  // A number is the index that `squares.map(board.get, board)` passes.
  if (which === undefined || which === null || typeof which === 'number') return stack
  if (typeof which === 'string') return only(stack, setOf(which))
  const wanted = pack(which)
  const members = only(stack, typesOf(wanted))
  const areAllThere = typesOf(members) === typesOf(wanted) && sideOf(members) === sideOf(wanted)
  return isStack(wanted) && areAllThere ? members : 0
}

export function get(
  position: Position,
  square: Square,
  which?: PieceSymbol | Piece,
): Piece | undefined {
  const stack = position.cells[indexOf(square)] ?? 0
  const members = membersNamed(stack, which)
  if (!members) return undefined
  return frozenPiece(carrierOf(members) === carrierOf(stack) ? stack : members)
}

export function remove(
  position: Position,
  square: Square,
  which?: PieceSymbol | Piece,
): Piece | undefined {
  const members = membersNamed(position.cells[indexOf(square)] ?? 0, which)
  return !members || lift(position, square, members) ? undefined : frozenPiece(members)
}

export function unstack(position: Position, square: Square, type: PieceSymbol): Placed {
  // A missing type is a mistake here, and must not select the whole stack.
  const piece = select(position, square, type ?? null)
  if (typeof piece === 'object') return refusalOf(piece)
  const stranded = lift(position, square, piece)
  return stranded ? refusalOf(stranded) : placedOf(piece)
}

export function setHeroic(
  position: Position,
  square: Square,
  heroic: boolean,
  options?: StackOptions,
): Placed {
  const [fault] = optionFaults(options, STACK_OPTIONS)
  if (fault) return refusalOf(fault)
  const piece = select(position, square, options?.type)
  if (typeof piece === 'object') return refusalOf(piece)
  if (!BOOLEAN.accepts(heroic)) {
    return refusalOf(violationOf('bad-heroic', { name: 'heroic', given: show(heroic) }, { square }))
  }
  // No placement rule depends on `heroic`, so there is nothing to check.
  const index = indexOf(square)
  const stack = withHeroic(position.cells[index], carrierOf(piece), heroic)
  write(position, index, stack)
  return placedOf(stack)
}
