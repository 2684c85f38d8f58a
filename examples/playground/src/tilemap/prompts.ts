// What the player can do with a tool. A prompt invites only what the map allows now.
import { buildSpots } from 'rulesmith/tilemap'
import { isTouchScreen } from '../common/pointer/clicks'
import type { AnyMap } from './moves'
import type { Tool } from './panel'
import { hasFreeNeighbour, mayFork } from './road'
import { inWords, sentence, withArticle } from './words'

export function promptFor(map: AnyMap, tool: Tool): string {
  switch (tool.type) {
    case 'look':
      return promptToGrow(map)
    case 'road':
      return promptToLay(map)
    case 'demolish':
      return map.buildings.length > 0 ? 'Pick a building to demolish it.' : 'Nothing is built yet.'
    case 'build':
      return promptToBuild(map, tool.kind)
  }
}

function promptToGrow(map: AnyMap): string {
  if (map.expansions().length === 0) return 'This map does not grow. Build on it, and end the wave.'
  return map.options.growth === 'chunks'
    ? 'Pick an arrow at the end of a road. It adds a chunk, and the road leaves the chunk in that direction.'
    : `Pick a side to add land there. ${isTouchScreen() ? 'The first tap shows a preview.' : 'Point at a side to see a preview.'}`
}

function promptToLay(map: AnyMap): string {
  if (map.options.growth === 'fronts') {
    return 'Pick a portal to extend its road. The road must still end at the same edge of the map.'
  }
  const { growth } = map.options
  // By hand, a wandering path grows until it is finished, and any other only after that.
  const open = map.paths.filter(({ isComplete }) => (growth ? isComplete : !isComplete))
  let lengthen = 'No portal has a free tile next to it.'
  if (open.some(({ end }) => hasFreeNeighbour(map, end)))
    lengthen = 'Pick a portal to extend its path.'
  else if (open.length === 0) {
    lengthen = growth === 'chunks' ? 'These paths grow only by chunks.' : 'Every path is finished.'
  }
  const fork = mayFork(map)
    ? 'To fork, pick a tile along a path.'
    : 'No new path is allowed in this wave.'
  return `${lengthen} ${fork}`
}

function promptToBuild(map: AnyMap, kind: string): string {
  const { slot = '', needs } = map.options.buildings[kind] || {}
  const { used = 0, total = 0 } = map.stats().slots[slot] ?? {}
  if (used >= total) return inWords(`No ${slot} slot is free. Demolish a building to free one.`)
  // Row by row, since a large map has many spots and one is enough.
  const { bounds } = map
  for (let y = bounds.minY; y <= bounds.maxY; y++) {
    const spots = buildSpots(map, kind, { ...bounds, minY: y, maxY: y })
    if (spots.length > 0) return 'Pick a highlighted tile to build on it.'
  }
  return sentence(
    `you cannot build ${withArticle(kind)} anywhere now${needs ? `: it needs a free tile next to ${withArticle(needs)}` : ''}`,
  )
}
