// A road that is being planned: the tile from which it sets out, and then each of its steps.
import type { Direction, Point, Tile } from 'rulesmith/tilemap'
import { ANY_MOVE, type AnyMap, type PageMove } from './moves'

export type Plan = readonly Point[]

const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y

/** Whether the map allows one more path now. If so, a branch of one step is refused only as too short. */
export function mayFork(map: AnyMap): boolean {
  const verdict = map.check({ type: 'branch', ...map.base, steps: ['north'] }, ANY_MOVE)
  return verdict.ok || verdict.rule === 'path-chain'
}

/** Whether a tile next to a place is neither road nor base. */
export function hasFreeNeighbour(map: AnyMap, { x, y }: Point): boolean {
  const neighbours = [-1, 1].flatMap((step) => [map.tileAt(x + step, y), map.tileAt(x, y + step)])
  return neighbours.some((tile) => tile?.type === 'terrain' || tile?.type === 'blocked')
}

export function canStartAt(map: AnyMap, tile: Tile<string>): boolean {
  if (map.portals.some((portal) => isSame(portal, tile))) return true
  return (tile.type === 'path' || tile.type === 'base') && mayFork(map)
}

/** From a portal a plan lengthens that path, and from any other tile of a road it forks. */
export function moveOf(map: AnyMap, [start = map.base, ...tiles]: Plan): PageMove {
  const steps = tiles.map((tile, i): Direction => {
    const from = tiles[i - 1] ?? start
    if (tile.x === from.x) return tile.y < from.y ? 'north' : 'south'
    return tile.x < from.x ? 'west' : 'east'
  })
  const portal = map.portals.find((portal) => isSame(portal, start))
  return portal
    ? { type: 'lay', pathId: portal.pathId, steps }
    : { type: 'branch', x: start.x, y: start.y, steps }
}

/** The tiles after `from` on a straight line to `to`. */
function lineBetween(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  return Array.from({ length: Math.abs(dx + dy) }, (_, i) => ({
    x: from.x + Math.sign(dx) * (i + 1),
    y: from.y + Math.sign(dy) * (i + 1),
  }))
}

/**
 * The plan once a tile is picked. One that it has takes it back to there, and its last tile is
 * dropped. Any other is joined round one corner, by the way that the map allows if there is one.
 */
export function planThrough(map: AnyMap, plan: Plan, { x, y }: Point): Plan {
  const to = { x, y }
  const end = plan.at(-1)
  if (!end) return [to]
  const index = plan.findIndex((tile) => isSame(tile, to))
  if (index >= 0) return plan.slice(0, Math.min(index + 1, plan.length - 1))
  const round = (corner: Point): Plan => [
    ...plan,
    ...lineBetween(end, corner),
    ...lineBetween(corner, to),
  ]
  const [across, down] = [round({ x, y: end.y }), round({ x: end.x, y })]
  return [across, down].find((way) => map.check(moveOf(map, way), ANY_MOVE).ok) ?? across
}
