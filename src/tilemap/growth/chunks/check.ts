// The validator's checks of a map of chunks.

import {
  contains,
  containsArea,
  forEachIn,
  HEADINGS,
  keyAt,
  stepFrom,
  type TileKey,
} from '../../geometry'
import { valuesIn } from '../../grid/tile-table'
import { isRoad } from '../../level/signs'
import { MAX_SIDE } from '../../limits'
import { authoredSign, regionAt } from '../../model/chunks'
import type { Inspection, Layout, PlacedChunk, Report } from '../../model/types'
import type { Area, Path } from '../../types'
import {
  boxAround,
  cellAt,
  cellBeside,
  cellBeyond,
  chunkOptionsOf,
  gateOf,
  isCapped,
} from './cells'

function isSameArea(a: Area | undefined, b: Area | undefined): boolean {
  return a && b ? containsArea(a, b) && containsArea(b, a) : a === b
}

/** Checks one chunk's tiles and roads, and gives the number of its tiles. */
function checkChunk(map: Inspection, chunk: PlacedChunk, report: Report): number {
  const { size } = chunkOptionsOf(map.options)
  let tiles = 0
  forEachIn(cellAt(chunk.x, chunk.y, size), (x, y) => {
    const tile = map.tileAt(x, y)
    const sign = chunk.level && authoredSign(map, x, y)
    const isLand = !chunk.level || sign !== undefined
    if (tile) tiles++
    if (isLand !== (tile !== undefined)) {
      report('land', `there must be ${isLand ? 'a' : 'no'} tile here, as in the chunk`, { x, y })
    } else if (isRoad(sign) && !isRoad(tile)) {
      report('chunk', 'this tile must be path, as in the design of its chunk', { x, y })
    }
  })
  const isEntered = HEADINGS.some((side) => {
    const gate = gateOf(side, size)
    const inside = { x: chunk.x + gate.x, y: chunk.y + gate.y }
    return [inside, stepFrom(inside, side)].every(({ x, y }) => isRoad(map.tileAt(x, y)))
  })
  if (!isEntered) report('chunk', 'no road enters this chunk at the middle of a side', chunk)
  return tiles
}

function checkLand(map: Inspection, report: Report): void {
  const { options, start, bounds, wave } = map
  const chunks = valuesIn(map.chunks)
  const { size } = chunkOptionsOf(options)
  let tiles = start.bounds.width * start.bounds.height - start.holes
  for (const chunk of chunks) tiles += checkChunk(map, chunk, report)
  for (const tile of tiles === map.tileCount ? [] : map.tiles) {
    if (!regionAt(map, tile.x, tile.y)) report('land', 'this tile is not in a chunk', tile)
  }
  const box = boxAround([start.bounds, ...chunks.map(({ x, y }) => cellAt(x, y, size))])
  if (!isSameArea(box, bounds)) report('land', 'the bounds must be the box around the chunks')
  if (chunks.length >= wave)
    report(
      'chunk',
      `the map has ${chunks.length} chunks by wave ${wave}, but each wave adds only one`,
    )
}

/** Whether free cells lead from some claim to outside the bounds. */
export function reachesOutside(map: Layout & { bounds: Area }, claims: readonly Area[]): boolean {
  const reached = new Map(claims.map((cell) => [keyAt(cell.minX, cell.minY), cell]))
  for (const cell of reached.values()) {
    if (!contains(map.bounds, cell.minX, cell.minY)) return true
    for (const near of HEADINGS.map((side) => cellBeside(cell, side))) {
      if (!regionAt(map, near.minX, near.minY)) reached.set(keyAt(near.minX, near.minY), near)
    }
  }
  return false
}

function claimFault(map: Inspection, path: Path, claimed: Set<TileKey>): string | undefined {
  const { claim, isComplete, tiles } = path
  if (isComplete) return claim && 'is finished, and cannot have a claim'
  const beyond = cellBeyond(tiles[tiles.length - 1], chunkOptionsOf(map.options).size)
  if (!beyond) return "must end at the middle of a chunk's side"
  if (!isSameArea(claim, beyond)) return 'must claim the area beyond its end'
  const key = keyAt(beyond.minX, beyond.minY)
  if (regionAt(map, beyond.minX, beyond.minY) || claimed.has(key))
    return 'claims an area that is not free'
  claimed.add(key)
  return undefined
}

function checkClaims(map: Inspection, report: Report): void {
  const { options, bounds, paths } = map
  const claimed = new Set<TileKey>()
  const claims: Area[] = []
  let isSound = true
  for (const path of paths) {
    const fault = claimFault(map, path, claimed)
    if (fault) report('claim', `${path.id} ${fault}`, path.end)
    else if (path.claim) claims.push(path.claim)
    isSound &&= !fault
  }
  const { minX, minY, maxX, maxY } = boxAround([bounds, ...claims])
  const [width, height] = options.maxSize ?? [MAX_SIDE, MAX_SIDE]
  if (claims.length > 0 && (maxX - minX >= width || maxY - minY >= height)) {
    report('claim', `the map and its claims must fit in ${width} by ${height}`)
  }
  if (isSound && !isCapped(options, bounds) && !reachesOutside(map, claims)) {
    report('claim', 'every path is finished or enclosed, so the map cannot keep growing')
  }
}

export function checkChunks(map: Inspection, report: Report): void {
  checkLand(map, report)
  checkClaims(map, report)
}
