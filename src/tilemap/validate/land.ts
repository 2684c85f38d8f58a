import { type Height, heightFault, isOnDefaultStart, slopeFault } from '../checks/heights'
import { isAt, neighbours } from '../geometry'
import { MAX_SIDE } from '../limits'
import { START_IS_OPEN, unknownName } from '../messages'
import type { Inspection, Report } from '../model/types'
import { ruleFor } from '../options/names'

export function checkBase(map: Inspection, report: Report): void {
  const { base } = map.start
  const where = `(${base.x}, ${base.y})`
  for (const tile of map.tiles) {
    if (tile.type === 'blocked' && isOnDefaultStart(map, tile)) {
      report('base', START_IS_OPEN, tile)
    }
    if ((tile.type === 'base') !== isAt(tile, base)) {
      report('base', `this tile is ${tile.type}, but the only base must be at ${where}`, tile)
    }
  }
}

export function checkSize({ options, bounds }: Inspection, report: Report): void {
  const [width, height] = options.maxSize ?? [MAX_SIDE, MAX_SIDE]
  if (bounds.width > width || bounds.height > height) {
    report(
      'land',
      `the map is ${bounds.width} by ${bounds.height}, but the maximum is ${width} by ${height}`,
    )
  }
}

export function checkGrounds({ options, tiles }: Inspection, report: Report): void {
  const { grounds = {} } = options
  for (const tile of tiles) {
    const { ground, type, trail } = tile
    if (ground === undefined) continue
    const rule = ruleFor(grounds, ground)
    if (!rule) report('ground', unknownName('ground', ground, Object.keys(grounds)), tile)
    else if (type !== rule.type && type !== 'path' && !trail) {
      report('ground', `a tile of ${ground} must be ${rule.type}, not ${type}`, tile)
    }
  }
}

export function checkElevation(map: Inspection, report: Report): void {
  const { tiles, tileAt, futureHeight } = map
  const checkSlope = (tile: Height, near: Height | undefined): void => {
    const steep = slopeFault(map, tile, near)
    if (steep) report('elevation-step', steep, tile)
  }
  for (const tile of tiles) {
    const fault = heightFault(map, tile)
    if (fault) report('elevation', fault, tile)
    if (tile.feature) continue
    checkSlope(tile, tileAt(tile.x - 1, tile.y))
    checkSlope(tile, tileAt(tile.x, tile.y - 1))
    if (!futureHeight) continue
    for (const { x, y } of neighbours(tile)) {
      const elevation = futureHeight(x, y)
      if (elevation !== undefined) checkSlope(tile, { x, y, elevation })
    }
  }
}
