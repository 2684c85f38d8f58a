// What the page says about tiles, moves and refusals. A player sees no id.
import type { Expansion, MoveResult, Tile, TileMapRule, Violation } from 'rulesmith/tilemap'
import type { AnyMap, PageMove } from './moves'

export const UNDO_HINT = 'Undo restores the previous run.'

/** `mana_crystal` as "mana crystal", and `main_path_0` as "path 1", wherever they are in a text. */
export function inWords(text: string): string {
  return text
    .replace(/"?\b(?:main_)?path_(\d+)"?/g, (_, index) => `path ${Number(index) + 1}`)
    .replaceAll('_', ' ')
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`
}

export function sentence(text: string): string {
  return `${inWords(text).replace(/^./, (first) => first.toUpperCase())}.`
}

export function describeTile(map: AnyMap, tile: Tile<string>): string {
  const { x, y, type, ground, elevation, feature, occupied, reserved, trail, plot } = tile
  const closed = map.portals.find((at) => at.x === x && at.y === y && at.spawnWave > map.wave)
  const details = [
    type,
    ground,
    closed && `a portal that opens in wave ${closed.spawnWave}`,
    `elevation ${elevation}`,
    feature,
    occupied?.kind,
    reserved && (trail ? 'a trail that may open as a road' : 'kept free for a road'),
    plot && "a feature's plot",
  ]
  return inWords(`(${x}, ${y}): ${details.filter(Boolean).join(', ')}.`)
}

/** Says so if the chosen path is not among those that an expansion grows. */
function ifStuck(
  before: AnyMap,
  { paths, pathId }: Expansion<string>,
  chosen: string | undefined,
): string {
  const grows = paths.some(
    ({ id, length }) => id === chosen && length > (before.path(id)?.length ?? 0),
  )
  return chosen && !grows && !pathId
    ? ` ${sentence(`${chosen} has no room to grow in this wave`)}`
    : ''
}

export function describeExpansion(
  before: AnyMap,
  expansion: Expansion<string>,
  chosen: string | undefined,
): string {
  const { wave, direction, pathId, added, changed, paths, extraEdge } = expansion
  const trail = [...added, ...changed].filter((tile) => tile.trail).length
  const features = [...new Set(added.flatMap(({ feature }) => feature ?? []))]
  const tiles = counted(added.length, 'tile')
  const land = pathId
    ? `a chunk of ${tiles}, which the road leaves to the ${direction}`
    : `${tiles} to the ${direction}${extraEdge ? ` and ${extraEdge}` : ''}`
  const roads = paths.flatMap(({ id, length, direction }) => {
    const gain = length - (before.path(id)?.length ?? 0)
    if (!before.path(id)) return `${id} will open to the ${direction}`
    return gain > 0 ? `${id} will grow by ${counted(gain, 'tile')}` : []
  })
  const sentences = [
    `preview: wave ${wave} will add ${land}`,
    ...roads,
    ...(trail > 0 ? [`a trail (a future road) will grow by ${counted(trail, 'tile')}`] : []),
    ...(features.length > 0 ? [`new: ${features.join(', ')}`] : []),
  ]
  return sentences.map(sentence).join(' ') + ifStuck(before, expansion, chosen)
}

/** What a move is about to have done to a map. */
export function describeOutcome(
  map: AnyMap,
  move: PageMove,
  { expansion }: MoveResult<string>,
): string {
  switch (move.type) {
    case 'expand': {
      const grown = expansion?.pathId
        ? `${inWords(expansion.pathId)} has a new chunk`
        : `the map grew to the ${move.direction}`
      return `Wave ${map.wave} ended: ${grown}.${expansion ? ifStuck(map, expansion, move.grow?.[0]) : ''}`
    }
    case 'endWave':
      return `Wave ${map.wave} ended.`
    case 'build':
      return sentence(`built ${withArticle(move.kind)} at (${move.x}, ${move.y})`)
    case 'demolish':
      return sentence(
        `demolished the ${map.tileAt(move.x, move.y)?.occupied?.kind} at (${move.x}, ${move.y})`,
      )
    case 'lay':
      return sentence(`laid ${counted(move.steps.length, 'tile')} of ${move.pathId}`)
    case 'branch':
      return `Path ${map.paths.length + 1} now forks from (${move.x}, ${move.y}).`
  }
}

const BUILDING_REFUSALS: Partial<Record<TileMapRule, string>> = {
  'off-map': 'It would not fit on the map.',
  'not-terrain': 'It needs open terrain.',
  'not-path': 'A trap goes on a path.',
  occupied: 'That tile is occupied.',
  reserved: 'That tile is kept free for a road.',
  uneven: 'It needs tiles of the same height.',
  'no-building': 'There is no building there.',
}

export function describeRefusal(move: PageMove, { rule, message }: Violation<TileMapRule>): string {
  if (rule === 'no-room' && move.type === 'expand') {
    return sentence(`${move.pathId ?? 'the map'} cannot grow to the ${move.direction} now`)
  }
  const isAboutBuilding = move.type === 'build' || move.type === 'demolish'
  const cause = message.replace(/^\(-?\d+, -?\d+\): /, '')
  return (isAboutBuilding && BUILDING_REFUSALS[rule]) || sentence(cause)
}
