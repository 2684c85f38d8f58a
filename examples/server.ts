// The three checks that a game server makes. Each takes what a client sent, which may be anything.
import {
  Board,
  type Color,
  makeFen,
  randomSetup,
  validateFen,
  validateFreeSetup,
} from 'rulesmith/cotulenh'
import { checkRoute, generateRunMap, nextLocations, PRESETS } from 'rulesmith/runmap'
import { buildSpots, TileMap } from 'rulesmith/tilemap'

const MAX_MOVES = 1000
/** An editor may put an air force on water, but a game cannot start that way. */
const FOR_PLAY = { airForceOnWater: false }

/** The server makes the day's map from the date, so a client sends only the ids that it walked. */
function checkDailyRoute(day: string, ids: unknown): string {
  const map = generateRunMap([day, 'daily'], PRESETS.fair)
  const route = checkRoute(map, ids, { complete: true })
  return route.ok ? `accepted: ${route.locations.length} locations` : `refused: ${route.message}`
}

/** A save can be edited. Moves replayed from the seed cannot give a map that play could not. */
function replay(seed: string, moves: unknown): string {
  if (!Array.isArray(moves) || moves.length > MAX_MOVES)
    return `refused: send up to ${MAX_MOVES} moves`
  const map = new TileMap(seed)
  for (const [i, move] of moves.entries()) {
    // By default this refuses all except the basic player moves: no edits, slots or building data.
    const applied = map.apply(move)
    if (!applied.ok) return `refused at move ${i}: ${applied.message}`
  }
  return `accepted: wave ${map.wave}, buildings: ${map.buildings.length}`
}

/** Each player sends the FEN of their own half, and sees the other's only once both pass. */
function mergeSetups(sent: unknown): string {
  const merged = new Board()
  for (const side of ['r', 'b'] as const) {
    const fen = (sent as Partial<Record<Color, unknown>> | null)?.[side]
    if (typeof fen !== 'string') return `refused for ${side}: send a FEN`
    const [unreadable] = validateFen(fen, FOR_PLAY)
    if (unreadable) return `refused for ${side}: ${unreadable.message}`
    const half = Board.fromFen(fen, FOR_PLAY)
    const [fault] = validateFreeSetup(half, { side, complete: true })
    if (fault) return `refused for ${side}: ${fault.message}`
    for (const { piece, square } of half.pieces()) merged.put(piece, square)
  }
  // Neither player could see this coming, so both set up again and nobody is blamed.
  const [clash] = validateFreeSetup(merged)
  return clash ? `set up again: ${clash.message}` : `accepted: ${merged.fen()}`
}

// What honest and dishonest clients send.

const daily = generateRunMap(['2026-01-01', 'daily'], PRESETS.fair)
const walked: number[] = []
while (walked.length < daily.rows) walked.push(nextLocations(daily, walked)[0].id)
console.log('route', checkDailyRoute('2026-01-01', walked))
console.log('route', checkDailyRoute('2026-01-01', [walked[0], walked.at(-1)]))

const [spot] = buildSpots(new TileMap('match 7'), 'tower')
const moves = [
  { type: 'build', kind: 'tower', ...spot },
  { type: 'expand', direction: 'east' },
]
console.log('moves', replay('match 7', moves))
console.log('moves', replay('match 7', [{ ...moves[0], data: { level: 99 } }]))

const armies = randomSetup('match 7')
const halfOf = (side: Color): string =>
  makeFen({ ...armies.toSetup(), pieces: armies.pieces(side) })
console.log('set-up', mergeSetups({ r: halfOf('r'), b: halfOf('b') }))
console.log('set-up', mergeSetups({ r: halfOf('r'), b: halfOf('r') }))
