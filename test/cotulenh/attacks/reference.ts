// A slow, plain account of captures: it asks of each piece and each enemy whether one takes the other.
import { ALL_SQUARES, FILES, fileOf, rankOf, unitsOf } from '../support'

const squaresOf = (board, color) => ALL_SQUARES.filter((at) => board.get(at)?.color === color)

export const other = (color) => (color === 'r' ? 'b' : 'r')

function defendersOver(board, square, color) {
  return squaresOf(board, color).filter((post) => {
    const { type, heroic } = board.get(post)
    const level = { g: 1, n: 1, s: 2 }[type] + (heroic ? 1 : 0)
    return Math.hypot(fileOf(post) - fileOf(square), rankOf(post) - rankOf(square)) <= level
  })
}

function rangeOf({ type, heroic }, target, isDiagonal) {
  const bonus = heroic ? 1 : 0
  if (type === 'c') return !isDiagonal || (heroic && target.type !== 'c') ? 1 : 0
  if (type === 'h') return bonus
  if (type === 's') return (isDiagonal ? 1 : 2) + bonus
  if (type === 'n') return (target.type === 'n' ? 4 : 3) + bonus
  if (isDiagonal && !heroic && 'iegt'.includes(type)) return 0
  return { i: 1, e: 1, g: 1, m: 1, t: 2, a: 3, f: 4 }[type] + bonus
}

function captureOf(board, unit, from, to) {
  const [dx, dy] = [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)]
  const distance = Math.max(Math.abs(dx), Math.abs(dy))
  if (dx && dy && Math.abs(dx) !== Math.abs(dy)) return []
  if (distance > rangeOf(unit, board.get(to), dx !== 0 && dy !== 0)) return []
  const line = Array.from(
    { length: distance },
    (_, i) =>
      FILES[fileOf(from) + Math.sign(dx) * (i + 1)] + (rankOf(from) + Math.sign(dy) * (i + 1)),
  )
  if (!'asnf'.includes(unit.type) && line.slice(0, -1).some((at) => board.get(at))) return []

  const capture = { from, to, type: unit.type }
  if (unit.type !== 'f' || unit.heroic) return [capture]
  const zones = line.map((square) => defendersOver(board, square, other(unit.color)))
  const met = new Set(zones.flat())
  if (met.size === 0) return [capture]
  // A zone is round, so a line that ends inside it has never left it.
  return met.size === 1 && zones.at(-1).length === 1 ? [{ ...capture, suicide: true }] : []
}

export function plainAttacks(board, color) {
  const targets = squaresOf(board, other(color))
  return squaresOf(board, color).flatMap((from) =>
    targets.flatMap((to) =>
      unitsOf(board.get(from)).flatMap((unit) => captureOf(board, unit, from, to)),
    ),
  )
}

export function plainChecks(board, color) {
  return plainAttacks(board, other(color)).filter(({ to }) =>
    unitsOf(board.get(to)).some(({ type }) => type === 'c'),
  )
}
