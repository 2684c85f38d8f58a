import fc from 'fast-check'
import { anyBoard, anyPiece, anySquare } from 'rulesmith/arbitraries'
import { asPiece, piece, TYPES } from './support'

export const anyColor = () => fc.constantFrom('r', 'b')
export const anyCombine = () => fc.constantFrom(false, true, 'auto')

/** The types that stack and the commander come up most, since most rules are about them. */
export const anyType = () => fc.constantFrom(...TYPES, ...'nnffttcc')

/** One to four pieces, mostly of one colour, in any order: legal or not. */
export function anyHeap() {
  const unit = fc.tuple(anyType(), fc.boolean(), fc.nat(11))
  return fc
    .tuple(anyColor(), fc.array(unit, { minLength: 1, maxLength: 4 }))
    .map(([color, units]) =>
      asPiece(
        units.map(([type, heroic, roll]) => ({ type, color: roll === 5 ? 'b' : color, heroic })),
      ),
    )
}

export const anyPieceOrHeap = () => fc.oneof({ arbitrary: anyPiece(), weight: 3 }, anyHeap())

/** A few squares of each terrain come up most, so that edits meet each other. */
export function anyBusySquare() {
  return fc.oneof(
    { arbitrary: fc.constantFrom('a12', 'b3', 'c3', 'd6', 'f6', 'k1'), weight: 6 },
    anySquare(),
  )
}

/** A board that mostly has both commanders, carried or not, and often on one file. */
export function anyBoardWithCommanders() {
  return fc
    .tuple(anyBoard(), anySquare(), anySquare(), fc.boolean(), fc.constantFrom('C', '+C', 'FC'))
    .map(([given, red, blue, onOneFile, letters]) => {
      const board = given.clone()
      board.put(piece(letters), red)
      board.put(piece(letters.toLowerCase()), onOneFile ? red[0] + blue.slice(1) : blue)
      return board
    })
}
