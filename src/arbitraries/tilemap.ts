import * as fc from 'fast-check'
import {
  DIRECTIONS,
  type Direction,
  type Move,
  type Point,
  resolveTileMapOptions,
  TileMap,
  type TileMapOptions,
} from 'rulesmith/tilemap'
import { BOOLEAN, checked, failArgument } from '../core/arguments'
import { isRecord } from '../core/data'
import type { Label } from '../rng/types'
import { anySeed } from './seed'

/** The length of a full run with the default options, so that every phase is generated. */
const MAX_WAVES = 45
/** The maximum distance of a building from its portal, in tiles along each axis. */
const REACH = 2

/** What a player does in one wave: the edits, then the building, then the expansion to `side`. */
type Turn = [
  side: number,
  building: [kind: number, landmark: number, dx: number, dy: number] | null,
  edits?: Edit[],
  grown?: number | null | undefined,
]

function anyTurn(hasEdits: boolean): fc.Arbitrary<Turn> {
  const offset = fc.integer({ min: -REACH, max: REACH })
  const building = fc.option(fc.tuple(fc.nat(), fc.nat(), offset, offset), { freq: 2 })
  if (!hasEdits) return fc.tuple(fc.nat(3), building)
  const edits = fc.array(anyEdit(), { maxLength: 4 })
  return fc.tuple(fc.nat(3), building, edits, fc.option(fc.nat(), { freq: 2 }))
}

/** An edit as plain numbers. They select from what the map contains when the edit is played. */
type Edit = [kind: number, pick: number, detail: number, legs: [side: number, tiles: number][]]

function anyEdit(): fc.Arbitrary<Edit> {
  const leg = fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 4 }))
  // Without `noBias`, fast-check prefers small numbers, which select one corner of the map.
  return fc.tuple(
    fc.nat(4),
    fc.noBias(fc.nat()),
    fc.noBias(fc.nat()),
    fc.array(leg, { minLength: 1, maxLength: 3 }),
  )
}

function moveOf(map: TileMap<string, string, string>, [kind, pick, detail, legs]: Edit): Move {
  const path = map.paths[pick % map.paths.length]
  const steps = legs.flatMap(([side, tiles]) => new Array<Direction>(tiles).fill(DIRECTIONS[side]))
  const { minX, minY, width, height } = map.bounds
  const place = { x: minX + (pick % width), y: minY + (Math.floor(pick / width) % height) }
  const features = [false as const, ...Object.keys(map.options.features)]
  const grounds = ['terrain', 'blocked', ...Object.keys(map.options.grounds ?? {})]
  const elevation = (map.tileAt(place.x, place.y)?.elevation ?? 0) + (detail % 2 ? 1 : -1)
  const moves: Move[] = [
    { type: 'lay', pathId: path.id, steps },
    { type: 'branch', ...path.tiles[detail % path.length], steps },
    { type: 'setTile', ...place, ground: grounds[detail % grounds.length] },
    { type: 'setTile', ...place, elevation },
    { type: 'setTile', ...place, feature: features[detail % features.length] },
  ]
  return moves[kind]
}

/** Plays a turn, and returns the moves that the rules allowed. */
function play(
  map: TileMap<string, string, string>,
  [side, building, edits = [], grown = null]: Turn,
  landmarks: Map<string, Point>,
): Move[] {
  const moves: Move[] = []
  for (const edit of edits) {
    const move = moveOf(map, edit)
    if (map.apply(move, { allow: 'all' }).ok) moves.push(move)
  }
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
  const legal = map.expansions()
  if (legal.length === 0) {
    map.endWave()
    return [...moves, { type: 'endWave' }]
  }
  const chosen = legal[side % legal.length]
  // A move with a `pathId` already says which path grows.
  const grow =
    grown === null || chosen.pathId ? undefined : [map.paths[grown % map.paths.length].id]
  const move = { ...chosen, ...(grow && { grow }) }
  for (const tile of map.expand(move.direction, { grow, pathId: move.pathId }).added) {
    if (tile.feature) landmarks.set(tile.feature, tile)
  }
  return [...moves, move]
}

/**
 * Generates a `TileMap` that has been played for 0 to 45 waves. The player makes legal expansions,
 * and builds near portals and features. With `{ edits: true }` as the second argument, the player
 * also lays paths, adds branches, sets tiles and chooses which path grows. Shrinks towards a new
 * map.
 *
 * Each run of a property gets its own map, which it may change. A counterexample prints as its seed
 * and moves.
 *
 * @param options - The options of every generated map.
 * @param player - What the simulated player does.
 * @throws `invalid-options` or `limit-exceeded`, as `resolveTileMapOptions` does.
 * @throws `invalid-argument` if `player` is not an object, or if `edits` is not a boolean.
 *
 * @example
 * ```ts
 * import * as fc from 'fast-check'
 * import { anyTileMap } from 'rulesmith/arbitraries'
 *
 * await fc.assert(fc.property(anyTileMap(), (map) => map.portals.length === map.paths.length))
 * ```
 */
export function anyTileMap<
  F extends string = never,
  K extends string = never,
  G extends string = never,
>(
  options?: TileMapOptions<F, K, G>,
  player: {
    /** Whether the player also edits the map. Default: `false`. */
    readonly edits?: boolean | undefined
  } = {},
): fc.Arbitrary<TileMap<F, K, G>> {
  const resolved = resolveTileMapOptions(options)
  if (!isRecord(player as unknown)) failArgument('player', 'an object', player)
  const { edits = false } = player
  checked('player.edits', BOOLEAN, edits)
  const turns = fc.array(anyTurn(edits), { maxLength: MAX_WAVES, size: 'max' })
  return fc.tuple(anySeed(), turns).map(([seed, played]) => {
    const map = new TileMap(seed, resolved)
    const landmarks = new Map(
      map.tiles().flatMap((tile) => (tile.feature ? [[tile.feature, tile]] : [])),
    )
    const moves = played.flatMap((turn) => play(map, turn, landmarks))
    return forFastCheck(map, seed, moves) as TileMap<F, K, G>
  })
}

function forFastCheck(
  map: TileMap<string, string, string>,
  seed: Label,
  moves: readonly Move[],
): TileMap<string, string, string> {
  const original = map.clone()
  return Object.defineProperties(map, {
    [fc.toStringMethod]: { value: () => `TileMap ${JSON.stringify({ seed, moves })}` },
    [fc.cloneMethod]: { value: () => forFastCheck(original.clone(), seed, moves) },
  })
}
