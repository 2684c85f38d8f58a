import type { Key } from '../../rng/key'
import type { ResolvedTileMapOptions } from '../options/types'
import type { SavedFeature } from '../save/types'
import type { Bounds } from '../types'
import { forEachIn, keyAt, type TileKey } from './geometry'
import { BASE, type Cell, Grid, withType } from './grid'
import { type Ground, groundOf } from './ground'
import { drawKinds, type FeatureKind } from './kinds'
import { BASE_STEP, type Front, linksBack, type Track } from './tracks'

/** A list from its newest item back. Adding an item copies nothing, and leaves the old list whole. */
export interface Chain<T> {
  readonly item: T
  readonly previous: Chain<T> | undefined
  readonly length: number
}

export function chained<T>(previous: Chain<T> | undefined, item: T): Chain<T> {
  return { item, previous, length: (previous?.length ?? 0) + 1 }
}

export function chainOf<T>(items: readonly T[]): Chain<T> | undefined {
  return items.reduce<Chain<T> | undefined>(chained, undefined)
}

/** The items of a chain, oldest first. */
export function itemsOf<T>(chain: Chain<T> | undefined): T[] {
  return linksBack(chain)
    .map(({ item }) => item)
    .reverse()
}

/** A run without its buildings, of which the grid knows only where they stand. */
export interface Land {
  readonly key: Key
  readonly options: ResolvedTileMapOptions
  /** The features in the order in which they spawn. A cell holds an index into this list. */
  readonly kinds: readonly FeatureKind[]
  readonly groundAt: Ground
  readonly wave: number
  /** The splits that were rolled and have not found room yet. */
  readonly pendingSplits: number
  readonly grid: Grid
  readonly tracks: readonly Track[]
  /** Clockwise. */
  readonly trails: readonly Front[]
  readonly features: Chain<SavedFeature> | undefined
  /** The number of each of `kinds`. */
  readonly counts: readonly number[]
  /** The tiles that `setTile` may have left unlike what the key gives, some more than once. */
  readonly edited: Chain<TileKey> | undefined
}

/** Land that is being worked on, with a grid and lists of its own. */
export interface Draft extends Land {
  wave: number
  pendingSplits: number
  grid: Grid
  readonly tracks: Track[]
  trails: readonly Front[]
  features: Chain<SavedFeature> | undefined
  readonly counts: number[]
  edited: Chain<TileKey> | undefined
  /** The tiles that were written to, some more than once. */
  written: TileKey[]
}

/** A draft that starts as `land`, within bounds that may be wider. `land` stays as it is. */
export function draftOf(land: Land, bounds = land.grid.bounds): Draft {
  const { key, options, kinds, groundAt, wave, trails, features, edited } = land
  return {
    key,
    options,
    kinds,
    groundAt,
    wave,
    pendingSplits: land.pendingSplits,
    grid: new Grid(bounds, land.grid),
    tracks: land.tracks.slice(),
    trails,
    features,
    counts: land.counts.slice(),
    edited,
    written: [],
  }
}

/** Untouched land with the base on it, and nothing else. */
export function bareLand(
  key: Key,
  options: ResolvedTileMapOptions,
  wave: number,
  bounds: Bounds,
): Draft {
  const grid = new Grid(bounds)
  const groundAt = groundOf(key, options)
  const { x, y } = BASE_STEP
  forEachIn(bounds, (x, y) => grid.set(x, y, groundAt(x, y)))
  grid.set(x, y, withType(groundAt(x, y), BASE))
  const kinds = drawKinds(key, options)
  return {
    key,
    options,
    kinds,
    groundAt,
    wave,
    pendingSplits: 0,
    grid,
    tracks: [],
    trails: [],
    features: undefined,
    counts: kinds.map(() => 0),
    edited: undefined,
    written: [],
  }
}

export function write(draft: Draft, x: number, y: number, cell: Cell): void {
  draft.grid.set(x, y, cell)
  draft.written.push(keyAt(x, y))
}

/** The index of a feature in a run's kinds, or -1. */
export function indexOfKind({ kinds }: Land, name: string): number {
  return kinds.findIndex((kind) => kind.name === name)
}
