import { distanceToEdge, HEADINGS, type Heading, isAt, keyAt, type TileKey } from '../../geometry'
import type { Inspection, Report } from '../../model/types'
import { type Area, DIRECTIONS, type Point } from '../../types'
import { checkFilled } from '../strips'

/** A road or a trail, by its side and its last tile. */
interface FrontEnd {
  readonly heading: Heading
  readonly head: Point
}

/** What is wrong with where a road or a trail ends, if anything is. */
export function edgeFault(bounds: Area, { heading, head }: FrontEnd): string | undefined {
  if (distanceToEdge(bounds, head, heading) === 0) return undefined
  return `this path or trail must end at the ${DIRECTIONS[heading]} edge of the map`
}

/**
 * Reports each side without exactly one road or trail, and each one that does not reach its edge.
 */
function checkSides({ bounds, paths, trails }: Inspection, report: Report): void {
  const fronts = [...paths, ...trails].map(({ direction, tiles }) => ({
    heading: DIRECTIONS.indexOf(direction),
    head: tiles[tiles.length - 1],
  }))
  for (const side of HEADINGS) {
    const { length } = fronts.filter(({ heading }) => heading === side)
    if (length === 1) continue
    report('front', `the ${DIRECTIONS[side]} side must have one path or trail, not ${length}`)
  }
  for (const front of fronts) {
    const fault = edgeFault(bounds, front)
    if (fault) report('front', fault, front.head)
  }
}

function checkApart({ paths, start }: Inspection, report: Report): void {
  const walked = new Set<TileKey>()
  paths.forEach(({ id, parentId, tiles }, index) => {
    if (index > 0 && (parentId !== undefined || !isAt(tiles[0], start.base))) {
      report('front', `${id} must start at the base, and have no parent`, tiles[0])
    }
    for (const tile of tiles.slice(1)) {
      const key = keyAt(tile.x, tile.y)
      if (walked.has(key))
        report('front', 'with growth "fronts", paths cannot branch or cross', tile)
      walked.add(key)
    }
  })
}

export function checkFronts(map: Inspection, report: Report): void {
  for (const check of [checkFilled, checkApart, checkSides]) check(map, report)
}
