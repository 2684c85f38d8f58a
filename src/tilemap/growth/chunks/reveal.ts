// One expansion: a chunk's land, then its roads, then its features.

import { deepFreeze } from '../../../core/data'
import {
  boundsAround,
  forEachIn,
  HEADINGS,
  type Heading,
  keyAt,
  opposite,
  type TileKey,
} from '../../geometry'
import { NO_TILE, ROAD } from '../../grid/cell'
import { type Random, randomOf, rollOf } from '../../grid/random'
import { countIn, withValueAt } from '../../grid/tile-table'
import { checkPieces } from '../../limits'
import { untouchedCell } from '../../model/chunks'
import { clearAround, pave } from '../../model/paving'
import { addAuthoredFeatures, addAuthoredPlots } from '../../model/pieces'
import { draftOf, setTrack } from '../../model/state'
import { type Step, trackOf } from '../../model/tracks'
import type { Choice, Draft, Grown, PlacedChunk, TileMapState } from '../../model/types'
import type { Area } from '../../types'
import { spawnFeatures } from '../spawning'
import { rollWave } from '../strips'
import {
  areFree,
  cellAt,
  cellBeside,
  cellBeyond,
  chunkOptionsOf,
  entryOf,
  type UnfinishedTrack,
} from './cells'
import {
  type ChunkSite,
  chunkSiteOf,
  designNamed,
  drawDesign,
  exitsOf,
  fittingPoses,
} from './choose'
import { routesOf } from './designs'
import { generateRoutes, type Route } from './roads'

/**
 * Each chunk picks one of these as its chance to spawn each kind of feature that pacing allows. So
 * the choices in one wave differ, and a player who picks empty chunks gets fewer features.
 */
const OFFER_CHANCES = [0, 0.5, 0.5, 0.75, 1, 1]

/** Puts a chunk and its untouched land on a draft, and returns its tiles. */
export function addChunk(draft: Draft, chunk: PlacedChunk): TileKey[] {
  const tiles: TileKey[] = []
  draft.chunks = withValueAt(draft.chunks, chunk, chunk)
  forEachIn(cellAt(chunk.x, chunk.y, chunkOptionsOf(draft.options).size), (x, y) => {
    const cell = chunk.level ? untouchedCell(draft, x, y) : draft.landAt(x, y)
    draft.grid.set(x, y, cell)
    if (cell !== NO_TILE) tiles.push(keyAt(x, y))
  })
  return tiles
}

/** A road beside the new chunk clears the land around it, as if that had been there all along. */
function clearBesideOldRoads(draft: Draft, { minX, minY, maxX, maxY }: Area): void {
  const isOld = (x: number, y: number): boolean => x < minX || x > maxX || y < minY || y > maxY
  forEachIn({ minX: minX - 1, minY: minY - 1, maxX: maxX + 1, maxY: maxY + 1 }, (x, y) => {
    if (isOld(x, y) && draft.grid.get(x, y) & ROAD) clearAround(draft, { x, y })
  })
}

function sharedSteps(route: Route, other: Route): number {
  return route.findIndex((heading, i) => heading !== other[i])
}

/** Lengthens a track by the first route, and forks a new track off for each other. */
function layRoutes(draft: Draft, { track, exit }: ChunkSite, routes: readonly Route[]): void {
  const { size } = chunkOptionsOf(draft.options)
  const gate = pave(draft, track.head, entryOf(draft, track))
  const laid: { route: Route; steps: Step[]; index: number }[] = []
  for (const route of routes) {
    const shared = Math.max(0, ...laid.map((older) => sharedSteps(route, older.route)))
    const parent = laid.find((older) => sharedSteps(route, older.route) === shared)
    const steps = parent?.steps.slice(0, shared + 1) ?? [gate]
    for (let i = shared; i < route.length; i++) steps.push(pave(draft, steps[i], route[i]))
    const head = steps[route.length]
    const root = parent && {
      index: draft.tracks.length,
      parent: parent.index,
      spawnWave: draft.wave + 1,
      start: steps[shared],
    }
    const claim = exit === undefined ? undefined : cellBeyond(head, size)
    const heading = root ? route[shared] : track.heading
    setTrack(draft, trackOf(root ?? track, head, heading, undefined, !claim, claim))
    laid.push({ route, steps, index: (root ?? track).index })
  }
}

/** The sides by which a generated chunk's roads leave. A split that is due takes a free one. */
function generatedExits(
  state: TileMapState,
  { track, exit }: ChunkSite,
  splits: number,
  random: Random,
): Heading[] {
  if (exit === undefined) return []
  if (splits === 0) return [exit]
  const isFree = (side: Heading): boolean =>
    side !== exit &&
    areFree(
      state,
      [exit, side].map((way) => cellBeside(track.claim, way)),
    )
  const free = HEADINGS.filter(isFree)
  return free.length > 0 ? [exit, rollOf(random, free)] : [exit]
}

/** Reveals the cell that the chosen track claims. `steer` has found the choice legal. */
export function reveal(state: TileMapState, { edge, grow: [index], design: card }: Choice): Grown {
  const track = state.tracks[index] as UnfinishedTrack
  const { claim } = track
  const site = chunkSiteOf(state, track, edge)
  const entry = entryOf(state, track)
  const { splits } = rollWave(state)
  const random = randomOf(state.key, `chunk ${index} ${edge} ${state.wave}`)
  const design =
    card === undefined ? drawDesign(state, site, splits, random) : designNamed(state, card)
  const pose = design && rollOf(random, fittingPoses(state, site, design))
  const routes = pose
    ? routesOf(pose, opposite(entry), exitsOf(state, site, pose))
    : generateRoutes(
        chunkOptionsOf(state.options).size,
        entry,
        generatedExits(state, site, splits, random),
        random,
      )

  const draft = draftOf(state, boundsAround(state.grid.bounds, claim))
  const { minX: x, minY: y } = claim
  const listed = Object.freeze(pose ? { x, y, design: deepFreeze(pose.text) } : { x, y })
  const newLand = addChunk(draft, { x, y, listed, level: pose?.level })
  clearBesideOldRoads(draft, claim)
  layRoutes(draft, site, routes)
  draft.pendingSplits = Math.max(splits - (routes.length - 1), 0)

  // Plots stay inside the chunk, so that no building outside can change what it brings.
  const grown = { draft, newLand, revealed: { area: claim, track: index, design: design?.name } }
  if (pose) {
    addAuthoredPlots(draft, addAuthoredFeatures(draft, pose.level, listed), claim)
    checkPieces(countIn(draft.features), 'features')
  } else spawnFeatures(grown, random, 1, rollOf(random, OFFER_CHANCES))
  return grown
}
