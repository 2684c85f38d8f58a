import { Board } from 'rulesmith/cotulenh'
import { expect } from 'vitest'

// The tests' own account of the game. None of it comes from the engine's tables.

export const FILES = 'abcdefghijk'
export const TYPES = [...'citmeagsfnh']
export const ALL_SQUARES = Array.from({ length: 12 }, (_, row) =>
  [...FILES].map((file) => `${file}${12 - row}`),
).flat()

const TROOPS = ['c', 'i', 'm']
export const LEGAL_STACKS = [
  ...['n', 'f', 't', 'nf', 'ft'].flatMap((carriers) => TROOPS.map((troop) => carriers + troop)),
  ...['nf', 'nt', 'nft', 'ft', 'ea', 'eg', 'es', 'hc'],
]

export const fileOf = (square) => FILES.indexOf(square[0])
export const rankOf = (square) => Number(square.slice(1))

export function groundOf(square) {
  if (/^[ab]/.test(square)) return 'water'
  return /^(c\d+|[de][67])$/.test(square) ? 'mixed' : 'land'
}

export function mayBePlaced(type, square, airForceOnWater = true) {
  if (type === 'f' && airForceOnWater) return true
  return groundOf(square) !== (type === 'n' ? 'land' : 'water')
}

/** A piece and its passengers as a flat list. */
export function unitsOf(piece) {
  if (!piece) return []
  const { type, color, heroic = false, carrying = [] } = piece
  return [{ type, color, heroic }, ...carrying.flatMap(unitsOf)]
}

export function asPiece([carrier, ...carrying]) {
  return carrying.length > 0 ? { ...carrier, carrying } : carrier
}

const sorted = (letters) => [...letters].sort().join('')

/** The units in the order of their stack, or `undefined` if they form none. */
export function stacked(units) {
  if (units.some(({ color }) => color !== units[0].color)) return undefined
  const letters = sorted(units.map(({ type }) => type))
  const order = [...TYPES, ...LEGAL_STACKS].find((stack) => sorted(stack) === letters)
  return order && [...order].map((letter) => units.find(({ type }) => type === letter))
}

/** A piece from FEN letters without parentheses, the first carrying the rest: `N+T`. */
export function piece(letters) {
  const units = letters.match(/\+?\w/g).map((unit) => ({
    type: unit.at(-1).toLowerCase(),
    color: /[A-Z]/.test(unit) ? 'r' : 'b',
    heroic: unit[0] === '+',
  }))
  return asPiece(units)
}

export function lettersOf(units) {
  return units
    .map(
      ({ type, color, heroic }) =>
        (heroic ? '+' : '') + (color === 'r' ? type.toUpperCase() : type),
    )
    .join('')
}

/** A FEN from letters by square, legal or not: `{ a1: 'NT' }`. */
export function fenOf(letters, fields = 'r - - 0 1') {
  const written = ALL_SQUARES.map((square) => {
    const text = letters[square] ?? '_'
    return (
      (square[0] === 'a' ? '/' : '') + (text.replaceAll('+', '').length > 1 ? `(${text})` : text)
    )
  })
  return `${written
    .join('')
    .slice(1)
    .replace(/_+/g, (gap) => gap.length)} ${fields}`
}

export function boardOf(letters, options = undefined) {
  return Board.fromFen(fenOf(letters), options)
}

/** Every unit on a board with its square. */
export function unitsOn(board) {
  return ALL_SQUARES.flatMap((square) =>
    unitsOf(board.get(square)).map((unit) => ({ ...unit, square })),
  )
}

/** Matches the `reason` and `params` of any violation. */
export const ANY_CAUSE = { reason: expect.any(String), params: expect.any(Object) }

export function commandersFace(board) {
  const [one, other] = unitsOn(board)
    .filter(({ type }) => type === 'c')
    .map(({ square }) => square)
  if (!other || (fileOf(one) !== fileOf(other) && rankOf(one) !== rankOf(other))) return false
  const within = (axis, square) => (axis(square) - axis(one)) * (axis(square) - axis(other)) <= 0
  return (
    ALL_SQUARES.filter(
      (square) => within(fileOf, square) && within(rankOf, square) && board.get(square),
    ).length === 2
  )
}

export const armySize = (type) => ('cms'.includes(type) ? 1 : 2)
export const count = (units, color, type) =>
  units.filter((unit) => unit.color === color && unit.type === type).length
export const isHome = (square, color) => rankOf(square) <= 6 === (color === 'r')
export const listed = (items, ...keys) =>
  items.map((item) => keys.map((key) => item[key]).join()).sort()
