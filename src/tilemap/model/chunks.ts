// The chunks that a run has revealed, and what a designer wrote for a tile, in the start or in a chunk.

import { deepFreeze } from '../../core/data'
import { type ErrorCode, fail } from '../../core/errors'
import { containsArea } from '../geometry'
import { type Cell, ELEVATION, NO_TILE } from '../grid/cell'
import { type TileTable, valueAt, valuesIn, withValueAt } from '../grid/tile-table'
import { withCode } from '../level/faults'
import type { Sign } from '../level/signs'
import { type LevelTiles, placesOf, readTiles, signAt } from '../level/tiles'
import type { Chunk } from '../level/types'
import type { Area } from '../types'
import { cellOfSign, cornerOf, isOnStart } from './start'
import type { Layout, PlacedChunk, Region, Ruleset, TileMapState } from './types'

/**
 * The chunks that a save or a snapshot lists at `path`, which are frozen here. Throws `code` for one
 * that cannot lie there.
 */
export function readChunks(
  ruleset: Ruleset,
  { bounds, chunks = [] }: { bounds: Area; chunks?: readonly Chunk[] | undefined },
  code: ErrorCode,
  path: string,
): TileTable<PlacedChunk> {
  const { options } = ruleset
  const size = options.chunks?.size
  if (!size) return undefined
  // A placed design may name a feature that newer options have since dropped.
  const names = { features: Object.keys(options.features), grounds: options.grounds ?? {} }
  let table: TileTable<PlacedChunk>
  chunks.forEach((chunk, i) => {
    const at = `${path}[${i}]`
    const refuse = (cause: string): never =>
      fail(code, `${at}: ${cause}`, { rule: 'chunk', path: at })
    const { design } = chunk
    // Adding 0 turns -0 into 0.
    const [x, y] = [chunk.x + 0, chunk.y + 0]
    const isInside = containsArea(bounds, {
      minX: x,
      minY: y,
      maxX: x + size - 1,
      maxY: y + size - 1,
    })
    if (x % size || y % size || !isInside || isOnStart(ruleset, x, y) || valueAt(table, x, y)) {
      refuse(`must be on free space inside the bounds, at multiples of ${size}`)
    }
    const level = design && withCode(code, '', () => readTiles(design, names, `${at}.design`))
    if (level && (level.width !== size || level.height !== size))
      refuse(`its design must be ${size} by ${size}`)
    table = withValueAt(table, chunk, { x, y, level, listed: deepFreeze({ ...chunk, x, y }) })
  })
  return table
}

/** The start or the chunk that contains a position. */
export function regionAt(layout: Layout, x: number, y: number): Region | undefined {
  const { options, start, chunks } = layout
  if (isOnStart(layout, x, y)) return start
  const size = chunks && options.chunks?.size
  return size ? valueAt(chunks, cornerOf(x, size), cornerOf(y, size)) : undefined
}

/** The sign that the start or a chunk's design has for a place. */
export function authoredSign(layout: Layout, x: number, y: number): Sign | undefined {
  const region = regionAt(layout, x, y)
  return region?.level && signAt(region.level, x - region.x, y - region.y)
}

/** The elevation that the start or a design gives a tile, if it has `heights` and land there. */
export function authoredHeight(layout: Layout, x: number, y: number): number | undefined {
  const region = regionAt(layout, x, y)
  if (!region?.level?.heights || !authoredSign(layout, x, y)) return undefined
  return region.level.heights[(y - region.y) * region.level.width + x - region.x]
}

/** The cell of a place before any road, feature or edit: a design's, the start's or the seed's. */
export function untouchedCell(state: TileMapState, x: number, y: number): Cell {
  const plain = state.landAt(x, y)
  if (!state.chunks || !regionAt(state, x, y)?.level) return plain
  const sign = authoredSign(state, x, y)
  if (!sign) return NO_TILE
  return cellOfSign(state.options, sign) | (authoredHeight(state, x, y) ?? plain & ELEVATION)
}

/** How many of a feature came from the designs of the chunks. */
export function designedCount({ chunks }: Layout, name: string): number {
  const countIn = (level: LevelTiles): number =>
    [...placesOf(level, ({ feature }) => feature === name)].length
  return valuesIn(chunks).reduce((sum, { level }) => sum + (level ? countIn(level) : 0), 0)
}
