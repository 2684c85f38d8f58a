import { fromIsometric, type Pixel, type Point, type Tile, visibleTiles } from 'rulesmith/tilemap'
import type { AnyMap, Opening } from '../moves'
import type { Camera } from './camera'
import { drawCover, drawGround, outlineTile, tintTile } from './ground'
import type { Pen } from './pen'
import { keyOfPoint, project, VIEW } from './projection'
import { drawSprite, SPRITE_REACH, spriteCovers } from './sprites'

/** The map as a move would leave it, and the opening that the move fills, if it expands. */
export interface Preview {
  map: AnyMap
  opening: Opening | undefined
}

/** What is lit on the land. */
export interface Marks {
  /** The kind of building whose spots are shown. */
  building: string | undefined
  /** The path that is chosen to grow. */
  growing: string | undefined
  /** A road that is being planned, and the tile at which it breaks a rule. */
  plan: readonly Point[]
  faulty: Point | undefined
}

/** The disc with its path's number that floats over a portal, in front of all else. */
const BADGE = { lift: 68, radius: 19, leastOnScreen: 7.5 }

/** A badge stops shrinking with the map while its number can still be read. */
const badgeRadius = (zoom: number): number => Math.max(BADGE.radius, BADGE.leastOnScreen / zoom)

function spriteOf(
  map: AnyMap,
  { x, y, type, feature, occupied }: Tile<string>,
): string | undefined {
  if (type === 'base') return 'base'
  const isPortal = type === 'path' && map.portals.some((portal) => portal.x === x && portal.y === y)
  return isPortal ? 'portal' : (feature ?? occupied?.kind)
}

/** The tile whose land, or whatever stands on it, is in front at a pixel of the picture. */
export function tileSeenAt(map: AnyMap, pixel: Pixel, zoom: number): Tile<string> | undefined {
  /** The portal whose badge is at the pixel, if the badge reached down to `lowest` above its tile. */
  const portalDownTo = (lowest: number): Tile<string> | undefined => {
    const portal = map.portals.find(({ x, y }) => {
      const foot = project(x, y, map.tileAt(x, y)?.elevation)
      const lift = Math.min(Math.max(foot.y - pixel.y, lowest), BADGE.lift)
      return Math.hypot(pixel.x - foot.x, pixel.y - foot.y + lift) <= badgeRadius(zoom)
    })
    return portal && map.tileAt(portal.x, portal.y)
  }
  const ground = fromIsometric(map, pixel, VIEW)
  const near = visibleTiles(map, { ...pixel, width: 0, height: 0, margin: SPRITE_REACH }, VIEW)
  const isSeen = (tile: Tile<string>): boolean => {
    if (ground && keyOfPoint(tile) === keyOfPoint(ground)) return true
    const sprite = spriteOf(map, tile)
    const foot = project(tile.x, tile.y, tile.elevation)
    return !!sprite && spriteCovers(sprite, { x: pixel.x - foot.x, y: pixel.y - foot.y })
  }
  // Last, the gap under a badge: a click there would expand the side behind it.
  return portalDownTo(BADGE.lift) ?? near.reverse().find(isSeen) ?? portalDownTo(0)
}

/** Draws all that stands still, and tells how many tiles that took. */
export function drawLand(
  pen: Pen,
  map: AnyMap,
  { viewport, zoom }: Camera,
  preview: Preview | undefined,
  { building, growing, plan, faulty }: Marks,
): number {
  const shown = preview?.map ?? map
  const planned = new Set(plan.map(keyOfPoint))
  const chosen = new Set(shown.path(growing ?? '')?.tiles.map(keyOfPoint))
  const tiles = visibleTiles(shown, { ...viewport, margin: SPRITE_REACH }, VIEW)
  for (const tile of tiles) {
    const { x, y, type } = tile
    const was = preview ? map.tileAt(x, y) : tile
    drawGround(pen, shown, tile)
    if (type === 'path' && was?.type !== 'path') tintTile(pen, '#ffb020', 0.9)
    else if (planned.has(keyOfPoint(tile))) tintTile(pen, '#ffb02099', 0.9)
    else if (!was) tintTile(pen, '#cfe6ff66', 0.9)
    else if (chosen.has(keyOfPoint(tile))) tintTile(pen, '#3d8bff90', 0.55)
    // A planned road will clear the woods, which would else hide it.
    if (!planned.has(keyOfPoint(tile))) drawCover(pen, shown, tile)
    const isWoods = type === 'blocked' && !tile.ground
    if (building && !isWoods && map.checkBuild(building, x, y).ok) tintTile(pen, '#ffffff66', 0.7)
    const sprite = spriteOf(shown, tile)
    if (sprite) drawSprite(pen, sprite)
  }
  const penOn = ({ x, y }: Point): Pen => pen.at(project(x, y, shown.tileAt(x, y)?.elevation))
  if (plan[0]) outlineTile(penOn(plan[0]), '#ffb020', 5)
  if (faulty) outlineTile(penOn(faulty), '#ff3030', 6)
  const radius = badgeRadius(zoom)
  for (const [index, portal] of shown.portals.entries()) {
    const usual = portal.spawnWave > shown.wave ? '#6b7889' : '#2a1230'
    const colour = portal.pathId === growing ? '#3d8bff' : usual
    penOn(portal).oval(colour, 0, -BADGE.lift, radius, radius)
    pen.text('#fff', 1.5 * radius, String(index + 1), 0, 2 - BADGE.lift)
  }
  return tiles.length
}
