// The rules of elevation at one tile. Editing and the validator both use these.

import { HEADINGS, stepFrom } from '../geometry'
import { LOW_REACH, START_ELEVATION } from '../grid/noise'
import { MAX_ELEVATION } from '../limits'
import { authoredHeight, regionAt } from '../model/chunks'
import { futureHeight } from '../model/edits'
import { refusalAt } from '../model/plan'
import { tileAt } from '../model/tiles'
import type { Layout, Refusal, Ruleset, TileMapState } from '../model/types'
import { ruleFor } from '../options/names'
import { DIRECTIONS, type Point, type Tile } from '../types'

/** What the rules of elevation need to know of a tile. */
export type Height = Pick<Tile<string>, 'x' | 'y' | 'elevation' | 'feature'>

/**
 * Whether a place is on the 5 by 5 tiles around the base of a default start, which are low and
 * never blocked.
 */
export function isOnDefaultStart({ start }: Ruleset, { x, y }: Point): boolean {
  return (
    start.isDefault &&
    Math.abs(x - start.base.x) <= LOW_REACH &&
    Math.abs(y - start.base.y) <= LOW_REACH
  )
}

/** What is wrong with a tile's own height, if anything is. A height that the level gives is right. */
export function heightFault(layout: Layout, tile: Height): string | undefined {
  const { x, y, elevation, feature } = tile
  const rule = feature && ruleFor(layout.options.features, feature)
  const highest = isOnDefaultStart(layout, tile) ? START_ELEVATION : MAX_ELEVATION
  const [least, most] = rule ? rule.elevation : [0, highest]
  if (Number.isInteger(elevation) && elevation >= least && elevation <= most) return undefined
  if (elevation === authoredHeight(layout, x, y)) return undefined
  return `elevation must be a whole number from ${least} to ${most}, not ${elevation}`
}

/**
 * Whether a cliff between two tiles comes from hand-made heights. Within one level, both heights
 * must be unedited. Between two regions one is enough, because a design cannot match its
 * neighbours.
 */
function isAuthoredCliff(layout: Layout, a: Height, b: Height): boolean {
  const kept = [a, b].filter(({ x, y, elevation }) => authoredHeight(layout, x, y) === elevation)
  return kept.length > (regionAt(layout, a.x, a.y) === regionAt(layout, b.x, b.y) ? 1 : 0)
}

/** What is wrong with the slope between two neighbours, if anything is. */
export function slopeFault(
  layout: Layout,
  tile: Height,
  near: Height | undefined,
): string | undefined {
  const isSteep = near && Math.abs(near.elevation - tile.elevation) > 1
  if (!isSteep || tile.feature || near.feature || isAuthoredCliff(layout, tile, near))
    return undefined
  return `elevation ${tile.elevation} must be within 1 of the neighbour's ${near.elevation}`
}

/**
 * Why a tile cannot have the elevation that it is given here. Future land beside it must fit too.
 */
export function refusalOfHeight(state: TileMapState, tile: Height): Refusal | undefined {
  const fault = heightFault(state, tile)
  if (fault) return refusalAt('elevation', tile, fault)
  for (const side of HEADINGS) {
    const { x, y } = stepFrom(tile, side)
    const near = tileAt(state, x, y)
    const elevation = near?.elevation ?? futureHeight(state, x, y) ?? tile.elevation
    const steep = slopeFault(state, tile, near ?? { x, y, elevation })
    const where = near ? 'to the' : 'future land to the'
    if (steep) return refusalAt('elevation-step', tile, `${steep} (${where} ${DIRECTIONS[side]})`)
  }
  return undefined
}
