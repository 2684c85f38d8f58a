import { DIRECTIONS, type Move, type TileMap } from 'rulesmith/tilemap'

/** A loaded save may bring features and buildings of its own. */
export type AnyMap = TileMap<string, string>

// In a link an expansion is its side's first letter, `b4_2_-1` builds the map's kind number 4 at
// (2, -1), and `d2_-1` demolishes what stands there.
const CODE = /b\d+_-?\d+_-?\d+|d-?\d+_-?\d+|./gsu

export function buildingKinds({ options }: AnyMap): string[] {
  return Object.keys(options.buildings).filter((kind) => options.buildings[kind])
}

export function splitCodes(text: string): string[] {
  return text.match(CODE) ?? []
}

export function encode(map: AnyMap, move: Move): string {
  if (move.type === 'expand') return move.direction.charAt(0)
  if (move.type === 'demolish') return `d${move.x}_${move.y}`
  return `b${buildingKinds(map).indexOf(move.kind)}_${move.x}_${move.y}`
}

export function decode(map: AnyMap, code: string): Move | undefined {
  const direction = DIRECTIONS.find((side) => side.charAt(0) === code)
  if (direction) return { type: 'expand', direction }
  const numbers = code.slice(1).split('_').map(Number)
  const [x, y] = numbers.slice(-2)
  if (x === undefined || y === undefined) return undefined
  if (code.startsWith('d')) return { type: 'demolish', x, y }
  const kind = buildingKinds(map)[numbers[0] ?? -1]
  return kind === undefined ? undefined : { type: 'build', kind, x, y }
}
