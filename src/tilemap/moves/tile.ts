import { isOnDefaultStart, refusalOfHeight } from '../checks/heights'
import { featureCap } from '../checks/progress'
import { isPowered, standsOn, type TileFinder } from '../checks/site'
import { neighbours } from '../geometry'
import { ELEVATION, TERRAIN, typeOf, withElevation } from '../grid/cell'
import { countIn, withValueAt } from '../grid/tile-table'
import { signAt } from '../level/tiles'
import { checkPieces } from '../limits'
import { START_IS_OPEN, unknownName } from '../messages'
import { editAt } from '../model/edits'
import { indexOfKind, removeFeature, setGround, tryFeature } from '../model/pieces'
import { offMap, refusalAt } from '../model/plan'
import { bitsOfGround } from '../model/start'
import { draftOf, write } from '../model/state'
import { tileAt, tileOf } from '../model/tiles'
import type { Draft, Refusal, TileMapState } from '../model/types'
import { type AnyBuildingRule, groundNames, isGround, whyAbsent } from '../options/names'
import type { Point, Tile, TileEdit } from '../types'
import { refusalOfTaken } from './build'
import { type EditPlan, planOf, refusalToTake } from './change'

/** Why a tile cannot be given a ground, if it cannot. */
function refusalOfNewGround(
  state: TileMapState,
  tile: Tile<string>,
  name: string,
): Refusal | undefined {
  const { options, start } = state
  if (!isGround(options, name)) {
    const cause =
      name === 'path' || name === 'road'
        ? 'use layPath or branch to make a path'
        : unknownName('ground', name, groundNames(options))
    return refusalAt('invalid-move', tile, cause)
  }
  if (tile.type === 'base') return refusalAt('base', tile, 'the ground of the base cannot change')
  if (tile.type === 'path')
    return refusalAt('path-chain', tile, 'the ground of a path cannot change')
  const bits = bitsOfGround(options, name)
  const type = typeOf(bits)
  if (type === 'blocked') {
    if (isOnDefaultStart(state, tile)) return refusalAt('base', tile, START_IS_OPEN)
    if (tile.feature) return refusalAt('feature-tile', tile, `${tile.feature} must be on terrain`)
    if (tile.plot || tile.trail) return refusalToTake(tile)
  }
  // A lane may run over any land but a level's own grounds and blocked land, which no road takes.
  if (tile.reserved && bits !== TERRAIN && signAt(start.level, tile.x, tile.y))
    return refusalToTake(tile)
  const rule = tile.occupied && options.buildings[tile.occupied.kind]
  return rule && !standsOn(rule, { ...tile, type, ground: name }) ? refusalOfTaken(tile) : undefined
}

/** The height nearest to its own that a tile may have, or its own if there is none. */
function settledHeight(state: TileMapState, tile: Tile<string>): number {
  for (let gap = 0; gap < ELEVATION; gap++) {
    for (const elevation of [tile.elevation - gap, tile.elevation + gap]) {
      if (!refusalOfHeight(state, { ...tile, elevation })) return elevation
    }
  }
  return tile.elevation
}

function putNewFeature(draft: Draft, tile: Tile<string>, name: string): Refusal | undefined {
  const index = indexOfKind(draft, name)
  if (index < 0)
    return refusalAt('feature-tile', tile, whyAbsent('feature', name, draft.options.features))
  if (tile.type !== 'terrain') {
    return refusalAt('feature-tile', tile, `${name} must be on terrain, not on ${tile.type}`)
  }
  const taken = refusalToTake(tile)
  if (taken) return taken
  const cap = featureCap(draft, name)
  if (draft.counts[index] >= cap) {
    return refusalAt(
      'feature-cap',
      tile,
      `cannot add ${name}, because its cap by wave ${draft.wave} is ${cap}`,
    )
  }
  checkPieces(countIn(draft.features) + 1, 'features')
  if (tryFeature(draft, index, tile, (free) => free[0])) return undefined
  return refusalAt('feature-plot', tile, `${name} needs empty terrain beside it for its plot`)
}

/** Why the buildings on and beside a tile cannot stay as they are, now that it has changed. */
function refusalOfBuildings(
  { options }: TileMapState,
  tileAt: TileFinder,
  old: Tile<string>,
): Refusal | undefined {
  const ruleOf = (kind: string): AnyBuildingRule => options.buildings[kind] as AnyBuildingRule
  const { x, y, occupied } = old
  if (occupied && ruleOf(occupied.kind).size && tileAt(x, y)?.elevation !== old.elevation) {
    return refusalAt(
      'uneven',
      old,
      `all the tiles of ${occupied.kind} must have the same elevation`,
    )
  }
  for (const near of neighbours(old)) {
    const building = tileAt(near.x, near.y)?.occupied
    if (!building || isPowered(tileAt, ruleOf(building.kind), building)) continue
    return refusalAt(
      'needs-feature',
      old,
      `the ${building.kind} beside it needs this ${old.feature}`,
    )
  }
  return undefined
}

/** Changes a tile's feature, ground and elevation together. Throws `limit-exceeded`. */
export function planSetTile(
  state: TileMapState,
  place: Point,
  edit: TileEdit<string, string>,
): EditPlan {
  const old = tileAt(state, place.x, place.y)
  if (!old) return offMap(place)
  const { x, y } = old
  const { ground, feature } = edit
  const draft = draftOf(state)
  const now = (): Tile<string> => tileOf(draft, x, y)
  const isNewFeature = feature !== undefined && feature !== (old.feature ?? false)

  if (isNewFeature && old.feature) removeFeature(draft, old)
  if (ground !== undefined) {
    const refusal = refusalOfNewGround(draft, now(), ground)
    if (refusal) return refusal
    setGround(draft, old, ground)
  }
  const refusal = isNewFeature && feature !== false && putNewFeature(draft, now(), feature)
  if (refusal) return refusal
  const elevation = edit.elevation ?? settledHeight(draft, now())
  const misfit = refusalOfHeight(draft, { ...now(), elevation })
  if (misfit) return misfit
  write(draft, x, y, withElevation(draft.grid.get(x, y), elevation))
  const harm = refusalOfBuildings(draft, (x, y) => tileAt(draft, x, y), old)
  if (harm) return harm
  draft.edited = withValueAt(draft.edited, old, editAt(draft, old) && { x, y })
  checkPieces(countIn(draft.edited), 'edited tiles')
  return planOf(state, draft)
}
