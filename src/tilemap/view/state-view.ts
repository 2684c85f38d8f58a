import { pointOf } from '../geometry'
import type { Chunk } from '../level/types'
import type { TileMapSave, TileMapSnapshot } from '../model/save-format'
import { statsOf, tileAt } from '../model/tiles'
import { type Front, frozenPathOf, pointsOf, stepsBack, type Track, trailOf } from '../model/tracks'
import type { Start, TileMapState } from '../model/types'
import type { TileMapView } from '../model/view'
import { type Site, siteOf } from '../moves/build'
import { copyJson } from '../options/json'
import type { ResolvedTileMapOptions } from '../options/types'
import { cached } from '../save/cached'
import { hashOf, listBuildings, listChunks, writeSave } from '../save/write'
import type { Bounds, Building, Path, Point, Portal, Tile, TileMapStats, Trail } from '../types'
import { BaseView } from './base-view'

/** Frozen lists that follow from the tracks alone. A route is listed when it is first asked for. */
interface PathLists {
  readonly paths: readonly Path[]
  readonly portals: readonly Portal[]
  readonly routes: (readonly Point[])[]
}

const pathListsOf = /* @__PURE__ */ cached((tracks: readonly Track[]): PathLists => {
  const paths = Object.freeze(tracks.map(frozenPathOf))
  return { paths, portals: Object.freeze(paths.map((path) => path.portal)), routes: [] }
})

const trailsOf = /* @__PURE__ */ cached((trails: readonly Front[]) =>
  Object.freeze(trails.map(trailOf)),
)

const baseOf = /* @__PURE__ */ cached(({ base }: Start) => Object.freeze(pointOf(base)))

/**
 * Reads a state. A value that it returns more than once is deeply frozen. A value that it makes for
 * one call is not.
 */
export class StateView extends BaseView implements TileMapView<string, string> {
  /** How many changes the map has had. */
  readonly revision: number
  readonly #state: TileMapState
  #lists: PathLists | undefined
  #site: Site | undefined
  #save: TileMapSave | undefined
  #hash: string | undefined

  constructor(state: TileMapState, revision = 0) {
    super()
    this.revision = revision
    this.#state = state
    // A reactive proxy leaves a sealed object alone. Freezing would also stop its private fields,
    // which React Native's Babel step turns into properties.
    Object.seal(this)
  }

  /** It is static, so that a view that a caller holds does not lead to the state. */
  static stateOf(view: StateView): TileMapState {
    return view.#state
  }

  #pathLists(): PathLists {
    this.#lists ??= pathListsOf(this.#state.tracks)
    return this.#lists
  }

  protected get site(): Site {
    this.#site ??= siteOf(this.#state)
    return this.#site
  }

  get wave(): number {
    return this.#state.wave
  }

  get options(): ResolvedTileMapOptions {
    return this.#state.options
  }

  get bounds(): Bounds {
    return this.#state.grid.bounds
  }

  get base(): Point {
    return baseOf(this.#state.start)
  }

  get paths(): readonly Path[] {
    return this.#pathLists().paths
  }

  get portals(): readonly Portal[] {
    return this.#pathLists().portals
  }

  get trails(): readonly Trail[] {
    return trailsOf(this.#state.trails)
  }

  get chunks(): readonly Chunk[] {
    return listChunks(this.#state)
  }

  get buildings(): readonly Building[] {
    return listBuildings(this.#state)
  }

  /** Deeply frozen. */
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
    const { routes } = this.#pathLists()
    routes[index] ??= pointsOf(stepsBack(this.#state.tracks[index].head))
    return routes[index]
  }

  /** Plain copies. The tiles of one building share one copy of it. */
  snapshot(): TileMapSnapshot {
    const { wave, options, bounds, base, paths, trails } = this
    const tiles = this.tiles()
    const copies = new Map(this.buildings.map((building) => [building, copyJson(building)]))
    for (const tile of tiles)
      if (tile.occupied) tile.occupied = copies.get(tile.occupied) as Building
    const lists = {
      paths: [...paths],
      ...(this.#state.growth.hasTrails && { trails: [...trails] }),
      ...(options.chunks && { chunks: [...this.chunks] }),
    }
    return { ...copyJson({ wave, options, bounds, base, ...lists }), tiles }
  }

  stats(): TileMapStats<string> {
    return statsOf(this.#state)
  }
}
