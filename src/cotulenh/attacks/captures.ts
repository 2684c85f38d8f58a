// Follows the eight lines of each piece, and lists the enemies that it can capture on them.
import { defendersOf, levelsOf } from '../model/air-defense'
import {
  carrierOf,
  colorOf,
  isHeroic,
  type PackedPiece,
  Part,
  passengersOf,
  symbolOf,
  typesOf,
} from '../model/packed'
import { fileOf, Grid, indexAt, indexOf, NAMES, rankOf, type SquareIndex } from '../model/squares'
import { type Attack, type Color, opposite, type PieceSymbol } from '../types'
import { LONGEST_RANGE, RANGES, rangeOf } from './ranges'

type Cells = readonly PackedPiece[]

/** One piece, which may be a member of a stack. */
interface Attacker {
  from: SquareIndex
  type: PieceSymbol
  color: Color
  heroic: boolean
}

/** The step of a line, in files and in ranks. */
type Direction = readonly [file: number, rank: number]

// biome-ignore format: the layout shows the directions around a square
const DIRECTIONS: readonly Direction[] = [
  [-1,  1], [0,  1], [1,  1],
  [-1,  0],          [1,  0],
  [-1, -1], [0, -1], [1, -1],
]

function squareAlong(from: SquareIndex, step: Direction, distance: number): SquareIndex {
  return indexAt(fileOf(from) + step[0] * distance, rankOf(from) + step[1] * distance)
}

/**
 * The effect of air defence on a flight. An air force may enter the zone of one defender, but is
 * lost if it captures there. It cannot leave that zone or enter a second one. Its starting square
 * does not count.
 */
function flightOf(
  cells: Cells,
  { from, color }: Attacker,
  step: Direction,
  distance: number,
): 'safe' | 'suicide' | 'stopped' {
  const levels = levelsOf(cells, opposite(color))
  let first: SquareIndex | undefined
  for (let flown = 1; flown <= distance; flown++) {
    const defenders = defendersOf(levels, squareAlong(from, step, flown))
    first ??= defenders[0]
    if (defenders.length > 1 || defenders[0] !== first) return 'stopped'
  }
  return first === undefined ? 'safe' : 'suicide'
}

function addCaptures(found: Attack[], cells: Cells, attacker: Attacker, step: Direction): void {
  const { from, type, color, heroic } = attacker
  const isDiagonal = step[0] !== 0 && step[1] !== 0
  for (let distance = 1; distance <= LONGEST_RANGE; distance++) {
    const to = squareAlong(from, step, distance)
    if (to === Grid.Nowhere) return
    const target = cells[to]
    if (!target) continue
    const isEnemy = colorOf(target) !== color
    const [straight, diagonal] = rangeOf(attacker, symbolOf(target))
    if (isEnemy && distance <= (isDiagonal ? diagonal : straight)) {
      const flight = type === 'f' && !heroic ? flightOf(cells, attacker, step, distance) : 'safe'
      if (flight === 'stopped') return
      const attack = { from: NAMES[from], to: NAMES[to], type }
      found.push(flight === 'suicide' ? { ...attack, suicide: true } : attack)
    }
    if (!RANGES[type].overPieces) return
  }
}

/**
 * Every capture of a side, sorted by the attacker's square, the target's square, then stack order.
 */
export function capturesOf(cells: Cells, color: Color): Attack[] {
  const found: Attack[] = []
  cells.forEach((stack, from) => {
    if (!stack || colorOf(stack) !== color) return
    for (let rest = typesOf(stack); rest; rest = passengersOf(rest)) {
      const heroic = isHeroic(stack, carrierOf(rest))
      const attacker = { from, type: symbolOf(rest), color, heroic }
      for (const step of DIRECTIONS) addCaptures(found, cells, attacker, step)
    }
  })
  return found.sort(
    (one, other) => indexOf(one.from) - indexOf(other.from) || indexOf(one.to) - indexOf(other.to),
  )
}

/** The attacks on a side's commander, even a carried one. Empty if the side has no commander. */
export function checksOn(cells: Cells, color: Color): Attack[] {
  return capturesOf(cells, opposite(color)).filter(({ to }) => cells[indexOf(to)] & Part.Commander)
}
