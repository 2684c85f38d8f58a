import { deepFreeze } from '../../core/data'
import type { AirDefense, Color, PieceSymbol, Square } from '../types'
import { carrierOf, colorOf, isHeroic, type PackedPiece, symbolOf } from './packed'
import { fileOf, NAMES, rankOf, type SquareIndex } from './squares'

const LEVELS: Partial<Record<PieceSymbol, number>> = { g: 1, n: 1, s: 2 }

/** A side's air defence, and the defender levels that it was computed from. */
export interface Coverage {
  defense: AirDefense
  levels: readonly number[]
}

/** The air defence range of a piece, or 0 if it does not defend this side. A hero adds 1. */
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
 * Returns `last` if the defenders have not changed, and otherwise computes the coverage again. It
 * reads the defenders from the cells on every call, so the cache cannot go stale.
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
