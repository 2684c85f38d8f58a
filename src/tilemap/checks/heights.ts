// The rules of elevation at one tile. Editing and the validator both ask here.

import { contains, HEADINGS, stepFrom } from '../geometry'
import { START_ELEVATION } from '../grid/noise'
import { MAX_ELEVATION } from '../limits'
import { heightToCome } from '../model/edits'
import { refusalAt } from '../model/plan'
import { authoredHeight } from '../model/start'
import { tileAt } from '../model/tiles'
import type { Refusal, Ruleset, Start, TileMapState } from '../model/types'
import { ruleFor } from '../options/names'
import { DIRECTIONS, type Point, type Tile } from '../types'

/** What the rules of elevation need to know of a tile. */
export type Height = Pick<Tile<string>, 'x' | 'y' | 'elevation' | 'feature'>

/** Whether a place is on the default start, which is low and never blocked. */
export function isOnDefaultStart({ start }: Ruleset, { x, y }: Point): boolean {
  return start.isDefault && contains(start.bounds, x, y)
}

/** What is wrong with a tile's own height, if anything is. A height that the level gives is right. */
export function heightFault(ruleset: Ruleset, tile: Height): string | undefined {
  const { x, y, elevation, feature } = tile
  const rule = feature && ruleFor(ruleset.options.features, feature)
  const highest = isOnDefaultStart(ruleset, tile) ? START_ELEVATION : MAX_ELEVATION
  const [least, most] = rule ? rule.elevation : [0, highest]
  if (Number.isInteger(elevation) && elevation >= least && elevation <= most) return undefined
  if (elevation === authoredHeight(ruleset.start, x, y)) return undefined
  return `elevation must be a whole number from ${least} to ${most}, not ${elevation}`
}

/** Whether the level gives the height of one of two tiles, or of both, and no edit has changed it. */
function isAuthoredCliff(start: Start, ...tiles: Height[]): boolean {
  const authored = tiles.filter(({ x, y }) => authoredHeight(start, x, y) !== undefined)
  const isKept = ({ x, y, elevation }: Height): boolean => authoredHeight(start, x, y) === elevation
  return authored.length > 0 && authored.every(isKept)
}

/** What is wrong with the slope between two neighbours, if anything is. */
export function slopeFault(
  { start }: Ruleset,
  tile: Height,
  near: Height | undefined,
): string | undefined {
  const isSteep = near && Math.abs(near.elevation - tile.elevation) > 1
  if (!isSteep || tile.feature || near.feature || isAuthoredCliff(start, tile, near))
    return undefined
  return `elevation ${tile.elevation} is beside ${near.elevation}, and may differ by 1 at most`
}

/** Why a tile cannot have the elevation that it is given here. The land to come beside it must fit too. */
export function refusalOfHeight(state: TileMapState, tile: Height): Refusal | undefined {
  const fault = heightFault(state, tile)
  if (fault) return refusalAt('elevation', tile, fault)
  for (const side of HEADINGS) {
    const { x, y } = stepFrom(tile, side)
    const near = tileAt(state, x, y)
    const elevation = near?.elevation ?? heightToCome(state, x, y) ?? tile.elevation
    const steep = slopeFault(state, tile, near ?? { x, y, elevation })
    const where = near ? 'to the' : 'the land to come in the'
    if (steep) return refusalAt('elevation-step', tile, `${steep} (${where} ${DIRECTIONS[side]})`)
  }
  return undefined
}
