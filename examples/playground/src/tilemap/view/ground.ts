import { createRng } from 'rulesmith/rng'
import { type Tile, type TileType, trailMask } from 'rulesmith/tilemap'
import type { AnyMap } from '../moves'
import { type Faces, faces, type Pen } from './pen'
import { project, VIEW } from './projection'

/** How far the land reaches below elevation 0, in pixels. */
const SOIL = 16

const REACH = VIEW.tileWidth / 2
const RISE = VIEW.tileHeight / 2
const EARTH = faces(28, 30, 38)
const PLANKS = faces(28, 45, 52)
const SLAB = faces(220, 10, 62)
const PINES = [faces(158, 40, 33), faces(148, 38, 37), faces(168, 40, 30)]

/** Higher land is lighter. `shade` is 0 or 1, as on a chessboard. */
const SURFACES: Record<TileType, (elevation: number, shade: number) => Faces> = {
  terrain: (elevation, shade) => faces(112 - elevation * 7, 40, 43 + elevation * 3.4 + shade * 1.6),
  blocked: (elevation, shade) => faces(156 - elevation * 4, 28, 23 + elevation * 2.2 + shade),
  path: (elevation, shade) => faces(40, 62, 72 + elevation * 1.6 + shade * 1.5),
  base: () => faces(40, 20, 72),
}

/** A ground of a game's own gets a colour from its name. */
function surfaceOf({ x, y, type, ground, elevation }: Tile<string>): Faces {
  const shade = (x + y) & 1
  if (!ground || ground === 'pad') return SURFACES[type](elevation, shade)
  if (ground === 'water') return faces(205, 62, 52 + shade * 1.5)
  return faces(createRng(ground).int(0, 359), 30, 48 + shade * 1.5)
}

/** Puts the pen on a tile and draws its land: the top, and the cliffs that no neighbour hides. */
export function drawGround(pen: Pen, map: AnyMap, tile: Tile<string>): void {
  const { x, y, elevation } = tile
  const [top, left, right] = surfaceOf(tile)
  const beside = (dx: number, dy: number): number | undefined =>
    map.tileAt(x + dx, y + dy)?.elevation
  const cliff = (side: number, foot: number | undefined, turf: string, earth: string): void => {
    const depth = (elevation - (foot ?? 0)) * VIEW.elevationHeight + (foot === undefined ? SOIL : 0)
    if (depth <= 0) return
    const face = (colour: string, down: number): void =>
      pen.shape(colour, side * REACH, 0, 0, 0, 0, RISE + down, side * REACH, down)
    if (depth > VIEW.elevationHeight) face(earth, depth)
    face(turf, VIEW.elevationHeight)
  }
  // A drop that faces away shows no cliff, so a line marks its edge.
  const brink = (side: number, foot = elevation): void => {
    if (foot < elevation) pen.line('#14240f70', 1.5, 0, -RISE, side * REACH, 0)
  }
  pen.at(project(x, y, elevation))
  cliff(-1, beside(0, 1), left, EARTH[1])
  cliff(1, beside(1, 0), right, EARTH[2])
  // Tops overlap a little, or the background would show through their smoothed edges.
  tintTile(pen, top, 1.08)
  brink(-1, beside(-1, 0))
  brink(1, beside(0, -1))
}

/** Draws the woods, trail, lane, bridge or pad on the tile that the pen is on. */
export function drawCover(pen: Pen, map: AnyMap, tile: Tile<string>): void {
  if (tile.trail) drawTrail(pen, trailMask(map, tile.x, tile.y))
  else if (tile.reserved) pen.oval('#ff5c93b0', 0, 0, 5, 2.5)
  else if (tile.ground && tile.type === 'path') pen.block(PLANKS, 0, 0, REACH * 0.92, 3)
  else if (tile.ground === 'pad') pen.block(SLAB, 0, 0, REACH * 0.72, 3)
  else if (tile.type === 'blocked' && !tile.ground) drawWoods(pen, tile.x, tile.y)
}

/** Tints the top of the tile that the pen is on. */
export function tintTile(pen: Pen, colour: string, size = 1): void {
  pen.shape(colour, -REACH * size, 0, 0, RISE * size, REACH * size, 0, 0, -RISE * size)
}

export function outlineTile(pen: Pen, colour: string, width: number): void {
  pen.line(colour, width, -REACH, 0, 0, RISE, REACH, 0, 0, -RISE, -REACH, 0)
}

/** A narrow track from the middle of a tile to each side in the mask. */
function drawTrail(pen: Pen, mask: number): void {
  const edges = [project(0, -0.5), project(0.5, 0), project(0, 0.5), project(-0.5, 0)]
  const ends = edges.filter((_, side) => mask & (1 << side))
  for (const { x, y } of ends) pen.line('#8a6f3f', 9, 0, 0, x, y)
  for (const { x, y } of ends) pen.oval('#f3dfae', x / 2, y / 2, 4.5, 2.6)
}

function drawWoods(pen: Pen, x: number, y: number): void {
  const scatter = Math.imul(Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663), 83_492_791) >>> 12
  const pine = PINES[scatter % 4]
  if (!pine) return
  const [left, back] = [((scatter >> 2) % 17) - 8, ((scatter >> 7) % 7) - 2]
  pen.pyramid(pine, left, back, 13, 24)
  pen.pyramid(pine, left, back - 12, 9, 18 + ((scatter >> 10) % 6))
}
