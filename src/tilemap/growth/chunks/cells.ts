// The map as a grid of cells, each the size of a chunk. A cell is identified by its north-west
// tile. It is not the packed `Cell` of the grid.

import { contains, DX, DY, HEADINGS, type Heading, keyAt, opposite } from '../../geometry'
import { MAX_SIDE } from '../../limits'
import { regionAt } from '../../model/chunks'
import { cornerOf } from '../../model/start'
import type { Track } from '../../model/tracks'
import type { TileMapState } from '../../model/types'
import type { ResolvedChunkOptions, ResolvedTileMapOptions } from '../../options/types'
import type { Area, Point } from '../../types'

export function chunkOptionsOf({ chunks }: ResolvedTileMapOptions): ResolvedChunkOptions {
  return chunks as ResolvedChunkOptions
}

export function cellAt(x: number, y: number, size: number): Area {
  return { minX: x, minY: y, maxX: x + size - 1, maxY: y + size - 1 }
}

export function cellBeside({ minX, minY, maxX }: Area, side: Heading): Area {
  const size = maxX - minX + 1
  return cellAt(minX + size * DX[side], minY + size * DY[side], size)
}

/** The tile at the middle of one side of a chunk, from the chunk's corner. */
export function gateOf(side: Heading, size: number): Point {
  const middle = size >> 1
  return { x: middle + middle * DX[side], y: middle + middle * DY[side] }
}

/** The side of its chunk at whose middle a tile lies, if it does. */
export function sideOfGate({ x, y }: Point, size: number): Heading | undefined {
  return HEADINGS.find((side) => {
    const gate = gateOf(side, size)
    return x - cornerOf(x, size) === gate.x && y - cornerOf(y, size) === gate.y
  })
}

/** The cell beyond a tile that lies at the middle of a side. */
export function cellBeyond(gate: Point, size: number): Area | undefined {
  const side = sideOfGate(gate, size)
  const own = cellAt(cornerOf(gate.x, size), cornerOf(gate.y, size), size)
  return side === undefined ? undefined : Object.freeze(cellBeside(own, side))
}

export function boxAround(areas: readonly Area[]): Area {
  return areas.reduce((a, b) => ({
    minX: Math.min(a.minX, b.minX),
    minY: Math.min(a.minY, b.minY),
    maxX: Math.max(a.maxX, b.maxX),
    maxY: Math.max(a.maxY, b.maxY),
  }))
}

export function claimsOf({ tracks }: TileMapState): Area[] {
  const claims: Area[] = []
  for (const { claim } of tracks) if (claim) claims.push(claim)
  return claims
}

function hasLand(state: TileMapState, { minX, minY }: Area): boolean {
  return regionAt(state, minX, minY) !== undefined
}

/** Whether paths may claim these cells together. Every claim must stay within `maxSize` when it is revealed. */
export function areFree(state: TileMapState, cells: readonly Area[]): boolean {
  const claims = claimsOf(state)
  const isTaken = (cell: Area): boolean =>
    hasLand(state, cell) || claims.some((claim) => contains(claim, cell.minX, cell.minY))
  const { minX, minY, maxX, maxY } = boxAround([state.grid.bounds, ...claims, ...cells])
  const [width, height] = state.options.maxSize ?? [MAX_SIDE, MAX_SIDE]
  return maxX - minX < width && maxY - minY < height && !cells.some(isTaken)
}

/** Whether a map's size is capped, or is so near the limit that it might as well be. */
export function isCapped(
  options: ResolvedTileMapOptions,
  { minX, minY, maxX, maxY }: Area,
): boolean {
  const reach = Math.max(maxX - minX, maxY - minY) + 3 * chunkOptionsOf(options).size
  return options.maxSize !== undefined || reach >= MAX_SIDE
}

/** The tiles between a cell and the outside of a box, by the nearest side. */
function depthIn(box: Area, { minX, minY, maxX, maxY }: Area): number {
  return Math.min(minY - box.minY, box.maxX - maxX, box.maxY - maxY, minX - box.minX)
}

/**
 * Whether some path can still reach a cell outside the land's bounds, once `revealed` is land and
 * `next` is claimed. It searches from the outermost cell first, so it seldom explores a pocket, and
 * it visits no cell twice.
 */
function staysOpen(state: TileMapState, revealed: Area, next: Area): boolean {
  const box = boxAround([state.grid.bounds, revealed])
  const queue = [...claimsOf(state).filter((claim) => claim !== revealed), next]
  if (queue.some((cell) => depthIn(box, cell) <= 0)) return true
  const seen = new Set([revealed, ...queue].map(({ minX, minY }) => keyAt(minX, minY)))
  while (queue.length > 0) {
    let outermost = 0
    for (let i = 1; i < queue.length; i++) {
      if (depthIn(box, queue[i]) <= depthIn(box, queue[outermost])) outermost = i
    }
    const [cell] = queue.splice(outermost, 1)
    for (const side of HEADINGS) {
      const near = cellBeside(cell, side)
      const key = keyAt(near.minX, near.minY)
      if (seen.has(key) || hasLand(state, near)) continue
      // A free cell on the box's edge has an outside cell beside it.
      if (depthIn(box, near) <= 0) return true
      seen.add(key)
      queue.push(near)
    }
  }
  return false
}

/** A track that is not finished. */
export type UnfinishedTrack = Track & { readonly claim: Area }

export function isUnfinished(track: Track): track is UnfinishedTrack {
  return track.claim !== undefined
}

/** The heading by which a track enters the cell that it claims. */
export function entryOf(state: TileMapState, { head }: UnfinishedTrack): Heading {
  return sideOfGate(head, chunkOptionsOf(state.options).size) as Heading
}

/** Whether a track's road may leave its next chunk by a side. */
export function mayLeave(state: TileMapState, track: UnfinishedTrack, side: Heading): boolean {
  const next = cellBeside(track.claim, side)
  if (side === opposite(entryOf(state, track)) || !areFree(state, [next])) return false
  return isCapped(state.options, state.grid.bounds) || staysOpen(state, track.claim, next)
}

/** Whether a track may expand towards a side. With no way on, it goes straight ahead, and ends. */
export function mayGo(state: TileMapState, track: UnfinishedTrack, side: Heading): boolean {
  if (mayLeave(state, track, side)) return true
  return side === entryOf(state, track) && !HEADINGS.some((way) => mayLeave(state, track, way))
}
