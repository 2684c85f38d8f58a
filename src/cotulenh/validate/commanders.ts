import { checksOn } from '../attacks/captures'
import type { Board } from '../board'
import { cellsOf } from '../input/board'
import { coordsOf } from '../model/squares'
import type { ReasonParams } from '../reasons'
import { haveCommander } from '../setup/pieces'
import { COLORS, type Color, type Placement, type Square } from '../types'
import type { CotulenhViolation } from '../verdicts'
import { startViolationOf } from '../words/violation'

/** The square of a side's commander, even a carried one. */
function commanderAmong(placements: readonly Placement[], color: Color): Square | undefined {
  return placements.find(({ piece }) => piece.color === color && haveCommander(piece))?.square
}

export function missingCommander(
  placements: readonly Placement[],
  color: Color,
): CotulenhViolation[] {
  return commanderAmong(placements, color)
    ? []
    : [startViolationOf('no-commander', { color }, { color })]
}

export function facingCommanders(placements: readonly Placement[]): CotulenhViolation[] {
  const [red, blue] = COLORS.map((color) => commanderAmong(placements, color))
  if (!red || !blue) return []
  const line = (['file', 'rank'] as const).find(
    (axis) => coordsOf(red)[axis] === coordsOf(blue)[axis],
  )
  if (!line) return []
  // Placements are in reading order, so the squares of one file or rank are sorted along it.
  const onLine = placements
    .map(({ square }) => square)
    .filter((square) => coordsOf(square)[line] === coordsOf(red)[line])
  if (Math.abs(onLine.indexOf(red) - onLine.indexOf(blue)) > 1) return []
  return [startViolationOf('facing-commanders', { red, blue }, { square: red })]
}

/** A side's commander with its first attacker, or nothing if it is not in check. */
export function firstCheckOn(board: Board, color: Color): ReasonParams['left-in-check'][] {
  return checksOn(cellsOf(board), color)
    .slice(0, 1)
    .map(({ from, to, type }) => ({ square: to, color, from, type }))
}
