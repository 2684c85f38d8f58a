import fc from 'fast-check'
import {
  DIRECTIONS,
  type Move,
  type Point,
  resolveTileMapOptions,
  TileMap,
  type TileMapOptions,
} from 'rulesmith/tilemap'
import type { Label } from '../rng/types'
import { anySeed } from './seed'

/** A whole run of the default tables, so that every phase comes up. */
const MOST_WAVES = 45
/** How far from a portal or a feature a player builds. */
const REACH = 2

/** What a player does in a wave: a side, and perhaps first a building near some landmark. */
type Turn = [
  side: number,
  building: [kind: number, landmark: number, dx: number, dy: number] | null,
]

function anyTurn(): fc.Arbitrary<Turn> {
  const offset = fc.integer({ min: -REACH, max: REACH })
  return fc.tuple(fc.nat(3), fc.option(fc.tuple(fc.nat(), fc.nat(), offset, offset), { freq: 2 }))
}

/** Plays a turn, and gives the moves that the rules allowed. */
function play(
  map: TileMap<string, string>,
  [side, building]: Turn,
  landmarks: Map<string, Point>,
): Move[] {
  const moves: Move[] = []
  if (building) {
    const [choice, pick, dx, dy] = building
    const kinds = Object.entries(map.options.buildings)
    const [kind, rule] = kinds[choice % kinds.length]
    const feature = rule ? landmarks.get(rule.needs ?? '') : undefined
    const portal = map.portals[pick % map.portals.length]
    const spots = feature
      ? [-1, 1].flatMap((step) => [
          { x: feature.x + step, y: feature.y },
          { x: feature.x, y: feature.y + step },
        ])
      : [{ x: portal.x + dx, y: portal.y + dy }]
    const spot = spots.find(({ x, y }) => map.build(kind, x, y).ok)
    if (spot) moves.push({ type: 'build', kind, ...spot })
  }
  const direction = DIRECTIONS[side]
  for (const tile of map.expand(direction).added)
    if (tile.feature) landmarks.set(tile.feature, tile)
  return [...moves, { type: 'expand', direction }]
}

/**
 * Any tile map after 0 to 45 waves of any sides, with buildings near its portals and features.
 * Shrinks towards a new map. Each run gets a map of its own, which it may change, and a
 * counterexample prints as its seed and moves.
 *
 * @throws `invalid-options`
 *
 * @example
 * ```ts
 * import fc from 'fast-check'
 * import { anyTileMap } from 'rulesmith/arbitraries'
 *
 * fc.assert(fc.property(anyTileMap(), (map) => map.portals.length === map.paths.length))
 * ```
 */
export function anyTileMap<F extends string = never, K extends string = never>(
  options?: TileMapOptions<F, K>,
): fc.Arbitrary<TileMap<F, K>> {
  const resolved = resolveTileMapOptions(options)
  const turns = fc.array(anyTurn(), { maxLength: MOST_WAVES, size: 'max' })
  return fc.tuple(anySeed(), turns).map(([seed, played]) => {
    const map = new TileMap(seed, resolved)
    const landmarks = new Map(
      map.tiles().flatMap((tile) => (tile.feature ? [[tile.feature, tile]] : [])),
    )
    const moves = played.flatMap((turn) => play(map, turn, landmarks))
    return forFastCheck(map, seed, moves) as TileMap<F, K>
  })
}

function forFastCheck(
  map: TileMap<string, string>,
  seed: Label,
  moves: readonly Move[],
): TileMap<string, string> {
  const original = map.clone()
  return Object.defineProperties(map, {
    [fc.toStringMethod]: { value: () => `TileMap ${JSON.stringify({ seed, moves })}` },
    [fc.cloneMethod]: { value: () => forFastCheck(original.clone(), seed, moves) },
  })
}
