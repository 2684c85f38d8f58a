import { deepFreeze } from '../../core/data'
import { isPowered, placesUnder, standsOn, surfacesFor } from '../checks/site'
import { pointOf } from '../geometry'
import { countIn } from '../grid/tile-table'
import { MAX_DATA_LENGTH, MAX_PIECES } from '../limits'
import { whyReserved } from '../messages'
import { setBuilding } from '../model/pieces'
import { offMap, type Plan, refusalAt } from '../model/plan'
import { draftOf, stateOf } from '../model/state'
import { tileAt } from '../model/tiles'
import type { Refusal, TileMapState } from '../model/types'
import type { TileMapView } from '../model/view'
import { type AnyBuildingRule, ruleFor, whyAbsent } from '../options/names'
import type { Building, Point, Tile } from '../types'
import { copyData } from './data'

/** All that decides where a building may go, on a map in any of its forms. */
export interface Site extends Pick<TileMapView<string, string>, 'options' | 'tileAt'> {
  /** How many of each slot the buildings take. */
  readonly slotsUsed: Readonly<Record<string, number | undefined>>
}

type BuildingPlan = Plan<{ building: Building }> | Refusal

/** Refuses a tile that has a feature or a building. */
export function refusalOfTaken(tile: Tile<string>): Refusal {
  return refusalAt('occupied', tile, `this tile is taken by ${tile.feature ?? tile.occupied?.kind}`)
}

/** The first rule that the tiles under a building break, at the first tile that breaks it. */
function refusalOfGround(
  rule: AnyBuildingRule,
  tiles: readonly Tile<string>[],
): Refusal | undefined {
  const unfit = tiles.find((tile) => !standsOn(rule, tile))
  if (unfit) {
    const wanted = surfacesFor(rule).join(' or ')
    const id =
      wanted === 'path' || wanted === 'terrain' ? (`not-${wanted}` as const) : 'wrong-ground'
    const { type, ground = type } = unfit
    return refusalAt(id, unfit, `this tile is ${type === 'path' ? type : ground}, not ${wanted}`)
  }
  const taken = tiles.find(({ feature, occupied }) => feature || occupied)
  if (taken) return refusalOfTaken(taken)
  const kept = tiles.find(({ reserved }) => reserved)
  if (kept) return refusalAt('reserved', kept, whyReserved(kept))
  const level = tiles[0].elevation
  const uneven = tiles.find(({ elevation }) => elevation !== level)
  return (
    uneven &&
    refusalAt(
      'uneven',
      uneven,
      `this tile has elevation ${uneven.elevation}, but the building's first tile has ${level}`,
    )
  )
}

/** The first rule that refuses a building on a tile, if any does. */
export function refusalToBuild(site: Site, kind: string, place: Point): Refusal | undefined {
  const { buildings, slots } = site.options
  const rule = ruleFor(buildings, kind)
  if (!rule) return refusalAt('unknown-building', place, whyAbsent('building', kind, buildings))
  const corner = site.tileAt(place.x, place.y)
  if (!corner) return offMap(place)
  const tiles = [corner]
  for (const under of rule.size ? placesUnder(rule, corner).slice(1) : []) {
    const tile = site.tileAt(under.x, under.y)
    if (!tile) return offMap(under)
    tiles.push(tile)
  }
  const refusal = refusalOfGround(rule, tiles)
  if (refusal) return refusal
  const { slot, needs } = rule
  if (!isPowered(site.tileAt, rule, corner)) {
    return refusalAt('needs-feature', place, `${kind} needs ${needs} beside it`)
  }
  if ((site.slotsUsed[slot] ?? 0) < slots[slot]) return undefined
  return refusalAt('no-slot', place, `no ${slot} slot is free (the limit is ${slots[slot]})`)
}

export function siteOf(state: TileMapState): Site {
  const { options, slotsUsed } = state
  return { options, slotsUsed, tileAt: (x, y) => tileAt(state, x, y) }
}

/** A frozen building with a copy of its data, or the refusal of that data. */
export function buildingOf(kind: string, place: Point, given: unknown): Building | Refusal {
  const [data, fault] = copyData(given)
  if (fault) return refusalAt('invalid-move', place, fault)
  const bare = { kind, ...pointOf(place) }
  return Object.freeze(data === undefined ? bare : { ...bare, data: deepFreeze(data) })
}

function planWith<T>(
  state: TileMapState,
  building: Building,
  isAdded: boolean,
  result: T,
): Plan<T> | Refusal {
  const draft = draftOf(state)
  setBuilding(draft, building, isAdded)
  if (draft.dataLength > Math.max(MAX_DATA_LENGTH, state.dataLength)) {
    const cause = `the data of all buildings would be past the limit of ${MAX_DATA_LENGTH} characters`
    return refusalAt('invalid-move', building, cause)
  }
  return { ok: true, result, state: stateOf(draft) }
}

export function planBuild(
  state: TileMapState,
  kind: string,
  place: Point,
  data: unknown,
): BuildingPlan {
  const refusal = refusalToBuild(siteOf(state), kind, place)
  if (refusal) return refusal
  if (countIn(state.buildings) >= MAX_PIECES) {
    return refusalAt(
      'invalid-move',
      place,
      `buildings already cover the limit of ${MAX_PIECES} tiles`,
    )
  }
  const building = buildingOf(kind, place, data)
  return 'ok' in building ? building : planWith(state, building, true, { building })
}

export function planDemolish(state: TileMapState, place: Point): BuildingPlan {
  const building = tileAt(state, place.x, place.y)?.occupied
  if (!building) return refusalAt('no-building', place, 'there is no building here')
  return planWith(state, building, false, { building })
}

/** The new building takes the north-west tile of the old one, whose slot is free by then. */
export function planReplace(
  state: TileMapState,
  kind: string,
  place: Point,
  data: unknown,
): Plan<{ building: Building; replaced: Building }> | Refusal {
  const cleared = planDemolish(state, place)
  if (!cleared.ok) return cleared
  const replaced = cleared.result.building
  const plan = planBuild(cleared.state, kind, replaced, data)
  return plan.ok ? { ...plan, result: { ...plan.result, replaced } } : plan
}

export function planSetData(
  state: TileMapState,
  place: Point,
  data: unknown,
): Plan<object> | Refusal {
  const cleared = planDemolish(state, place)
  if (!cleared.ok) return cleared
  const old = cleared.result.building
  const building = buildingOf(old.kind, old, data)
  return 'ok' in building ? building : planWith(cleared.state, building, true, {})
}
