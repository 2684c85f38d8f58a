import {
  DIRECTIONS,
  type Expansion,
  type Point,
  type Tile,
  type Viewport,
  visibleTiles,
} from 'rulesmith/tilemap'
import { drawGround, drawProps, tintTile } from './ground'
import type { AnyMap } from './moves'
import type { Pen } from './pen'
import { project, VIEW } from './projection'
import { drawStrip } from './sides'
import { drawSprite } from './sprites'

/** The height of the tallest sprite. */
const MARGIN = 80

const keyOf = ({ x, y }: Point): string => `${x} ${y}`

/**
 * Draws all that stands still: the map, with a preview laid over it or the spots for a building.
 * Tells how many tiles that took.
 */
export function drawLand(
  pen: Pen,
  map: AnyMap,
  viewport: Viewport,
  preview: Expansion<string> | undefined,
  building: string | undefined,
): number {
  for (const side of DIRECTIONS) if (side !== preview?.direction) drawStrip(pen, map.bounds, side)

  const coming = [...(preview?.added ?? []), ...(preview?.changed ?? [])]
  const previewed = new Set(coming.map(keyOf))
  const tiles = visibleTiles(map, { ...viewport, margin: MARGIN }, VIEW)
    .filter((tile) => !preview || !previewed.has(keyOf(tile)))
    .concat(coming.filter((tile) => isNear(tile, viewport)))
    .sort((a, b) => a.x + a.y - b.x - b.y)
  const ends = new Map([...map.paths, ...(preview?.paths ?? [])].map(({ id, end }) => [id, end]))
  const portals = new Set([...ends.values()].map(keyOf))

  for (const tile of tiles) {
    const { x, y, type } = tile
    const key = keyOf(tile)
    drawGround(pen, map, tile)
    if (previewed.has(key) && type === 'path') tintTile(pen, '#ffb020', 0.9)
    else if (!map.tileAt(x, y)) tintTile(pen, '#cfe6ff66', 0.9)
    else if (building && type === 'terrain' && map.checkBuild(building, x, y).ok) {
      tintTile(pen, '#ffffff55', 0.7)
    }
    drawProps(pen, tile)
    if (portals.has(key)) drawSprite(pen, 'portal')
  }
  return tiles.length
}

function isNear(tile: Tile<string>, { x, y, width, height }: Viewport): boolean {
  const top = project(tile.x, tile.y, tile.elevation)
  const isAcross = top.x > x - MARGIN && top.x < x + width + MARGIN
  return isAcross && top.y > y - MARGIN && top.y < y + height + MARGIN
}
