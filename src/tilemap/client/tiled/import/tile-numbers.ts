// Finds a global tile id that was given in place of a tile's number, which is 1 lower.
//
// A missing tile is not proof, because the same options can serve several levels. Neither is the tile
// before it, because a tileset often has grass, road and rock next to each other. So a number is
// refused only if the tile before it has no other explanation.

import { show } from '../../../../core/show'
import { contains, keyAt } from '../../../geometry'
import { type Canvas, eachInLayer, type TileNumbers } from './canvas'
import { failAt, type Layer } from './file'
import type { Road } from './road'

/** The ground of each tile, row by row, or `undefined` where there is no land. */
type Grounds = readonly (string | undefined)[]

/**
 * Each named number that the layer lacks, with the unnamed tile before it that the layer has. Named
 * tiles in between are skipped: with the global ids 8 and 9, the tile that is left over is 7.
 */
function suspectsIn({ present, named }: TileNumbers): { missing: number; unnamed: number }[] {
  return [...named.keys()].flatMap((missing) => {
    if (present.has(missing)) return []
    let before = missing - 1
    while (present.has(before) && named.has(before)) before--
    return present.has(before) ? { missing, unnamed: before } : []
  })
}

/** The tiles of a layer that are off the road, except for the most common one on plain terrain. */
function unexplainedIn(canvas: Canvas, layer: Layer, road: Road, grounds: Grounds): Set<number> {
  const { file, area } = canvas
  const isPlain = (x: number, y: number): boolean =>
    grounds[canvas.indexOf(x, y)] === 'terrain' && !road.tiles.has(keyAt(x, y))
  let emptyCells = 0
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) if (isPlain(x, y)) emptyCells++
  }
  const plainCells = new Map<number, number>()
  // The layer has already been counted towards the limit of cells to read.
  eachInLayer({ ...file, cellsRead: 0 }, area, layer, (tiledX, tiledY, tile) => {
    const { x, y } = canvas.fromTiled({ x: tiledX, y: tiledY })
    if (tile === undefined || !contains(area, tiledX, tiledY) || road.tiles.has(keyAt(x, y))) return
    const cells = isPlain(x, y) ? 1 : 0
    plainCells.set(tile, (plainCells.get(tile) ?? 0) + cells)
    emptyCells -= cells
  })
  const most = [...plainCells.values()].reduce((a, b) => Math.max(a, b), Math.max(emptyCells, 1))
  return new Set([...plainCells].flatMap(([tile, cells]) => (cells < most ? tile : [])))
}

/** Call it after every layer has been read. Throws `invalid-argument`. */
export function checkTileNumbers(canvas: Canvas, road: Road, grounds: Grounds): void {
  for (const [layer, numbers] of canvas.numbers) {
    const suspects = suspectsIn(numbers)
    if (suspects.length === 0) continue
    const unexplained = unexplainedIn(canvas, layer, road, grounds)
    const suspect = suspects.find(({ unnamed }) => unexplained.has(unnamed))
    if (!suspect) continue
    const { missing, unnamed } = suspect
    const cause = `the layer ${show(layer.name)} has no tile ${missing}, but it has tile ${unnamed}, which no option names`
    const advice = `If your numbers are right, add ${unnamed}: "terrain" to this layer in grounds`
    failAt(
      numbers.named.get(missing) as string,
      `${cause}. A tile's number is its global tile id minus 1. ${advice}`,
    )
  }
}
