import { DIRECTIONS, type Direction, type Move, type TileMap } from 'rulesmith/tilemap'

/** A loaded save may bring features and buildings of its own. */
export type AnyMap = TileMap<string, string, string>
/** The moves that this page makes. */
export type PageMove = Extract<
  Move,
  { type: 'expand' | 'endWave' | 'build' | 'demolish' | 'lay' | 'branch' }
>

/** A way in which the map can grow. Under chunks, `side` is where that path's road leaves its new chunk. */
export interface Opening {
  side: Direction
  pathId?: string | undefined
}

/** The player of this page may also lay roads, and choose which path grows. */
export const ANY_MOVE = { allow: 'all' } as const

// A link lists each move as a short code. Kinds and paths go by their place in the map's lists.
//   n          expands the north            g1n        the same, with path number 1 chosen
//   z          ends a wave that cannot grow a          ends a wave in the next way that is legal
//   b4_2_-1    builds kind 4 at (2, -1)     d2_-1      demolishes what stands there
//   l1NNE      lays these steps on path 1   f2_-1NNE   forks a new path from (2, -1)
const CODE = /g\d+[nesw]|b\d+_-?\d+_-?\d+|d-?\d+_-?\d+|l\d+[NESW]+|f-?\d+_-?\d+[NESW]+|./gsu

export function buildingKinds({ options }: AnyMap): string[] {
  return Object.keys(options.buildings).filter((kind) => options.buildings[kind])
}

export function openingsOf(map: AnyMap): Opening[] {
  return map
    .expansions()
    .flatMap(({ direction: side, pathId }) => (side === 'any' ? [] : { side, pathId }))
}

export function splitCodes(text: string): string[] {
  return text.match(CODE) ?? []
}

/** The waves that some moves end, as moves for another start. Their sides stay if all four are legal there. */
export function wavesOf(moves: string, hasAllSides: boolean): string {
  const waves = moves.replace(/[^neswza]/g, '')
  return waves.replace(hasAllSides ? /z/g : /./g, 'a')
}

/** The expansion of a side. The chosen path is the one whose chunk is revealed, or the one to grow. */
export function expansionOf(map: AnyMap, direction: Direction, pathId?: string): PageMove {
  const choice =
    map.options.growth === 'chunks' ? { pathId } : { grow: pathId ? [pathId] : undefined }
  return { type: 'expand', direction, ...choice }
}

/** A legal way to end the wave: with the sides and the paths in turn, or with the chosen path. */
export function nextWave(map: AnyMap, chosen?: string): PageMove {
  const legal = openingsOf(map)
  const turn = map.wave - 1
  const pathIds = [...new Set(legal.map(({ pathId }) => pathId))]
  const pathId = pathIds.includes(chosen) ? chosen : pathIds[turn % pathIds.length]
  const own = legal.filter((opening) => opening.pathId === pathId)
  const opening =
    own.find(({ side }) => side === DIRECTIONS[turn % DIRECTIONS.length]) ?? own[turn % own.length]
  return opening ? expansionOf(map, opening.side, pathId ?? chosen) : { type: 'endWave' }
}

export function encode(map: AnyMap, move: PageMove): string {
  const indexOf = (pathId: string): number => map.paths.findIndex(({ id }) => id === pathId)
  const spell = (steps: readonly Direction[]): string =>
    steps.map((step) => step.charAt(0).toUpperCase()).join('')
  switch (move.type) {
    case 'expand': {
      const chosen = move.pathId ?? move.grow?.[0]
      return (chosen ? `g${indexOf(chosen)}` : '') + move.direction.charAt(0)
    }
    case 'endWave':
      return 'z'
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
  if (code === 'z') return { type: 'endWave' }
  if (code === 'a') return nextWave(map)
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
  if (code.startsWith('g') && pathId && direction) return expansionOf(map, direction, pathId)
  if (code.startsWith('b') && kind) return { type: 'build', kind, x, y }
  if (code.startsWith('d')) return { type: 'demolish', x, y }
  if (code.startsWith('l') && pathId) return { type: 'lay', pathId, steps }
  return code.startsWith('f') ? { type: 'branch', x, y, steps } : undefined
}
