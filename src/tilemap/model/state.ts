import type { Key } from '../../rng/key'
import { keyAt } from '../geometry'
import type { Cell } from '../grid/cell'
import { Grid } from '../grid/grid'
import type { Area, Bounds } from '../types'
import { drawKinds } from './kinds'
import { landOf } from './start'
import type { Track } from './tracks'
import type { Draft, Ruleset, TileMapState } from './types'

/** A draft that starts as `state`, within bounds that may be wider. */
export function draftOf(state: TileMapState, bounds?: Bounds): Draft {
  // Naming each field is several times as quick as a spread.
  return {
    options: state.options,
    growth: state.growth,
    start: state.start,
    chunks: state.chunks,
    key: state.key,
    kinds: state.kinds,
    grounds: state.grounds,
    landAt: state.landAt,
    wave: state.wave,
    pendingSplits: state.pendingSplits,
    grid: state.grid.copy(bounds),
    tracks: state.tracks,
    trails: state.trails,
    features: state.features,
    counts: state.counts,
    edited: state.edited,
    buildings: state.buildings,
    dataLength: state.dataLength,
    slotsUsed: state.slotsUsed,
    written: [],
  }
}

/** Ends the work on a draft. */
export function stateOf(draft: Draft): TileMapState {
  draft.written = []
  return draft
}

/** A run in wave 1 that has no tiles yet. */
export function emptyDraft(key: Key, ruleset: Ruleset, bounds: Bounds): Draft {
  const { options, growth, start } = ruleset
  const kinds = drawKinds(key, options)
  return {
    options,
    growth,
    start,
    chunks: undefined,
    key,
    kinds,
    grounds: Object.keys(options.grounds ?? {}),
    landAt: landOf(key, ruleset),
    wave: 1,
    pendingSplits: 0,
    grid: new Grid(bounds),
    tracks: [],
    trails: [],
    features: undefined,
    counts: kinds.map(() => 0),
    edited: undefined,
    buildings: undefined,
    dataLength: 0,
    slotsUsed: {},
    written: [],
  }
}

/** Puts untouched land on an area of a draft. */
export function fillLand({ grid, landAt }: Draft, area: Area): void {
  for (let y = area.minY; y <= area.maxY; y++) {
    for (let x = area.minX; x <= area.maxX; x++) grid.set(x, y, landAt(x, y))
  }
}

/** Changes a cell, and notes it for the list of changed tiles. */
export function write(draft: Draft, x: number, y: number, cell: Cell): void {
  draft.grid.set(x, y, cell)
  draft.written.push(keyAt(x, y))
}

/** Replaces the track with the same index, or adds a new one. */
export function setTrack(draft: Draft, track: Track): void {
  const tracks = draft.tracks.slice()
  tracks[track.index] = track
  draft.tracks = tracks
}
