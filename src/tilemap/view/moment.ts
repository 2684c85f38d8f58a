import { type Site, siteOf } from '../buildings/build'
import { commit, listBuildings, type MapState, type Plan, tileAt } from '../model/state'
import { statsOf } from '../model/stats'
import { frozenPathOf, linksBack, pointsOf, trailOf } from '../model/tracks'
import { INITIAL_MAP } from '../options/defaults'
import type { ResolvedTileMapOptions } from '../options/types'
import type { TileMapSave, TileMapState } from '../save/types'
import { copyJson, hashOf, writeSave } from '../save/write'
import type { Bounds, Building, Path, Point, Portal, Tile, TileMapStats, Trail } from '../types'
import { BaseView } from './base-view'
import type { TileMapView } from './types'

/** Frozen lists that follow from the land alone, each made when it is first asked for. */
interface LandLists {
  paths?: readonly Path[]
  portals?: readonly Portal[]
  trails?: readonly Trail[]
  routes: (readonly Point[])[]
}

/**
 * A run between two changes, with what has been worked out from it. It is frozen, because
 * `viewTileMap` hands it out.
 */
export class Moment extends BaseView implements TileMapView<string, string> {
  /** How many changes the map has had. */
  readonly revision: number
  readonly #state: MapState
  readonly #lists: LandLists
  #site: Site | undefined
  #buildings: readonly Building[] | undefined
  #save: TileMapSave | undefined
  #hash: string | undefined

  constructor(state: MapState, revision = 0, lists: LandLists = { routes: [] }) {
    super()
    this.revision = revision
    this.#state = state
    this.#lists = lists
    Object.freeze(this)
  }

  get state(): MapState {
    return this.#state
  }

  /** The moment after a move. This one must not be used again. */
  after(plan: Plan<unknown>): Moment {
    return new Moment(
      commit(this.#state, plan),
      this.revision + 1,
      plan.land ? undefined : this.#lists,
    )
  }

  /** The same moment, and the same lists, held by a state that is equal to this one's. */
  heldBy(state: MapState): Moment {
    return new Moment(state, this.revision, this.#lists)
  }

  protected get site(): Site {
    this.#site ??= siteOf(this.#state)
    return this.#site
  }

  get wave(): number {
    return this.#state.land.wave
  }

  get options(): ResolvedTileMapOptions {
    return this.#state.land.options
  }

  get bounds(): Bounds {
    return this.#state.land.grid.bounds
  }

  get base(): Point {
    return INITIAL_MAP.base
  }

  get paths(): readonly Path[] {
    this.#lists.paths ??= Object.freeze(this.#state.land.tracks.map(frozenPathOf))
    return this.#lists.paths
  }

  get portals(): readonly Portal[] {
    this.#lists.portals ??= Object.freeze(this.paths.map((path) => path.portal))
    return this.#lists.portals
  }

  get trails(): readonly Trail[] {
    this.#lists.trails ??= Object.freeze(this.#state.land.trails.map(trailOf))
    return this.#lists.trails
  }

  get buildings(): readonly Building[] {
    this.#buildings ??= Object.freeze(listBuildings(this.#state))
    return this.#buildings
  }

  /** Frozen all through. */
  get save(): TileMapSave {
    this.#save ??= writeSave(this.#state)
    return this.#save
  }

  hash(): string {
    this.#hash ??= hashOf(this.save)
    return this.#hash
  }

  tileAt(x: number, y: number): Tile<string> | undefined {
    return tileAt(this.#state, x, y)
  }

  route(pathId: string): readonly Point[] {
    const index = this.indexOf(pathId)
    this.#lists.routes[index] ??= pointsOf(linksBack(this.#state.land.tracks[index].head))
    return this.#lists.routes[index]
  }

  /** Plain copies. The tiles of one building share one copy of it. */
  snapshot(): TileMapState {
    const { wave, options, bounds, base, paths, trails } = this
    const tiles = this.tiles()
    const copies = new Map(this.buildings.map((building) => [building, copyJson(building)]))
    for (const tile of tiles)
      if (tile.occupied) tile.occupied = copies.get(tile.occupied) as Building
    const lists = { paths: [...paths], ...(options.growth === 'fronts' && { trails: [...trails] }) }
    return { ...copyJson({ wave, options, bounds, base, ...lists }), tiles }
  }

  stats(): TileMapStats<string> {
    return statsOf(this.#state)
  }
}
