import { DIRECTIONS, type Direction, type Move, type TileMap } from 'rulesmith/tilemap'

/** A loaded save may bring features and buildings of its own. */
export type AnyMap = TileMap<string, string>
/** The moves that this page makes. */
export type PageMove = Extract<Move, { type: 'expand' | 'build' | 'demolish' | 'lay' | 'branch' }>

/** The player of this page may also lay roads, and choose which path grows. */
export const ANY_MOVE = { allow: 'all' } as const

// A link lists each move as a short code. Kinds and paths go by their place in the map's lists.
//   n          expands the north            g1n        the same, and only path number 1 grows
//   b4_2_-1    builds kind 4 at (2, -1)     d2_-1      demolishes what stands there
//   l1NNE      lays these steps on path 1   f2_-1NNE   forks a new path from (2, -1)
const CODE = /g\d+[nesw]|b\d+_-?\d+_-?\d+|d-?\d+_-?\d+|l\d+[NESW]+|f-?\d+_-?\d+[NESW]+|./gsu

export function buildingKinds({ options }: AnyMap): string[] {
  return Object.keys(options.buildings).filter((kind) => options.buildings[kind])
}

export function splitCodes(text: string): string[] {
  return text.match(CODE) ?? []
}

/** The sides that some moves expand, as moves that any map can play. */
export function sidesOf(moves: string): string {
  return moves.replace(/[^nesw]/g, '')
}

export function encode(map: AnyMap, move: PageMove): string {
  const indexOf = (pathId: string): number => map.paths.findIndex(({ id }) => id === pathId)
  const spell = (steps: readonly Direction[]): string =>
    steps.map((step) => step.charAt(0).toUpperCase()).join('')
  switch (move.type) {
    case 'expand':
      return (move.grow?.[0] ? `g${indexOf(move.grow[0])}` : '') + move.direction.charAt(0)
    case 'build':
      return `b${buildingKinds(map).indexOf(move.kind)}_${move.x}_${move.y}`
    case 'demolish':
      return `d${move.x}_${move.y}`
    case 'lay':
      return `l${indexOf(move.pathId)}${spell(move.steps)}`
    case 'branch':
      return `f${move.x}_${move.y}${spell(move.steps)}`
  }
}

export function decode(map: AnyMap, code: string): PageMove | undefined {
  const numbers = code.match(/-?\d+/g)?.map(Number) ?? []
  const steps = [...code.toLowerCase()].flatMap((letter) =>
    DIRECTIONS.filter((side) => side.startsWith(letter)),
  )
  const [direction] = steps
  if (numbers.length === 0) {
    return direction?.startsWith(code) ? { type: 'expand', direction } : undefined
  }
  const [index = 0] = numbers
  const [x = 0, y = 0] = numbers.slice(-2)
  const pathId = map.paths[index]?.id
  const kind = buildingKinds(map)[index]
  if (code.startsWith('g') && pathId && direction)
    return { type: 'expand', direction, grow: [pathId] }
  if (code.startsWith('b') && kind) return { type: 'build', kind, x, y }
  if (code.startsWith('d')) return { type: 'demolish', x, y }
  if (code.startsWith('l') && pathId) return { type: 'lay', pathId, steps }
  return code.startsWith('f') ? { type: 'branch', x, y, steps } : undefined
}
