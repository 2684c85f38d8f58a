// The empty places into which a map can grow: a strip beside each side, or the cell that a path claims.
import type { Area, Direction, Pixel, Point } from 'rulesmith/tilemap'
import { type AnyMap, type Opening, openingsOf } from '../moves'
import type { Pen } from './pen'
import { project, unproject } from './projection'

/** An opening as it is drawn: the area that it fills, and the place of its arrow. */
export interface Site {
  opening: Opening
  area: Area
  arrow: Point
}

/** The deepest that an expansion goes by default, and so the depth of the strip beside each side. */
const STRIP = 3
/** How far an arrow stands from the middle of a claim, as a part of its width. */
const ARROW_OFFSET = 0.33

/** The corners of an arrow, in tiles ahead of its middle and to its side. */
const ARROW = [
  [1, 0],
  [-0.1, 0.9],
  [-0.1, 0.3],
  [-1, 0.3],
  [-1, -0.3],
  [-0.1, -0.3],
  [-0.1, -0.9],
] as const

const OUTWARDS: Record<Direction, [x: number, y: number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
}

export function sitesOf(map: AnyMap): Site[] {
  return openingsOf(map).map((opening) => {
    const claim = map.path(opening.pathId ?? '')?.claim
    const area = claim ?? stripArea(map.bounds, opening.side)
    const [dx, dy] = OUTWARDS[opening.side]
    const reach = claim ? ARROW_OFFSET * (claim.maxX - claim.minX + 1) : 0
    const arrow = {
      x: (area.minX + area.maxX) / 2 + dx * reach,
      y: (area.minY + area.maxY) / 2 + dy * reach,
    }
    return { opening, area, arrow }
  })
}

/** An area whose picture holds the map and its sites. */
export function frameOf(map: AnyMap): Area {
  const claims = map.paths.flatMap(({ claim }) => claim ?? [])
  const areas = [map.bounds, ...claims]
  // In the picture, strips reach half their depth past the map's corners.
  const room = claims.length > 0 || map.options.growth === 'none' ? 0.5 : STRIP / 2 + 0.25
  return {
    minX: Math.min(...areas.map(({ minX }) => minX)) - room,
    minY: Math.min(...areas.map(({ minY }) => minY)) - room,
    maxX: Math.max(...areas.map(({ maxX }) => maxX)) + room,
    maxY: Math.max(...areas.map(({ maxY }) => maxY)) + room,
  }
}

/** The opening at a pixel of the picture. In a claim, it is that of the nearest arrow. */
export function openingAt(sites: readonly Site[], pixel: Pixel): Opening | undefined {
  const { x, y } = unproject(pixel)
  const distanceTo = ({ arrow }: Site): number => Math.hypot(arrow.x - x, arrow.y - y)
  return sites
    .filter(({ area }) => x >= area.minX && x <= area.maxX && y >= area.minY && y <= area.maxY)
    .sort((a, b) => distanceTo(a) - distanceTo(b))[0]?.opening
}

/** Draws each area once, with its arrows. */
export function drawSites(pen: Pen, sites: readonly Site[]): void {
  const areas = new Map(sites.map(({ opening, area }) => [opening.pathId ?? opening.side, area]))
  for (const area of areas.values()) drawArea(pen, area)
  for (const { opening, arrow } of sites) {
    const [dx, dy] = OUTWARDS[opening.side]
    const corners = ARROW.map(([ahead, aside]) =>
      project(dx * ahead - dy * aside, dy * ahead + dx * aside),
    )
    const colour = opening.pathId ? '#ffc35a' : '#b5cfff70'
    pen.at(project(arrow.x, arrow.y)).shape(colour, ...corners.flatMap(({ x, y }) => [x, y]))
  }
}

function drawArea({ context }: Pen, { minX, minY, maxX, maxY }: Area): void {
  const outline = new Path2D()
  for (const { x, y } of [
    project(minX - 0.5, minY - 0.5),
    project(maxX + 0.5, minY - 0.5),
    project(maxX + 0.5, maxY + 0.5),
    project(minX - 0.5, maxY + 0.5),
  ]) {
    outline.lineTo(x, y)
  }
  outline.closePath()
  context.fillStyle = '#8fb8ff14'
  context.fill(outline)
  context.strokeStyle = '#8fb8ff45'
  context.lineWidth = 2
  context.setLineDash([8, 8])
  context.stroke(outline)
  context.setLineDash([])
}

function stripArea(bounds: Area, side: Direction): Area {
  const { minX, minY, maxX, maxY } = bounds
  if (side === 'north') return { ...bounds, minY: minY - STRIP, maxY: minY - 1 }
  if (side === 'south') return { ...bounds, minY: maxY + 1, maxY: maxY + STRIP }
  if (side === 'west') return { ...bounds, minX: minX - STRIP, maxX: minX - 1 }
  return { ...bounds, minX: maxX + 1, maxX: maxX + STRIP }
}
