import { mayHaveLength, pathCountFault } from '../checks/progress'
import { type Heading, isAt, stepFrom } from '../geometry'
import type { LevelRoad } from '../level/roads'
import { MIN_BRANCH_STEPS } from '../limits'
import { idOf } from '../model/tracks'
import type { Inspection, Report } from '../model/types'
import { DIRECTIONS, type Path } from '../types'

/** Whether a path begins as the level draws it. */
function followsRoad({ parentId, tiles }: Path, road: LevelRoad): boolean {
  let place = road.start
  const keepsToRoad = (heading: Heading, i: number): boolean => {
    place = stepFrom(place, heading)
    return isAt(tiles[i + 1], place)
  }
  const parent = road.parent === undefined ? undefined : idOf(road.parent)
  return parentId === parent && isAt(tiles[0], place) && road.steps.every(keepsToRoad)
}

function checkBeginning({ paths, growth, start }: Inspection, index: number, report: Report): void {
  const { id, parentId, tiles } = paths[index]
  const [first] = tiles
  const road = start.level.roads[index]
  if (road) {
    if (followsRoad(paths[index], road)) return
    const { x, y } = road.steps.reduce(stepFrom, road.start)
    const from = road.parent === undefined ? 'the base' : idOf(road.parent)
    report(
      'base',
      `${id} must run ${DIRECTIONS[road.steps[0]]} from ${from} to (${x}, ${y})`,
      first,
    )
  } else if (!growth.hasTrails) {
    const parent = paths.slice(0, index).find((path) => path.id === parentId)
    if (!parent?.tiles.some((tile) => isAt(tile, first))) {
      report('path-chain', `${id} must start on its parent, which must be an older path`, first)
    }
    const { minBranchSteps = MIN_BRANCH_STEPS } = growth
    if (tiles.length <= minBranchSteps) {
      const steps = minBranchSteps === 1 ? 'step' : 'steps'
      report('path-chain', `${id} needs at least ${minBranchSteps} ${steps}`, first)
    }
  }
}

function checkChain({ tileAt }: Inspection, { id, tiles }: Path, report: Report): void {
  for (let i = 1; i < tiles.length; i++) {
    const point = tiles[i]
    if (tileAt(point.x, point.y)?.type !== 'path') {
      report('path-chain', `${id} is on a tile that is not path`, point)
    }
  }
}

function checkLength(map: Inspection, index: number, report: Report): void {
  const { id, tiles, isComplete, end } = map.paths[index]
  if (!mayHaveLength(map, index, tiles.length, isComplete)) {
    const state = isComplete ? 'finished' : 'unfinished'
    report('path-chain', `${id} cannot be ${state} at ${tiles.length} tiles`, end)
  }
}

export function checkPaths(map: Inspection, report: Report): void {
  const { paths } = map
  paths.forEach((path, index) => {
    checkBeginning(map, index, report)
    checkChain(map, path, report)
    checkLength(map, index, report)
  })
  const drawn = map.start.level.roads.length
  if (paths.length < drawn)
    report('base', `the level has ${drawn} paths, but the map has ${paths.length}`)
  const tooMany = pathCountFault(map, paths.length)
  if (tooMany) report('max-paths', `the map has ${tooMany}`)
}
