// A snapshot states many things twice, such as a portal's place and the end of its path. These checks
// find the fields that disagree. A save states each thing once, so the loader needs none of them.

import { containsArea, forEachIn, isAt, stepFrom, stepsBetween } from '../geometry'
import { signAt } from '../level/tiles'
import { isOnStart } from '../model/start'
import { idOf } from '../model/tracks'
import type { Inspection, Report } from '../model/types'
import { spawnRateAt } from '../options/defaults'
import { DIRECTIONS, type Path } from '../types'

function checkStartFields(map: Inspection, report: Report): void {
  const { base, bounds, level } = map.start
  if (!isAt(map.base, base)) report('base', `the base must be at (${base.x}, ${base.y})`, map.base)
  if (!containsArea(map.bounds, bounds)) {
    report(
      'base',
      `the map must contain the start, from (0, 0) to (${bounds.maxX}, ${bounds.maxY})`,
    )
    return
  }
  forEachIn(bounds, (x, y) => {
    const isLand = signAt(level, x, y) !== undefined
    if (isLand === (map.tileAt(x, y) !== undefined) || !isOnStart(map, x, y)) return
    report('land', `there must be ${isLand ? 'a' : 'no'} tile here, as in the level`, { x, y })
  })
}

/** The steps from a path's portal to the base, by the length that its parent states. */
function stepsToBase({ tiles, parentId }: Path, paths: readonly Path[]): number {
  const parent = paths.find(({ id }) => id === parentId)
  if (!parent) return tiles.length - 1
  const beyondFork = parent.tiles.length - parent.tiles.findIndex((tile) => isAt(tile, tiles[0]))
  return parent.routeLength - beyondFork + tiles.length
}

/** The fields of a path that follow from its tiles and its place in the list. */
function checkPathFields({ paths }: Inspection, index: number, report: Report): void {
  const path = paths[index]
  const { id, tiles } = path
  const [first, second] = tiles
  tiles.forEach((point, i) => {
    if (i === 0 || stepsBetween(point, tiles[i - 1]) === 1) return
    report('path-chain', `${id} has a gap before this tile`, point)
  })
  const heading = DIRECTIONS.indexOf(path.direction)
  const agrees = {
    id: id === idOf(index),
    direction: isAt(second, stepFrom(first, heading)),
    length: path.length === tiles.length,
    routeLength: path.routeLength === stepsToBase(path, paths),
    start: isAt(path.start, first),
    end: isAt(path.end, tiles[tiles.length - 1]),
  }
  for (const [field, isRight] of Object.entries(agrees)) {
    if (!isRight)
      report('path-chain', `the ${field} of ${id} does not match its tiles or its index`, first)
  }
}

function checkPortalFields({ paths, growth }: Inspection, index: number, report: Report): void {
  const { id, tiles, portal, claim } = paths[index]
  if (claim && !growth.claimBeyond)
    report('claim', `${id} has a claim, which needs growth "chunks"`, portal)
  if (!isAt(portal, tiles[tiles.length - 1])) {
    report('portal', `the portal of ${id} must be at the end of the path`, portal)
  }
  if (portal.id !== `portal_${index}` || portal.pathId !== id) {
    report(
      'portal',
      `the portal of ${id} must have the id portal_${index} and the pathId ${id}`,
      portal,
    )
  }
  const rate = spawnRateAt(portal.spawnWave)
  if (portal.spawnRate !== rate) {
    report('portal', `the spawnRate of ${id} must be ${rate}, not ${portal.spawnRate}`, portal)
  }
}

export function checkFields(map: Inspection, report: Report): void {
  checkStartFields(map, report)
  map.paths.forEach((_, index) => {
    checkPathFields(map, index, report)
    checkPortalFields(map, index, report)
  })
}
