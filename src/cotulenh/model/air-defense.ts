import { deepFreeze } from '../../core/data'
import type { AirDefense, Color, PieceSymbol, Square } from '../types'
import { carrierOf, colorOf, isHeroic, type PackedPiece, symbolOf } from './packed'
import { fileOf, NAMES, rankOf, type SquareIndex } from './squares'

const LEVELS: Partial<Record<PieceSymbol, number>> = { g: 1, n: 1, s: 2 }

/** A side's air defence, with the level on each square that it was worked out from. */
export interface Coverage {
  defense: AirDefense
  levels: readonly number[]
}

/** How far a piece defends for a side: 0 if it does not. A hero reaches one square farther. */
function levelOf(piece: PackedPiece, color: Color): number {
  if (!piece || colorOf(piece) !== color) return 0
  const level = LEVELS[symbolOf(piece)] ?? 0
  return level > 0 && isHeroic(piece, carrierOf(piece)) ? level + 1 : level
}

/** The level of a side's defender on each square, and 0 where it has none. */
export function levelsOf(cells: readonly PackedPiece[], color: Color): number[] {
  return cells.map((piece) => levelOf(piece, color))
}

/** The squares of the defenders that cover a target. */
export function defendersOf(levels: readonly number[], target: SquareIndex): SquareIndex[] {
  const defenders: SquareIndex[] = []
  levels.forEach((level, index) => {
    if (level === 0) return
    const dx = fileOf(target) - fileOf(index)
    const dy = rankOf(target) - rankOf(index)
    if (dx * dx + dy * dy <= level * level) defenders.push(index)
  })
  return defenders
}

/**
 * Reads the defenders from the cells each time, so that it cannot go stale, and gives back `last`
 * if they are the ones that it was made for.
 */
export function coverageOf(cells: readonly PackedPiece[], color: Color, last?: Coverage): Coverage {
  const levels = levelsOf(cells, color)
  if (last?.levels.every((level, index) => level === levels[index])) return last

  const defense: Partial<Record<Square, Square[]>> = {}
  NAMES.forEach((square, target) => {
    const covering = defendersOf(levels, target)
    if (covering.length > 0) defense[square] = covering.map((index) => NAMES[index])
  })
  return { defense: deepFreeze(defense), levels }
}
