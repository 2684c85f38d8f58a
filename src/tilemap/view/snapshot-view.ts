import { failArgument } from '../../core/arguments'
import { isAt, isTileOf, rowByRow } from '../geometry'
import { growthOf } from '../growth/table'
import type { Chunk } from '../level/types'
import type { TileMapSnapshot } from '../model/save-format'
import type { TileMapView } from '../model/view'
import type { Site } from '../moves/build'
import { mapValues, ruleFor } from '../options/names'
import type { ResolvedTileMapOptions } from '../options/types'
import type { Bounds, Building, Path, Point, Portal, Tile, TileMapStats, Trail } from '../types'
import { BaseView } from './base-view'
import { type CheckedSnapshot, placeIn, readSnapshot, readSnapshotOptions } from './read-snapshot'

/** A snapshot's shape is checked when it is first seen, and again once a part is replaced or moved. */
const checked = new WeakMap<TileMapSnapshot, { parts: unknown[]; snapshot: CheckedSnapshot }>()

function partsOf({ options, bounds, tiles, paths, trails }: TileMapSnapshot): unknown[] {
  return [options, bounds, tiles, tiles.length, paths, paths?.length, trails]
}

function check(state: TileMapSnapshot): CheckedSnapshot {
  const snapshot = readSnapshot(state)
  checked.set(state, { parts: partsOf(state), snapshot })
  return snapshot
}

/** Reads a caller's snapshot as it now is, even if it breaks the rules. */
export class SnapshotView extends BaseView implements TileMapView<string, string> {
  readonly #state: TileMapSnapshot
  #checked: CheckedSnapshot
  #options: ResolvedTileMapOptions | undefined
  #site: Site | undefined

  /** Throws `invalid-argument` for a value that does not have the shape of a snapshot. */
  constructor(state: TileMapSnapshot) {
    super()
    const last = checked.get(state)
    this.#state = state
    const isSame = last && partsOf(state).every((part, i) => part === last.parts[i])
    this.#checked = isSame ? last.snapshot : check(state)
    // A reactive proxy leaves a sealed object alone. Freezing would also stop its private fields,
    // which React Native's Babel step turns into properties.
    Object.seal(this)
  }

  protected get site(): Site {
    if (this.#site) return this.#site
    const { options } = this
    const used: Record<string, number> = {}
    for (const { kind } of this.buildings) {
      const rule = ruleFor(options.buildings, kind)
      if (rule) used[rule.slot] = (used[rule.slot] ?? 0) + 1
    }
    this.#site = { options, tileAt: (x, y) => this.tileAt(x, y), slotsUsed: used }
    return this.#site
  }

  get wave(): number {
    return this.#state.wave
  }

  get options(): ResolvedTileMapOptions {
    this.#options ??= readSnapshotOptions(this.#state)
    return this.#options
  }

  get bounds(): Bounds {
    return this.#checked.bounds
  }

  get base(): Point {
    return this.#state.base
  }

  get paths(): readonly Path[] {
    return this.#state.paths
  }

  get portals(): readonly Portal[] {
    return this.paths.map((path) => path.portal)
  }

  get trails(): readonly Trail[] {
    return growthOf(this.#checked.options).hasTrails ? (this.#state.trails ?? []) : []
  }

  get chunks(): readonly Chunk[] {
    return (this.#checked.options.chunks && this.#state.chunks) ?? []
  }

  get buildings(): readonly Building[] {
    const corners = this.#state.tiles.filter((tile) => isAt(tile.occupied, tile))
    return corners.map((tile) => tile.occupied as Building).sort(rowByRow)
  }

  tileAt(x: number, y: number): Tile<string> | undefined {
    const { bounds, order } = this.#checked
    const index = isTileOf(bounds, x, y) ? order[placeIn(bounds, x, y)] : -1
    if (index < 0) return undefined
    const tile = this.#state.tiles[index]
    if (tile?.x === x && tile.y === y) return tile
    this.#checked = check(this.#state)
    return this.tileAt(x, y)
  }

  route(pathId: string): readonly Point[] {
    const { paths } = this
    let index = this.indexOf(pathId)
    let route = [...paths[index].tiles].reverse()
    while (paths[index].parentId !== undefined) {
      const { parentId, tiles } = paths[index]
      const parent = paths.slice(0, index).findIndex(({ id }) => id === parentId)
      const fork = paths[parent]?.tiles.findIndex((tile) => isAt(tile, tiles[0])) ?? -1
      if (fork < 0)
        failArgument(
          `state.paths[${index}].parentId`,
          'the id of an older path that contains its first tile',
          parentId,
        )
      route = route.concat(paths[parent].tiles.slice(0, fork).reverse())
      index = parent
    }
    return route.length > 1
      ? route
      : failArgument(`state.paths[${index}].tiles`, 'an array of length 2 or more', route)
  }

  stats(): TileMapStats<string> {
    const { wave, bounds, options, paths, site } = this
    const tiles = { path: 0, terrain: 0, blocked: 0, base: 0 }
    const features = mapValues(options.features, () => 0)
    for (const { type, feature } of this.#state.tiles) {
      tiles[type]++
      if (feature && Object.hasOwn(features, feature)) features[feature]++
    }
    const slots = mapValues(options.slots, (total, slot) => ({
      used: site.slotsUsed[slot] ?? 0,
      total,
    }))
    return {
      wave,
      width: bounds.width,
      height: bounds.height,
      tiles,
      features,
      paths: paths.length,
      slots,
    }
  }
}
