import {
  type Attack,
  attackers,
  attacks,
  type Board,
  COLORS,
  type Color,
  type Square,
} from 'rulesmith/cotulenh'
import { nameOf, wording } from './words'

/** A capture that a side could make. */
export interface Threat extends Attack {
  color: Color
  isCheck: boolean
}

/** The captures that some sides could make, and every check, whichever side gives it. */
export function threatsOn(board: Board, sides: readonly Color[]): Threat[] {
  return COLORS.flatMap((color) => {
    const commander = board.commanderSquare(color === 'r' ? 'b' : 'r')
    const checks = commander ? attackers(board, commander, color) : []
    const shown = sides.includes(color) ? attacks(board, color) : checks
    return shown.map((attack) => ({ ...attack, color, isCheck: attack.to === commander }))
  })
}

/** For example "attacked by the tank on g10", or nothing for a square that is not attacked. */
export function describeThreats(threats: readonly Threat[], square: Square): string | undefined {
  const names = threats
    .filter(({ to }) => to === square)
    .map(({ type, from }) => wording.pieceOn(nameOf(type), from))
  return names.length > 0 ? wording.attackedBy(names) : undefined
}

/** A sentence for each commander that is in check. */
export function describeChecks(threats: readonly Threat[]): string {
  const squares = new Set(threats.filter(({ isCheck }) => isCheck).map(({ to }) => to))
  return [...squares]
    .map((square) => wording.check(square, describeThreats(threats, square) ?? ''))
    .join(' ')
}
